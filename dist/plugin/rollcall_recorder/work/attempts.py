"""Observes each call of a task's action, in the worker: before `failed_when` and `no_log` change what it returned."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from typing import Any, Callable

from ..internals import get_action, host_of, poll_async, run_action, task_of, uuid_of
from ..journal import Journal, clip, digest, noted
from ..playbook.expressions import as_list, is_false
from ..playbook.tasks import as_listener, command_line, does_more, effect_of, short_action

# These change the file that their `dest` or `path` names. Other modules use those words for other things.
FILE_ACTIONS = {
    *("copy", "template", "file", "lineinfile", "blockinfile", "replace", "ini_file", "assemble"),
    *("get_url", "unarchive", "win_copy", "win_template", "win_file", "win_lineinfile"),
}
# How plugins/action/script.py and unarchive.py say that `creates` or `removes` found their work done.
ALREADY_DONE = ("matching creates option", "matching removes option", " exists")
# The second is new in ansible-core 2.22 (errors/__init__.py), and its task ends as `ok`.
SKIPPING_ERRORS = ("AnsibleActionSkip", "AnsibleActionNoCheckMode")
SERVICE_ACTIONS = ("service", "systemd", "systemd_service", "sysvinit")
# From module_utils/service.py and modules/service.py.
NO_SUCH_SERVICE = re.compile(r"Could not find the requested service |no service or tool found for: ")
# As in `2>/dev/null`, `2>&1`, `&>log`, `>& log` and `|& tee`.
REDIRECTS_STDERR = re.compile(r"(?<![\w.-])2<?>|&>|\|&|(?<!\d)>&\s*[^\s\d-]")


def watch_attempts(journal: Journal, handlers: Callable[[], Iterable[Any]]) -> None:
    guard = journal.unshown_guard("attempts")
    # Of the worker's latest action, before it ran. An action may change its task's arguments.
    arguments = ""

    def record(result: Any, executor: Any, own_arguments: str) -> None:
        task = task_of(executor)
        # executor/task_executor.py fails an action that raises or returns nothing. From 2.21, polling gives an object.
        result = {"failed": True} if result is None else result
        facts = facts_of(task, result if isinstance(result, Mapping) else result.as_result_dict())
        if task.notify:
            facts["notifies"] = notified_by(task, handlers())
        journal.write("attempt", host=host_of(executor).name, task=uuid_of(task), arguments=own_arguments, **facts)

    def watch(made: tuple[Any, Any], executor: Any, *_: Any, **__: Any) -> None:
        nonlocal arguments
        arguments = own_arguments = arguments_of(task_of(executor))

        def run(original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
            result = None
            try:
                result = original(*args, **kwargs)
            except Exception as error:
                if any(kind.__name__ in SKIPPING_ERRORS for kind in type(error).__mro__):
                    result = {"skipped": True, "msg": str(error)}
                raise
            finally:
                with guard:
                    record(result, executor, own_arguments)
            return result

        run_action.around(run, made[0])

    get_action.after(watch, guard)
    poll_async.after(lambda ended, executor, *_, **__: record(ended, executor, arguments), guard, on_error=True)


def notified_by(task: Any, handlers: Iterable[Any]) -> list[str]:
    """Only the worker has the rendered names: executor/task_result.py may mask a loop's items for callbacks."""
    names = [str(name) for name in as_list(task.notify)]
    return names + [as_listener(one) for one in handlers if any(topic in names for topic in as_list(one.listen))]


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
    # Nothing can wait for a reboot on the host itself. Only here is a command that a template gives known to be one.
    is_waiting = task.async_val and not task.poll and (effect_of(task) not in ("reboot", "halt") or does_more(task))
    facts = {
        "failed": failed,
        "message": failed and not task.no_log and clip(result.get("stderr") or result.get("msg") or ""),
        "rc": failed and isinstance(result.get("rc"), int) and result["rc"],
        "streams": failed and streams_of(task, result),
        "no_service": failed and stops_absent_service(task, result),
        "skipped": skipped,
        "already_done": skipped and str(result.get("msg", "")).endswith(ALREADY_DONE),
        "check_mode": task.check_mode is True,
        "started_job": is_waiting and not result.get("finished") and result.get("ansible_job_id"),
        "ended_job": short_action(task) == "async_status" and result.get("finished") and task.args.get("jid"),
        "file": result.get("changed") and not failed and not task.no_log and changed_file(task, result),
    }
    return {name: value for name, value in facts.items() if value}


def streams_of(task: Any, result: Mapping[str, Any]) -> dict[str, bool] | None:
    """What a command wrote. None for any other action, and with no `delta`: a program that is absent has `rc` 2 too."""
    if short_action(task) not in ("command", "shell") or not result.get("delta"):
        return None
    return {
        "stdout": bool(str(result.get("stdout") or "").strip()),
        "stderr": bool(str(result.get("stderr") or "").strip()),
        "redirects_stderr": REDIRECTS_STDERR.search(command_line(task)) is not None,
    }


def stops_absent_service(task: Any, result: Mapping[str, Any]) -> bool:
    if short_action(task) not in SERVICE_ACTIONS or not NO_SUCH_SERVICE.match(str(result.get("msg"))):
        return False
    state, enabled = task.args.get("state"), task.args.get("enabled")
    return (state, enabled) != (None, None) and state in (None, "stopped") and (enabled is None or is_false(enabled))


def changed_file(task: Any, result: Mapping[str, Any]) -> str | None:
    if short_action(task) not in FILE_ACTIONS:
        return None
    given = (result.get("dest"), result.get("path"), *map(task.args.get, ("dest", "path", "name")))
    path = next(filter(None, given), None)
    return noted(path) if isinstance(path, str) else None
