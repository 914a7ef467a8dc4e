"""The environment of Ansible's process, and copies of the process."""

from __future__ import annotations

import atexit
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
from contextlib import contextmanager
from types import FrameType
from typing import Any, Callable

from .journal import tolerated, tolerated_os_error

# A copy is ended when it has only waited for this long, or has computed for this long in all.
LONGEST_WAIT_SECONDS = 20
LONGEST_WORK_SECONDS = 1800
DEADLOCK_POLL_SECONDS = 0.1


def set_environment(values: dict[str, str | None]) -> None:
    for name, value in values.items():
        os.environ.pop(name, None)
        if value is not None:
            os.environ[name] = value


def leave_terminal() -> None:
    """From now on, neither this process nor an ssh that it starts can ask the user anything."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with tolerated_os_error, open("/dev/tty") as terminal:
        fcntl.ioctl(terminal, termios.TIOCNOTTY)


@contextmanager
def when_deadlocked(give_up: Callable[[], object]) -> Iterator[None]:
    """For a fork. It has none of its parent's other threads, so what it asks of a thread pool is never done."""
    done, own_thread = threading.Event(), threading.get_ident()

    def interrupt() -> None:
        while not done.wait(DEADLOCK_POLL_SECONDS):
            # executor/task_executor.py uses SIGALRM. This one is free, and is ignored until it has a handler.
            signal.pthread_kill(own_thread, signal.SIGURG)

    def look(_signal: int, frame: FrameType | None) -> None:
        # Futures, queues and events all wait there. The second thread is the one above.
        if frame and frame.f_code is threading.Condition.wait.__code__ and threading.active_count() <= 2:
            give_up()

    timer = threading.Thread(target=interrupt, daemon=True)
    timer.start()
    earlier = signal.signal(signal.SIGURG, look)
    try:
        yield
    finally:
        done.set()
        timer.join()
        signal.signal(signal.SIGURG, earlier)


def end_if_stuck() -> None:
    # Both of these signals end the process. Each half second of work puts the first one off.
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.signal(signal.SIGVTALRM, lambda *_: signal.alarm(LONGEST_WAIT_SECONDS))
    signal.alarm(LONGEST_WAIT_SECONDS)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.5, 0.5)
    signal.setitimer(signal.ITIMER_PROF, LONGEST_WORK_SECONDS)


def spare_loaded_objects() -> None:
    """After a fork, a full collection copies every page. So until the exit, it passes over what is loaded now."""
    gc.freeze()
    # Only the last collection closes a file that an object in a cycle has left open.
    atexit.register(gc.unfreeze)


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
                with tolerated, when_deadlocked(lambda: os._exit(1)):
                    result.write(json.dumps(compute()))
                result.flush()
            finally:
                os._exit(0)
        os.waitpid(child, 0)
        result.seek(0)
        return json.loads(result.read() or "null")
