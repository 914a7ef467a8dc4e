"""The environment of Ansible's process, and copies of the process."""

from __future__ import annotations

import fcntl
import gc
import json
import logging
import os
import signal
import sys
import tempfile
import termios
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any, Callable

# A copy is ended when it has only waited for this long, or has computed for this long in all.
LONGEST_WAIT_SECONDS = 20
LONGEST_WORK_SECONDS = 1800


def set_environment(values: dict[str, str | None]) -> None:
    for name, value in values.items():
        os.environ.pop(name, None)
        if value is not None:
            os.environ[name] = value


def leave_terminal() -> None:
    """From now on, neither this process nor an ssh that it starts can ask the user anything."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with suppress(OSError), open("/dev/tty") as terminal:
        fcntl.ioctl(terminal, termios.TIOCNOTTY)


@contextmanager
def when_deadlocked(give_up: Callable[[], object]) -> Iterator[None]:
    """For a fork. It has none of its parent's other threads, so what it asks of a thread pool is never done."""
    wait = threading.Condition.wait

    def wait_unless_alone(condition: threading.Condition, timeout: float | None = None) -> bool:
        if threading.active_count() == 1:
            give_up()
        return wait(condition, timeout)

    threading.Condition.wait = wait_unless_alone  # type: ignore[method-assign, assignment]
    try:
        yield
    finally:
        threading.Condition.wait = wait  # type: ignore[method-assign]


def end_if_stuck() -> None:
    # Both of these signals end the process. Each half second of work puts the first one off.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.signal(signal.SIGVTALRM, lambda *_: signal.alarm(LONGEST_WAIT_SECONDS))
    signal.alarm(LONGEST_WAIT_SECONDS)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5, 0.5)
    signal.setitimer(signal.ITIMER_PROF, LONGEST_WORK_SECONDS)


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
                end_if_stuck()
                nowhere = os.open(os.devnull, os.O_RDWR)
                for descriptor in (0, 1, 2):
                    os.dup2(nowhere, descriptor)
                with when_deadlocked(lambda: os._exit(1)):
                    result.write(json.dumps(compute()))
                result.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        result.seek(0)
        return json.loads(result.read() or "null")
