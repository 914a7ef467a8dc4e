"""What happens before the first playbook is loaded: the survey, and Rollcall's answer to it."""

from __future__ import annotations

import functools
import gc
import json
import os
import socket
import sys
import traceback
from typing import Any

from ansible import context
from ansible.plugins.loader import callback_loader, vars_loader
from ansible.release import __version__
from ansible.utils.context_objects import CLIArgs

from .connections import option_value
from .inspector import Inspector
from .journal import Journal
from .process import in_silent_copy, set_environment
from .survey import Survey

CALLBACK_FOLDER = os.path.join(os.path.dirname(os.path.dirname(__file__)), "callback")

# What the callback plugin is to record.
recording: dict[str, Any] = {}


def start(job: dict[str, Any]) -> None:
    if job["kind"] == "survey":
        # This process is about to end, and collecting Ansible's own objects would be most of that work.
        gc.freeze()
        take_survey(job)
        raise SystemExit(0)
    if job["kind"] == "run":
        pattern = in_silent_copy(lambda: take_survey({**job, **job["survey"]}))
        try:
            answer = wait_for_answer(job["socket"])
            follow(answer)
        except Exception as error:
            # Ansible would only warn of an exception, and then run on hosts that Rollcall has not agreed to.
            raise SystemExit(f"ERROR: Rollcall did not let the playbook start: {error!r}") from error
        if answer["record"] is None:
            return
        job = {**job, **answer["record"], "first_pattern": pattern}
    recording.update(job)
    callback_loader.add_directory(CALLBACK_FOLDER)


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
        reuse_vars_plugins()
        executor = playbook_executor()
        if job["limit"]:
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


def wait_for_answer(path: str) -> dict[str, Any]:
    """Connecting tells Rollcall that the survey is written. It closes without an answer to say stop, or if it dies."""
    with socket.socket(socket.AF_UNIX) as connection:
        # An inventory plugin may have set a default timeout.
        connection.settimeout(None)
        connection.connect(path)
        with connection.makefile("rb") as stream:
            text = stream.read()
    if not text:
        raise SystemExit(1)
    return dict(json.loads(text))


def follow(answer: dict[str, Any]) -> None:
    """Leaves Ansible as it would be if it had been started with the answer's settings."""
    set_environment(answer["env"])
    if answer["limit"]:
        set_limit(answer["limit"])
    if answer["guard"]:
        set_argument("start_at_task", answer["start_at_task"])
        # The guard's words come last, unless a wrapper has added more.
        if sys.argv[-len(answer["guard"]) :] == answer["guard"]:
            del sys.argv[-len(answer["guard"]) :]


def set_limit(limit: str) -> None:
    executor = playbook_executor()
    executor._inventory.subset(limit)
    executor._inventory.clear_caches()
    executor._variable_manager._options_vars["ansible_limit"] = limit
    set_argument("subset", limit)


def set_argument(name: str, value: Any) -> None:
    context.CLIARGS = CLIArgs({**context.CLIARGS, name: value})


def playbook_executor() -> Any:
    """It is the caller that imports the become plugins."""
    callers = (frame.f_locals.get("self") for frame, _ in traceback.walk_stack(None))
    return next(caller for caller in callers if type(caller).__name__ == "PlaybookExecutor")
