"""Every private name of Ansible's that the plugin uses, and every patch that it makes. Nothing else has any.

Each entry names the file below lib/ansible that has it, and the releases if not all need it. Its comment says what
it buys, and what happens without it. A fault is an event that fails the job. `unshown` is one that warns with
`partly-watched`. test/plugin/test_internals.py holds this list against the plugin and against Ansible.
"""

from __future__ import annotations

import functools
import importlib
import re
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType
from typing import Any, Callable


class Private:
    """An attribute, an argument or a key. Calling it reads the attribute, as `getattr` does."""

    def __init__(self, file: str, name: str, since: str = "", before: str = "") -> None:
        self.file, self.since, self.before = file, since, before
        self.scope, _, self.name = name.rpartition(".")

    def __call__(self, owner: Any, *default: Any) -> Any:
        return getattr(owner, self.name, *default)

    def owner(self) -> Any:
        module = importlib.import_module("ansible." + re.sub(r"(/__init__)?\.py", "", self.file).replace("/", "."))
        return getattr(module, self.scope) if self.scope else module

    def set(self, value: Any, owner: Any = None) -> None:
        setattr(self.owner() if owner is None else owner, self.name, value)


class Local(Private):
    """A variable of a function that is running, or has raised."""

    def frame(self, error: BaseException | None = None) -> FrameType | None:
        frames = traceback.walk_tb(error.__traceback__) if error else traceback.walk_stack(None)
        return next((frame for frame, _ in frames if self._is_own(frame)), None)

    def value(self, frame: FrameType | None) -> Any:
        return frame and frame.f_locals.get(self.name)

    def _is_own(self, frame: FrameType) -> bool:
        return frame.f_code.co_name == self.scope and frame.f_code.co_filename.endswith(self.file.rpartition("/")[2])


class Patch(Private):
    """A callable that is wrapped: on its class or, if `owner` is given, on that."""

    def around(self, wrapper: Callable[..., Any], owner: Any = None) -> None:
        """The wrapper gets the original, and then the arguments of each call."""
        original = self(self.owner() if owner is None else owner)
        self.set(functools.wraps(original)(lambda *args, **kwargs: wrapper(original, *args, **kwargs)), owner)

    def after(
        self,
        listener: Callable[..., object],
        guard: AbstractContextManager[Any],
        owner: Any = None,
        *,
        on_error: bool = False,
    ) -> None:
        """The listener gets the result and the arguments, under the guard. With `on_error`, an error gives None."""

        def listened(original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
            result, is_wanted = None, on_error
            try:
                result, is_wanted = original(*args, **kwargs), True
            finally:
                if is_wanted:
                    with guard:
                        listener(result, *args, **kwargs)
            return result

        self.around(listened, owner)

    @contextmanager
    def during(self, wrapper: Callable[..., Any], owner: Any) -> Iterator[None]:
        own = vars(owner).get(self.name)
        self.around(wrapper, owner)
        try:
            yield
        finally:
            self.set(own, owner) if own else delattr(owner, self.name)


# ---- The start and the end

# The inventory, variables and passwords before any callback is loaded. Without it, a run is judged by its output.
playbook_executor = Local("executor/playbook_executor.py", "run.self")
# The same for an ad-hoc command. Without it, that command's secrets are not masked.
task_queue = Local("executor/task_queue_manager.py", "load_callbacks.self")
# What those two hold. Without them, the plugin does not start.
loader_of = Private("executor/playbook_executor.py", "_loader")
variable_manager_of = Private("executor/playbook_executor.py", "_variable_manager")
inventory_of = Private("vars/manager.py", "_inventory")
sources_of = Private("inventory/manager.py", "_sources")
limit_of = Private("inventory/manager.py", "_subset")
# Give the user's own folders of plugins back. Without them, the plugin does not start.
configured_folders = Private("plugins/loader.py", "config")
searched_folders = Private("plugins/loader.py", "_paths")
become_folders = Private("config/base.yml", "BECOME_PLUGIN_PATH")
fragment_folders = Private("config/base.yml", "DOC_FRAGMENT_PLUGIN_PATH")
# Narrow the limit, and take Rollcall's own options away. Without them, a run that needs an answer runs no task.
command_arguments = Private("context.py", "CLIARGS")
option_variables_of = Private("vars/manager.py", "_options_vars")
# The exit code. The second serves a program that calls Ansible's classes itself. Without them, the code counts as 1.
exit_code = Local("cli/__init__.py", "cli_executor.exit_code")
playbook_result = Local("executor/playbook_executor.py", "run.result")
# Runs while an exception ends the playbooks, such as a callback's `sys.exit`. Without it, the plugin does not start.
final_cleanup = Patch("parsing/dataloader.py", "DataLoader.cleanup_all_tmp_files")
# Its warnings so far name the inventory sources that did not parse. Without it, `watch` does not learn of those.
shown_warnings = Private("utils/display.py", "_warns")

# ---- Looking at playbooks and hosts

# Tell tasks and plays apart, and say where a task stands. Without them, a fault.
uuid_of = Private("playbook/base.py", "_uuid")
parent_of = Private("playbook/task.py", "_parent")
role_of = Private("playbook/task.py", "_role")
# A task as it is written. Without it, only what the task inherits and renders is known.
source_of = Private("playbook/base.py", "_ds")
# Arguments that are given with no name. Without them, commands, `meta` tasks and includes are not understood.
raw_parameters = Private("parsing/mod_args.py", "_raw_params")
variable_parameters = Private("parsing/mod_args.py", "_variable_params")
# The folders that a play's variables and a role's files come from. Without them, the survey fails.
folder_of_playbook = Private("playbook/__init__.py", "_basedir")
folder_of_import = Private("playbook/play.py", "_included_path")
folder_of_role = Private("playbook/role/__init__.py", "_role_path")
# Load a collection's playbook as Ansible does. Without them, its hosts are known only once it runs.
collection_playbook = Private("utils/collection_loader/_collection_finder.py", "_get_collection_playbook_path")
default_collection = Private(
    "utils/collection_loader/_collection_config.py", "AnsibleCollectionConfig.default_collection"
)
# Matches one term that holds a colon or a comma. Without it, the survey fails on a term that is no plain name.
evaluate_patterns = Private("inventory/manager.py", "_evaluate_patterns")
# Keeps a look at a pattern from warning or failing. Without it, `host_pattern_mismatch = error` fails the survey.
on_pattern_mismatch = Private("config/base.yml", "HOST_PATTERN_MISMATCH")
# Gives the first play the hosts that the survey's lookup found. Without it, the lookup runs twice.
pattern_of_play = Private("playbook/play.py", "hosts")
# Spare `get_vars` from listing all of a play's hosts on each call. Without them, the survey fails.
batch_argument = Private("vars/manager.py", "_hosts")
all_hosts_argument = Private("vars/manager.py", "_hosts_all")
# Give a host's address as the inventory has it. Without them, a task that is pointed elsewhere counts for its host.
set_facts_of = Private("vars/manager.py", "_nonpersistent_fact_cache")
included_variables_of = Private("vars/manager.py", "_vars_cache")
extra_variables_of = Private("vars/manager.py", "_extra_vars")
# Finds a plugin's options. Without it, no host's route is known.
load_name_of = Private("plugins/loader.py", "_load_name")
# Reads an inventory file that may be vaulted. Without it, a name that is given twice is not found.
file_contents = Private("parsing/dataloader.py", "_get_file_contents")
# The files that are loaded already, to search for secrets and to forget after a survey. Without it, `partly-watched`.
file_cache_of = Private("parsing/dataloader.py", "_FILE_CACHE")
# Refuses lookups while Rollcall renders a template. Without it, nothing is rendered.
get_lookup = Patch("plugins/loader.py", "PluginLoader.get")
# Before 2.16, finding the vars plugins anew for each host is half of a survey's time. Without them, the survey fails.
all_vars_plugins = Patch("plugins/loader.py", "PluginLoader.all")
added_folders_of = Private("plugins/loader.py", "_extra_dirs")

# ---- Connections

# Each connection that a worker makes. Without it, whether a host was reached is inferred.
get_connection = Patch("executor/task_executor.py", "TaskExecutor._get_connection")
# The I/O of one connection. Without them, it proves nothing.
exec_command = Patch("plugins/connection/__init__.py", "ConnectionBase.exec_command")
put_file = Patch("plugins/connection/__init__.py", "ConnectionBase.put_file")
fetch_file = Patch("plugins/connection/__init__.py", "ConnectionBase.fetch_file")
# Whose work a worker does. Without them, reach is inferred and attempts are `unshown`.
task_of = Private("executor/task_executor.py", "_task")
host_of = Private("executor/task_executor.py", "_host")
# Marks a network plugin, whose I/O stays on the controller. Without it, that I/O would count for the device.
runs_on_controller = Private("plugins/connection/__init__.py", "_remote_is_local")
# Shows whether a plugin only renames `local`. Without it, such a plugin counts as a transport of its own.
connect_method = Private("plugins/connection/local.py", "_connect")
# The address, for a plugin that has no option for it. Without it, a fault.
play_context_of = Private("plugins/connection/__init__.py", "_play_context")
# The control socket of an ssh command. Without it, a socket that leads to another machine is not noticed.
build_ssh_command = Patch("plugins/connection/ssh.py", "Connection._build_command")
# What ssh said before its pipe broke, which decides the cause, and so a waiver. Without it, the cause is unknown.
send_to_ssh = Patch("plugins/connection/ssh.py", "Connection._send_initial_data")
# Whether ssh had a session when Ansible gave up, and so whether the host was reached. Without them, it is in doubt.
examine_ssh_output = Patch("plugins/connection/ssh.py", "Connection._examine_output")
terminate_ssh = Patch("plugins/connection/ssh.py", "Connection._terminate_process")
ssh_output = Local("plugins/connection/ssh.py", "_bare_run.b_stdout")
ssh_process = Local("plugins/connection/ssh.py", "_bare_run.p")

# ---- Results and work

# The parts of a callback's result, which are public from 2.19. Without them, a fault.
result_host = Private("executor/task_result.py", "_host", before="2.19")
result_task = Private("executor/task_result.py", "_task", before="2.19")
result_data = Private("executor/task_result.py", "_result", before="2.19")
# Says that a result is hidden. Without it, only `censored` says so.
no_log_key = Private("executor/task_result.py", "_ansible_no_log", before="2.21")
# A delegate's rendered name, where reach is inferred. Without it, a delegate that is a template gets no credit.
delegated_key = Private("plugins/callback/__init__.py", "_ansible_delegated_vars")
# The hosts that Ansible leaves out of later plays. Without them, after a failure every host may have been left out.
callback_sender = Local("executor/task_queue_manager.py", "send_callback.self")
failed_hosts_of = Private("executor/task_queue_manager.py", "_failed_hosts")
# What an action returned, before `failed_when` and `no_log`. Without them, attempts are `unshown`.
get_action = Patch("executor/task_executor.py", "TaskExecutor._get_action_handler_with_module_context")
run_action = Patch("plugins/action/__init__.py", "ActionBase.run")
poll_async = Patch("executor/task_executor.py", "TaskExecutor._poll_async_result")
# The tasks that a rescue or a `meta` task takes from a host. Without them, the flow is `unshown`.
next_task = Patch("executor/play_iterator.py", "PlayIterator.get_next_task_for_host")
mark_failed = Patch("executor/play_iterator.py", "PlayIterator.mark_host_failed")
execute_meta = Patch("plugins/strategy/__init__.py", "StrategyBase._execute_meta")
# Walks ahead of a host without moving it. Without it, a fault.
task_after_state = Private("executor/play_iterator.py", "_get_next_task_from_state")
# Every block passes through it, with the tasks that the tags leave out. Without it, tasks are `unshown`.
filter_tasks = Patch("playbook/block.py", "Block.filter_tagged_tasks")
# Loads an include that no host entered. Without it, `must_run` cannot name its tasks.
play_of_block = Private("playbook/block.py", "_play")
# Drop the warnings of Rollcall's own rendering. Without them, no condition is evaluated, or a later warning is lost.
show_message = Patch("utils/display.py", "Display.display")
shown_deprecations = Private("utils/display.py", "_deprecations")
# The fact `rollcall_state`, as this run sets it. Without them, hosts report no state.
set_facts = Patch("vars/manager.py", "VariableManager.set_nonpersistent_facts")
set_host_facts = Patch("vars/manager.py", "VariableManager.set_host_facts")

# ---- Secrets

# Each secret, as Ansible comes to know it. Without any one, `partly-watched`, and the report has no text of errors.
decrypt_vault = Patch("parsing/vault/__init__.py", "VaultLib.decrypt_and_get_vault_id")
load_text = Patch("parsing/dataloader.py", "DataLoader.load")
refresh_inventory = Patch("inventory/manager.py", "InventoryManager.refresh_inventory")
add_dynamic_host = Patch("inventory/manager.py", "InventoryManager.add_dynamic_host")
set_host_variable = Patch("vars/manager.py", "VariableManager.set_host_variable")
make_vars_plugin = Patch("plugins/vars/__init__.py", "BaseVarsPlugin.__init__")
get_plugin_variables = Patch("plugins/vars/__init__.py", "BaseVarsPlugin.get_vars")
prompt_for_variable = Patch("utils/display.py", "Display.do_var_prompt")
render_template = Patch("template/__init__.py", "Templar.template")
vault_of = Private("parsing/dataloader.py", "_vault")
# What does the rendering. Without it, a secret that only a template gives is not masked.
engine_of = Private("template/__init__.py", "_engine", since="2.19")
# An inline value that was decrypted before the plugin was loaded. Without it, that value is not masked.
plaintext_of = Private("parsing/vault/__init__.py", "_plaintext", since="2.19")
# Ansible's own name for the module that wraps its warnings. Without it, a secret may be split over two lines.
display_wrapping = Private("utils/display.py", "textwrap", before="2.19")
# Not Ansible's: a mark on its Display, which copies of the recorder share. Without it, each prints a record.
recorder_mark = Private("", "rollcall_records")
