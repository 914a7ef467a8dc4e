"""Describes a task as work: how it is written, and what its result says was done. It never reads a file's content."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from typing import Any

from .journal import noted

MOST_FILES = 20
# These change the file that their `dest` or `path` names. Other modules use those words for other things.
FILE_ACTIONS = {
    *("copy", "template", "file", "lineinfile", "blockinfile", "replace", "ini_file", "assemble"),
    *("get_url", "unarchive", "win_copy", "win_template", "win_file", "win_lineinfile"),
}
COMMAND_ACTIONS = {"command", "shell", "raw", "win_command", "win_shell"}
SESSION_ENDERS = re.compile(
    r"(?:^|[\s;&|/])(?:reboot|shutdown|poweroff|halt|kexec|p?kill|killall|ifdown|Restart-Computer)(?=$|[\s;&|])"
    r"|\b(?:netplan apply|init [06]|restart \S*(?:ssh|network)|(?:sshd?|network\w*) restart)",
    re.IGNORECASE,
)


def written(task: Any) -> Mapping[str, Any]:
    """The task's own YAML. Its attributes also hold what it inherits, with the templates rendered."""
    source = getattr(task, "_ds", None)
    return source if isinstance(source, Mapping) else {}


def short_action(task: Any) -> str:
    return str(task.action).rpartition(".")[2]


def dynamic_includes(task: Any) -> Iterator[Any]:
    parent = task._parent
    while parent is not None:
        if not getattr(parent, "statically_loaded", True):
            yield parent
        parent = parent._parent


def describe_work(task: Any) -> dict[str, Any]:
    source = written(task)
    conditions = task.when if isinstance(task.when, list) else [task.when]
    return {
        "written_name": noted(source.get("name") or task.name or task.action),
        "role": task._role.get_name() if task._role else None,
        "conditions": list(dict.fromkeys(noted(condition) for condition in conditions)),
        "included_by": [include.get_path() for include in dynamic_includes(task)],
        "run_once": task.run_once is True,
        "sets_ignore_unreachable": "ignore_unreachable" in source,
        "meta": str(task.args.get("_raw_params")) if short_action(task) == "meta" else None,
    }


def is_already_done(result: Mapping[str, Any]) -> bool:
    """`script` calls itself skipped where `creates` or `removes` finds its work done."""
    return str(result.get("msg", "")).endswith(("matching creates option", "matching removes option"))


def is_skipped_for_check(task: Any, result: Mapping[str, Any]) -> bool:
    """Conditions and empty loops give a reason. With `no_log`, nothing tells, and the module is assumed."""
    if "skip_reason" in result or "skipped_reason" in result:
        # Older versions do not say which condition was false.
        return "ansible_check_mode" in str(result.get("false_condition", task.when))
    return not is_already_done(result)


def changed_files(task: Any, results: list[Mapping[str, Any]]) -> list[str]:
    if short_action(task) not in FILE_ACTIONS:
        return []
    files = []
    for result in results:
        diffs = result.get("diff")
        diff = (diffs[0] if diffs else {}) if isinstance(diffs, list) else diffs
        header = str(diff.get("before_header", "")) if isinstance(diff, Mapping) else ""
        path = result.get("dest") or result.get("path") or header.removesuffix(" (content)")
        if not path and "censored" not in result:
            path = task.args.get("dest") or task.args.get("path")
        if result.get("changed") and path and isinstance(path, str):
            files.append(noted(path))
    return files[:MOST_FILES]


def work_done(outcome: str, task: Any, data: Mapping[str, Any]) -> dict[str, Any]:
    """Only what is true is given, which keeps the events short."""
    is_loop = bool(task.loop or task.loop_with) and isinstance(data.get("results"), list)
    items = [item for item in data["results"] if isinstance(item, Mapping)] if is_loop else []
    skipped = [item for item in items if item.get("skipped") or outcome == "skipped"]
    if outcome == "skipped" and not is_loop:
        skipped = [data]
    succeeded = [data] if outcome == "ok" and not items else [item for item in items if not item.get("failed")]
    fields = {
        "changed": any(result.get("changed") for result in succeeded)
        or (outcome == "ok" and bool(data.get("changed"))),
        "files": changed_files(task, succeeded),
        "check_mode": task.check_mode is True,
        "maybe_changed": outcome == "failed" and task.check_mode is not True and bool(data.get("changed")),
        "unchecked": task.check_mode is True and any(is_skipped_for_check(task, result) for result in skipped),
        "already_done": any(is_already_done(result) for result in skipped),
        "item_unreachable": any(item.get("unreachable") for item in items),
        "ends_session": outcome == "unreachable" and ends_session(task),
    }
    return {name: value for name, value in fields.items() if value}


def ends_session(task: Any) -> bool:
    """Whether the task is a command that can be expected to cut its own connection."""
    command = str(task.args.get("_raw_params") or task.args.get("cmd") or "")
    return short_action(task) in COMMAND_ACTIONS and SESSION_ENDERS.search(command) is not None
