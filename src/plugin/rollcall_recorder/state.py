"""Records the fact `rollcall_state`, as this run sets it. A fact cache may hold an older one."""

from __future__ import annotations

from collections.abc import Mapping
from itertools import islice
from typing import Any

from ansible.vars.manager import VariableManager

from .hooks import after
from .journal import Journal, clip

STATE_FACT = "rollcall_state"
# One more than a state may have, which shows that it has too many.
MOST_STATE_VALUES = 21


def plain_value(value: object) -> object:
    """An empty list stands for whatever is not flat."""
    if value is None or isinstance(value, bool):
        return value
    return [] if isinstance(value, (Mapping, list, tuple, set)) else clip(value)


class StateWatcher:
    """Ansible stores a task's facts just before it reports the result, which alone says whether `no_log` is set."""

    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._pending: dict[str, Any] = {}

    def install(self) -> None:
        after(VariableManager, "set_nonpersistent_facts", self._facts_set)
        after(VariableManager, "set_host_facts", self._facts_set)
        after(
            VariableManager,
            "set_host_variable",
            lambda _, own, host, name, value: self._facts_set(_, own, host, {name: value}),
        )

    def task_ended(self, *, is_hidden: bool) -> None:
        for host, values in self._pending.items():
            self._journal.write("state", host=host, values="no_log" if is_hidden else values)
        self._pending.clear()

    def _facts_set(self, _result: None, _manager: Any, host: Any, facts: Mapping[str, Any]) -> None:
        if STATE_FACT not in facts:
            return
        state = facts[STATE_FACT]
        # `register` stores a result after it is reported, so nothing would say that it is hidden.
        is_map = isinstance(state, Mapping) and not ("changed" in state and "failed" in state)
        pairs = islice(state.items(), MOST_STATE_VALUES) if is_map else None
        self._pending[str(host)] = None if pairs is None else [[clip(key), plain_value(value)] for key, value in pairs]
