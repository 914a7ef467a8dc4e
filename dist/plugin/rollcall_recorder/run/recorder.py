"""Records a playbook run: its plays, batches and results."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from ansible import constants

from ..connections.observer import Observer
from ..connections.peers import Peers
from ..internals import (
    callback_sender,
    delegated_key,
    failed_hosts_of,
    folder_of_playbook,
    no_log_key,
    on_pattern_mismatch,
    uuid_of,
)
from ..journal import Journal, SharedCache, tolerated
from ..playbook.inspector import Inspector
from ..playbook.tasks import tasks_of
from ..work.recorder import WorkRecorder
from .results import StateWatcher, deciding_parts, message_of, parts_of, signs_of


class RunRecorder:
    def __init__(self, job: dict[str, Any], journal: Journal) -> None:
        self._job = job
        self._journal = journal
        self._observer = Observer(journal, SharedCache(job["events"]))
        self._observer.install()
        self._described = set(job.get("described", []))
        self._playbooks: list[tuple[list[Any], str]] = []
        self._started_plays: set[str] = set()
        # The plays that had no hosts: each with its folder, and the terms of its pattern that the inventory lacked.
        self._unmatched: list[tuple[str, Any, str, list[str]]] = []
        self._work = WorkRecorder(journal)
        self._work.install()
        self._states = StateWatcher(journal)
        with tolerated:
            self._states.install()
        self._has_recap = False
        self._is_description_stale = False
        self._play: Any = None

    def playbook_started(self, playbook: Any) -> None:
        self._inspector = Inspector(playbook.get_loader(), playbook.get_plays()[0].get_variable_manager())
        if not self._playbooks:
            self._hosts = self._inspector.inventory.hosts
        self._observer.peers = Peers(self._inspector, self._observer.cache)
        self._playbooks.append((playbook.get_plays(), folder_of_playbook(playbook)))

    def batch_started(self, play: Any) -> None:
        self._end_batch()
        self._play = play
        plays, _ = self._playbooks[-1]
        play_id = f"{len(self._playbooks) - 1}.{[uuid_of(known) for known in plays].index(uuid_of(play))}"
        if play_id not in self._started_plays:
            self._started_plays.add(play_id)
            described = self._record_play(play_id, play, play.hosts)
            if described["unknown_terms"] and not described["hosts"] and not described["limited_out"]:
                self._unmatched.append((play_id, play, self._playbooks[-1][1], described["unknown_terms"]))
            self._everyone = [host.name for host in self._inspector.hosts(play.hosts)]
        batch = self._inspector.inventory.get_hosts(play.hosts)
        names, failed = [host.name for host in batch], failed_hosts()
        self._work.batch_started(play, names, self._everyone)
        dropped = None if failed is None else [name for name in names if name in failed]
        self._journal.write("batch", play=play_id, hosts=names, strategy=play.strategy, dropped=dropped)

    def result(self, outcome: str, result: Any, *, ignored: bool = False) -> None:
        host, task, data = parts_of(result)
        self._states.task_ended(is_hidden=bool(data.get(no_log_key.name) or "censored" in data))
        if task.action.endswith("add_host") and outcome == "ok":
            self._is_description_stale = True
        fields: dict[str, Any] = {"host": host.name, "task": uuid_of(task), "outcome": outcome}
        fields.update(self._work.result(outcome, host, task, data))
        if outcome != "skipped":
            parts = deciding_parts(outcome, task, data)
            fields["signs"] = signs_of(task, data, parts)
            if outcome == "ok" and task.failed_when and parts[-1].get("msg"):
                fields["hidden_error"] = message_of(parts[-1])
            if outcome != "ok":
                fields["ignored"] = bool(task.ignore_unreachable if outcome == "unreachable" else ignored)
                fields["message"] = message_of(parts[0])
                fields["fatal"] = bool(task.any_errors_fatal or task.run_once)
            if not self._observer.is_observing:
                fields["unobserved"] = self._expected_connection(host, task, data)
        self._journal.write("result", **fields)

    def worker_starting(self, host: Any, task: Any) -> None:
        self._work.task_queued(task)
        if self._observer.peers:
            self._observer.peers.prepare(host)

    def stats(self, stats: Any) -> None:
        self._end_batch()
        self._has_recap = True
        rows = [[name, stats.summarize(name)] for name in stats.processed]
        self._journal.write("stats", hosts=rows, dropped=None if (failed := failed_hosts()) is None else list(failed))

    def finish(self) -> None:
        """Records the plays that never started. Only now are the groups made at run time complete."""
        with tolerated, silenced():
            self._record_the_rest()
            self._journal.write("end")

    def _record_the_rest(self) -> None:
        if self._has_recap:
            with self._journal.guard:
                self._work.catalogue.list_the_rest()
                for play_id, play, folder, terms in self._unmatched:
                    self._inspector.enter(play, folder)
                    self._work.catalogue.describe_unmatched(play_id, play, terms)
        # A playbook that does not load, or a pattern that cannot be matched, would have failed the run itself.
        for number, name in enumerate(self._job["playbooks"]):
            with tolerated:
                plays, folder = self._playbooks[number] if number < len(self._playbooks) else self._inspector.load(name)
                for index, play in enumerate(plays):
                    if f"{number}.{index}" not in self._started_plays:
                        with tolerated:
                            self._inspector.enter(play, folder)
                            self._record_play(f"{number}.{index}", play, self._inspector.pattern(play))

    def _end_batch(self) -> None:
        if self._play is not None:
            self._work.catalogue.add(tasks_of(self._play.handlers))
            self._journal.write("batch_end")
        self._play = None

    def _record_play(self, play_id: str, play: Any, pattern: Any) -> dict[str, Any]:
        # add_host and refresh_inventory can change how a known host is connected to.
        if self._is_description_stale or self._hosts is not self._inspector.inventory.hosts:
            self._hosts, self._is_description_stale = self._inspector.inventory.hosts, False
            self._described.clear()
        described = self._inspector.describe_play(play, pattern)
        for name in described["hosts"] or []:
            if name not in self._described:
                self._described.add(name)
                self._journal.write(
                    "host", **self._inspector.describe_host(self._inspector.inventory.get_host(name), play)
                )
        self._journal.write("play", id=play_id, **described)
        if self._job.get("sharded") and pattern:
            wanted = self._inspector.hosts(pattern, ignore_limits=True)
            self._journal.write("unlimited", play=play_id, hosts=[host.name for host in wanted])
        return described

    def _expected_connection(self, host: Any, task: Any, data: Any) -> dict[str, Any] | None:
        """The connection that the task's variables call for. None where its far end cannot be told."""
        with tolerated:
            if not task.delegate_to:
                return {"peer": host.name, **self._inspector.connection(host, self._play, task).transport}
            if not (task.loop or task.loop_with):
                peer = data.get(delegated_key.name, {}).get("ansible_delegated_host") or task.delegate_to
                delegate = self._inspector.inventory.get_host(peer)
                return {"peer": peer, **self._inspector.connection(delegate, self._play, task).transport}
        return None


def failed_hosts() -> Any:
    """The hosts that Ansible leaves out of all further plays. Only the caller of the callback knows them, if any."""
    return failed_hosts_of(callback_sender.value(callback_sender.frame()), None)


@contextmanager
def silenced() -> Iterator[None]:
    """Whatever Ansible would say about plays that it never ran is not part of this run."""
    saved = {}
    with tolerated:
        on_pattern_mismatch.set("ignore", constants)
        for stream in (sys.stdout, sys.stderr):
            stream.flush()
            saved[stream] = os.dup(stream.fileno())
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    try:
        yield
    finally:
        for stream, descriptor in saved.items():
            stream.flush()
            os.dup2(descriptor, stream.fileno())
