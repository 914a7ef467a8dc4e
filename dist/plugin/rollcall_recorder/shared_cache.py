"""Values that Ansible's workers share. Each task runs in a new process, so the values are kept in files."""

from __future__ import annotations

import fcntl
import hashlib
import json
import os
from typing import Any, Callable


def digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, default=str).encode()).hexdigest()[:16]


class SharedCache:
    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get(self, key: object, compute: Callable[[], Any]) -> Any:
        """The first worker to ask computes the value, and the others wait for it."""
        with open(os.open(f"{self._prefix}-{digest(key)}", os.O_RDWR | os.O_CREAT, 0o600), "r+") as file:
            fcntl.lockf(file, fcntl.LOCK_EX)
            text = file.read()
            if not text:
                text = json.dumps(compute())
                file.write(text)
        return json.loads(text)
