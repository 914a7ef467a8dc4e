"""How an ansible-playbook was started, and how it ends."""

from __future__ import annotations

import atexit
import json
import os
import re
import subprocess
import sys
import time
import traceback
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from ansible import context
from ansible.utils import display

from .journal import Journal

# The command line of one of Ansible's own programs.
ANSIBLE_PROGRAM = re.compile(
    rb"[^\0]*python[\d.]*\0(?:-\w+\0)*(?:[^\0]*/)?ansible(?:(?:-|\0|\.cli\.)(playbook|inventory|console|pull))?\0"
)
UNPARSED = re.compile(r"Unable to parse (.+?) as an inventory source")


def ansible_parents(below: int = 1) -> list[str]:
    """Ansible's programs among the parents of this process. Empty on a system without /proc."""
    programs, pid = [], os.getppid()
    with suppress(OSError):
        while pid not in (0, below):
            process = Path("/proc", str(pid))
            if match := ANSIBLE_PROGRAM.match((process / "cmdline").read_bytes()):
                programs.append((match[1] or b"adhoc").decode())
            pid = int((process / "stat").read_bytes().rpartition(b")")[2].split()[1])
    return programs


def is_own_run(parents: list[str]) -> bool:
    """A listing is no run, and a playbook that a task or an inventory script starts belongs to that."""
    listings = ("syntax", "listhosts", "listtasks", "listtags")
    return playbook_executor() is not None and not any(map(context.CLIARGS.get, listings)) and set(parents) <= {"pull"}


def commit_of(playbook: str) -> str | None:
    with suppress(OSError, subprocess.SubprocessError):
        command = ["git", "-C", os.path.dirname(os.path.abspath(playbook)), "rev-parse", "HEAD"]
        return subprocess.run(command, input="", capture_output=True, text=True, timeout=5, check=True).stdout.strip()
    return None


def shown_source(source: str) -> str:
    """A source that is no path may be a URL with a password, or a list of hosts."""
    return "(not a file)" if re.search(r"[:,@]", source) else source


def describe_launch(parents: list[str]) -> dict[str, Any]:
    playbooks = list(context.CLIARGS["args"])
    # Ansible only warns of these, and did so before any plugin was loaded. Older releases wrap the warning.
    warnings = (" ".join(text.replace("-\n", "-").split()) for text in getattr(display.Display(), "_warns", ()))
    unparsed = {source for text in warnings for source in UNPARSED.findall(text)} - {"/etc/ansible/hosts"}
    return {
        "started": time.time(),
        "directory": os.getcwd(),
        "playbooks": playbooks,
        "check": bool(context.CLIARGS.get("check")),
        "start_at_task": context.CLIARGS.get("start_at_task"),
        "limit": [str(term) for term in playbook_executor()._inventory._subset or ()],
        "pull": "pull" in parents,
        "inventory": [shown_source(source) for source in playbook_executor()._inventory._sources],
        "unparsed": sorted(map(shown_source, unparsed)),
    }


def new_file(path: str) -> str:
    """In a private folder, whose owner can read the file even if Ansible runs as root."""
    Path(path).touch(exist_ok=False)
    os.chmod(path, 0o644)
    return path


def events_in(path: str) -> Iterator[dict[str, Any]]:
    with open(path, encoding="utf-8") as file:
        yield from map(json.loads, file)


def record_exit(journal: Journal) -> None:
    """The exit code is known only to sys.exit. Without a call of that, an exception has ended Ansible."""
    leave, codes = sys.exit, [1]

    def note(code: Any = None) -> Any:
        codes.append(int(code) if isinstance(code, int) else int(code is not None))
        leave(code)

    sys.exit = note
    atexit.register(lambda: journal.write("exit", code=codes[-1], time=time.time()))


def playbook_executor() -> Any:
    """It is the caller that loads the plugins. None in any other program than ansible-playbook."""
    callers = (frame.f_locals.get("self") for frame, _ in traceback.walk_stack(None))
    return next((caller for caller in callers if type(caller).__name__ == "PlaybookExecutor"), None)
