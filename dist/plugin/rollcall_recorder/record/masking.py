"""Keeps the run's secrets out of a record. Its data is compressed, so no CI system could mask them there."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import Any, Callable

MASK = "***"
# The fields that may hold what a template gave, or what a vaulted file of tasks says.
RENDERED_FIELDS = (
    *("conditions", "written_name", "tags", "applied_tags", "unknown_terms"),
    *("limit", "start_at_task", "inventory", "unparsed"),
)
# With a number after it, this stands for one of the record's texts.
TEXT_REFERENCE = "\ue000"


class Masking:
    def __init__(self, learnt: Iterable[dict[str, Any]]) -> None:
        """Takes the events of the secret watcher."""
        found: dict[str, set[str]] = defaultdict(set)
        for event in learnt:
            found[event["event"]].update(filter(None, event.get("values", ())))
        longest_first = sorted(found["secrets"], key=len, reverse=True)
        self._secret = re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
        self._public = {*found["names"], "localhost", "127.0.0.1"}
        self._added_names = {name for name in found["hosts"] if self._text_of(name) != name}
        self._delegates: dict[str, str] = {}

    def text(self, text: str) -> str:
        return self._secret.sub(MASK, text)

    def event(self, event: dict[str, Any]) -> dict[str, Any]:
        if event["event"] == "inventory":
            self._public.update(event["groups"])
        elif event["event"] == "host":
            self._added_names.update(group for group in event["groups"] if self._text_of(group) != group)
        elif event["event"] == "hello":
            return event
        masked = {name: self._text_of(event[name]) for name in RENDERED_FIELDS if event.get(name)}
        if "play_tasks" in event:
            masked["play_tasks"] = [self.event(task) for task in event["play_tasks"]]
        # A delegate that is not in the inventory has only the name that a task gave it.
        peer = event.get("peer")
        if peer and not event.get("listed") and (hidden := self._text_of(peer)) != peer:
            masked["peer"] = self._delegates.setdefault(peer, f"{hidden} ({len(self._delegates) + 1})")
        return {**event, **masked}

    def with_names_moved(self, value: Any, position_of: Callable[[str], int]) -> Any:
        """A host or a group that a task named after a secret keeps its name, in the clear among the texts."""
        if not self._added_names:
            return value
        if isinstance(value, dict):
            return dict(self.with_names_moved(list(value.items()), position_of))
        if isinstance(value, (list, tuple)):
            return [self.with_names_moved(item, position_of) for item in value]
        return f"{TEXT_REFERENCE}{position_of(value)}" if value in self._added_names else value

    def _text_of(self, value: Any) -> Any:
        if isinstance(value, list):
            return [self._text_of(item) for item in value]
        return value if value in self._public else self.text(value)
