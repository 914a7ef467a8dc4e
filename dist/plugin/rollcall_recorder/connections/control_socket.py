"""Finds the control socket of an ssh command. Whoever opens a socket decides which machine all its users talk to."""

from __future__ import annotations

import json
import os
import re
import subprocess
from typing import Any

from ..journal import SharedCache, digest, tolerated, tolerated_os_error

# The settings that decide which machine answers.
ROUTE_SETTINGS = ("hostname", "port", "proxyjump", "proxycommand", "bindaddress", "bindinterface")
CONTROL_PATH = re.compile(r'(?:-o)?ControlPath[= ]+"?(.*?)"?', re.IGNORECASE)
LOST_THE_RACE = b"already exists, disabling multiplexing"
NOTE_SUFFIX = ".route"


def ask_ssh(command: list[str]) -> dict[str, str]:
    """The socket and the route, from `ssh -G`, which does not connect."""
    # A program with another name may not know the flag.
    program = command[0] if os.path.basename(command[0]) == "ssh" else "ssh"
    printed = b""
    with tolerated:
        printed = subprocess.run(
            [program, "-G", *command[1:]], stdin=subprocess.DEVNULL, capture_output=True, timeout=10, check=False
        ).stdout
    settings = dict(line.partition(" ")[::2] for line in os.fsdecode(printed).splitlines())
    if "hostname" not in settings:
        return {"path": "none", "route": digest(command)}
    # Another user on the same bastion leads to the same machine.
    settings["proxyjump"] = re.sub(r"[^,@]*@", "", settings.get("proxyjump", ""))
    settings["proxycommand"] = settings.get("proxycommand", "").replace("%n", command[-1])
    return {
        "path": settings.get("controlpath", "none"),
        "route": digest([settings.get(name) for name in ROUTE_SETTINGS]),
    }


def literal_path(command: list[str]) -> str | None:
    """The socket's path, where the arguments give it in full, as they do by default."""
    if any(word.startswith("-S") for word in command):
        return None
    path = next((match[1] for match in map(CONTROL_PATH.fullmatch, command) if match), None)
    return None if path is None or any(sign in path for sign in "%~$") else path


class ControlSocket:
    """The socket of one ssh command, which ends with the host. Make this just before the command starts."""

    def __init__(self, command: list[str], cache: SharedCache) -> None:
        self._command, self._digest = command, digest(command)
        self._cache = cache
        self._path = literal_path(command) or self._settings(command)["path"]
        self._before = self._identity()

    @property
    def was_there(self) -> bool:
        return self._before is not None

    @property
    def is_new(self) -> bool:
        """ssh makes the socket only after it has logged in."""
        return self._identity() not in (None, self._before)

    def use(self, stderr: bytes) -> dict[str, Any] | None:
        """How the command used the socket. None if it did not."""
        identity = self._identity() or self._before
        if identity is None or LOST_THE_RACE in stderr:
            return None
        first = self._cache.get(["first command", self._path], lambda: self._command)
        # Routes matter only where commands differ.
        rivals = [] if first == self._command else [first, self._command]
        is_new = identity != self._before
        if is_new:
            self._leave_note(identity)
        return {
            "id": identity,
            "is_new": is_new,
            "leads_elsewhere": not is_new and self._leads_elsewhere(identity),
            "command": self._digest,
            "routes": {digest(command): self._settings(command)["route"] for command in rivals},
        }

    def _leave_note(self, identity: str) -> None:
        """A socket outlives its run, and ssh cannot say where it leads. So a digest of its route lies beside it."""
        note = [identity, self._digest, self._settings(self._command)["route"]]
        flags = os.O_WRONLY | os.O_CREAT | os.O_TRUNC | os.O_NOFOLLOW
        with tolerated_os_error, open(os.open(self._path + NOTE_SUFFIX, flags, 0o600), "w") as file:
            json.dump(note, file)

    def _leads_elsewhere(self, identity: str) -> bool:
        with tolerated, open(self._path + NOTE_SUFFIX, "rb", buffering=0) as file:
            socket_id, command, route = json.load(file)
            if socket_id == identity and command != self._digest:
                return bool(route != self._settings(self._command)["route"])
        return False

    def _settings(self, command: list[str]) -> Any:
        return self._cache.get(["ssh -G", command], lambda: ask_ssh(command))

    def _identity(self) -> str | None:
        """Tells a socket from an earlier one with the same path."""
        if self._path.lower() == "none":
            return None
        try:
            status = os.stat(self._path)
        except OSError:  # there is no socket
            return None
        return digest([status.st_dev, status.st_ino, status.st_mtime_ns])
