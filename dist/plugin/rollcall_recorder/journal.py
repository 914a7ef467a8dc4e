"""What Ansible's main process and its forked workers write: events, the debug log and shared values."""

from __future__ import annotations

import fcntl
import hashlib
import json
import os
import traceback
from contextlib import suppress
from typing import Any, Callable

LONGEST_TEXT = 4000

# They are shown each text that may hold a secret, before it is written.
text_listeners: list[Callable[[str], None]] = []
# Empty unless the debug log is on.
debug_listeners: list[Callable[[str], object]] = []
to_json = json.JSONEncoder(default=str).encode


class Guard:
    """A context that hands any exception to a function, so that it neither disturbs the run nor goes unseen."""

    def __init__(self, report: Callable[[Exception], object] | None = None, kind: type[Exception] = Exception) -> None:
        self._report, self._kind = report, kind

    def __enter__(self) -> None:
        pass

    def __exit__(self, _kind: object, error: BaseException | None, _trace: object) -> bool:
        if not isinstance(error, self._kind):
            return False
        log_exception(error)
        if self._report:
            self._report(error)
        return True


# For a step whose failure is expected, and leaves the worse answer or none. Any other belongs under a journal's guard.
tolerated = Guard()
tolerated_os_error = Guard(kind=OSError)


def log_exception(error: BaseException) -> None:
    if debug_listeners:
        places = [
            f"{'/'.join(one.filename.split('/')[-2:])}:{one.lineno}"
            for one in traceback.extract_tb(error.__traceback__)
        ]
        # Any other error may quote a variable, even one that `no_log` hides.
        text = (
            f": {clip(error)}"
            if type(error) in (AttributeError, TypeError) or isinstance(error, (ImportError, OSError))
            else ""
        )
        for listener in debug_listeners:
            listener(
                f"The plugin went on after {type(error).__name__} at {' > '.join(places[:1] + places[1:][-1:])}{text}"
            )


class Journal:
    def __init__(self, path: str, marker: str | None = None) -> None:
        self._descriptor = os.open(path, os.O_WRONLY | os.O_APPEND)
        self._marker = marker or os.path.join(os.path.dirname(path), "no-write-failed")
        self.guard = Guard(lambda error: self.write("fault", message=clip(f"{type(error).__name__}: {error}")))

    def unshown_guard(self, what: str) -> Guard:
        """For what rests on a private name. Rollcall then takes the worse answer for each host in doubt."""
        return Guard(lambda _: self.write("unshown", what=what))

    def write(self, event: str, **fields: Any) -> None:
        line = to_json({"event": event, **fields}).encode() + b"\n"
        with suppress(OSError):
            # One appending write for each line keeps the workers' lines apart.
            if os.write(self._descriptor, line) == len(line):
                return
        # The disk is full. The run goes on, and Rollcall learns of the loss by missing this file.
        with suppress(OSError):
            os.unlink(self._marker)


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


def digest(value: object) -> str:
    return hashlib.sha256(to_json(value).encode()).hexdigest()[:16]


class SharedCache:
    """Each task runs in a new process, so values that workers share are kept in files."""

    def __init__(self, prefix: str) -> None:
        self._prefix = prefix

    def get(self, key: object, compute: Callable[[], Any]) -> Any:
        """The first worker to ask computes the value, and the others wait for it."""
        with open(os.open(f"{self._prefix}-{digest(key)}", os.O_RDWR | os.O_CREAT, 0o600), "r+b", buffering=0) as file:
            fcntl.lockf(file, fcntl.LOCK_EX)
            text = file.read()
            if not text:
                text = json.dumps(compute()).encode()
                if file.write(text) != len(text):
                    file.truncate(0)
        return json.loads(text)
