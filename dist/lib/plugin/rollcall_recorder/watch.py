"""Records an ansible-playbook that a command under `rollcall watch` has started. Nothing here waits for Rollcall."""

from __future__ import annotations

import os
import uuid
from typing import Any

from .journal import Journal
from .launch import ansible_parents, describe_launch, is_own_run, new_file, survey_launch
from .secret_watcher import SecretWatcher
from .start import playbook_executor, record_with_callback


def watch(job: dict[str, Any]) -> None:
    if (executor := playbook_executor()) is None:
        return
    SecretWatcher(job["secrets"], executor).install(masks_output=True)
    parents = ansible_parents(below=job["pid"])
    if not is_own_run(parents):
        return
    prefix = f"{job['launches']}-{uuid.uuid4().hex}"
    files = {name: new_file(f"{prefix}-{name}") for name in ("survey", "events")}
    launch = describe_launch(parents)
    Journal(job["launches"]).write("launched", pid=os.getpid(), **files, **launch)
    record_with_callback(survey_launch(launch, {**job, **files}))
