"""Observes the I/O of each connection, the only sure sign that a host was reached."""

from __future__ import annotations

import mmap
import re
from typing import Any, Callable

from ansible.errors import AnsibleConnectionFailure

from ..internals import get_connection, host_of, play_context_of, task_of, uuid_of
from ..journal import Journal, SharedCache, clip, digest, tolerated
from ..playbook.routes import ARGUMENT_OPTIONS, IO_METHODS, endpoint, transport_of
from .peers import Peers
from .ssh import SshWatcher

# These call themselves connected only after a login.
LOGIN_TRANSPORTS = ("paramiko", "paramiko_ssh", "winrm", "psrp", "ansible.netcommon.libssh")
BECOME_TIMEOUT = re.compile(r"(?:Timeout|timed out).{0,20} waiting for privilege escalation")
WAY_OPTIONS = ("host", "port", "remote_user", "private_key_file", "password", *ARGUMENT_OPTIONS)
MODULE_FAILURE = b'"failed": true'


def as_bytes(output: Any) -> bytes:
    return output if isinstance(output, bytes) else str(output or "").encode(errors="replace")


class Observer:
    def __init__(self, journal: Journal, cache: SharedCache) -> None:
        self.journal = journal
        self.cache = cache
        # Shared with the forked workers: the wrapper may be in place and still never be called.
        self._called = mmap.mmap(-1, 1)
        self.peers: Peers | None = None

    @property
    def is_observing(self) -> bool:
        return self._called[0] == 1

    def install(self) -> None:
        # `is_observing` stays false, and results are left to inference.
        with tolerated:
            get_connection.around(self._connect)

    def _connect(self, original: Callable[..., Any], executor: Any, *args: Any, **kwargs: Any) -> Any:
        try:
            connection = original(executor, *args, **kwargs)
        except Exception as error:
            # The task fails, and its result says why.
            with tolerated:
                self.record(executor, "io", message=error, broken=isinstance(error, AnsibleConnectionFailure))
            raise
        with tolerated:
            transport = transport_of(connection)
            self.record(executor, "opened", **transport)
            self._called[0] = 1
            with self.journal.guard:
                WatchedConnection(self, executor, connection, transport).install()
        return connection

    def record(self, executor: Any, event: str, **fields: Any) -> None:
        task, host = task_of(executor), host_of(executor).name
        if "message" in fields:
            fields["message"] = "" if task.no_log else clip(fields["message"])
        peer = fields.setdefault("peer", task.delegate_to or host)
        if peer != host and self.peers:
            fields["listed"] = self.peers.is_listed(peer)
        self.journal.write(event, host=host, task=uuid_of(task), **fields)


class WatchedConnection:
    """Records the calls on one connection, and passes on whatever they return or raise."""

    def __init__(self, observer: Observer, executor: Any, connection: Any, transport: dict[str, Any]) -> None:
        self._observer = observer
        self._executor = executor
        self._connection = connection
        self._transport = transport
        self._ssh = SshWatcher(
            connection, observer.cache, observer.journal.guard, lambda: observer.record(executor, "session")
        )
        self._last: dict[str, Any] = {}

    def install(self) -> None:
        for method in IO_METHODS:
            if method(self._connection, None):
                method.around(self._call, self._connection)

    def _call(self, original: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        self._ssh.start_call()
        try:
            returned = original(*args, **kwargs)
        except (KeyboardInterrupt, SystemExit):
            raise
        except BaseException as error:  # a task's timeout is no Exception (executor/task_executor.py)
            with self._observer.journal.guard:
                self._raised(error)
            raise
        finally:
            self._ssh.end_call()
        with self._observer.journal.guard:
            self._returned(*(returned if isinstance(returned, tuple) and len(returned) == 3 else (0, b"", b"")))
        return returned

    def _raised(self, error: BaseException) -> None:
        fields: dict[str, Any] = {"message": self._ssh.final_message or error}
        fields["broken"] = isinstance(error, AnsibleConnectionFailure)
        if not isinstance(error, Exception) or BECOME_TIMEOUT.search(str(error)):
            fields["gave_up"] = "become" if isinstance(error, Exception) else "task"
            logs_in = self._transport["transport"] in LOGIN_TRANSPORTS
            with tolerated:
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
        host, task, peers = host_of(self._executor).name, task_of(self._executor), self._observer.peers
        fields = {**self._transport, "peer": task.delegate_to or host}
        if self._transport["transport"] == "local":
            if peers and task.delegate_to and not peers.is_local_host(task.delegate_to):
                fields["ran_locally"] = True
        elif not self._transport["device"]:
            option = {name: option_of(self._connection, name) for name in WAY_OPTIONS}.get
            address = option("host") or option_of(self._connection, "remote_addr")
            fields["way"] = {
                "transport": self._transport["transport"],
                "address": address,
                "port": option("port"),
                "user": option("remote_user"),
                "arguments": " ".join(map(str, filter(None, map(option, ARGUMENT_OPTIONS)))),
            }
            fields["login"] = digest(
                [option("remote_user"), option("private_key_file"), option("password") is not None]
            )
            if peers:
                fields.update(
                    peers.of(endpoint(address or play_context_of(self._connection).remote_addr, option), host, task)
                )
            if self._ssh.socket:
                fields["socket"] = self._ssh.socket.use(stderr)
        return fields


def option_of(connection: Any, name: str) -> Any:
    # Each release raises another error for an option that the plugin lacks (plugins/__init__.py).
    with tolerated:
        return connection.get_option(name) or None
    return None
