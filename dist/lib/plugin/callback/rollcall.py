"""The callback plugin. become/rollcall_start.py adds it to the runs that Rollcall records."""

from __future__ import annotations

import atexit
from typing import Any

from ansible.plugins.callback import CallbackBase
from rollcall_recorder.journal import Journal
from rollcall_recorder.probe import ProbeRecorder
from rollcall_recorder.run import RunRecorder
from rollcall_recorder.start import recording, say_hello

DOCUMENTATION = """
name: rollcall
type: aggregate
short_description: Records which hosts a run targeted and connected to
description: Loaded by Rollcall for the runs that it starts.
"""


class CallbackModule(CallbackBase):
    CALLBACK_VERSION = 2.0
    CALLBACK_TYPE = "aggregate"
    CALLBACK_NAME = "rollcall"
    CALLBACK_NEEDS_ENABLED = False

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._journal = Journal(recording["events"])
        say_hello(self._journal)
        self._run = (ProbeRecorder if recording["kind"] == "probe" else RunRecorder)(recording, self._journal)
        atexit.register(self._run.finish)

    def v2_playbook_on_start(self, playbook: Any) -> None:
        with self._journal.guard():
            # The survey has run this pattern's lookup, and the play takes the hosts that it found.
            if (pattern := recording.pop("first_pattern", None)) is not None:
                playbook.get_plays()[0].hosts = pattern
            self._run.playbook_started(playbook)

    def v2_playbook_on_play_start(self, play: Any) -> None:
        with self._journal.guard():
            self._run.batch_started(play)

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        self._journal.write("aborted")

    def v2_playbook_on_stats(self, stats: Any) -> None:
        with self._journal.guard():
            self._run.stats(stats)

    def v2_runner_on_start(self, host: Any, task: Any) -> None:
        with self._journal.guard():
            self._run.worker_starting(host, task)

    def v2_runner_on_ok(self, result: Any) -> None:
        self._result("ok", result)

    def v2_runner_on_failed(self, result: Any, ignore_errors: bool = False) -> None:
        self._result("failed", result, ignored=ignore_errors)

    def v2_runner_on_unreachable(self, result: Any) -> None:
        self._result("unreachable", result)

    def v2_runner_on_skipped(self, result: Any) -> None:
        self._result("skipped", result)

    def _result(self, outcome: str, result: Any, *, ignored: bool = False) -> None:
        with self._journal.guard():
            self._run.result(outcome, result, ignored=ignored)
