"""Takes Rollcall's job out of the environment, and gives the user's own settings back."""

from __future__ import annotations

import json
import os
from typing import Any

from ansible import constants
from ansible.plugins.loader import become_loader, fragment_loader

from ..internals import become_folders, configured_folders, fragment_folders, searched_folders, task_queue
from ..journal import Journal
from ..process import set_environment


def take_job() -> Any:
    """An Ansible that a task starts finds no job, and so does not record into this run."""
    path = os.environ.pop("ROLLCALL_JOB", None)
    if not path:
        return None
    with open(path, encoding="utf-8") as file:
        job = json.load(file)
    for one in (job, *job.get("outer", ())):
        # A script may have set a list of folders since, and then only Rollcall's own is taken out of it.
        changed = {
            name: ":".join(folder for folder in os.environ[name].split(":") if folder != given.split(":")[0])
            for name, given in one.get("folders", {}).items()
            if os.environ.get(name, given) != given
        }
        set_environment({**one["restore"], **changed})
    for setting, loader in ((become_folders, become_loader), (fragment_folders, fragment_loader)):
        folders = constants.config.get_config_value(setting.name, variables=vars(constants))
        setting.set(folders, constants)
        configured_folders.set(folders, loader)
        searched_folders.set(None, loader)
    return job


def mask_ad_hoc_command() -> None:
    queue = task_queue.value(task_queue.frame())
    if queue and (job := take_job()):
        with Journal(job["secrets"]["path"], marker=job["secrets"]["path"]).guard:
            from ..secrets.watcher import SecretWatcher

            SecretWatcher(job["secrets"], queue).install(masks_output=True)
