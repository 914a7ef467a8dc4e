"""Observes the I/O of each connection, the only sure sign that a host was reached."""

from __future__ import annotations

import functools
import mmap
import re
from contextlib import suppress
from typing import Any, Callable

from ansible.errors import AnsibleConnectionFailure

from .far_end import FarEnds
from .journal import Journal, clip
from .shared_cache import SharedCache, digest
from .ssh_watcher import SshWatcher
from .transport import IO_METHODS, option_of, transport_of

# These call themselves connected only after a login.
LOGIN_TRANSPORTS = ("paramiko", "paramiko_ssh", "winrm", "psrp", "ansible.netcommon.libssh")
BECOME_TIMEOUT = re.compile(r"(?:Timeout|timed out).{0,20} waiting for privilege escalation")
MODULE_FAILURE = b'"failed": true'


def as_bytes(output: Any) -> bytes:
    return output if isinstance(output, bytes) else str(output or "").encode(errors="replace")


def login_of(connection: Any) -> str:
    """Tells one account or key from another."""
    user, key, password = (option_of(connection, name) for name in ("remote_user", "private_key_file", "password"))
    return digest([user, key, password is not None])


def way_of(connection: Any) -> dict[str, Any]:
    """Where the connection goes, and as whom."""
    arguments = (option_of(connection, f"ssh_{name}") for name in ("args", "common_args", "extra_args"))
    return {
        "address": option_of(connection, "host", "remote_addr"),
        "port": option_of(connection, "port"),
        "user": option_of(connection, "remote_user"),
        "arguments": " ".join(map(str, filter(None, arguments))),
    }


class Observer:
    def __init__(self, journal: Journal, cache: SharedCache) -> None:
        self._journal = journal
        self.cache = cache
        # Shared with the forked workers: the wrapper may be in place and still never be called.
        self._called = mmap.mmap(-1, 1)
        self.far_ends: FarEnds | None = None

    @property
    def took_hold(self) -> bool:
        return self._called[0] == 1

    def install(self) -> None:
        try:
            from ansible.executor.task_executor import TaskExecutor

            original = TaskExecutor._get_connection
        except (ImportError, AttributeError):
            return

        @functools.wraps(original)
        def get_connection(executor: Any, *args: Any, **kwargs: Any) -> Any:
            try:
                connection = original(executor, *args, **kwargs)
            except Exception as error:
                self.record(executor, "io", message=error, broken=isinstance(error, AnsibleConnectionFailure))
                raise
            if self.record(executor, "opened", **transport_of(connection)):
                self._called[0] = 1
                WatchedConnection(self, executor, connection).install()
            return connection

        TaskExecutor._get_connection = get_connection

    def record(self, executor: Any, event: str, **fields: Any) -> bool:
        """False where the executor is not as expected; results are then left to inference."""
        try:
            task, host = executor._task, executor._host.name
            if "message" in fields:
                fields["message"] = "" if task.no_log else clip(fields["message"])
            peer = fields.setdefault("peer", task.delegate_to or host)
            if peer != host and self.far_ends:
                fields["listed"] = self.far_ends.is_listed(peer)
            self._journal.write(event, host=host, task=task._uuid, **fields)
        except Exception:
            return False
        return True


class WatchedConnection:
    """Records the calls on one connection, and passes on whatever they return or raise."""

    def __init__(self, observer: Observer, executor: Any, connection: Any) -> None:
        self._observer = observer
        self._executor = executor
        self._connection = connection
        self._transport = transport_of(connection)
        self._ssh = SshWatcher(connection, observer.cache)
        self._last: dict[str, Any] = {}

    def install(self) -> None:
        for name in IO_METHODS:
            if hasattr(self._connection, name):
                setattr(self._connection, name, self._watched(getattr(self._connection, name)))

    def _watched(self, method: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(method)
        def call(*args: Any, **kwargs: Any) -> Any:
            self._ssh.start_call()
            try:
                returned = method(*args, **kwargs)
            except (KeyboardInterrupt, SystemExit):
                raise
            except BaseException as error:  # a task's timeout is no Exception
                with suppress(Exception):
                    self._raised(error)
                raise
            with suppress(Exception):
                self._returned(*(returned if isinstance(returned, tuple) and len(returned) == 3 else (0, b"", b"")))
            return returned

        return call

    def _raised(self, error: BaseException) -> None:
        fields: dict[str, Any] = {"message": self._ssh.last_words or error}
        fields["broken"] = isinstance(error, AnsibleConnectionFailure)
        if not isinstance(error, Exception) or BECOME_TIMEOUT.search(str(error)):
            fields["gave_up"] = "become" if isinstance(error, Exception) else "task"
            logs_in = self._transport["transport"] in LOGIN_TRANSPORTS
            with suppress(Exception):
                fields["session"] = bool(self._connection.connected) if logs_in else self._ssh.had_session(error)
        self._last = {}
        self._observer.record(self._executor, "io", **fields, **self._context(b""))

    def _returned(self, rc: int, stdout: Any, stderr: Any) -> None:
        stdout, stderr = as_bytes(stdout), as_bytes(stderr)
        fields: dict[str, Any] = {"rc": rc, **self._context(stderr)}
        if rc:
            fields["message"] = stderr.decode(errors="replace")
            fields.update(stdout=bool(stdout.strip()), stderr=bool(stderr.strip()), module=MODULE_FAILURE in stdout)
        # A task makes many calls that are alike.
        if fields != self._last:
            self._last = dict(fields)
            self._observer.record(self._executor, "io", **fields)

    def _context(self, stderr: bytes) -> dict[str, Any]:
        """Where the call went. A loop may reuse one connection for several delegates."""
        host, delegate = self._executor._host.name, self._executor._task.delegate_to
        fields = {**self._transport, "peer": delegate or host}
        far_ends = self._observer.far_ends
        if self._transport["transport"] == "local":
            with suppress(Exception):
                if far_ends and delegate and not far_ends.is_local_host(delegate):
                    fields["swallowed"] = True
        elif not self._transport["device"]:
            fields["way"] = {"transport": self._transport["transport"], **way_of(self._connection)}
            fields["login"] = login_of(self._connection)
            with suppress(Exception):
                if far_ends:
                    fields.update(far_ends.of(self._connection, host, self._executor._task))
            with suppress(Exception):
                if self._ssh.socket:
                    fields["socket"] = self._ssh.socket.use(stderr)
        return fields
