"""The callback plugin. Rollcall names a job file in ROLLCALL_JOB; without one, the plugin does nothing."""

from __future__ import annotations

import atexit
import json
import os
import socket
import sys
from typing import Any

from ansible import constants, context
from ansible.plugins.callback import CallbackBase
from ansible.release import __version__

# The helpers lie outside the plugin path, where Ansible would take each of them for a callback.
sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

from rollcall_recorder.connections import option_value
from rollcall_recorder.inspector import Inspector
from rollcall_recorder.journal import Journal
from rollcall_recorder.probe import ProbeRecorder
from rollcall_recorder.run import RunRecorder
from rollcall_recorder.survey import Survey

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
        # Taken out of the environment, so that an Ansible started by a task does not record into this run.
        path = os.environ.pop("ROLLCALL_JOB", None)
        self.disabled = path is None
        if path is None:
            return
        with open(path, encoding="utf-8") as file:
            self._job = json.load(file)
        for name, value in self._job["restore"].items():
            os.environ.pop(name, None)
            if value is not None:
                os.environ[name] = value
        self._journal = Journal(self._job["events"])
        self._journal.write(
            "hello",
            version=__version__,
            controller=socket.gethostname(),
            callback_paths=constants.config.get_config_value("DEFAULT_CALLBACK_PLUGIN_PATH"),
            executables={
                tool: option_value("connection", "ssh", f"{tool}_executable") for tool in ("ssh", "scp", "sftp")
            },
            tags=list(context.CLIARGS.get("tags") or []),
            skip_tags=list(context.CLIARGS.get("skip_tags") or []),
        )
        if self._job["kind"] != "survey":
            self._run = (ProbeRecorder if self._job["kind"] == "probe" else RunRecorder)(self._job, self._journal)
            atexit.register(self._run.finish)

    def v2_playbook_on_start(self, playbook: Any) -> None:
        with self._journal.guard():
            if self._job["kind"] == "survey":
                Survey(self._job, self._journal, Inspector(playbook)).record()
            else:
                self._run.playbook_started(playbook)
                return
        # A survey ends here. So does a run that could not be narrowed as the job asks.
        if self._job["kind"] == "survey" or self._job.get("limit"):
            raise SystemExit(self._job["kind"] != "survey")

    def v2_playbook_on_play_start(self, play: Any) -> None:
        with self._journal.guard():
            self._run.batch_started(play)

    def v2_playbook_on_task_start(self, task: Any, is_conditional: bool) -> None:
        with self._journal.guard():
            self._run.task_started(task)

    def v2_playbook_on_no_hosts_remaining(self) -> None:
        self._journal.write("aborted")

    def v2_playbook_on_stats(self, stats: Any) -> None:
        with self._journal.guard():
            self._run.stats(stats)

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
