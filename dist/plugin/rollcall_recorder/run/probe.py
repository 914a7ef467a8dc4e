"""Records Rollcall's own playbook, in which each host connects as it would in the user's play."""

from __future__ import annotations

import functools
from typing import Any

from ansible.vars.hostvars import HostVars

from ..journal import clip
from .recorder import RunRecorder
from .results import parts_of


def as_plain_text(variables: dict[str, Any]) -> Any:
    """Before 2.19, Ansible would render a finished value again. utils/unsafe_proxy.py is deprecated since."""
    try:
        from ansible.utils.unsafe_proxy import wrap_var
    except ImportError:
        return variables
    return wrap_var(variables)


class ProbeRecorder(RunRecorder):
    def playbook_started(self, playbook: Any) -> None:
        super().playbook_started(playbook)
        # A probe connects only to each host's own address.
        self._observer.peers = None
        if len(self._playbooks) > 1:
            return
        inspector = self._inspector
        HostVars(inventory=inspector.inventory, variable_manager=inspector.variables, loader=inspector.loader)
        load = functools.cache(inspector.load)
        pinned = {}
        for target in self._job["targets"]:
            try:
                play = None
                inspector.loader.set_basedir(self._job["directory"])
                if target["play"]:
                    plays, folder = load(self._job["playbooks"][target["play"][0]])
                    play = plays[target["play"][1]]
                    inspector.enter(play, folder)
                host = inspector.inventory.hosts[target["name"]]
                connection = inspector.remote_connection(host, play)
                variables = {**connection.pinned(self._job["timeout"]), "rollcall_probe": target["kind"]}
                if "command" in self._job:
                    # A sudo that nobody has asked for would be reported to the host's administrator.
                    if self._job["become"] and not connection.may_become():
                        continue
                    variables.update(rollcall_command=self._job["command"], ansible_become=self._job["become"])
                pinned[host.name] = variables
            except Exception as error:
                self._journal.write("unpinned", host=target["name"], message=clip(error))
        # As facts that last for this process only, they outrank the inventory and never reach a file.
        for name, variables in pinned.items():
            inspector.variables.set_nonpersistent_facts(name, as_plain_text(variables))

    def batch_started(self, play: Any) -> None:
        self._play = play
        self._work.batch_started(play, [], [])

    def result(self, outcome: str, result: Any, *, ignored: bool = False) -> None:
        host, _, data = parts_of(result)
        output = data.get("stdout")
        if "command" in self._job and outcome == "ok" and output is not None:
            self._journal.write("output", host=host.name, text=output[-self._job["most_output"] :])
        super().result(outcome, result, ignored=ignored)

    def finish(self) -> None:
        self._journal.write("end")
