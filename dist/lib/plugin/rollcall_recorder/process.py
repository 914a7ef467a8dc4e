"""The environment of Ansible's process, and copies of the process."""

from __future__ import annotations

import gc
import json
import logging
import os
import sys
import tempfile
from typing import Any, Callable


def set_environment(values: dict[str, str | None]) -> None:
    for name, value in values.items():
        os.environ.pop(name, None)
        if value is not None:
            os.environ[name] = value


def in_silent_copy(compute: Callable[[], Any]) -> Any:
    """Calls a function in a fork, so that nothing it loads, changes or prints is left. None if the fork dies."""
    with tempfile.TemporaryFile("w+") as result:
        sys.stdout.flush()
        sys.stderr.flush()
        child = os.fork()
        if child == 0:
            try:
                # A full collection would copy every page of the parent.
                gc.freeze()
                logging.disable()
                nowhere = os.open(os.devnull, os.O_RDWR)
                for descriptor in (0, 1, 2):
                    os.dup2(nowhere, descriptor)
                result.write(json.dumps(compute()))
                result.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        result.seek(0)
        return json.loads(result.read() or "null")
