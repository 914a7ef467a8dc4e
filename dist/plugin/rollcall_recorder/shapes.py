"""Holds a task's attributes against the types that this plugin can read. A newer Ansible may give others."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

NONE = type(None)
LIST = (NONE, list, tuple, str, int)
SWITCH = (NONE, str, int)
KNOWN_TYPES: dict[str, tuple[type, ...]] = {
    "_ds": (NONE, Mapping),
    "args": (Mapping,),
    "changed_when": LIST,
    "check_mode": SWITCH,
    "failed_when": LIST,
    "notify": LIST,
    "register": (NONE, str, Mapping),
    "run_once": SWITCH,
    "tags": LIST,
    "when": LIST,
}


def unknown_shapes(task: Any) -> list[str]:
    """The attributes that are gone, or have another type. Ansible's own tasks have no `_ds`."""
    values = {name: getattr(task, name, None if name == "_ds" else object()) for name in KNOWN_TYPES}
    return [name for name, value in values.items() if not isinstance(value, KNOWN_TYPES[name])]
