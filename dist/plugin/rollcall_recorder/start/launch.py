"""How an ansible-playbook was started, and how it ends."""

from __future__ import annotations

import atexit
import json
import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from ansible import context
from ansible.release import __version__
from ansible.utils import display

from ..internals import (
    exit_code,
    final_cleanup,
    inventory_of,
    limit_of,
    playbook_executor,
    playbook_result,
    shown_warnings,
    sources_of,
    variable_manager_of,
)
from ..journal import Journal, tolerated, tolerated_os_error
from ..playbook.routes import option_value

# The command line of one of Ansible's own programs.
ANSIBLE_PROGRAM = re.compile(
    rb"[^\0]*python[\d.]*\0(?:-\w+\0)*(?:[^\0]*/)?ansible(?:(?:-|\0|\.cli\.)(playbook|inventory|console|pull))?\0"
)
UNPARSED = re.compile(r"Unable to parse (.+?) as an inventory source")


def ansible_parents(below: int = 1) -> list[str]:
    """Ansible's programs among the parents of this process. Empty on a system without /proc."""
    programs, pid = [], os.getppid()
    with tolerated_os_error:
        while pid not in (0, below):
            process = Path("/proc", str(pid))
            if match := ANSIBLE_PROGRAM.match((process / "cmdline").read_bytes()):
                programs.append((match[1] or b"adhoc").decode())
            pid = int((process / "stat").read_bytes().rpartition(b")")[2].split()[1])
    return programs


def is_own_run(parents: list[str]) -> bool:
    """A listing is no run, and a playbook that a task or an inventory script starts belongs to that."""
    listings = ("syntax", "listhosts", "listtasks", "listtags")
    return current_executor() is not None and not any(map(context.CLIARGS.get, listings)) and set(parents) <= {"pull"}


def commit_of(playbook: str) -> str | None:
    with tolerated:
        command = ["git", "-C", os.path.dirname(os.path.abspath(playbook)), "rev-parse", "HEAD"]
        return subprocess.run(command, input="", capture_output=True, text=True, timeout=5, check=True).stdout.strip()
    return None


def shown_source(source: str) -> str:
    """A source that is no path may be a URL with a password, or a list of hosts."""
    return "(not a file)" if re.search(r"[:,@]", source) else source


def describe_launch(parents: list[str]) -> dict[str, Any]:
    playbooks, inventory = list(context.CLIARGS["args"]), inventory_of(variable_manager_of(current_executor()))
    # inventory/manager.py only warns of these, before any plugin is loaded. Older releases wrap the warning.
    warnings = (" ".join(text.replace("-\n", "-").split()) for text in shown_warnings(display.Display(), ()))
    unparsed = {source for text in warnings for source in UNPARSED.findall(text)} - {"/etc/ansible/hosts"}
    return {
        "started": time.time(),
        "directory": os.getcwd(),
        "playbooks": playbooks,
        "check": bool(context.CLIARGS.get("check")),
        "start_at_task": context.CLIARGS.get("start_at_task"),
        "limit": [str(term) for term in limit_of(inventory) or ()],
        "pull": "pull" in parents,
        "inventory": [shown_source(source) for source in sources_of(inventory)],
        "unparsed": sorted(map(shown_source, unparsed)),
    }


def new_file(path: str) -> str:
    """It belongs to the owner of its folder, who must read it even if Ansible runs as root."""
    Path(path).touch(0o600, exist_ok=False)
    os.chown(path, Path(path).parent.stat().st_uid, -1)
    return path


def events_in(path: str) -> Iterator[dict[str, Any]]:
    with open(path, encoding="utf-8") as file:
        yield from map(json.loads, file)


def record_exit(journal: Journal) -> None:
    """No callback gets the exit code. A frame that is kept still has its variables when the process ends."""
    command, playbooks = exit_code.frame(), playbook_executor.frame()
    errors: list[BaseException | None] = [None]
    final_cleanup.after(lambda *_: errors.extend(filter(None, [sys.exc_info()[1]])), journal.guard)

    def write() -> None:
        code, error = exit_code.value(command), errors[-1]
        if code is None and isinstance(error, SystemExit):
            code = error.code or 0
        elif not command and not error:
            code = playbook_result.value(playbooks)
        journal.write("exit", code=int(code) if isinstance(code, int) else 1, time=time.time())

    atexit.register(write)


def current_executor() -> Any:
    """It is the caller that loads the plugins. None in any other program than ansible-playbook."""
    return playbook_executor.value(playbook_executor.frame())


def say_hello(journal: Journal) -> None:
    journal.write(
        "hello",
        version=__version__,
        controller=socket.gethostname(),
        executables={tool: option_value("connection", "ssh", f"{tool}_executable") for tool in ("ssh", "scp", "sftp")},
        tags=list(context.CLIARGS.get("tags") or []),
        skip_tags=list(context.CLIARGS.get("skip_tags") or []),
    )
