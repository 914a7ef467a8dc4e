"""Describes how a play begins: what it changes about the connection before it uses one, and its first batch."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ansible.template import Templar

from .inspector import Inspector
from .lookups import watch_lookups
from .tasks import ancestors, short_action, written

PARTS = {
    "address": re.compile(r"ansible_((ssh_)?(host|port)|connection|ssh_(common_|extra_)?args)"),
    "account": re.compile(r"ansible_((ssh_)?(user|pass(word)?|private_key(_file)?)|python_interpreter|become\w*)"),
}


def part_named(names: Iterable[object]) -> str | None:
    texts = [str(name) for name in names]
    return next((part for part, pattern in PARTS.items() if any(map(pattern.fullmatch, texts))), None)


def part_included(task: Any, loader: Any) -> str | None:
    """A file that cannot be read yet may choose the account."""
    with suppress(Exception):
        name = task.args.get("file") or task.args["_raw_params"]
        folders = [os.path.join(folder, part) for folder in task.get_search_path() for part in ("vars", "")]
        paths = (os.path.join(folder, name) for folder in [*folders, loader.get_basedir()])
        return part_named(loader.load_from_file(next(filter(os.path.isfile, paths))))
    return "account"


def replaced_by(task: Any, loader: Any) -> dict[str, str] | None:
    action = short_action(task)
    if action in ("set_fact", "add_host", "include_vars"):
        part = part_included(task, loader) if action == "include_vars" else part_named(task.args)
        whose = "any" if action == "add_host" or task.delegate_facts else "host"
    else:
        keywords = [name for item in (task, *(parent for parent, _ in ancestors(task))) for name in written(item)]
        own = {"port": "ansible_port", "remote_user": "ansible_user"}
        part, whose = part_named([*task.get_vars(), *map(own.get, keywords)]), "task"
    return {"part": part, "of": whose} if part else None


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
