"""Sums a run's events up by host. docs/formats.md describes the result."""

from __future__ import annotations

import bisect
import json
from collections import defaultdict
from typing import Any

from ..journal import digest
from ..start.launch import events_in
from .fields import FIELDS, Fields
from .masking import Masking

RECORD_FORMAT = 2
HOST_EVENTS = ("opened", "io", "attempt", "result", "never_came", "left_inventory")
# One more than a value of a state may have, which shows that it is too long.
LONGEST_STATE_TEXT = 101


class StepSequence:
    """The steps between two events of the whole run, in one order that keeps each host's own."""

    def __init__(self) -> None:
        self.order: list[int] = []
        self.gaps: dict[str, list[int]] = defaultdict(list)
        self._places: dict[int, list[int]] = defaultdict(list)
        self._last: dict[str, int] = {}

    def add(self, host: str, step: int) -> None:
        last, places = self._last.get(host, -1), self._places[step]
        at = bisect.bisect_right(places, last)
        if at == len(places):
            places.append(len(self.order))
            self.order.append(step)
        self.gaps[host].append(places[at] - last)
        self._last[host] = places[at]


class Summary:
    """A step is what one task did on one host. Hosts mostly take the same steps, so each is written once."""

    def __init__(self, fields: Fields, masking: Masking) -> None:
        self._fields = fields
        self._masking = masking
        self._timeline: list[dict[str, Any]] = []
        self._steps: dict[str, int] = {}
        self._sequence = StepSequence()
        self._pending: dict[str, list[dict[str, Any]]] = defaultdict(list)
        # plugins/strategy/__init__.py makes new tasks each time that it loads an include. Here, equal ones share an id.
        self._ids: dict[str, str] = {}
        self._written: set[tuple[str, str]] = set()
        self._lists: dict[str, str] = {}
        self._failed_arguments: dict[str, dict[str, str]] = defaultdict(dict)
        self._shared_sockets: set[str] = set()
        self._machines: dict[str, str] = {}
        self._states: dict[str, Any] = {}
        # The values of states, and names that hold a secret. They stay in the clear, for a CI system to mask.
        self.texts: dict[str, int] = {}

    def of(self, launch: dict[str, Any], survey_file: str, events_file: str) -> dict[str, Any]:
        sockets = (event.get("socket") for event in events_in(events_file))
        self._shared_sockets = {one["id"] for one in sockets if one and (one["routes"] or one["leads_elsewhere"])}
        survey = [self._kept(event) for event in events_in(survey_file) if event["event"] in FIELDS]
        for event in events_in(events_file):
            self._add(event)
        record = {
            "format": RECORD_FORMAT,
            "launch": self._kept({"event": "launched", **launch}),
            "survey": survey,
            "steps": [json.loads(step) for step in self._steps],
            "timeline": self._timeline,
            "machines": self._machines,
            "states": {host: self._listed_state(values) for host, values in self._states.items()},
        }
        return {**self._masking.with_names_moved(record, self._position_of), "texts": len(self.texts)}

    def _kept(self, event: dict[str, Any]) -> dict[str, Any]:
        return self._masking.event(self._fields.of(event))

    def _position_of(self, text: str) -> int:
        return self.texts.setdefault(text, len(self.texts))

    def _add(self, event: dict[str, Any]) -> None:
        kind = event["event"]
        if kind == "state":
            self._states[event["host"]] = event["values"]
        elif kind in ("task", "listed_task"):
            task = self._kept(event)
            own = self._ids.setdefault(event["id"], self._fields.number("task", digest({**task, "event": None})))
            self._write_once({**task, "id": own})
        elif kind == "task_list":
            tasks = [self._id_of(task) for task in event["tasks"]]
            self._lists[event["id"]] = self._fields.number("list", tuple(tasks))
            self._write_once({"event": kind, "id": self._lists[event["id"]], "tasks": tasks})
        elif kind in HOST_EVENTS:
            self._pending[event["host"]].append(event)
            if kind == "result" or (
                kind in ("never_came", "left_inventory") and len(self._pending[event["host"]]) == 1
            ):
                self._end_step(event["host"])
        elif kind in FIELDS:
            self._end_sequence()
            self._timeline.append(self._kept(event))

    def _write_once(self, event: dict[str, Any]) -> None:
        if (event["event"], event["id"]) not in self._written:
            self._written.add((event["event"], event["id"]))
            self._timeline.append(event)

    def _end_step(self, host: str) -> None:
        events = self._pending.pop(host)
        arguments = self._label_arguments(host, events)
        step: list[dict[str, Any]] = []
        for event in events:
            kept = self._kept(event)
            kept.update({name: self._id_of(kept[name]) for name in ("task", "end") if name in kept})
            if "list" in kept:
                kept["list"] = self._lists[kept["list"]]
            if "arguments" in kept:
                kept["arguments"] = arguments[kept["arguments"]]
            if (kept.get("socket") or {}).get("id") not in self._shared_sockets:
                kept.pop("socket", None)
            if event.get("rc") == 0 and event.get("way", {}).get("address") and event["peer"] == host:
                self._machines[host] = digest(event["way"])
            # A loop repeats its calls, and only the last of each kind matters.
            step = [*(earlier for earlier in step if earlier != kept), kept]
        self._sequence.add(host, self._steps.setdefault(json.dumps(step), len(self._steps)))

    def _label_arguments(self, host: str, events: list[dict[str, Any]]) -> dict[str, str]:
        """Arguments need telling apart only where they failed, since a later success with them makes that good."""
        attempts = [event for event in events if event["event"] == "attempt"]
        failed = self._failed_arguments[host]
        if events[-1].get("outcome") == "failed" or any(attempt.get("failed") for attempt in attempts):
            for attempt in attempts:
                failed.setdefault(attempt["arguments"], f"failed {len(failed)}")
        facts = {one["arguments"]: digest({**self._fields.of(one), "task": 0, "arguments": 0}) for one in attempts}
        return {own: failed.get(own) or self._fields.number("attempt", facts[own]) for own in facts}

    def _end_sequence(self) -> None:
        for host in list(self._pending):
            self._end_step(host)
        if self._sequence.order:
            self._timeline.append({"order": self._sequence.order, "hosts": self._sequence.gaps})
            self._sequence = StepSequence()

    def _id_of(self, task: str) -> str:
        return self._ids.get(task, "")

    def _listed_state(self, values: list[list[Any]] | str | None) -> list[list[Any]] | str | None:
        def listed(text: str) -> int:
            return self._position_of(self._masking.text(text)[:LONGEST_STATE_TEXT])

        if not isinstance(values, list):
            return values
        return [[listed(part) if isinstance(part, str) else part for part in pair] for pair in values]
