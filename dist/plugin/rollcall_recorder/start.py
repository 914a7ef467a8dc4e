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
from typing import Any

from ansible import constants, context
from ansible.plugins.loader import callback_loader, vars_loader
from ansible.release import __version__
from ansible.utils.context_objects import CLIArgs

from .connections import option_value
from .inspector import Inspector
from .journal import Journal
from .launch import ansible_parents, describe_launch, events_in, is_own_run, new_file, playbook_executor, record_exit
from .lookups import watch_lookups
from .process import in_silent_copy, leave_terminal, set_environment
from .secret_watcher import SecretWatcher
from .survey import Survey

# What the callback plugin is to record.
recording: dict[str, Any] = {}


def start(job: dict[str, Any]) -> None:
    """A job with a `token` is for one Ansible. Any other is for each playbook that a command starts."""
    executor, token = playbook_executor(), job.get("token")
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
        # Ansible would only warn of an exception, and then run on hosts that Rollcall has not agreed to.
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
    pattern = survey_unseen({**job, "events": job["survey"]})
    described = [event["name"] for event in events_in(job["survey"]) if event["event"] == "host"]
    return {**job, "described": described, "first_pattern": pattern}


def record_with_callback(job: dict[str, Any]) -> None:
    recording.update(job)
    callback_loader.add_directory(os.path.join(os.path.dirname(os.path.dirname(__file__)), "callback"))


def survey_unseen(job: dict[str, Any]) -> Any:
    """Takes the survey in a copy of the process, so that the run finds nothing changed."""

    def in_copy() -> list[Any]:
        reuse_vars_plugins()
        return [take_survey(job)]

    if done := in_silent_copy(in_copy):
        return done[0]
    # The copy was stuck. Without lookups, this process waits only for what the run itself must wait for.
    os.truncate(job["events"], 0)
    with left_as_found(playbook_executor()), watch_lookups(allow=False):
        take_survey(job)
    return None


@contextmanager
def left_as_found(executor: Any) -> Iterator[None]:
    """Undoes what a survey changes. A file that it has read may yet be rewritten by a play."""
    loader = executor._loader
    environment, folder, files = dict(os.environ), loader.get_basedir(), dict(loader._FILE_CACHE)
    on_mismatch = constants.HOST_PATTERN_MISMATCH
    try:
        yield
    finally:
        set_environment({**dict.fromkeys(os.environ), **environment})
        loader.set_basedir(folder)
        loader._FILE_CACHE = files
        constants.HOST_PATTERN_MISMATCH = on_mismatch
        executor._inventory.clear_caches()


def say_hello(journal: Journal) -> None:
    journal.write(
        "hello",
        version=__version__,
        controller=socket.gethostname(),
        executables={tool: option_value("connection", "ssh", f"{tool}_executable") for tool in ("ssh", "scp", "sftp")},
        tags=list(context.CLIARGS.get("tags") or []),
        skip_tags=list(context.CLIARGS.get("skip_tags") or []),
    )


def take_survey(job: dict[str, Any]) -> Any:
    """Returns the first play's pattern, if it took a lookup that the run must not repeat."""
    journal = Journal(job["events"])
    with journal.guard():
        set_environment(job.get("env", {}))
        say_hello(journal)
        executor = playbook_executor()
        if job.get("limit"):
            set_limit(job["limit"])
        survey = Survey(job, journal, Inspector(executor._loader, executor._variable_manager))
        survey.record()
        return survey.first_pattern
    return None


def reuse_vars_plugins() -> None:
    """Before 2.16, Ansible looks for its vars plugins six times for each host, which is half of a survey's time."""
    find_all = vars_loader.all
    found = functools.cache(lambda _folders, **options: list(find_all(**options)))
    vars_loader.all = lambda **options: iter(found(tuple(vars_loader._extra_dirs), **options))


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
    executor = playbook_executor()
    executor._inventory.subset(limit)
    executor._inventory.clear_caches()
    executor._variable_manager._options_vars["ansible_limit"] = limit
    set_argument("subset", limit)


def set_argument(name: str, value: Any) -> None:
    context.CLIARGS = CLIArgs({**context.CLIARGS, name: value})
