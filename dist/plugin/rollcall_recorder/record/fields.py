"""What a record keeps of each event. A field that is not listed here never gets into one."""

from __future__ import annotations

import functools
import os
import re
from typing import Any

from ..journal import digest

TASK_FIELDS = """written_name role path tags own_tags applied_tags action bare_module signature conditions included_by
    rescued_in rescue_of handler answers_to registers delegated run_once never_changes never_fails sets_changed
    sets_ignore_unreachable meta effect does_more"""
CONNECTION_FIELDS = "task peer listed transport device"
FIELDS = {
    "launched": "started playbooks commit check start_at_task limit pull inventory unparsed",
    "hello": "version controller tags skip_tags",
    "inventory": "hosts groups local unknown_terms",
    "within_limit": "hosts",
    "duplicate": "host file lines",
    "unloadable": "playbook",
    "inputs": "variables",
    "outline": "play tasks",
    "host": "name groups local runs_locally address",
    "play": "id written_name path hosts limited_out unknown_terms",
    "batch": "play hosts strategy dropped",
    "task": TASK_FIELDS,
    "listed_task": TASK_FIELDS,
    "task_list": "id tasks",
    "opened": CONNECTION_FIELDS,
    "io": f"""{CONNECTION_FIELDS} rc broken stdout stderr module gave_up session login socket moved misrouted
        ran_locally""",
    "attempt": """task arguments failed rc streams no_service skipped already_done check_mode started_job ended_job
        notifies""",
    "result": """task outcome signs ignored fatal changed check_mode says_changed item_unreachable effect run_once
        failed_items loop_broke reads when_reads own_test sets blocked unobserved""",
    "never_came": "list why end reads",
    "left_inventory": "has_more",
    "stats": "hosts dropped",
    "unshown": "what name",
    "unmatched": "play play_tasks makers",
    "exit": "code time",
    **dict.fromkeys(("batch_end", "aborted", "fault", "end"), ""),
}
PATH_FIELDS = (
    "path",
    "included_by",
    "rescued_in",
    "rescue_of",
    "file",
    "playbook",
    "playbooks",
    "inventory",
    "unparsed",
)
# Digests and rendered names are only ever compared, so a serial number does as well, and gives nothing away.
NUMBERED_FIELDS = {"signature": "signature", "answers_to": "handler", "notifies": "handler"}
NUMBERED_BY_HOST = {"login": "login", "started_job": "job", "ended_job": "job"}


class Fields:
    def __init__(self, phrases: dict[str, Any], folder: str) -> None:
        self._phrases = phrases
        self._folder = os.path.join(folder, "")
        self._numbers: dict[object, dict[object, str]] = {}
        self._known_phrases: dict[str, dict[str, Any]] = {}

    def number(self, kind: object, value: Any) -> Any:
        if isinstance(value, list):
            return [self.number(kind, one) for one in value]
        known = self._numbers.setdefault(kind, {})
        return known.setdefault(value, str(len(known)))

    def of(self, event: dict[str, Any]) -> dict[str, Any]:
        kept = {name: event[name] for name in ("event", *FIELDS[event["event"]].split()) if name in event}
        for name in [name for name, value in kept.items() if value]:
            if name in PATH_FIELDS:
                kept[name] = self._relative(kept[name])
            elif name in NUMBERED_FIELDS:
                kept[name] = self.number(NUMBERED_FIELDS[name], kept[name])
            elif name in NUMBERED_BY_HOST:
                kept[name] = self.number((NUMBERED_BY_HOST[name], event.get("peer", event["host"])), kept[name])
        if "play_tasks" in kept:
            kept["play_tasks"] = [self.of({**task, "event": "listed_task"}) for task in kept["play_tasks"]]
            kept["makers"] = [{**maker, "path": self._relative(maker["path"])} for maker in kept["makers"]]
        if "moved" in kept:
            kept["moved"] = {end: self.number("route", route) for end, route in kept["moved"].items()}
        if network_os := event.get("route", {}).get("network_os"):
            kept["network_os"] = network_os
        if "peer" in kept and kept["peer"] == event["host"]:
            del kept["peer"]
        if "task" in kept and (message := event.get("message") or event.get("hidden_error")):
            key = digest(message)
            kept["classified"] = self._known_phrases[key] = self._known_phrases.get(key) or known_phrases_in(
                message, self._phrases
            )
        return kept

    def _relative(self, path: Any) -> Any:
        return [self._relative(one) for one in path] if isinstance(path, list) else path.removeprefix(self._folder)


@functools.cache
def compiled(source: str, flags: str) -> re.Pattern[str]:
    return re.compile(source, re.ASCII | (re.IGNORECASE * ("i" in flags)) | (re.MULTILINE * ("m" in flags)))


def known_phrases_in(message: str, phrases: dict[str, Any]) -> dict[str, Any]:
    """An error's text is a host's output, and stays out of a record. `phrases` come from verdict/classify.ts."""
    text = functools.reduce(lambda rest, noise: compiled(*noise).sub("", rest), phrases["noise"], message)
    text = "\n".join(filter(None, map(str.strip, re.split(r"[\r\n]+", text))))
    ruled_out = "remote-setup" if compiled(*phrases["no_session"]).search(text) else None
    causes = (cause for cause, pattern in phrases["causes"] if cause != ruled_out and compiled(*pattern).search(text))
    marks = [mark for mark, pattern in phrases["marks"].items() if compiled(*pattern).search(message)]
    return {"cause": next(causes, "unknown"), "marks": marks}
