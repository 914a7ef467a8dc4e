"""The file of events, shared by Ansible's main process and its forked workers."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any

try:
    from ansible.module_utils.secrets import mask_secrets
except ImportError:  # before ansible-core 2.22
    mask_secrets = str

LONGEST_TEXT = 4000


class Journal:
    def __init__(self, path: str) -> None:
        self._descriptor = os.open(path, os.O_WRONLY | os.O_APPEND)
        self._marker = os.path.join(os.path.dirname(path), "no-write-failed")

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


def masked(value: object) -> str:
    """Text without the secrets that Ansible knows of. The names of hosts and groups never pass through here."""
    return str(mask_secrets(str(value)))


def clip(value: object) -> str:
    """Keeps the start and the end, cutting between words: half a secret could not be redacted."""
    text = masked(value)
    if len(text) <= LONGEST_TEXT:
        return text
    half = LONGEST_TEXT // 2
    return "\n".join([*text[:half].rsplit(None, 1)[:-1], "[...]", *text[-half:].split(None, 1)[1:]])
