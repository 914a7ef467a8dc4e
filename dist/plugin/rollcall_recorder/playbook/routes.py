"""Resolves how Ansible would connect to a host, from its connection variables alone."""

from __future__ import annotations

import functools
import os
import re
import sys
from typing import Any, Callable

import ansible
from ansible import constants, context
from ansible.module_utils.parsing.convert_bool import boolean
from ansible.plugins.loader import become_loader, connection_loader, shell_loader
from ansible.template import Templar

from ..internals import connect_method, exec_command, fetch_file, load_name_of, put_file, runs_on_controller

LOADERS = {"connection": connection_loader, "become": become_loader, "shell": shell_loader}
GENERAL_VARIABLES = (
    "ansible_connection",
    "ansible_become",
    "ansible_become_method",
    "ansible_network_os",
    "ansible_python_interpreter",
    "ansible_shell_type",
    "ansible_shell_executable",
)
# Only whether these are set is recorded.
SECRET_OPTIONS = ("password", "private_key", "private_key_passphrase", "become_pass")
ARGUMENT_OPTIONS = ("ssh_args", "ssh_common_args", "ssh_extra_args")
SSH_OPTIONS = (
    "port",
    "remote_user",
    "host_key_checking",
    "timeout",
    "pipelining",
    "ssh_transfer_method",
    "scp_if_ssh",
    "use_tty",
    "pkcs11_provider",
    "ssh_executable",
    *ARGUMENT_OPTIONS,
)
PROXY = re.compile(r"""(?:ProxyJump[= ]|ProxyCommand[= ]|(?<!\S)-J) *("[^"]*"|'[^']*'|\S+)""", re.IGNORECASE)
STOCK_LOCAL = "ansible.plugins.connection.local"
LOCAL_NAMES = ("local", "mitogen_local")
IO_METHODS = (exec_command, put_file, fetch_file)


def endpoint(address: object, option: Callable[[str], Any]) -> list[str]:
    """The address, port and proxy that together lead to one machine. The port is empty where none is set."""
    arguments = " ".join(str(option(name) or "") for name in ARGUMENT_OPTIONS)
    return [str(address), str(option("port") or ""), " ".join(PROXY.findall(arguments))]


@functools.cache
def plugin_class(kind: str, name: str) -> Any:
    return LOADERS[kind].get("ssh" if name == "smart" else name, class_only=True)


@functools.cache
def option_variables(kind: str, name: str) -> dict[str, list[str]]:
    """The variables that can set each option of a plugin."""
    plugin = plugin_class(kind, name)
    definitions = constants.config.get_configuration_definitions(kind, load_name_of(plugin)) if plugin else {}
    return {option: [entry["name"] for entry in spec.get("vars") or []] for option, spec in definitions.items()}


@functools.cache
def option_value(kind: str, name: str, option: str, variables: Any = (), keywords: Any = ()) -> Any:
    """Takes pairs in place of dictionaries, so that hosts with the same settings share one look-up."""
    if option not in option_variables(kind, name):
        return None
    return constants.config.get_config_value(
        option,
        plugin_type=kind,
        plugin_name=load_name_of(plugin_class(kind, name)),
        variables=dict(variables),
        keys=dict(keywords),
    )


class Connection:
    def __init__(self, host: Any, variables: dict[str, Any], play: Any) -> None:
        self._host = host
        self._variables = variables
        self._play = play
        self._templar = Templar(loader=play.get_loader(), variables=variables)
        self.name = str(self._value("ansible_connection") or self._render(play.connection))
        self.transport = transport_of(plugin_class("connection", self.name))
        if self.transport["device"]:
            self.transport["network_os"] = self._value("ansible_network_os")

    @property
    def is_local(self) -> bool:
        return self.transport["transport"] == "local" and not self.transport.get("renames_local")

    @property
    def address(self) -> str:
        return str(self._value("ansible_ssh_host") or self._value("ansible_host") or self._host.address)

    def endpoint(self) -> list[str]:
        return endpoint(self.address, lambda name: self._option("connection", self.name, name))

    def route(self) -> dict[str, Any]:
        """What is needed to make the same connection, without its secrets."""
        route: dict[str, Any] = {
            **self.transport,
            "address": self.address,
            "shell": self._value("ansible_shell_type"),
        }
        if not self._is_stock_ssh():
            return route
        become = self._become_method()
        key_file = self._option("connection", self.name, "private_key_file")
        route["ssh"] = {
            **{option: self._option("connection", self.name, option) for option in SSH_OPTIONS},
            # plugins/connection/ssh.py takes ~ from $HOME, where ssh would take it from the password file.
            "private_key_file": key_file and os.path.expanduser(key_file),
            "has_secret": self._has_secret("connection", self.name),
            "own_executable": "ansible_ssh_executable" in self._variables,
            "python": self._value("ansible_python_interpreter") or constants.INTERPRETER_PYTHON,
            "executable": self._value("ansible_shell_executable") or constants.DEFAULT_EXECUTABLE,
            "remote_tmp": self._option("shell", "sh", "remote_tmp"),
            "become": become
            and {
                "method": become,
                "has_secret": self._has_secret("become", become),
                **{key: self._option("become", become, f"become_{key}") for key in ("user", "exe", "flags")},
            },
        }
        return route

    def pinned(self, timeout: int | None) -> dict[str, Any]:
        """The connection as finished variables, secrets included, for use inside this process only."""
        plugins = [("connection", self.name), ("shell", self._value("ansible_shell_type") or "sh")]
        if become := self._become_method():
            plugins.append(("become", become))
        names = {name for plugin in plugins for names in option_variables(*plugin).values() for name in names}
        own_prefix = f"ansible_{self.name.rpartition('.')[2]}_"
        if not self._is_stock_ssh():
            names.update(name for name in self._variables if name.startswith(own_prefix))
        pinned = {
            name: self._render(self._variables[name])
            for name in (*names, *GENERAL_VARIABLES)
            if name.startswith("ansible_") and name in self._variables
        }
        keywords = {"ansible_user": self._play.remote_user, "ansible_port": self._play.port}
        defaults = {name: self._render(value) for name, value in keywords.items() if value}
        if self._is_stock_ssh():
            # A master connection can outlive a firewall change or a revoked key, so a probe uses none.
            fresh = "-o ControlMaster=no -o ControlPath=none" + (f" -o ConnectTimeout={timeout}" if timeout else "")
            pinned["ansible_ssh_args"] = f"{fresh} {self._option('connection', self.name, 'ssh_args') or ''}"
        return {**defaults, **pinned, "ansible_connection": self.name}

    def may_become(self) -> bool:
        """Whether the user has turned become on for this host, in its variables, its play or the command."""
        become = self._value("ansible_become")
        return bool(boolean(self._render(self._play.become) or False if become is None else become))

    def _is_stock_ssh(self) -> bool:
        plugin = plugin_class("connection", self.name)
        source = getattr(sys.modules.get(getattr(plugin, "__module__", "")), "__file__", "")
        return source == os.path.join(os.path.dirname(ansible.__file__), "plugins", "connection", "ssh.py")

    def _become_method(self) -> str | None:
        become = self._value("ansible_become")
        if not (context.CLIARGS.get("become") if become is None else boolean(become)):
            return None
        return str(self._value("ansible_become_method") or context.CLIARGS.get("become_method"))

    def _has_secret(self, kind: str, plugin: str) -> bool:
        names = [name for option in SECRET_OPTIONS for name in option_variables(kind, plugin).get(option, [])]
        return (
            any(name in self._variables for name in names)
            or any(option_value(kind, plugin, option) for option in SECRET_OPTIONS)
            or bool(context.CLIARGS.get(f"{kind}_password_file"))
        )

    def _option(self, kind: str, plugin: str, option: str) -> Any:
        names = option_variables(kind, plugin).get(option, [])
        variables = tuple((name, self._value(name)) for name in names if name in self._variables)
        keyword = (
            self._render(getattr(self._play, option)) if option in ("remote_user", "port", "become_user") else None
        )
        return option_value(kind, plugin, option, variables, ((option, keyword),) if keyword else ())

    def _value(self, name: str) -> Any:
        value = self._render(self._variables.get(name))
        return value if value is None or isinstance(value, (bool, int)) else str(value)

    def _render(self, value: Any) -> Any:
        if value is None or isinstance(value, (bool, int)) or (isinstance(value, str) and "{" not in value):
            return value
        rendered = self._templar.template(value)
        # Anything else is a vaulted value, which str() decrypts.
        return rendered if rendered is None or isinstance(rendered, (int, str, list, dict)) else str(rendered)


def transport_of(plugin: Any) -> dict[str, Any]:
    """Describes a connection plugin, given as a class or an instance."""
    cls = plugin if isinstance(plugin, type) else type(plugin)
    transport = str(getattr(plugin, "transport", "") or "unknown")
    name = cls.__module__.rpartition(".")[2]
    # Network plugins run modules on the controller, so their I/O says nothing about the device.
    device = bool(runs_on_controller(plugin, False))
    if name not in LOCAL_NAMES:
        if only_renames_local(cls):
            return {"transport": "local", "device": device, "renames_local": True}
        if transport == "local":
            # A plugin that inherits from `local` inherits this name too, wherever it connects to.
            transport = name
    return {"transport": transport, "device": device}


def only_renames_local(cls: type) -> bool:
    """Whether the plugin leaves all of its connecting and I/O to Ansible's `local`."""
    return all(getattr(method(cls, None), "__module__", "") == STOCK_LOCAL for method in (connect_method, *IO_METHODS))
