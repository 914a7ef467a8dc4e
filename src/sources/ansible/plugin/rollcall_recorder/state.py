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


def watch_state(journal: Journal) -> None:
    def facts_set(_result: None, _manager: Any, host: Any, facts: Mapping[str, Any]) -> None:
        if STATE_FACT not in facts:
            return
        state = facts[STATE_FACT]
        pairs = islice(state.items(), MOST_STATE_VALUES) if isinstance(state, Mapping) else None
        values = None if pairs is None else [[clip(name), plain_value(value)] for name, value in pairs]
        journal.write("state", host=str(host), values=values)

    after(VariableManager, "set_nonpersistent_facts", facts_set)
    after(VariableManager, "set_host_facts", facts_set)
    after(
        VariableManager, "set_host_variable", lambda _, own, host, name, value: facts_set(_, own, host, {name: value})
    )
