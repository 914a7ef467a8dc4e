"""Observes the I/O of each connection, the only sure sign that a host was reached."""

from __future__ import annotations

import functools
import mmap
from contextlib import suppress
from typing import Any, Callable

from ansible.errors import AnsibleConnectionFailure

from .journal import Journal, clip


def transport_of(plugin: Any) -> dict[str, Any]:
    """Describes a connection plugin, given as a class or an instance."""
    return {
        "transport": str(getattr(plugin, "transport", "") or "unknown"),
        # Network plugins run modules on the controller, so their I/O says nothing about the device.
        "device": bool(getattr(plugin, "_remote_is_local", False)),
    }


def keep_last_words(connection: Any) -> list[str]:
    """With pipelining, an ssh that fails quickly is reported as a broken pipe, and what it said is dropped."""
    words: list[str] = []
    send = getattr(connection, "_send_initial_data", None)
    if send is None:
        return words

    def send_initial_data(*args: Any, **kwargs: Any) -> Any:
        try:
            return send(*args, **kwargs)
        except AnsibleConnectionFailure:
            with suppress(Exception):
                process = args[2]
                process.wait(1)
                words[:] = [process.stderr.read().decode(errors="replace")]
            raise

    connection._send_initial_data = send_initial_data
    return words


class Observer:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        # Shared with the forked workers: the wrapper may be in place and still never be called.
        self._called = mmap.mmap(-1, 1)
        # The inventory's hosts, by address.
        self.owners: dict[str, str] = {}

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
                self._record(executor, "io", error=error)
                raise
            self._watch(executor, connection)
            return connection

        TaskExecutor._get_connection = get_connection

    def _watch(self, executor: Any, connection: Any) -> None:
        transport = transport_of(connection)
        if not self._record(executor, "opened", **transport):
            return
        self._called[0] = 1
        last_seen: list[Any] = []
        last_words = keep_last_words(connection)

        def watched(method: Callable[..., Any]) -> Callable[..., Any]:
            @functools.wraps(method)
            def call(*args: Any, **kwargs: Any) -> Any:
                try:
                    returned = method(*args, **kwargs)
                except (KeyboardInterrupt, SystemExit):
                    raise
                except BaseException as error:  # a task's timeout is no Exception
                    last_seen.clear()
                    self._record(executor, "io", error=error, words=last_words.pop() if last_words else "", **transport)
                    raise
                rc, _, stderr = returned if isinstance(returned, tuple) and len(returned) == 3 else (0, b"", b"")
                with suppress(Exception):
                    # A loop may reuse one connection for several delegates.
                    seen = [rc, executor._task.delegate_to]
                    if seen != last_seen:
                        last_seen[:] = seen
                        self._record(
                            executor,
                            "io",
                            rc=rc,
                            error=stderr if rc else None,
                            **transport,
                            **self._far_end(connection),
                        )
                return returned

            return call

        for name in ("exec_command", "put_file", "fetch_file"):
            if hasattr(connection, name):
                setattr(connection, name, watched(getattr(connection, name)))

    def _far_end(self, connection: Any) -> dict[str, str]:
        """A task may point ansible_host at another host of the inventory, in place of delegating to it."""
        with suppress(Exception):
            address = str(connection.get_option("host"))
            return {"address": address, "owner": self.owners[address]}
        return {}

    def _record(self, executor: Any, event: str, error: object = None, words: str = "", **fields: Any) -> bool:
        """False where the executor is not as expected; results are then left to inference."""
        try:
            task, host = executor._task, executor._host.name
            if error is not None:
                text = error.decode(errors="replace") if isinstance(error, bytes) else error
                fields["message"] = "" if task.no_log else clip(words or text)
                fields["broken"] = isinstance(error, AnsibleConnectionFailure)
            self._journal.write(event, host=host, task=task._uuid, peer=task.delegate_to or host, **fields)
        except Exception:
            return False
        return True
