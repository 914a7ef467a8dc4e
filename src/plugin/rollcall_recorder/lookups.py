"""Keeps Rollcall from running a lookup more often than Ansible alone would."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ansible.plugins.loader import lookup_loader

# These only read variables or the controller's files, so nobody can tell how often they ran.
HARMLESS = re.compile(
    r"(ansible\.(builtin|legacy)\.)?"
    r"(config|csvfile|dict|env|file|fileglob|first_found|ini|inventory_hostnames|items|list|sequence|varnames|vars)"
)


@contextmanager
def watch_lookups(*, allow: bool, harmless: bool = True) -> Iterator[list[str]]:
    """Lists the lookups that templates ask for. Unless allowed, they fail. `harmless` lets those above pass."""
    asked: list[str] = []
    original = lookup_loader.get

    def get(name: str, *args: Any, **kwargs: Any) -> Any:
        if not (harmless and HARMLESS.fullmatch(name)):
            asked.append(name)
            if not allow:
                raise PermissionError(f"only the run itself may use the {name} lookup")
        return original(name, *args, **kwargs)

    lookup_loader.get = get
    try:
        yield asked
    finally:
        lookup_loader.get = original
