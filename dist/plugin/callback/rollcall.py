"""The callback plugin. become/rollcall_start.py adds it to the runs that Rollcall records."""

from __future__ import annotations

from typing import Any

from rollcall_recorder.run.callback import RecordingCallback
from rollcall_recorder.start.handshake import recording

DOCUMENTATION = """
name: rollcall
type: aggregate
short_description: Records which hosts a run targeted and connected to
description: Loaded by Rollcall for the runs that it starts or watches.
"""


class CallbackModule(RecordingCallback):
    CALLBACK_NAME = "rollcall"

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.begin(recording)
