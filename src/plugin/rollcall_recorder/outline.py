"""Describes the tasks that a play has in sight before it runs: their tags and their delegates."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ansible import constants

from .connections import Connection
from .inspector import Inspector
from .journal import noted
from .opening import describe_opening
from .tasks import short_action, written

# A connection is chosen in the first few tasks, if at all.
MOST_OPENING_TASKS = 50
PLAY_ENDERS = ("end_play", "end_batch", "end_host", "end_role")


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
        with suppress(Exception):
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
                may_have_ended |= task.args.get("_raw_params") in PLAY_ENDERS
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
