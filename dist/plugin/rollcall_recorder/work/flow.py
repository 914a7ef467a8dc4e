"""Records the tasks that a host never comes to, for which Ansible reports nothing."""

from __future__ import annotations

import functools
from collections.abc import Iterator
from typing import Any, Callable

from ansible.playbook.handler import Handler

from ..internals import execute_meta, inventory_of, mark_failed, next_task, task_after_state, uuid_of
from ..journal import Journal, digest
from ..playbook.tasks import meta_of
from .catalogue import Catalogue
from .conditions import Conditions
from .evaluator import Evaluator

FOR_ONE_HOST = ("end_host", "end_role")
FOR_ALL_HOSTS = ("end_play", "end_batch")


class Flow:
    """It asks Ansible's own iterator what each host had ahead of it before a turn, and after it."""

    def __init__(
        self, journal: Journal, catalogue: Catalogue, conditions: Conditions, evaluator: Callable[[Any, Any], Evaluator]
    ) -> None:
        self._journal = journal
        self._catalogue = catalogue
        self._conditions = conditions
        self._evaluator = evaluator
        # The task that each host of the batch has come to, by the host.
        self._at: dict[Any, Any] = {}
        self._lists: set[str] = set()

    def install(self) -> None:
        next_task.after(self._came_to, self._journal.guard)
        mark_failed.around(functools.partial(self._around, self._failing))
        execute_meta.around(functools.partial(self._around, self._meta))

    def start_batch(self, play: Any) -> None:
        self._play = play
        self._at.clear()

    def run_once_skipped(self, task: Any, play: Any, asked: Any) -> None:
        """Ansible asked one host's condition, and skipped the task for all (plugins/strategy/linear.py)."""
        for host in [host for host, at in self._at.items() if at == uuid_of(task) and host != asked]:
            evaluator = self._evaluator(host, task)
            if self._conditions.would_run(task, evaluator) is False:
                self._write(host, [task], "condition", reads=self._conditions.why_skipped(task, play, evaluator))
            else:
                self._write(host, [task], "other_host")

    def _came_to(self, found: tuple[Any, Any], _iterator: Any, host: Any, *_: Any, **__: Any) -> None:
        self._at[host] = found[1] and uuid_of(found[1])

    def _around(
        self, watcher: Callable[..., Iterator[None]], original: Callable[..., Any], /, *args: Any, **kwargs: Any
    ) -> Any:
        """The watcher runs up to its `yield` before the call, and to its end after it."""
        steps: Iterator[None] = iter(())
        with self._journal.guard:
            next(steps := watcher(*args, **kwargs), None)
        result = original(*args, **kwargs)
        with self._journal.guard:
            next(steps, None)
        return result

    def _failing(self, iterator: Any, host: Any) -> Iterator[None]:
        state = iterator.get_host_state(host)
        yield
        before, now = ahead(iterator, host, state), ahead(iterator, host)
        # Without a `rescue` to come, the host has simply failed.
        if now.keys() - before.keys():
            self._write(host, [task for uuid, task in before.items() if uuid not in now], "rescue")

    def _meta(self, _strategy: Any, task: Any, _context: Any, iterator: Any, target_host: Any) -> Iterator[None]:
        kind, play, asked = meta_of(task), self._play, target_host
        if kind == "refresh_inventory":
            yield
            kept = {host.name for host in inventory_of(play.get_variable_manager()).get_hosts(play.hosts)}
            for host in [host for host in self._at if host.name not in kept]:
                self._journal.write("left_inventory", host=host.name, has_more=bool(ahead(iterator, host)))
                del self._at[host]
        elif kind in (*FOR_ONE_HOST, *FOR_ALL_HOSTS):
            at = dict(self._at) if kind in FOR_ALL_HOSTS else {asked: uuid_of(task)}
            states = {host: iterator.get_host_state(host) for host in at}
            yield
            for host, state in states.items():
                if str(state) == str(iterator.get_host_state(host)):
                    continue
                now = ahead(iterator, host)
                tasks = [one for uuid, one in ahead(iterator, host, state).items() if uuid not in now]
                evaluator = self._evaluator(host, task)
                self._catalogue.add([task])
                if host == asked or (at[host] == uuid_of(task) and self._conditions.would_run(task, evaluator)):
                    reads = self._conditions.why_ended(task, play, evaluator)
                    self._write(host, tasks, "condition", end=uuid_of(task), reads=reads)
                else:
                    self._write(host, tasks, "other_host", end=uuid_of(task))

    def _write(self, host: Any, tasks: list[Any], why: str, **more: Any) -> None:
        ids = [uuid_of(task) for task in tasks]
        # Thousands of hosts may leave the same tasks behind.
        if (key := digest(ids)) not in self._lists:
            self._lists.add(key)
            self._catalogue.add(tasks)
            self._journal.write("task_list", id=key, tasks=ids)
        self._journal.write("never_came", host=host.name, list=key, why=why, **more)


def ahead(iterator: Any, host: Any, state: Any = None) -> dict[str, Any]:
    """The tasks that the host comes to from a state, if none of them fails. The state is used up."""
    state = state or iterator.get_host_state(host)
    tasks: dict[str, Any] = {}
    while True:
        state, task = task_after_state(iterator)(state, host=host)
        if task is None:
            return tasks
        if not task.implicit and not isinstance(task, Handler):
            tasks[uuid_of(task)] = task
