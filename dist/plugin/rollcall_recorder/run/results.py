"""Reads from a task's result whether its module ran, what went wrong, and the state that it set."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import Any

from ..internals import result_data, result_host, result_task, set_facts, set_host_facts, set_host_variable
from ..journal import Journal, clip

# Keys whose mere presence in a result says something about where the task ran.
SIGNS = ("rc", "stdout", "module_stderr", "rendered", "parsed", "censored")
# Modules return these, and Ansible's own errors never do.
MODULE_KEYS = {"path", "dest", "state", "status", "name", "url", "cmd"}
# Recorded as this run sets it. A fact cache may hold an older one.
STATE_FACT = "rollcall_state"
# One more than a state may have, which shows that it has too many.
MOST_STATE_VALUES = 21


def deciding_parts(outcome: str, task: Any, data: Any) -> list[Any]:
    """The result itself or, in a loop, the items that had this outcome."""
    # The task that gathers facts only lists the modules that failed (plugins/action/gather_facts.py).
    if outcome == "failed" and isinstance(modules := data.get("failed_modules"), Mapping):
        return [result for result in modules.values() if isinstance(result, Mapping)][:1] or [data]
    if not (task.loop or task.loop_with) or not isinstance(data.get("results"), list):
        return [data]
    items = [item for item in data["results"] if isinstance(item, Mapping) and not item_was("skipped", item)]
    return (items if outcome == "ok" else [item for item in items if item_was(outcome, item)][:1]) or [data]


def item_was(outcome: str, item: Mapping[str, Any]) -> bool:
    """From 2.21, and under `no_log`, only a side effect shows what became of an item (executor/task_result.py)."""
    return bool(item.get(outcome, {"failed": "exception", "skipped": "skip_reason"}.get(outcome) in item))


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


def parts_of(result: Any) -> tuple[Any, Any, Any]:
    if hasattr(result, "result"):
        return result.host, result.task, result.result
    return result_host(result), result_task(result), result_data(result)


def plain_value(value: object) -> object:
    """An empty list stands for whatever is not flat."""
    if value is None or isinstance(value, bool):
        return value
    return [] if isinstance(value, (Mapping, list, tuple, set)) else clip(value)


class StateWatcher:
    """plugins/strategy/__init__.py stores facts just before it reports the result, which alone tells of `no_log`."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._pending: dict[str, Any] = {}

    def install(self) -> None:
        guard = self._journal.guard
        set_facts.after(self._facts_set, guard)
        set_host_facts.after(self._facts_set, guard)
        set_host_variable.after(
            lambda _, own, host, varname, value: self._facts_set(_, own, host, {varname: value}), guard
        )

    def task_ended(self, *, is_hidden: bool) -> None:
        for host, values in self._pending.items():
            self._journal.write("state", host=host, values="no_log" if is_hidden else values)
        self._pending.clear()

    def _facts_set(self, _result: None, _manager: Any, host: Any, facts: Mapping[str, Any]) -> None:
        if STATE_FACT not in facts:
            return
        state = facts[STATE_FACT]
        # `register` stores a result after it is reported, so nothing would say that it is hidden
        # (plugins/strategy/__init__.py).
        is_map = isinstance(state, Mapping) and not ("changed" in state and "failed" in state)
        pairs = islice(state.items(), MOST_STATE_VALUES) if is_map else None
        self._pending[str(host)] = None if pairs is None else [[clip(key), plain_value(value)] for key, value in pairs]
