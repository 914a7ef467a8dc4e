"""Finds which clause decided a condition, and which results of earlier tasks that clause reads."""

from __future__ import annotations

import functools
from collections import ChainMap
from collections.abc import Iterable
from typing import Any, Callable

from ..internals import role_of, uuid_of
from ..playbook.expressions import (
    as_list,
    bare,
    clauses_of,
    expressions_in,
    names_in,
    split,
    with_definitions,
    with_names_replaced,
)
from ..playbook.tasks import OWN_RESULT, includes_of, registered_by
from .evaluator import Evaluator
from .exit_codes import codes_named, is_about_any_error

MOST_ITEMS = 1000
BOOLEANS = ("true", "false", "yes", "no")


def loop_variable(task: Any) -> str | None:
    is_loop = task.loop is not None or task.loop_with
    return str(getattr(task.loop_control, "loop_var", "item")) if is_loop else None


class Conditions:
    """Takes tasks as they are written, before Ansible has rendered them."""

    def __init__(self) -> None:
        # The variables that a task has registered or set so far, on any host.
        self.results = {"ansible_check_mode"}
        # What each registered variable holds, as in `code.rc` for `register: {code: _task.result.rc}`.
        self._projections: dict[str, str] = {}
        # What is the same for every host of the latest task, for as long as no new result is known.
        self._common: dict[object, Any] = {}
        self._common_to: object = None

    def add_registered(self, task: Any) -> None:
        registered = registered_by(task)
        self.results.update(registered)
        self._projections.update({name: OWN_RESULT.sub(name, value) for name, value in registered.items()})

    def add_facts(self, names: Iterable[str]) -> None:
        for name in names:
            self.results.add(name)
            self._projections.pop(name, None)

    def own_test(self, task: Any) -> dict[str, Any] | None:
        """The exit codes that the task's `changed_when` names. None unless that reads the task's own result."""
        own = {"_task", *registered_by(task)}
        used = with_definitions(clauses_of(task.changed_when), task.get_vars(), own)
        tests = [with_names_replaced(one, self._projections) for one in used if names_in(one) & own]
        codes = {code for one in tests for name, code in codes_named(one) if name in own or name not in self.results}
        return {"codes": sorted(codes)} if tests else None

    def reads(self, task: Any, play: Any, evaluator: Evaluator, expressions: list[str]) -> dict[str, Any] | None:
        """The results that these expressions use. None if they use none."""
        if not expressions:
            return None
        if self._common_to != (state := (uuid_of(task), len(self.results), dict(self._projections))):
            self._common_to, self._common = state, {}

        def common(key: object, compute: Callable[[], Any]) -> Any:
            if key not in self._common:
                self._common[key] = compute()
            return self._common[key]

        def through(*definitions: Any) -> dict[str, Any] | None:
            around = reversed([task, *includes_of(task)])
            loops = {item: one.loop for one in around if (item := loop_variable(one)) is not None}
            used = list(with_definitions(expressions, ChainMap(loops, *definitions), self.results))
            overridden = play.get_variable_manager().extra_vars
            names = {name for one in used for name in names_in(one) & self.results if name not in overridden}
            return self._describe(names, used) if names else None

        # These outrank the inventory, and so are the same for every host.
        own = common("own", lambda: (task.get_vars(), role_of(task).get_vars() if role_of(task) else {}, play.vars))
        found: dict[str, Any] | None = common(("own", *expressions), lambda: through(*own))
        if found:
            return found
        # A host's own variables take long to gather, so first see whether a default leads to a result at all.
        defaults = common("defaults", evaluator.for_any_host().definitions)
        return common(("defaults", *expressions), lambda: through(defaults)) and through(evaluator.definitions())

    def _describe(self, names: set[str], expressions: list[str]) -> dict[str, Any]:
        texts = [with_names_replaced(one, self._projections) for one in expressions]
        codes: dict[str, list[int]] = {}
        for variable, code in sorted({pair for text in texts for pair in codes_named(text)}):
            # Any other variable, such as a loop's `item`, stands for one of the results.
            for name in [variable] if variable in names else sorted(names):
                codes.setdefault(name, []).append(code)
        return {"names": sorted(names), "about_error": any(map(is_about_any_error, texts)), "codes": codes}

    def why_skipped(
        self, task: Any, play: Any, evaluator: Evaluator, false_condition: object = None
    ) -> dict[str, Any] | None:
        """What the first false clause reads, of a task that is known to be skipped. In a loop, the items come last."""
        reads = functools.partial(self.reads, task, play, evaluator)
        item = loop_variable(task)
        clauses = clauses_of(task.when)
        if not reads([*clauses, *filter(None, [item])]):
            return None
        plain, of_items = self._by_item(task, clauses)
        # Newer releases name the item of `when` that was false (playbook/task.py), which spares evaluating the others.
        if not item and isinstance(false_condition, str) and false_condition in as_list(task.when):
            plain = clauses_of(false_condition)
        # Where all the others hold, the last one must be false.
        for clause in plain if item else plain[:-1]:
            holds = evaluator.holds(clause)
            if not holds:
                return None if holds is None else reads([clause])
        return reads([item, *of_items] if item else plain[-1:])

    def behind_fact(self, task: Any, play: Any, evaluator: Evaluator, value: Any) -> dict[str, Any] | None:
        """What a value of `set_fact` reads. A plain yes or no stands for the task's own condition."""
        reads = functools.partial(self.reads, task, play, evaluator)
        if str(value).lower() in BOOLEANS:
            return reads(clauses_of(task.when))
        everything = reads(expressions_in(value))
        is_one_expression = isinstance(value, str) and bare(value) != value.strip()
        clauses = clauses_of(value) if everything and is_one_expression else []
        # As in a condition, the first false clause decides.
        for clause in clauses if len(clauses) > 1 else ():
            if evaluator.holds(clause) is False:
                return reads([clause])
        return everything

    def why_ended(self, task: Any, play: Any, evaluator: Evaluator) -> dict[str, Any] | None:
        """What the condition of `end_host` or `end_play` reads, where it held. Of alternatives, the first true one."""
        reasons = []
        for alternatives in (split(clause, "or") for clause in clauses_of(task.when)):
            *earlier, last = alternatives
            reasons.append(next((one for one in earlier if evaluator.holds(one) is not False), last))
        return self.reads(task, play, evaluator, reasons)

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
