"""Describes the inventory, and the hosts and tags of plays, as Ansible itself sees them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Callable

from ansible.inventory.helpers import get_group_vars
from ansible.inventory.manager import split_host_pattern
from ansible.playbook import Playbook
from ansible.playbook.play import Play
from ansible.plugins.loader import lookup_loader
from ansible.template import Templar

from ..internals import (
    all_hosts_argument,
    batch_argument,
    collection_playbook,
    default_collection,
    evaluate_patterns,
    extra_variables_of,
    folder_of_import,
    folder_of_playbook,
    get_lookup,
    included_variables_of,
    inventory_of,
    set_facts_of,
)
from ..journal import clip, digest, noted, tolerated
from .routes import Connection
from .tasks import written

PORT_VARIABLES = ("ansible_port", "ansible_ssh_port")
ROUTE_VARIABLES = ("ansible_host", "ansible_ssh_host", *PORT_VARIABLES, "ansible_ssh_common_args")
# These lookups only read variables or the controller's files, so nobody can tell how often they ran.
HARMLESS_LOOKUPS = re.compile(
    r"(ansible\.(builtin|legacy)\.)?"
    r"(config|csvfile|dict|env|file|fileglob|first_found|ini|inventory_hostnames|items|list|sequence|varnames|vars)"
)


def group_names(host: Any) -> list[str]:
    return sorted(group.name for group in host.get_groups() if group.name not in ("all", "ungrouped"))


def host_lists(batch: list[str], everyone: list[str]) -> dict[str, list[str]]:
    """Arguments for `get_vars`, which would otherwise list the play's hosts on every call (vars/manager.py)."""
    return {batch_argument.name: batch, all_hosts_argument.name: everyone}


class Inspector:
    def __init__(self, loader: Any, variables: Any) -> None:
        self.loader = loader
        self.variables = variables
        self.inventory = inventory_of(variables)
        # A play that sets nothing has the command line's connection, user and become.
        self._defaults = Play.load({"hosts": "all"}, variable_manager=self.variables, loader=self.loader)

    def load(self, name: str) -> tuple[list[Any], str]:
        """A playbook's plays, and the folder that they belong to."""
        path = name
        with tolerated:
            _, path, collection = collection_playbook(collection_playbook.owner())(name) or (None, name, None)
            default_collection.set(collection)
        playbook = Playbook.load(path, variable_manager=self.variables, loader=self.loader)
        return playbook.get_plays(), folder_of_playbook(playbook)

    def enter(self, play: Any, folder: str) -> None:
        """group_vars and playbook_dir depend on the folder of the play."""
        self.loader.set_basedir(folder_of_import(play) or folder)

    def hosts(self, pattern: Any, *, ignore_limits: bool = False) -> list[Any]:
        return list(self.inventory.get_hosts(pattern, ignore_limits=ignore_limits, ignore_restrictions=True))

    def exists(self, term: str) -> bool:
        name = term.lstrip("!&")
        known = name == "all" or name in self.inventory.hosts or name in self.inventory.groups
        # get_hosts would split the term again, and a line of a limit file may hold colons and commas.
        return known or bool(evaluate_patterns(self.inventory)([name]))

    def pattern(self, play: Any, *, may_look_up: bool = False) -> Any:
        """A play's pattern before it starts, or None where it depends on what only the run can know."""
        if "{" not in str(play.hosts):
            return play.hosts
        with tolerated:
            templar = Templar(loader=self.loader, variables=self.variables.get_vars(play=play))
            with watch_lookups(allow=may_look_up) as lookups:
                pattern = templar.template(play.hosts)
            # A template can hide the failure of a lookup.
            return pattern if may_look_up or not lookups else None
        return None

    def describe_play(self, play: Any, pattern: Any) -> dict[str, Any]:
        terms = [] if pattern is None else split_host_pattern(pattern)
        hosts = self.hosts(pattern) if terms else []
        return {
            "name": noted(play.get_name()),
            "written_name": str(written(play).get("name") or written(play).get("hosts")),
            "path": play.get_path(),
            "pattern": ",".join(terms),
            "hosts": None if pattern is None else [host.name for host in hosts],
            "limited_out": bool(terms and not hosts and self.hosts(pattern, ignore_limits=True)),
            "unknown_terms": [term for term in terms if term[0] != "!" and not self.exists(term)],
        }

    def variables_of(self, host: Any, play: Any = None, task: Any = None) -> Any:
        return self.variables.get_vars(play=play, host=host, task=task, **host_lists([host.name], [host.name]))

    def connection(self, host: Any, play: Any = None, task: Any = None) -> Connection:
        return Connection(host, self.variables_of(host, play, task), task or play or self._defaults)

    def connection_choice(self, play: Any) -> object:
        """Equal for two plays only if they choose the same connection plugin for every host."""
        with tolerated:
            variable = self.variables.get_vars(play=play, **host_lists(["all"], ["all"])).get("ansible_connection")
            choice = str((play.connection, variable, play.vars_files, self.loader.get_basedir()))
            if "{" not in choice:
                return choice
        return play

    def remote_connection(self, host: Any, play: Any) -> Connection:
        """The play's connection or, where that is local, the one that the host has outside the play."""
        connection = self.connection(host, play)
        return self.connection(host) if connection.is_local else connection

    def describe_host(self, host: Any, play: Any = None) -> dict[str, Any]:
        described = {"name": host.name, "groups": group_names(host), "source": host.vars.get("inventory_file")}
        try:
            connection = self.connection(host, play)
            described["runs_locally"] = connection.is_local
            described["local"] = connection.is_local and self.inventory_says_local(host)
            described["route"] = (self.remote_connection(host, play) if connection.is_local else connection).route()
            described["address"] = digest(
                [described["route"]["address"], described["route"].get("ssh", {}).get("port")]
            )
        except Exception as error:
            described["unresolved"] = clip(error)
        return described

    def inventory_endpoint(self, host: Any) -> list[str] | None:
        """Where the inventory puts a host, whatever plays and tasks have set since. None if it is local or unknown."""
        manager: Any = object.__new__(type(self.variables))
        extra = {name: value for name, value in self.variables.extra_vars.items() if name not in ROUTE_VARIABLES}
        replaced = {set_facts_of.name: {}, included_variables_of.name: {}, extra_variables_of.name: extra}
        vars(manager).update(vars(self.variables), **replaced)
        with tolerated:
            connection = Connection(host, manager.get_vars(host=host), self._defaults)
            return None if connection.is_local else connection.endpoint()
        return None

    def inventory_says_local(self, host: Any) -> bool:
        facts = set_facts_of(self.variables, {}).get(host.name, {})
        if "ansible_connection" in self.variables.extra_vars or "ansible_connection" in facts:
            variables = {**get_group_vars(host.get_groups()), **host.get_vars()}
        else:
            variables = self.variables_of(host)
        return "ansible_connection" in variables and Connection(host, variables, self._defaults).is_local


@contextmanager
def watch_lookups(*, allow: bool, harmless: bool = True) -> Iterator[list[str]]:
    """Lists the lookups that templates ask for. Unless allowed, they fail. `harmless` lets those above pass."""
    asked: list[str] = []

    def get(original: Callable[..., Any], name: str, *args: Any, **kwargs: Any) -> Any:
        if not (harmless and HARMLESS_LOOKUPS.fullmatch(name)):
            asked.append(name)
            if not allow:
                raise PermissionError(f"only the run itself may use the {name} lookup")
        return original(name, *args, **kwargs)

    with get_lookup.during(get, lookup_loader):
        yield asked
