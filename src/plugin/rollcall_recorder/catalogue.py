"""The tasks of a run, each described once: those that hosts came to, and the rest of the playbook."""

from __future__ import annotations

import os
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from ansible.playbook.block import Block
from ansible.playbook.helpers import load_list_of_blocks

from .hooks import after
from .inspector import tasks_of
from .journal import Journal
from .lookups import watch_lookups
from .shapes import unknown_shapes
from .tasks import INCLUDE_ACTIONS, describe_task, includes_around, short_action, tags_in
from .unmatched import NAMING_ARGUMENTS, could_make

# Includes may be recursive.
DEEPEST_INCLUDE = 5


def key_of(task: Any) -> tuple[Any, ...]:
    """Ansible makes new tasks each time that it loads an include."""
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
        # Ansible passes every block through here, with the tasks that the tags leave out.
        after(Block, "filter_tagged_tasks", lambda _, block, *__, **___: self._loaded.append(block))

    def describe(self, task: Any, rendered_name: str) -> None:
        """For a task that has a result."""
        self._described.add(task._uuid)
        self._note(task)
        self._journal.write("task", **describe_task(task, rendered_name))

    def knows(self, task: Any) -> bool:
        return task._uuid in self._described

    def add(self, tasks: Iterable[Any]) -> None:
        for task in tasks:
            if task._uuid not in self._listed:
                self._listed.add(task._uuid)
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
    with suppress(Exception), watch_lookups(allow=False, harmless=False):
        return blocks_of(include.copy())
    return []


def blocks_of(include: Any) -> list[Any]:
    play, loader, variables = include._parent._play, include.get_loader(), include.get_variable_manager()
    if hasattr(include, "get_block_list"):
        return list(include.get_block_list(play=play, variable_manager=variables, loader=loader)[0])
    folders = [os.path.dirname(include.get_path()), *include.get_search_path()]
    path = loader.path_dwim_relative_stack(folders, "tasks", include.args["_raw_params"])
    parent = include.build_parent_block()
    return list(
        load_list_of_blocks(
            loader.load_from_file(path),
            play=play,
            parent_block=parent,
            role=include._role,
            loader=loader,
            variable_manager=variables,
        )
    )
