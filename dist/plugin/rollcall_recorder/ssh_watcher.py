"""Learns what Ansible's ssh plugin does not report: its control socket, and how far a command got."""

from __future__ import annotations

import os
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any, Callable

from ansible.errors import AnsibleConnectionFailure

from .control_socket import ControlSocket
from .shared_cache import SharedCache

# What a pipe holds when nothing reads it.
PIPE_BYTES = 16 * os.sysconf("SC_PAGE_SIZE")
SSH_FAILURE = 255
# verdict/classify.ts knows these words.
ENDED_EARLY = "The host ended the session before it had read the module."


def last_words_of(process: Any) -> str:
    """What an ssh has to say that stopped reading its input. Any exit status but its own comes from the host."""
    status = process.wait(5)
    said: str = process.stderr.read().decode(errors="replace")
    # sshpass has small statuses of its own.
    is_remote = status == 0 or (0 < status < SSH_FAILURE and not os.fsdecode(process.args[0]).endswith("sshpass"))
    return f"{ENDED_EARLY} {said}" if is_remote else said


def holds_session(pid: int) -> bool | None:
    """After its login, ssh duplicates its standard error for the session. None where that cannot be seen."""
    process = Path("/proc", str(pid))
    try:
        if (process / "comm").read_text().strip() != "ssh":
            # sshpass, or a wrapper.
            children = (process / "task" / str(pid) / "children").read_text().split()
            return holds_session(int(children[0])) if children else None
        files = {int(link.name): os.readlink(link) for link in (process / "fd").iterdir()}
    except OSError:
        return None
    return any(number > 2 and file == files[2] for number, file in files.items()) if 2 in files else None


class SshWatcher:
    """Wraps private methods of one connection. Where a method is absent, less is known."""

    def __init__(self, connection: Any, cache: SharedCache) -> None:
        self._cache = cache
        self.start_call()
        self._wrap(connection, "_build_command", self._build_command)
        self._wrap(connection, "_send_initial_data", self._send_initial_data)
        self._wrap(connection, "_examine_output", self._examine_output)
        self._wrap(connection, "_terminate_process", self._terminate_process)

    def start_call(self) -> None:
        self.socket: ControlSocket | None = None
        # With pipelining, an ssh that fails quickly is reported as a broken pipe, and what it said is dropped.
        self.last_words = ""
        self._has_session: bool | None = None

    def had_session(self, error: BaseException) -> bool | None:
        """Whether ssh had a session when Ansible stopped waiting for it. None where nothing shows it."""
        for frame, _ in traceback.walk_tb(error.__traceback__):
            if frame.f_code.co_name == "_bare_run":
                if frame.f_locals.get("b_stdout"):
                    return True
                self._look_at(frame.f_locals.get("p"))
        return True if self.socket and self.socket.is_new else self._has_session

    def _look_at(self, process: Any) -> None:
        # With a socket that was already there, the session belongs to another process.
        if self._has_session is None and process and not (self.socket and self.socket.was_there):
            self._has_session = holds_session(process.pid)

    @staticmethod
    def _wrap(connection: Any, name: str, wrapper: Callable[..., Any]) -> None:
        if original := getattr(connection, name, None):
            setattr(connection, name, lambda *args, **kwargs: wrapper(original, *args, **kwargs))

    def _build_command(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        command = original(*args, **kwargs)
        with suppress(Exception):
            program, subsystem, *rest = args
            # The others are file transfers, and `ssh -O` for a reset.
            if subsystem == "ssh" and "-O" not in rest:
                words = [os.fsdecode(word) for word in command[: -len(rest)]]
                self.socket = ControlSocket([*words[words.index(program) :], str(rest[-2])], self._cache)
        return command

    def _send_initial_data(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        # ssh reads its input only once it has a session, and until then a large write blocks.
        is_telling = self._has_session is None and len(args) > 1 and len(args[1]) > PIPE_BYTES
        if is_telling:
            self._has_session = False
        try:
            returned = original(*args, **kwargs)
        except AnsibleConnectionFailure:
            with suppress(Exception):
                self.last_words = last_words_of(args[2])
            raise
        if is_telling:
            self._has_session = True
        return returned

    def _examine_output(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if args[:1] == ("stdout",):
            self._has_session = True
        return original(*args, **kwargs)

    def _terminate_process(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        with suppress(Exception):
            self._look_at(args[0])
        return original(*args, **kwargs)
