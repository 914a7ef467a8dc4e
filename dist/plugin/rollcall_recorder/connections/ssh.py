"""Learns what Ansible's ssh plugin does not report: its control socket, and how far a command got."""

from __future__ import annotations

import contextvars
import os
import threading
from pathlib import Path
from typing import Any, Callable

from ansible.errors import AnsibleConnectionFailure

from ..internals import build_ssh_command, examine_ssh_output, send_to_ssh, ssh_output, ssh_process, terminate_ssh
from ..journal import Guard, SharedCache, tolerated, tolerated_os_error
from .control_socket import ControlSocket

# What a pipe holds when nothing reads it.
PIPE_BYTES = 16 * os.sysconf("SC_PAGE_SIZE")
SSH_FAILURE = 255
LOGIN_CHECKED_SECONDS = 1
# verdict/classify.ts knows these words.
ENDED_EARLY = "The host ended the session before it had read the module."


def final_message_of(process: Any) -> str:
    """What an ssh has to say that stopped reading its input. Any exit status but its own comes from the host."""
    status = process.wait(5)
    said: str = process.stderr.read().decode(errors="replace")
    # sshpass has small statuses of its own.
    is_remote = status == 0 or (0 < status < SSH_FAILURE and not os.fsdecode(process.args[0]).endswith("sshpass"))
    return f"{ENDED_EARLY} {said}" if is_remote else said


def holds_session(pid: int) -> bool | None:
    """After its login, ssh duplicates its standard error for the session. None where that cannot be seen."""
    process = Path("/proc", str(pid))
    with tolerated_os_error:
        if (process / "comm").read_text().strip() != "ssh":
            # The worker, sshpass, or a wrapper.
            children = (process / "task" / str(pid) / "children").read_text().split()
            return holds_session(int(children[0])) if children else None
        files = {int(link.name): os.readlink(link) for link in (process / "fd").iterdir()}
        return any(number > 2 and file == files[2] for number, file in files.items()) if 2 in files else None
    return None


class SshWatcher:
    """Wraps private methods of one connection. Where a method is absent, less is known."""

    def __init__(self, connection: Any, cache: SharedCache, guard: Guard, on_session: Callable[[], None]) -> None:
        self._cache, self._guard, self._on_session = cache, guard, on_session
        self._call_ended: threading.Event | None = None
        self.start_call()
        for method, wrapper in (
            (build_ssh_command, self._note_socket),
            (send_to_ssh, self._send),
            (examine_ssh_output, self._note_output),
            (terminate_ssh, self._terminate),
        ):
            if method(connection, None):
                method.around(wrapper, connection)

    def start_call(self) -> None:
        self.socket: ControlSocket | None = None
        # With pipelining, plugins/connection/ssh.py reports an ssh that fails quickly only as a broken pipe.
        self.final_message = ""
        self._has_session: bool | None = None

    def end_call(self) -> None:
        if self._call_ended:
            self._call_ended.set()

    def _watch_login(self, socket: ControlSocket, call_ended: threading.Event) -> None:
        """Ansible blocks until the command ends. If it never does, only this shows that the host was reached."""
        with tolerated:
            while not call_ended.wait(LOGIN_CHECKED_SECONDS):
                if socket.is_new or holds_session(os.getpid()):
                    self._on_session()
                    return

    def had_session(self, error: BaseException) -> bool | None:
        """Whether ssh had a session when Ansible stopped waiting for it. None where nothing shows it."""
        frame = ssh_output.frame(error)
        if ssh_output.value(frame):
            return True
        self._look_at(ssh_process.value(frame))
        return True if self.socket and self.socket.is_new else self._has_session

    def _look_at(self, process: Any) -> None:
        # With a socket that was already there, the session belongs to another process.
        if self._has_session is None and process and not (self.socket and self.socket.was_there):
            self._has_session = holds_session(process.pid)

    def _note_socket(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        command = original(*args, **kwargs)
        # The others are file transfers, `ssh -O` for a reset, and another plugin's method of the same name.
        if len(args) > 3 and args[1] == "ssh" and "-O" not in args:
            with self._guard:
                words = [os.fsdecode(word) for word in command[: 2 - len(args)]]
                self.socket = ControlSocket([*words[words.index(args[0]) :], str(args[-2])], self._cache)
            if self.socket and not self.socket.was_there:
                with tolerated:
                    self.end_call()
                    self._call_ended = threading.Event()
                    # From 2.21, executor/task_executor.py keeps its task in a context variable, which a thread lacks.
                    watch = (self._watch_login, self.socket, self._call_ended)
                    threading.Thread(target=contextvars.copy_context().run, args=watch, daemon=True).start()
        return command

    def _send(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        # ssh reads its input only once it has a session, and until then a large write blocks.
        shows_session = self._has_session is None and len(args) > 1 and len(args[1]) > PIPE_BYTES
        if shows_session:
            self._has_session = False
        try:
            returned = original(*args, **kwargs)
        except AnsibleConnectionFailure:
            with tolerated:
                self.final_message = final_message_of(args[2])
            raise
        if shows_session:
            self._has_session = True
        return returned

    def _note_output(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        if args[:1] == ("stdout",):
            self._has_session = True
        return original(*args, **kwargs)

    def _terminate(self, original: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        with tolerated:
            self._look_at(args[0])
        return original(*args, **kwargs)
