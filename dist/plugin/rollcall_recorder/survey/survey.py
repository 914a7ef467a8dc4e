"""Looks at the inventory and the playbooks without running a task."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

from ansible import constants
from ansible.vars.hostvars import HostVars

from ..internals import on_pattern_mismatch
from ..journal import Journal, clip, tolerated
from ..playbook.inspector import Inspector, group_names, watch_lookups
from .duplicates import duplicates_in
from .inputs import Inputs
from .outline import outline, rollout


class Survey:
    def __init__(self, job: dict[str, Any], journal: Journal, inspector: Inspector) -> None:
        self._job = job
        self._journal = journal
        self._inspector = inspector
        self._described: dict[str, dict[str, Any]] = {}
        self._delegates: set[str] = set()
        self._inputs = Inputs(inspector.loader, job["secrets"]["name"]) if job["kind"] == "run" else None
        # For each way in which plays choose a connection, the hosts that it has been resolved for.
        self._resolved: dict[object, set[str]] = {}
        # Set where it took a lookup, which the run then does not repeat.
        self.first_pattern: Any = None
        # It registers itself (vars/hostvars.py), which lets connection variables refer to hostvars.
        HostVars(inventory=inspector.inventory, variable_manager=inspector.variables, loader=inspector.loader)
        on_pattern_mismatch.set("ignore", constants)

    def record(self) -> None:
        inspector, job = self._inspector, self._job
        self._journal.write(
            "inventory",
            hosts=[[host.name, group_names(host)] for host in inspector.inventory.hosts.values()],
            groups=list(inspector.inventory.groups),
            local=local_hosts(inspector.inventory),
            unknown_terms=[term for term in job["terms"] if not inspector.exists(term)],
        )
        self._journal.write("within_limit", hosts=[host.name for host in inspector.hosts(["all", "localhost"])])
        for path in {str(host.vars.get("inventory_file")) for host in inspector.inventory.hosts.values()}:
            # A file that one of Ansible's other plugins has read may look like anything.
            with tolerated:
                for name, lines in duplicates_in(path, inspector.loader).items():
                    self._journal.write("duplicate", host=name, file=path, lines=lines)
        for number, name in enumerate(job["playbooks"]):
            self._record_playbook(number, name)
        if job["pattern"] is not None:
            inspector.loader.set_basedir(job["directory"])
            for host in inspector.hosts(job["pattern"]):
                described = self._described.get(host.name) or inspector.describe_host(host)
                self._described[host.name] = {**described, "in_pattern": True}
        for described in self._described.values():
            self._journal.write("host", **described)
        if job.get("wants_addresses"):
            self._journal.write("addresses", hosts=list(self._other_addresses()))
        if self._inputs:
            self._journal.write("inputs", **self._inputs.describe(inspector.variables.extra_vars))
        self._journal.write("end")

    def _other_addresses(self) -> Iterator[tuple[str, str]]:
        """The run would resolve nothing for a host that is no target, so no lookup runs for it here."""
        for name, host in self._inspector.inventory.hosts.items():
            address = None
            if name not in self._described:
                with tolerated, watch_lookups(allow=False):
                    address = self._inspector.connection(host).address
            if address:
                yield name, address

    def _record_playbook(self, number: int, name: str) -> None:
        inspector = self._inspector
        try:
            if os.path.exists(name) and not os.path.isfile(name):
                raise OSError("it is a pipe, which can be read only once")
            plays, folder = inspector.load(name)
        except Exception as error:
            self._journal.write("unloadable", playbook=name, message=clip(error))
            return
        for index, play in enumerate(plays):
            inspector.enter(play, folder)
            pattern = self._pattern(play, is_first=(number, index) == (0, 0))
            self._journal.write("play", id=f"{number}.{index}", **inspector.describe_play(play, pattern))
            self._describe_hosts([number, index], play, inspector.hosts(pattern) if pattern else [])
            self._record_outline([number, index], play, pattern)
            if self._inputs:
                self._inputs.add_play(play)

    def _describe_hosts(self, position: list[int], play: Any, hosts: list[Any]) -> None:
        wanting = [host for host in hosts if self._wants_better_route(host.name)]
        resolved = self._resolved.setdefault(self._inspector.connection_choice(play), set()) if wanting else set()
        for host in wanting:
            if host.name not in resolved:
                resolved.add(host.name)
                self._described[host.name] = {**self._inspector.describe_host(host, play), "play": position}

    def _record_outline(self, position: list[int], play: Any, pattern: Any) -> None:
        inspector = self._inspector
        described = outline(play, inspector)
        self._journal.write(
            "outline", play=".".join(map(str, position)), rollout=rollout(play, pattern, inspector), **described
        )
        for delegation in described["delegations"]:
            name = delegation["delegate"]
            if name not in self._delegates:
                self._delegates.add(name)
                host = inspector.describe_host(inspector.inventory.hosts[name], play)
                self._journal.write("delegate", **host, play=position)

    def _pattern(self, play: Any, *, is_first: bool) -> Any:
        # An earlier play may set the very variables that the pattern looks up, and a default would hide that.
        if not is_first and "hostvars" in str(play.hosts):
            return None
        if self._job["kind"] == "survey":
            return self._inspector.pattern(play, may_look_up=True)
        pattern = self._inspector.pattern(play)
        # Nothing happens between the survey and the first play, so the play can use what a lookup gives now.
        if pattern is None and is_first and not play.vars_prompt:
            pattern = self._inspector.pattern(play, may_look_up=True)
            # The play would render a value with braces again (executor/playbook_executor.py).
            self.first_pattern = None if "{" in str(pattern) else pattern
        return pattern

    def _wants_better_route(self, name: str) -> bool:
        """A host takes its route from the first play that really connects to it."""
        known = self._described.get(name)
        return known is None or (known.get("runs_locally", False) and not known.get("local"))


def local_hosts(inventory: Any) -> list[str]:
    """By the inventory's own variables. Reading `host_vars` and `group_vars` for every host would take too long."""

    def says_local(entity: Any) -> bool:
        connection = entity.vars.get("ansible_connection")
        return isinstance(connection, str) and connection in ("local", "ansible.builtin.local")

    in_groups = [host for group in inventory.groups.values() if says_local(group) for host in group.get_hosts()]
    inheriting = [host for host in in_groups if "ansible_connection" not in host.vars]
    return sorted({host.name for host in (*inheriting, *filter(says_local, inventory.hosts.values()))})
