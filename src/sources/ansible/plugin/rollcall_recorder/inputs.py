"""What a catch-up must have as the run had it: the playbooks, the roles and the extra variables."""

from __future__ import annotations

import hashlib
import json
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from ansible import constants, context
from ansible.parsing.vault import is_encrypted_file

from .inspector import tasks_of
from .tasks import short_action

# Three bytes tell two values apart, and are too few to give one back. The rounds make each guess slow.
DIGEST_BYTES = 3
ROUNDS = 10_000


def paths_of(play: Any, folder: str) -> Iterator[str]:
    """The files and folders that a play is made of. A dynamic include is known only by the name that it is given."""
    yield play.get_path().rpartition(":")[0]
    yield from (os.path.join(folder, name) for name in play.get_vars_files() if isinstance(name, str))
    for task in tasks_of([*play.compile(), *play.compile_roles_handlers(), *play.handlers]):
        if task._role:
            yield task._role._role_path
        elif not task.implicit:
            yield task.get_path().rpartition(":")[0]
        action = short_action(task)
        if action == "include_role":
            name = str(task.args.get("name") or task.args.get("role"))
            places = [os.path.join(folder, "roles"), *constants.DEFAULT_ROLES_PATH]
            yield from places[:1] if "{" in name else (os.path.join(place, name) for place in places)
        elif action in ("include_tasks", "template", "script") and not task._role:
            name = str(task.args.get("file") or task.args.get("src") or task.args.get("_raw_params"))
            # Of a name with a template, only the folder is known.
            if name := os.path.dirname(name.partition("{")[0]) if "{" in name else name.split(" ")[0]:
                yield from (os.path.join(folder, part, name) for part in ("", "templates", "files"))


def vaulted_names(loader: Any) -> set[str]:
    """The extra variables that come from a vaulted file."""
    names: set[str] = set()
    for path in (os.path.expanduser(value[1:]) for value in context.CLIARGS["extra_vars"] if value.startswith("@")):
        # A pipe can be read only once.
        if os.path.isfile(path):
            with suppress(Exception), open(path, "rb") as file:
                if is_encrypted_file(file, count=len("$ANSIBLE_VAULT")):
                    names.update(loader.load_from_file(path))
    return names


def variable_digests(variables: Mapping[str, Any], loader: Any, secret_name: str) -> dict[str, str]:
    """Secrets are left out at any depth, so that one may be replaced between a run and its catch-up."""
    is_secret_name = re.compile(secret_name, re.IGNORECASE).search

    def is_public(name: object, value: object) -> bool:
        return not is_secret_name(str(name)) and "Encrypted" not in type(value).__name__

    def public(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {str(name): public(item) for name, item in value.items() if is_public(name, item)}
        if isinstance(value, list):
            return [public(item) for item in value if is_public("", item)]
        return value

    def digest(name: str, value: object) -> str:
        text = json.dumps(value, sort_keys=True, default=str).encode()
        return hashlib.pbkdf2_hmac("sha256", text, f"rollcall:{name}".encode(), ROUNDS, DIGEST_BYTES).hex()

    vaulted = vaulted_names(loader)
    return {name: digest(name, value) for name, value in public(variables).items() if name not in vaulted}
