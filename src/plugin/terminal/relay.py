"""relay.py ROWS COLUMNS STREAMS COMMAND...: becomes the command, with a terminal for these output streams.

What the command writes there goes on to this program's standard output, where Rollcall reads and masks it. The
command keeps its input and its controlling terminal.
"""

from __future__ import annotations

import fcntl
import os
import signal
import struct
import sys
import termios
import tty
from contextlib import suppress


def pass_on(source: int) -> None:
    os.setsid()
    # Reading fails once the last writer has closed the terminal.
    with suppress(OSError):
        while data := os.read(source, 65536):
            sys.stdout.buffer.write(data)
            sys.stdout.buffer.flush()


def main() -> None:
    rows, columns, streams, *command = sys.argv[1:]
    source, terminal = os.openpty()
    tty.setraw(terminal)
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", int(rows), int(columns), 0, 0))
    # Forked twice, so that the command has no child that it did not start.
    if os.fork() == 0:
        if os.fork() == 0:
            os.close(terminal)
            pass_on(source)
        os._exit(0)
    os.wait()
    for stream in streams:
        os.dup2(terminal, int(stream))
    # Python ignores these, and the command would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    os.execvp(command[0], command)


main()
