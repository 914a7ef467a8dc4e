"""What a catch-up must have as the run had it: the playbooks, the roles and the variables."""

from __future__ import annotations

import glob
import hashlib
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ansible import constants, context
from ansible.parsing.splitter import parse_kv
from ansible.parsing.vault import is_encrypted_file

from ..internals import folder_of_role, raw_parameters, role_of
from ..journal import digest, tolerated
from ..playbook.expressions import TEMPLATE
from ..playbook.tasks import entries_of, short_action, tasks_of

# Three bytes tell two values apart, and are too few to give one back. The rounds make each guess slow.
DIGEST_BYTES = 3
ROUNDS = 10_000


def paths_like(name: str, folders: Iterable[str]) -> list[str]:
    """What a name may stand for in these folders, whatever its templates give."""
    parts = TEMPLATE.split(re.sub(r"^\{\{\s*playbook_dir\s*\}\}/", "", name))
    pattern = "*".join(part if part.endswith("/*") else glob.escape(part) for part in parts)
    return sorted({path for folder in folders for path in glob.glob(os.path.join(glob.escape(folder), pattern))})


def is_vault(path: str) -> bool:
    with open(path, "rb") as file:
        return bool(is_encrypted_file(file, count=len("$ANSIBLE_VAULT")))


class Inputs:
    """Secrets are left out at any depth, so that one may be replaced between a run and its catch-up."""

    def __init__(self, loader: Any, secret_name: str) -> None:
        self._loader = loader
        self._is_secret_name = re.compile(secret_name, re.IGNORECASE).search
        self._paths: set[str] = set()
        self._variable_files: set[str] = set()

    def add_play(self, play: Any) -> None:
        folder = self._loader.get_basedir()
        self._paths.add(play.get_path().rpartition(":")[0])
        for name in [*play.get_vars_files(), "group_vars/*", "group_vars/{{ group }}/*"]:
            self._variable_files.update(paths_like(str(name), [folder]))
        for task in tasks_of([*play.compile(), *play.compile_roles_handlers(), *play.handlers]):
            if role_of(task):
                self._paths.add(folder_of_role(role_of(task)))
            elif not task.implicit:
                self._paths.add(task.get_path().rpartition(":")[0])
            if not role_of(task) or short_action(task) == "include_role":
                self._add_named(short_action(task), task.args, [folder, os.path.dirname(task.get_path())])

    def describe(self, extra_variables: Mapping[str, Any]) -> dict[str, Any]:
        files = [os.path.expanduser(value[1:]) for value in context.CLIARGS["extra_vars"] if value.startswith("@")]
        vaulted = {name for content in self._contents(files, vaulted=True) for name in content}
        # How hosts are connected to belongs to the inventory, which may change.
        values = [
            {name: value for name, value in self._public(content).items() if not name.startswith("ansible_")}
            for content in self._contents(sorted(self._variable_files), vaulted=False)
        ]
        return {
            "paths": sorted(os.path.abspath(path) for path in self._paths if os.path.exists(path)),
            "values": digest(values),
            "variables": {
                name: slow_digest(name, value)
                for name, value in self._public(extra_variables).items()
                if name not in vaulted
            },
        }

    def _add_named(self, action: str, arguments: Mapping[str, Any], folders: list[str]) -> None:
        """A dynamic include is known only by the name that it is given."""
        if action in ("include_role", "import_role"):
            name = str(arguments.get("name") or arguments.get("role"))
            self._paths.update(paths_like(name, [os.path.join(folders[0], "roles"), *constants.DEFAULT_ROLES_PATH]))
            return
        name = str(arguments.get("file") or arguments.get("src") or arguments.get(raw_parameters.name) or "")
        # A name that is all template may be anything, and a file on the host is not the playbook's.
        if not TEMPLATE.sub("", name).strip("./") or name.startswith("/") or arguments.get("remote_src"):
            return
        if action in ("template", "script", "copy"):
            places = [os.path.join(folder, part) for folder in folders for part in ("", "templates", "files")]
            self._paths.update(paths_like(name.split(" ")[0] if action == "script" else name, places))
        elif action in ("include_tasks", "import_tasks"):
            for path in {os.path.normpath(path) for path in paths_like(name, folders)} - self._paths:
                # A file of another kind may fit a name with a template.
                with tolerated:
                    self._add_tasks(path, folders[0])

    def _add_tasks(self, path: str, folder: str) -> None:
        for entry in entries_of(self._loader.load_from_file(path)):
            self._paths.add(path)
            for key, value in entry.items():
                arguments = parse_kv(value) if isinstance(value, str) and key != "name" else value
                if isinstance(arguments, Mapping):
                    self._add_named(str(key).rpartition(".")[2], arguments, [folder, os.path.dirname(path)])

    def _contents(self, paths: Iterable[str], *, vaulted: bool) -> Iterator[Mapping[str, Any]]:
        # A pipe can be read only once.
        for path in filter(os.path.isfile, paths):
            with tolerated:
                if is_vault(path) == vaulted and isinstance(content := self._loader.load_from_file(path), Mapping):
                    yield content

    def _public(self, value: Any) -> Any:
        def is_public(name: object, item: object) -> bool:
            return not self._is_secret_name(str(name)) and "Encrypted" not in type(item).__name__

        if isinstance(value, Mapping):
            return {str(name): self._public(item) for name, item in value.items() if is_public(name, item)}
        if isinstance(value, list):
            return [self._public(item) for item in value if is_public("", item)]
        return value


def slow_digest(name: str, value: object) -> str:
    text = json.dumps(value, sort_keys=True, default=str).encode()
    return hashlib.pbkdf2_hmac("sha256", text, f"rollcall:{name}".encode(), ROUNDS, DIGEST_BYTES).hex()
