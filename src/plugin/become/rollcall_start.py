"""Rollcall's way into ansible-playbook. It names a job file in ROLLCALL_JOB; without one, this does nothing.

This is a become plugin only because of when those are imported: after the inventory is loaded, and before any
playbook or callback is. So Rollcall can look at the hosts, and stop or narrow the run, before anyone sees it start.
"""

from __future__ import annotations

import json
import os
import sys

from ansible import constants
from ansible.plugins.become import BecomeBase
from ansible.plugins.loader import become_loader

# The helpers lie outside the plugin path, where Ansible would take each of them for a plugin.
sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

from rollcall_recorder.process import set_environment


class BecomeModule(BecomeBase):
    """Never used. Ansible would warn of a plugin file without it."""


def restore_become_path() -> None:
    """The variable that led Ansible here has replaced the user's own folders of become plugins."""
    path = constants.config.get_config_value("BECOME_PLUGIN_PATH", variables=vars(constants))
    constants.BECOME_PLUGIN_PATH = become_loader.config = path
    become_loader._paths = None


# Taken out of the environment, so that an Ansible started by a task does not record into this run.
if job_path := os.environ.pop("ROLLCALL_JOB", None):
    with open(job_path, encoding="utf-8") as file:
        job = json.load(file)
    for one in (job, *job.get("outer", ())):
        set_environment(one["restore"])
    restore_become_path()

    # Imported only now: if it does not work with this Ansible, the run goes on with the user's own settings.
    from rollcall_recorder.start import start

    start(job)
