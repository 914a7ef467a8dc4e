"""Finds which host a connection leads to. Variables and delegates can point a task at any address."""

from __future__ import annotations

from typing import Any, Callable

from ..journal import SharedCache, digest, tolerated
from ..playbook.inspector import PORT_VARIABLES, Inspector, watch_lookups
from ..process import when_deadlocked


class Peers:
    def __init__(self, inspector: Inspector, cache: SharedCache) -> None:
        self._inspector = inspector
        self._cache = cache
        self._prepared: dict[str, Any] = {}

    def prepare(self, host: Any) -> None:
        """Call it before a worker is forked. A vars plugin may work only in Ansible's main process."""
        key = address_key(host)
        if key not in self._prepared:
            with watch_lookups(allow=False) as lookups:
                own = self._inspector.inventory_endpoint(host)
            self._prepared[key] = None if lookups else own

    def of(self, reached: list[str], host: str, task: Any) -> dict[str, Any]:
        """`peer` is the name of an inventory host or, for any other machine, the name that the task gives it."""
        used = with_port(reached)
        named = task.delegate_to or host
        # A play's `port` applies to its hosts and its delegates alike.
        if task.delegate_to == used[0] and not self.is_listed(named) and self._endpoint_of(host, task.port) == used:
            return {"peer": host}
        if not self.is_listed(named):
            owners = self._owners(used) or self._owners_on_any_port(used)
            return {"peer": owners[0] if len(owners) == 1 else named}
        own = self._endpoint_of(named, task.port)
        if own is None or own == used:
            return {"peer": named}
        owners = self._owners(used)
        # An address that no other host has is taken for a new address of this one, unless others are sent there too.
        if not owners and (own[0] == used[0] or used[0] not in self._by_address()):
            return {"peer": named, "moved": {"from": digest(own), "to": digest(used)}}
        return {"peer": owners[0] if len(owners) == 1 else f"{used[0]}:{used[1]}", "misrouted": not task.delegate_to}

    def _owners_on_any_port(self, used: list[str]) -> list[str]:
        """For a run in which an extra variable gives every host the same port."""
        has_port = any(name in self._inspector.variables.extra_vars for name in PORT_VARIABLES)
        return [name for name, *_ in self._by_address().get(used[0], [])] if has_port else []

    def is_listed(self, name: str) -> bool:
        return name in self._inspector.inventory.hosts

    def is_local_host(self, name: str) -> bool:
        """False where its variables cannot tell."""
        host = self._inspector.inventory.hosts.get(name)
        with tolerated:
            return host is not None and self._ask(["local", name], lambda: self._inspector.inventory_says_local(host))
        return False

    def _endpoint_of(self, name: str, default_port: Any) -> Any:
        host = self._inspector.inventory.hosts.get(name)
        if host is None:
            return None
        key = address_key(host)
        own = self._prepared.get(key) or self._ask(["endpoint", key], lambda: self._inspector.inventory_endpoint(host))
        return own and with_port(own, default_port)

    def _owners(self, used: list[str]) -> list[str]:
        return [name for name, *rest in self._by_address().get(used[0], []) if rest == used[1:]]

    def _by_address(self) -> Any:
        """The whole inventory, by name and by address. Only a run that points a task elsewhere pays for it."""
        hosts = self._inspector.inventory.hosts

        def index() -> dict[str, list[list[str]]]:
            found: dict[str, list[list[str]]] = {}
            for name, host in hosts.items():
                if own := self._inspector.inventory_endpoint(host):
                    for address in {str(name), own[0]}:
                        found.setdefault(address, []).append([name, *with_port(own)[1:]])
            return found

        return self._ask(["addresses", len(hosts)], index)

    def _ask(self, key: object, compute: Callable[[], Any]) -> Any:
        def give_up() -> None:
            raise TimeoutError("a plugin waits for a thread that this worker does not have")

        def guarded() -> Any:
            with when_deadlocked(give_up):
                return compute()

        return self._cache.get(key, guarded)


def address_key(host: Any) -> str:
    """add_host can give a known host a new address."""
    return repr([host.name, *(host.vars.get(f"ansible_{part}") for part in ("host", "port"))])


def with_port(found: list[str], default_port: Any = None) -> list[str]:
    address, port, proxy = found
    return [address, port or str(default_port or 22), proxy]
