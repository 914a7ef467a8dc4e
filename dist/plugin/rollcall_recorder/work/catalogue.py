"""The tasks of a run, each described once: those that hosts came to, and the rest of the playbook."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import Any

from ansible.playbook.helpers import load_list_of_blocks

from ..internals import filter_tasks, parent_of, play_of_block, raw_parameters, role_of, uuid_of, variable_parameters
from ..journal import Journal, tolerated
from ..playbook.expressions import TEMPLATE, as_list
from ..playbook.inspector import watch_lookups
from ..playbook.tasks import (
    INCLUDE_ACTIONS,
    describe_task,
    includes_around,
    short_action,
    tags_in,
    tasks_of,
    unknown_shapes,
)

# Includes may be recursive.
DEEPEST_INCLUDE = 5
HOST_ARGUMENTS = ("name", "hostname", "host")
# The arguments that name a group or a host, for each action that makes one.
NAMING_ARGUMENTS = {
    "group_by": ("key", "parents"),
    "add_host": (*HOST_ARGUMENTS, "groups", "groupname", "group", variable_parameters.name, raw_parameters.name),
}


def key_of(task: Any) -> tuple[Any, ...]:
    """Ansible makes new tasks each time that it loads an include (playbook/included_file.py)."""
    return (task.get_path(), frozenset(map(str, task.tags)), *includes_around(task))


class Catalogue:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self._described: set[str] = set()
        self._listed: set[str] = set()
        self._keys: set[tuple[Any, ...]] = set()
        self._loaded: list[Any] = []
        # The includes whose content is known, by their place.
        self._opened: set[str] = set()
        # Each `group_by` and `add_host` by its place, and the places of those that ran.
        self._group_makers: dict[str, Any] = {}
        self._ran: set[str] = set()

    def install(self) -> None:
        filter_tasks.after(lambda _, block, *__, **___: self._loaded.append(block), self._journal.guard)

    def describe(self, task: Any, rendered_name: str) -> None:
        """For a task that has a result."""
        self._described.add(uuid_of(task))
        self._note(task)
        self._journal.write("task", **describe_task(task, rendered_name))

    def knows(self, task: Any) -> bool:
        return uuid_of(task) in self._described

    def add(self, tasks: Iterable[Any]) -> None:
        for task in tasks:
            if uuid_of(task) not in self._listed:
                self._listed.add(uuid_of(task))
                self._note(task)
                self._journal.write("listed_task", **describe_task(task))

    def list_the_rest(self) -> None:
        """For the end of the run, since loading an include that no host entered could change what follows."""
        for _ in range(DEEPEST_INCLUDE):
            tasks, self._loaded = list(tasks_of(self._loaded)), []
            self.add(task for task in tasks if not task.implicit and key_of(task) not in self._keys)
            for task in tasks:
                if short_action(task) in INCLUDE_ACTIONS and task.get_path() not in self._opened:
                    self._opened.add(task.get_path())
                    self._loaded += content_of(task)

    def note_ran(self, group_maker: Any) -> None:
        self._ran.add(group_maker.get_path())

    def describe_unmatched(self, play_id: str, play: Any, terms: list[str]) -> None:
        """For the end of the run: the tasks of a play that had no hosts, and those that could have given it some."""
        tasks = newest = list(tasks_of(play.compile()))
        for _ in range(DEEPEST_INCLUDE):
            includes = {task.get_path(): task for task in newest if short_action(task) in INCLUDE_ACTIONS}
            newest = [inner for include in includes.values() for inner in tasks_of(content_of(include))]
            tasks = [*tasks, *newest]
        makers = [
            {"action": short_action(task), "path": path, "tags": tags_in(task.tags), "ran": path in self._ran}
            for path, task in self._group_makers.items()
            if could_make(task, terms)
        ]
        described = [describe_task(task) for task in tasks if not task.implicit]
        self._journal.write("unmatched", play=play_id, play_tasks=described, makers=makers)

    def _note(self, task: Any) -> None:
        for name in unknown_shapes(task):
            self._journal.write("unshown", what="shape", name=name)
        if short_action(task) in NAMING_ARGUMENTS:
            self._group_makers[task.get_path()] = task
        self._keys.add(key_of(task))
        self._opened.update(includes_around(task))


def content_of(include: Any) -> list[Any]:
    """Empty where the name of the file or the role is a template."""
    with tolerated, watch_lookups(allow=False, harmless=False):
        return blocks_of(include.copy())
    return []


def blocks_of(include: Any) -> list[Any]:
    play, loader, variables = play_of_block(parent_of(include)), include.get_loader(), include.get_variable_manager()
    if hasattr(include, "get_block_list"):
        return list(include.get_block_list(play=play, variable_manager=variables, loader=loader)[0])
    folders = [os.path.dirname(include.get_path()), *include.get_search_path()]
    path = loader.path_dwim_relative_stack(folders, "tasks", include.args[raw_parameters.name])
    parent = include.build_parent_block()
    return list(
        load_list_of_blocks(
            loader.load_from_file(path),
            play=play,
            parent_block=parent,
            role=role_of(include),
            loader=loader,
            variable_manager=variables,
        )
    )


def could_make(task: Any, terms: Iterable[str]) -> bool:
    """Whether the task names one of a pattern's terms, whatever its templates give."""
    names = [
        name.strip()
        for key in NAMING_ARGUMENTS.get(short_action(task), ())
        for value in as_list(task.args.get(key))
        for name in TEMPLATE.sub("*", str(value)).split(",")
        # A host's name that is all template would excuse every missing group.
        if name != "*" or key not in HOST_ARGUMENTS
    ]
    return any(may_match(name, term.lstrip("&")) for name in names for term in terms)


def may_match(name: str, term: str) -> bool:
    """Both may have stars. inventory/group.py may replace the other signs in a group's name."""
    if term.startswith("~") or "[" in term:
        return True
    own, asked = (re.sub(r"[^\w*]", "_", text).split("*") for text in (name, term))
    if len(own) > 1 and len(asked) > 1:
        starts, ends = (own[0], asked[0]), (own[-1][::-1], asked[-1][::-1])
        return all(a.startswith(b) or b.startswith(a) for a, b in (starts, ends))
    pattern, text = (own, asked[0]) if len(asked) == 1 else (asked, own[0])
    return re.fullmatch(".*".join(pattern), text) is not None
