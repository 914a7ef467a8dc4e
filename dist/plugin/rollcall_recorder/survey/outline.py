"""Describes what a play has in sight before it runs: its tags, its delegates and how it begins."""

from __future__ import annotations

import functools
import os
import re
from collections.abc import Iterator, Mapping
from typing import Any

from ansible import constants
from ansible.template import Templar

from ..internals import raw_parameters
from ..journal import noted, tolerated
from ..playbook.inspector import Inspector, watch_lookups
from ..playbook.routes import Connection
from ..playbook.tasks import ancestors, short_action, written
from .inputs import paths_like

# A connection is chosen in the first few tasks, if at all.
MOST_OPENING_TASKS = 50
PLAY_ENDERS = ("end_play", "end_batch", "end_host", "end_role")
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


def walk(blocks: Any, *, is_sure: bool = True) -> Iterator[tuple[Any, bool]]:
    """Each task, and whether a healthy run comes to it."""
    for item in blocks:
        if hasattr(item, "block"):
            yield from walk(item.block, is_sure=is_sure)
            yield from walk(item.rescue, is_sure=False)
            yield from walk(item.always, is_sure=is_sure)
        else:
            yield item, is_sure


def tags_of(task: Any) -> tuple[str, ...]:
    return tuple(sorted({str(tag) for tag in task.tags}))


def gathers_facts(play: Any) -> bool:
    return bool(constants.DEFAULT_GATHERING != "explicit" if play.gather_facts is None else play.gather_facts)


def is_unconditional(task: Any) -> bool:
    """Whether the task is sure to need its delegate, and to connect as a probe does."""
    may_be_empty = (task.loop or task.loop_with) and not (isinstance(task.loop, list) and "{" not in str(task.loop))
    own_route = any(str(name).startswith("ansible_") for name in task.get_vars()) or any(
        keyword in written(task) for keyword in ("remote_user", "port", "connection")
    )
    return not (task.when or may_be_empty or task.ignore_unreachable or own_route)


def outline(play: Any, inspector: Inspector) -> dict[str, Any]:
    hosts = inspector.inventory.hosts
    variables_of = functools.cache(lambda name: inspector.variables_of(hosts[name], play))

    def leaves_controller(task: Any) -> bool:
        with tolerated:
            return not Connection(hosts[task.delegate_to], variables_of(task.delegate_to), task).is_local
        return True

    kinds = {("gather_facts", tags_of(play) or ("always",))} if gathers_facts(play) else set()
    opening = [{"action": action, "tags": tags, "optional": play.ignore_unreachable} for action, tags in kinds]
    delegations = []
    may_have_ended = False
    handlers = walk([*play.compile_roles_handlers(), *play.handlers], is_sure=False)
    for is_handler, tasks in ((False, walk(play.compile())), (True, handlers)):
        for task, is_sure in tasks:
            if short_action(task) == "meta":
                may_have_ended |= task.args.get(raw_parameters.name) in PLAY_ENDERS
            # A handler runs whatever the tags.
            tags = ("always",) if is_handler else tags_of(task)
            if not is_handler and not task.implicit:
                kinds.add((str(task.action), tags))
                if len(opening) < MOST_OPENING_TASKS:
                    described = describe_opening(task, inspector.loader, is_sure=is_sure)
                    opening.append({"action": str(task.action), "tags": tags, **described})
            if isinstance(task.delegate_to, str) and task.delegate_to in hosts and leaves_controller(task):
                delegations.append(
                    {
                        "delegate": task.delegate_to,
                        "action": task.action,
                        "tags": tags,
                        "name": noted(task.name or task.action),
                        "path": task.get_path(),
                        "unconditional": is_sure and not may_have_ended and is_unconditional(task),
                    }
                )
    return {
        "tasks": [{"action": action, "tags": tags} for action, tags in sorted(kinds)],
        "delegations": delegations,
        "opening": opening,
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
    name = str(task.args.get("file") or task.args.get(raw_parameters.name) or f"{task.args.get('dir')}/*")
    folders = [os.path.join(folder, part) for folder in task.get_search_path() for part in ("vars", "")]
    variables: dict[Any, Any] = {}
    for path in paths_like(name, [*folders, loader.get_basedir()]):
        with tolerated:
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
    with tolerated, watch_lookups(allow=False):
        sizes = Templar(loader=inspector.loader, variables=inspector.variables.get_vars(play=play)).template(sizes)
        if isinstance(sizes, list):
            hosts = inspector.inventory.get_hosts(pattern, ignore_restrictions=True, order=play.order)
            return {"first": str(sizes[0]), "hosts": [host.name for host in hosts]}
    return None
