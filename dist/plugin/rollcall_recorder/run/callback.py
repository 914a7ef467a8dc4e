"""Hands Ansible's callbacks to a recorder."""

from __future__ import annotations

import atexit
from types import SimpleNamespace
from typing import Any

from ansible.plugins.callback import CallbackBase

from ..internals import pattern_of_play
from ..journal import Journal
from ..start.launch import say_hello
from .probe import ProbeRecorder
from .recorder import RunRecorder


class RecordingCallback(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NEEDS_ENABLED = False

    def begin(self, job: dict[str, Any]) -> None:
        self._job = job
        self._journal = Journal(job["events"])
        say_hello(self._journal)
        self._run = (ProbeRecorder if job["kind"] == "probe" else RunRecorder)(job, self._journal)
        atexit.register(self._run.finish)

    def v2_playbook_on_start(self, playbook: Any) -> None:
        with self._journal.guard:
            # The survey has run this pattern's lookup, and the play takes the hosts that it found.
            if (pattern := self._job.pop("first_pattern", None)) is not None:
                pattern_of_play.set(pattern, playbook.get_plays()[0])
            self._run.playbook_started(playbook)

    def v2_playbook_on_play_start(self, play: Any) -> None:
        with self._journal.guard:
            self._run.batch_started(play)

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        self._journal.write("aborted")

    def v2_playbook_on_stats(self, stats: Any) -> None:
        with self._journal.guard:
            self._run.stats(stats)

    def v2_runner_on_start(self, host: Any, task: Any) -> None:
        with self._journal.guard:
            self._run.worker_starting(host, task)

    def v2_runner_on_ok(self, result: Any) -> None:
        self._result("ok", result)

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self._result("failed", result, ignored=ignore_errors)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._result("unreachable", result)

    def v2_runner_on_skipped(self, result: Any, task: Any = None, *_: Any) -> None:
        # For a `meta` task, ansible-core 2.21.0 passes the host and the task (plugins/strategy/__init__.py).
        self._result("skipped", SimpleNamespace(host=result, task=task, result={}) if task else result)

    def _result(self, outcome: str, result: Any, *, ignored: bool = False) -> None:
        with self._journal.guard:
            self._run.result(outcome, result, ignored=ignored)
