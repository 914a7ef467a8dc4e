"""Rollcall's way into an ad-hoc command under `watch`, only to learn which secrets to mask.

Such a command imports no become plugin before it forks, and a folder of callbacks or vars plugins would displace the
user's own. But executor/task_queue_manager.py reads the options of Ansible's callbacks before the first task, and those
include this piece of documentation. So this file stands in for Ansible's, and gives the same text.
"""

import importlib.machinery
import os
import sys
import types

from ansible import context
from ansible.plugins import doc_fragments
from ansible.utils.display import Display

# plugins/loader.py has given this file the name under which Ansible's own would be imported.
original = types.ModuleType("original")
path = os.path.join(doc_fragments.__path__[0], os.path.basename(__file__))
importlib.machinery.SourceFileLoader(original.__name__, path).exec_module(original)
ModuleDocFragment = original.ModuleDocFragment

# Ansible's other programs load documentation too.
if "ROLLCALL_JOB" in os.environ and "module_name" in context.CLIARGS:
    try:
        sys.path.append(os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
        from rollcall_recorder.start.job import mask_ad_hoc_command

        mask_ad_hoc_command()
    except Exception as error:  # it would end the command
        Display().warning(f"Rollcall cannot mask this command's secrets: {error!r}")
