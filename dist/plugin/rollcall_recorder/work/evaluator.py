"""Evaluates an expression for a host, in a way that runs no lookup and changes nothing."""

from __future__ import annotations

import functools
import json
import re
import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from ansible import template
from ansible.utils.display import Display

from ..internals import show_message, shown_deprecations, shown_warnings
from ..journal import tolerated
from ..playbook.expressions import expressions_in, with_definitions
from ..playbook.inspector import host_lists, watch_lookups

CHANGES_ITS_OBJECT = re.compile(
    r"\.(?:append|clear|extend|insert|pop|popitem|remove|reverse|setdefault|sort|update)\s*\("
)
# Before ansible-core 2.19, every text is trusted (template/__init__.py).
trusted = getattr(template, "trust_as_template", str)


class Evaluator:
    def __init__(self, play: Any, host: Any, task: Any, hosts: tuple[list[str], list[str]]) -> None:
        """`hosts` are the names in the batch and in the play, which Ansible would otherwise list for each call."""
        self._play, self._host, self._task, self._hosts = play, host, task, hosts

    @functools.cached_property
    def _variables(self) -> Any:
        manager = self._play.get_variable_manager()
        return manager.get_vars(play=self._play, host=self._host, task=self._task, **host_lists(*self._hosts))

    def definitions(self) -> Mapping[str, Any]:
        """The variables with their templates as they are written. Empty where only a lookup could tell."""
        with tolerated, watch_lookups(allow=False, harmless=False), without_warnings():
            return dict(self._variables)
        return {}

    def for_any_host(self) -> Evaluator:
        return Evaluator(self._play, None, self._task, self._hosts)

    def holds(self, clause: str, **more: Any) -> bool | None:
        """None where it cannot be told."""
        value = self.value(f"true if ({clause}) else false", **more)
        return value if isinstance(value, bool) else None

    def rendered(self, value: Any, **more: Any) -> Any:
        """A value of the playbook, with its templates filled in."""
        if not expressions_in(value):
            return value
        if not isinstance(value, str):
            return None
        parts = re.split(r"\{\{(.*?)\}\}", value, flags=re.DOTALL)
        terms = [f"({part})" if index % 2 else json.dumps(part) for index, part in enumerate(parts) if part]
        return self.value(" ~ ".join(terms), **more)

    def value(self, expression: str, **more: Any) -> Any:
        # A template inside a condition would be rendered and then run, whatever a host has put into it.
        if "{{" in expression:
            return None
        with tolerated, watch_lookups(allow=False, harmless=False) as lookups, without_warnings():
            variables = {**self._variables, **more}
            if not any(CHANGES_ITS_OBJECT.search(one) for one in with_definitions([expression], variables)):
                templar = template.Templar(loader=self._play.get_loader(), variables=variables)
                # The letter keeps older releases from turning the text back into a list (template/native_helpers.py).
                text = templar.template(trusted(f"x{{{{ ({expression}) | to_json }}}}"))
                return None if lookups else json.loads(text[1:])
        return None


@contextmanager
def without_warnings() -> Iterator[None]:
    """Drops this thread's warnings, which the run itself would not have given. Another thread shows the workers'."""
    screen, thread = Display(), threading.get_ident()
    shown = {one: one(screen).copy() for one in (shown_warnings, shown_deprecations) if hasattr(screen, one.name)}
    try:
        with show_message.during(lambda show, *a, **k: threading.get_ident() == thread or show(*a, **k), screen):
            yield
    finally:
        for one, earlier in shown.items():
            one.set(earlier, screen)
