"""Says what kind of connection a plugin makes."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

STOCK_LOCAL = "ansible.plugins.connection.local"
LOCAL_NAMES = ("local", "mitogen_local")
IO_METHODS = ("exec_command", "put_file", "fetch_file")


def transport_of(plugin: Any) -> dict[str, Any]:
    """Describes a connection plugin, given as a class or an instance."""
    cls = plugin if isinstance(plugin, type) else type(plugin)
    transport = str(getattr(plugin, "transport", "") or "unknown")
    name = cls.__module__.rpartition(".")[2]
    # Network plugins run modules on the controller, so their I/O says nothing about the device.
    device = bool(getattr(plugin, "_remote_is_local", False))
    if name not in LOCAL_NAMES:
        if only_renames_local(cls):
            return {"transport": "local", "device": device, "renames_local": True}
        if transport == "local":
            # A plugin that inherits from `local` inherits this name too, wherever it connects to.
            transport = name
    return {"transport": transport, "device": device}


def only_renames_local(cls: type) -> bool:
    """Whether the plugin leaves all of its connecting and I/O to Ansible's `local`."""
    return all(getattr(getattr(cls, name, None), "__module__", "") == STOCK_LOCAL for name in ("_connect", *IO_METHODS))


def option_of(connection: Any, *names: str) -> Any:
    """The first of these options that the plugin has, and that is set."""
    for name in names:
        # Each release raises another error for an option that the plugin lacks.
        with suppress(Exception):
            if value := connection.get_option(name):
                return value
    return None
