"""Reads from a task's result whether its module ran, and what went wrong."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from .journal import clip

# Keys whose mere presence in a result says something about where the task ran.
SIGNS = ("rc", "stdout", "module_stderr", "rendered", "parsed", "censored")
# Modules return these, and Ansible's own errors never do.
MODULE_KEYS = {"path", "dest", "state", "status", "name", "url", "cmd"}


def telling_parts(outcome: str, task: Any, data: Any) -> list[Any]:
    """The result itself or, in a loop, the items that had this outcome."""
    if not (task.loop or task.loop_with) or not isinstance(data.get("results"), list):
        return [data]
    items = [item for item in data["results"] if isinstance(item, Mapping) and not item.get("skipped")]
    return (items if outcome == "ok" else [item for item in items if item.get(outcome)][:1]) or [data]


def signs_of(task: Any, data: Any, parts: list[Any]) -> list[str]:
    signs = {sign for part in (data, *parts) for sign in SIGNS if sign in part}
    if task.failed_when:
        signs.add("failed_when")
    for part in parts:
        if MODULE_KEYS.intersection(part) - {part.get("ansible_loop_var"), part.get("ansible_index_var")}:
            signs.add("module_keys")
        if any(str(name).startswith("ansible_net_") for name in part.get("ansible_facts") or ()):
            signs.add("device_facts")
    return sorted(signs)


def message_of(data: Any) -> str:
    if "censored" in data:
        return ""
    keys = ("msg", "reason", "stderr", "module_stderr", "module_stdout")
    return clip("\n".join(str(data[key]).strip() for key in keys if data.get(key)))
