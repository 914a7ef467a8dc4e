"""Finds which clause decided a condition, and which results of earlier tasks that clause reads."""

from __future__ import annotations

import re
from collections import ChainMap
from typing import Any

from .evaluator import Evaluator
from .expressions import as_list, clauses_of, names_in, split, with_definitions

ABOUT_ERROR = re.compile(r"\b(?:rc|failed|failure|succeeded|success|successful|msg|stderr\w*|status)\b")
MOST_ITEMS = 1000


def loop_variable(task: Any) -> str | None:
    is_loop = task.loop is not None or task.loop_with
    return str(getattr(task.loop_control, "loop_var", "item")) if is_loop else None


class Conditions:
    """Takes tasks as they are written, before Ansible has rendered them."""

    def __init__(self) -> None:
        # The variables that a task has registered or set so far, on any host.
        self.results = {"ansible_check_mode"}

    def reads(self, task: Any, play: Any, expressions: list[str]) -> dict[str, Any] | None:
        """The results that these expressions use. None if they use none."""
        # The variables that outrank the inventory, and so are the same for every host.
        written = ChainMap(task.get_vars(), task._role.get_vars() if task._role else {}, play.vars)
        item = loop_variable(task)
        used = list(with_definitions(expressions, written.new_child({item: task.loop}) if item else written))
        overridden = play.get_variable_manager().extra_vars
        names = {name for one in used for name in names_in(one) & self.results if name not in overridden}
        about_error = any(ABOUT_ERROR.search(one) for one in used)
        return {"names": sorted(names), "about_error": about_error} if names else None

    def why_skipped(self, task: Any, play: Any, evaluator: Evaluator) -> dict[str, Any] | None:
        """What the first false clause reads, of a task that is known to be skipped. In a loop, the items come last."""
        item = loop_variable(task)
        clauses = clauses_of(task.when)
        if not self.reads(task, play, [*clauses, *filter(None, [item])]):
            return None
        plain, of_items = self._by_item(task, clauses)
        # Where all the others hold, the last one must be false.
        for clause in plain if item else plain[:-1]:
            holds = evaluator.holds(clause)
            if not holds:
                return None if holds is None else self.reads(task, play, [clause])
        return self.reads(task, play, [item, *of_items] if item else plain[-1:])

    def why_ended(self, task: Any, play: Any, evaluator: Evaluator) -> dict[str, Any] | None:
        """What the condition of `end_host` or `end_play` reads, where it held. Of alternatives, the first true one."""
        reasons = []
        for alternatives in (split(clause, "or") for clause in clauses_of(task.when)):
            *earlier, last = alternatives
            reasons.append(next((one for one in earlier if evaluator.holds(one) is not False), last))
        return self.reads(task, play, reasons)

    def would_run(self, task: Any, evaluator: Evaluator) -> bool | None:
        """Whether the task would run for another host. None where that cannot be told."""
        plain, of_items = self._by_item(task, clauses_of(task.when))
        for clause in plain:
            if not (holds := evaluator.holds(clause)):
                return holds
        item = loop_variable(task)
        if not item:
            return True
        items = items_of(task, evaluator)
        if items is None or len(items) > MOST_ITEMS:
            return None
        condition = " and ".join(f"({clause})" for clause in of_items) or "true"
        answers = {evaluator.holds(condition, **{item: value}) for value in items}
        return True if True in answers else None if None in answers else False

    @staticmethod
    def _by_item(task: Any, clauses: list[str]) -> tuple[list[str], list[str]]:
        item = loop_variable(task)
        of_items = [
            clause
            for clause in clauses
            if item and any(item in names_in(one) for one in with_definitions([clause], task.get_vars()))
        ]
        return [clause for clause in clauses if clause not in of_items], of_items


def items_of(task: Any, evaluator: Evaluator) -> list[Any] | None:
    """Only `loop`, `with_list` and `with_items` need no lookup."""
    if task.loop_with not in (None, "list", "items"):
        return None
    values = [evaluator.rendered(one) for one in as_list(task.loop)]
    if any(value is None for value in values):
        return None
    is_nested = task.loop_with == "items" or isinstance(task.loop, str)
    return [item for value in values for item in (as_list(value) if is_nested else [value])]
