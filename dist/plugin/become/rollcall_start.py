"""Rollcall's way into ansible-playbook. It names a job file in ROLLCALL_JOB; without one, this does nothing.

This is a become plugin only because of when executor/playbook_executor.py imports those: after the inventory is loaded,
and before any playbook or callback is. So Rollcall can look at the hosts, and stop or narrow the run, before it starts.
"""

import os
import sys

from ansible.plugins.become import BecomeBase

# The package lies outside the plugin path, where plugins/loader.py would take each of its files for a plugin.
sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))

from rollcall_recorder.start.job import take_job


class BecomeModule(BecomeBase):
    """Never used. Ansible would warn of a plugin file without it."""


if job := take_job():
    # Imported only now: if it does not work with this Ansible, the run goes on with the user's own settings.
    from rollcall_recorder.start.handshake import start

    start(job)
