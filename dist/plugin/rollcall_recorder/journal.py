"""The file of events, shared by Ansible's main process and its forked workers."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Callable

LONGEST_TEXT = 4000

# They are shown each text that may hold a secret, before it is written.
text_listeners: list[Callable[[str], None]] = []


class Journal:
    def __init__(self, path: str, marker: str | None = None) -> None:
        self._descriptor = os.open(path, os.O_WRONLY | os.O_APPEND)
        self._marker = marker or os.path.join(os.path.dirname(path), "no-write-failed")

    def write(self, event: str, **fields: Any) -> None:
        line = json.dumps({"event": event, **fields}, default=str).encode() + b"\n"
        with suppress(OSError):
            # One appending write for each line keeps the workers' lines apart.
            if os.write(self._descriptor, line) == len(line):
                return
        # The disk is full. The run goes on, and Rollcall learns of the loss by missing this file.
        with suppress(OSError):
            os.unlink(self._marker)

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Turns a fault of the recorder into an event, so that it neither disturbs the run nor goes unseen."""
        try:
            yield
        except Exception as error:
            self.write("fault", message=clip(f"{type(error).__name__}: {error}"))


def noted(value: object) -> str:
    """The text, whole. Rollcall masks it only for display, after it has matched terms and found causes."""
    for listener in text_listeners:
        listener(str(value))
    return str(value)


def clip(value: object) -> str:
    """Keeps the start and the end, cutting between words: half a secret could not be redacted."""
    text = noted(value)
    if len(text) <= LONGEST_TEXT:
        return text
    half = LONGEST_TEXT // 2
    return "\n".join([*text[:half].rsplit(None, 1)[:-1], "[...]", *text[-half:].split(None, 1)[1:]])
