"""Describes how a play begins: what it changes about the connection before it uses one, and its first batch."""

from __future__ import annotations

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from ansible.template import Templar

from .inputs import paths_like
from .inspector import Inspector
from .lookups import watch_lookups
from .tasks import ancestors, short_action, written

# In the order of connecting. What replaces one part may cure a failure at that part or a later one.
CONNECTION_PARTS = {
    "address": re.compile(r"ansible_((ssh_)?(host|port)|connection)"),
    "account": re.compile(r"ansible_(ssh_)?(user|pass(word)?|private_key(_file)?)"),
    "setup": re.compile(r"ansible_(python_interpreter|remote_tmp|become\w*)"),
}
SSH_ARGUMENTS = re.compile(r"ansible_ssh_(common_|extra_)?args")
IN_SSH_ARGUMENTS = {
    "address": re.compile(r"\{|Proxy|Host|Port|(?<!\S)-[JFp]", re.IGNORECASE),
    "account": re.compile(r"Identit|User|Certificate|Authentication|(?<!\S)-[il]", re.IGNORECASE),
}


def part_set_by(variables: Mapping[Any, Any]) -> str | None:
    arguments = " ".join(str(value) for name, value in variables.items() if SSH_ARGUMENTS.fullmatch(str(name)))
    for part, pattern in CONNECTION_PARTS.items():
        in_arguments = IN_SSH_ARGUMENTS.get(part)
        if any(pattern.fullmatch(str(name)) for name in variables) or (in_arguments and in_arguments.search(arguments)):
            return part
    return None


def variables_included(task: Any, loader: Any) -> dict[Any, Any]:
    """Of every file that `include_vars` may choose."""
    name = str(task.args.get("file") or task.args.get("_raw_params") or f"{task.args.get('dir')}/*")
    folders = [os.path.join(folder, part) for folder in task.get_search_path() for part in ("vars", "")]
    variables: dict[Any, Any] = {}
    for path in paths_like(name, [*folders, loader.get_basedir()]):
        with suppress(Exception):
            variables.update({**loader.load_from_file(path)})
    return variables


def replaced_by(task: Any, loader: Any) -> dict[str, Any] | None:
    action, whose = short_action(task), "any" if task.delegate_facts else "host"
    name = None
    if action == "add_host":
        name = str(task.args.get("name") or task.args.get("hostname") or task.args.get("host"))
        # Any other template makes new hosts, as from the answer of a cloud.
        is_for_known = "{" in name and re.search(r"inventory_hostname|groups\b", f"{name} {task.loop}")
        part, whose = part_set_by(task.args), "any" if is_for_known else "named"
    elif action in ("set_fact", "include_vars"):
        part = part_set_by(task.args if action == "set_fact" else variables_included(task, loader))
    else:
        keywords = [key for item in (task, *(parent for parent, _ in ancestors(task))) for key in written(item)]
        own = {"port": "ansible_port", "remote_user": "ansible_user"}
        part, whose = part_set_by({**dict.fromkeys(map(own.get, keywords)), **task.get_vars()}), "task"
    return {"part": part, "of": whose, "name": name} if part else None


def describe_opening(task: Any, loader: Any, *, is_sure: bool) -> dict[str, Any]:
    is_elsewhere = task.delegate_to or written(task).get("connection") == "local"
    return {
        "optional": bool(not is_sure or task.when or task.ignore_unreachable or is_elsewhere),
        "replaces": None if is_elsewhere and not task.delegate_facts else replaced_by(task, loader),
    }


def rollout(play: Any, pattern: Any, inspector: Inspector) -> dict[str, Any] | None:
    """Only a list of sizes makes the first batch a canary."""
    sizes = written(play).get("serial")
    if not pattern or not sizes or play.order == "shuffle":
        return None
    with suppress(Exception), watch_lookups(allow=False):
        sizes = Templar(loader=inspector.loader, variables=inspector.variables.get_vars(play=play)).template(sizes)
        if isinstance(sizes, list):
            hosts = inspector.inventory.get_hosts(pattern, ignore_restrictions=True, order=play.order)
            return {"first": str(sizes[0]), "hosts": [host.name for host in hosts]}
    return None
