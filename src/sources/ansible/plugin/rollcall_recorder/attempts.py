"""Observes each call of a task's action, in the worker: before `failed_when` and `no_log` change what it returned."""

from __future__ import annotations

import functools
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ansible.executor.task_executor import TaskExecutor

from .expressions import as_list
from .hooks import after
from .journal import Journal, clip, noted
from .shared_cache import digest
from .tasks import short_action

# These change the file that their `dest` or `path` names. Other modules use those words for other things.
FILE_ACTIONS = {
    *("copy", "template", "file", "lineinfile", "blockinfile", "replace", "ini_file", "assemble"),
    *("get_url", "unarchive", "win_copy", "win_template", "win_file", "win_lineinfile"),
}
# How `script` and `unarchive` say that `creates` or `removes` found their work done.
ALREADY_DONE = ("matching creates option", "matching removes option", " exists")


def watch_attempts(journal: Journal) -> None:
    def record(executor: Any, arguments: str, result: Any) -> None:
        facts = facts_of(executor._task, result if isinstance(result, Mapping) else fields_of(result))
        journal.write("attempt", host=executor._host.name, task=executor._task._uuid, arguments=arguments, **facts)

    def watch(made: tuple[Any, Any], executor: Any, *_: Any, **__: Any) -> None:
        action, run = made[0], made[0].run
        # An action may change its task's arguments.
        executor.rollcall_arguments = arguments = arguments_of(executor._task)

        @functools.wraps(run)
        def watched(*args: Any, **kwargs: Any) -> Any:
            result: Any = {"failed": True}
            try:
                result = run(*args, **kwargs)
            except Exception as error:
                result = {"skipped": True, "msg": str(error)} if type(error).__name__ == "AnsibleActionSkip" else result
                raise
            finally:
                with suppress(Exception):
                    record(executor, arguments, result)
            return result

        action.run = watched

    after(TaskExecutor, "_get_action_handler_with_module_context", watch)
    after(TaskExecutor, "_poll_async_result", lambda ended, own, *_, **__: record(own, own.rollcall_arguments, ended))


def fields_of(result: Any) -> dict[str, Any]:
    """From ansible-core 2.21, the result of polling is an object."""
    return {name: getattr(result, name, None) for name in ("failed", "changed", "msg")}


def arguments_of(task: Any) -> str:
    """The same for the same module with the same arguments, on the same machine and for the same user."""
    # A proxy is only another way to the same result.
    environment = [
        [name, value]
        for one in as_list(task.environment)
        for name, value in (one.items() if isinstance(one, Mapping) else ())
        if not str(name).lower().endswith("_proxy")
    ]
    arguments = sorted(task.args.items(), key=lambda pair: str(pair[0]))
    return digest([short_action(task), arguments, environment, task.delegate_to, task.become_user, task.remote_user])


def facts_of(task: Any, result: Mapping[str, Any]) -> dict[str, Any]:
    """Only what is true is given, which keeps the events short."""
    failed = bool(result["failed"]) if "failed" in result else result.get("rc", 0) not in (0, "0", None)
    skipped = bool(result.get("skipped"))
    is_waiting = task.async_val and not task.poll
    facts = {
        "failed": failed,
        "message": failed and not task.no_log and clip(result.get("stderr") or result.get("msg") or ""),
        "skipped": skipped,
        "already_done": skipped and str(result.get("msg", "")).endswith(ALREADY_DONE),
        "check_mode": task.check_mode is True,
        "started_job": is_waiting and not result.get("finished") and result.get("ansible_job_id"),
        "ended_job": short_action(task) == "async_status" and result.get("finished") and task.args.get("jid"),
        "file": result.get("changed") and not failed and not task.no_log and changed_file(task, result),
    }
    return {name: value for name, value in facts.items() if value}


def changed_file(task: Any, result: Mapping[str, Any]) -> str | None:
    if short_action(task) not in FILE_ACTIONS:
        return None
    path = result.get("dest") or result.get("path") or next(filter(None, map(task.args.get, ("dest", "path", "name"))))
    return noted(path) if isinstance(path, str) else None
