"""What happens before the first playbook is loaded: the survey, and Rollcall's answer to it."""

from __future__ import annotations

import functools
import gc
import json
import os
import socket
import sys
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from ansible import constants, context
from ansible.plugins.loader import callback_loader, vars_loader
from ansible.utils.context_objects import CLIArgs

from ..internals import (
    added_folders_of,
    all_vars_plugins,
    command_arguments,
    file_cache_of,
    inventory_of,
    loader_of,
    on_pattern_mismatch,
    option_variables_of,
    variable_manager_of,
)
from ..journal import Journal
from ..playbook.inspector import Inspector, watch_lookups
from ..process import in_silent_copy, leave_terminal, set_environment, spare_loaded_objects
from ..secrets.watcher import SecretWatcher
from ..survey.survey import Survey
from .launch import (
    ansible_parents,
    current_executor,
    describe_launch,
    events_in,
    is_own_run,
    new_file,
    record_exit,
    say_hello,
)

# What the callback plugin is to record.
recording: dict[str, Any] = {}


def start(job: dict[str, Any]) -> None:
    """A job with a `token` is for one Ansible. Any other is for each playbook that a command starts."""
    executor, token = current_executor(), job.get("token")
    # An Ansible that an inventory script starts gets here first, with the same environment and other arguments.
    if executor is None or (token and token not in context.CLIARGS["extra_vars"]):
        return
    SecretWatcher(job["secrets"], executor).install(masks_output=True)
    if token:
        remove_words(["--extra-vars", token])
        set_argument("extra_vars", [value for value in context.CLIARGS["extra_vars"] if value != token])
    if job["kind"] != "run":
        start_own_play(job)
        return
    parents = [] if token else ansible_parents(below=job["pid"])
    if not is_own_run(parents):
        return
    try:
        join_run(job, parents)
    except Exception as error:
        if not job["needs_answer"]:
            raise
        # plugins/loader.py would only warn of an exception, and then run on hosts that Rollcall has not agreed to.
        raise SystemExit(f"ERROR: Rollcall did not let the playbook start: {error!r}") from error


def start_own_play(job: dict[str, Any]) -> None:
    """Rollcall started this Ansible only to take a survey, or to ping hosts."""
    Journal(job["events"]).write("started")
    leave_terminal()
    if job["kind"] == "survey":
        # This process is about to end, and collecting Ansible's own objects would be most of that work.
        gc.freeze()
        reuse_vars_plugins()
        take_survey(job)
        raise SystemExit(0)
    record_with_callback(job)


def join_run(job: dict[str, Any], parents: list[str]) -> None:
    """Gives Rollcall the survey, and follows its answer. If a watched script started that Rollcall, both are asked."""
    prefix = os.path.join(job["folder"], uuid.uuid4().hex)
    events = new_file(f"{prefix}-events")
    record_exit(Journal(events))
    spare_loaded_objects()
    surveys = []
    for depth, asked in enumerate([job, *job["outer"]]):
        launch, survey = describe_launch(parents), new_file(f"{prefix}-survey-{depth}")
        surveys.append(survey_launch(launch, {**asked, "survey": survey, "events": events}))
        files = {"survey": survey, "events": events, "secrets": job["secrets"]["path"]}
        process = {"pid": os.getpid(), "argv": sys.argv, "env": dict(os.environ), "is_nested": depth > 0}
        answer = ask(asked["socket"], {**launch, **files, **process})
        follow(answer)
        if not answer["record"]:
            return
    record_with_callback(surveys[0])


def survey_launch(launch: dict[str, Any], job: dict[str, Any]) -> dict[str, Any]:
    """Takes the survey into the job's file `survey`. Returns what the callback is to record."""
    terms = list(dict.fromkeys([*launch["limit"], *job["terms"]]))
    job = {**job, "playbooks": launch["playbooks"], "directory": launch["directory"], "terms": terms}
    pattern = survey_in_copy({**job, "events": job["survey"]})
    described = [event["name"] for event in events_in(job["survey"]) if event["event"] == "host"]
    return {**job, "described": described, "first_pattern": pattern}


def record_with_callback(job: dict[str, Any]) -> None:
    recording.update(job)
    callback_loader.add_directory(os.path.join(Path(__file__).parents[2], "callback"))


def survey_in_copy(job: dict[str, Any]) -> Any:
    """Takes the survey in a copy of the process, so that the run finds nothing changed."""

    def in_copy() -> list[Any]:
        reuse_vars_plugins()
        return [take_survey(job)]

    if done := in_silent_copy(in_copy):
        return done[0]
    # The copy was stuck. Without lookups, this process waits only for what the run itself must wait for.
    os.truncate(job["events"], 0)
    with left_as_found(current_executor()), watch_lookups(allow=False):
        take_survey(job)
    return None


@contextmanager
def left_as_found(executor: Any) -> Iterator[None]:
    """Undoes what a survey changes. A file that it has read may yet be rewritten by a play."""
    loader = loader_of(executor)
    environment, folder, files = dict(os.environ), loader.get_basedir(), dict(file_cache_of(loader))
    on_mismatch = on_pattern_mismatch(constants)
    try:
        yield
    finally:
        set_environment({**dict.fromkeys(os.environ), **environment})
        loader.set_basedir(folder)
        file_cache_of.set(files, loader)
        on_pattern_mismatch.set(on_mismatch, constants)
        inventory_of(variable_manager_of(executor)).clear_caches()


def take_survey(job: dict[str, Any]) -> Any:
    """Returns the first play's pattern, if it took a lookup that the run must not repeat."""
    journal = Journal(job["events"])
    with journal.guard:
        set_environment(job.get("env", {}))
        say_hello(journal)
        executor = current_executor()
        if job.get("limit"):
            set_limit(job["limit"])
        survey = Survey(job, journal, Inspector(loader_of(executor), variable_manager_of(executor)))
        survey.record()
        return survey.first_pattern
    return None


def reuse_vars_plugins() -> None:
    """Before 2.16, vars/plugins.py looks for them six times for each host."""
    found = functools.cache(lambda find, _folders, **options: list(find(**options)))
    all_vars_plugins.around(
        lambda find, **options: iter(found(find, tuple(added_folders_of(vars_loader)), **options)), vars_loader
    )


def ask(path: str, launch: dict[str, Any]) -> dict[str, Any]:
    """Tells Rollcall that the survey is written. It closes without an answer to say stop, or if it dies."""
    with socket.socket(socket.AF_UNIX) as connection:
        # An inventory plugin may have set a default timeout.
        connection.settimeout(None)
        connection.connect(path)
        connection.sendall(json.dumps(launch).encode() + b"\n")
        with connection.makefile("rb") as stream:
            text = stream.read()
    if not text:
        raise SystemExit(1)
    return dict(json.loads(text))


def follow(answer: dict[str, Any]) -> None:
    """Leaves Ansible as it would be if it had been started with the answer's settings."""
    set_environment(answer.get("env", {}))
    if answer.get("limit"):
        set_limit(answer["limit"])
    if answer.get("guard"):
        set_argument("start_at_task", answer["start_at_task"])
        remove_words(answer["guard"])


def remove_words(words: list[str]) -> None:
    """Takes one of Rollcall's own options, and its value, out of the command line that callbacks may record."""
    if words[1] in sys.argv:
        end = sys.argv.index(words[1]) + 1
        del sys.argv[end - len(words) : end]


def set_limit(limit: str) -> None:
    variables = variable_manager_of(current_executor())
    inventory_of(variables).subset(limit)
    inventory_of(variables).clear_caches()
    option_variables_of(variables)["ansible_limit"] = limit
    set_argument("subset", limit)


def set_argument(name: str, value: Any) -> None:
    command_arguments.set(CLIArgs({**context.CLIARGS, name: value}))
