"""Describes a play that asks for a group or a host which the inventory lacks."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from .expressions import as_list
from .secret_values import TEMPLATE
from .tasks import short_action

HOST_ARGUMENTS = ("name", "hostname", "host")
# The arguments that name a group or a host, for each action that makes one.
NAMING_ARGUMENTS = {
    "group_by": ("key", "parents"),
    "add_host": (*HOST_ARGUMENTS, "groups", "groupname", "group", "_variable_params", "_raw_params"),
}


def could_make(task: Any, terms: Iterable[str]) -> bool:
    """Whether the task names one of a pattern's terms, whatever its templates give."""
    names = [
        name.strip()
        for key in NAMING_ARGUMENTS.get(short_action(task), ())
        for value in as_list(task.args.get(key))
        for name in TEMPLATE.sub("*", str(value)).split(",")
        # A host's name that is all template would excuse every missing group.
        if name != "*" or key not in HOST_ARGUMENTS
    ]
    return any(may_match(name, term.lstrip("&")) for name in names for term in terms)


def may_match(name: str, term: str) -> bool:
    """Both may have stars. Ansible may replace the other signs in a group's name."""
    if term.startswith("~") or "[" in term:
        return True
    own, asked = (re.sub(r"[^\w*]", "_", text).split("*") for text in (name, term))
    if len(own) > 1 and len(asked) > 1:
        starts, ends = (own[0], asked[0]), (own[-1][::-1], asked[-1][::-1])
        return all(a.startswith(b) or b.startswith(a) for a, b in (starts, ends))
    pattern, text = (own, asked[0]) if len(asked) == 1 else (asked, own[0])
    return re.fullmatch(".*".join(pattern), text) is not None
