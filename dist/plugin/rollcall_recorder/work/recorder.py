"""Records the facts from which Rollcall tells whether a host got its work."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ansible.playbook.handler import Handler

from ..internals import uuid_of
from ..journal import Journal, noted
from ..playbook.expressions import as_list, bare, clauses_of, is_false
from ..playbook.tasks import effect_of, role_conditions, short_action, tasks_of
from .attempts import watch_attempts
from .catalogue import NAMING_ARGUMENTS, Catalogue
from .conditions import Conditions, loop_variable
from .evaluator import Evaluator
from .flow import Flow


class WorkRecorder:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.catalogue = Catalogue(journal)
        self._conditions = Conditions()
        self._flow = Flow(journal, self.catalogue, self._conditions, self._evaluator)
        # A result's own copy of its task is partly rendered (executor/task_executor.py).
        self._as_written: dict[str, Any] = {}
        # The hosts on which a command's error was hidden. Its exit code may be an answer, if a condition reads it.
        self._with_hidden_exit: set[str] = set()

    def install(self) -> None:
        with self._journal.unshown_guard("attempts"):
            watch_attempts(self._journal, lambda: tasks_of(self._play.handlers))
        with self._journal.unshown_guard("flow"):
            self._flow.install()
        with self._journal.unshown_guard("tasks"):
            self.catalogue.install()

    def batch_started(self, play: Any, batch: list[str], everyone: list[str]) -> None:
        self._play, self._hosts = play, (batch, everyone)
        self._flow.start_batch(play)

    def task_queued(self, task: Any) -> None:
        if uuid_of(task) not in self._as_written:
            # The full description waits for a result, which a task that hangs never has.
            name, action = noted(task.get_name()), short_action(task)
            self._journal.write("queued", id=uuid_of(task), name=name, path=task.get_path(), action=action)
        self._as_written[uuid_of(task)] = task

    def result(self, outcome: str, host: Any, rendered: Any, data: Mapping[str, Any]) -> dict[str, Any]:
        """The fields to add to the result's event. Only what is true is given, which keeps the events short."""
        task = self._as_written.get(uuid_of(rendered), rendered)
        if not self.catalogue.knows(task):
            self.catalogue.describe(task, rendered.get_name())
        results = data.get("results") if loop_variable(task) else None
        if not isinstance(results, (list, type(None))):
            self._journal.write("unshown", what="shape", name="results")
        items = [item for item in results if isinstance(item, Mapping)] if isinstance(results, list) else []
        # From 2.21, and under `no_log`, only `exception` shows that an item failed (executor/task_result.py).
        succeeded = [item for item in items if not item.get("failed", "exception" in item)]
        # Before 2.19, an undefined variable ends a loop, and its results are lost (executor/task_executor.py).
        has_no_items = results is None and bool(loop_variable(task)) and "censored" not in data
        fields: dict[str, Any] = {
            "changed": (outcome == "ok" and bool(data.get("changed"))) or any(one.get("changed") for one in succeeded),
            "says_changed": outcome == "failed" and bool(data.get("changed")),
            "check_mode": rendered.check_mode is True,
            "effect": outcome == "unreachable" and effect_of(rendered),
            "item_unreachable": any(item.get("unreachable") for item in items),
            "failed_items": len(items) - len(succeeded),
            "loop_broke": outcome == "failed" and has_no_items,
            "run_once": rendered.run_once is True,
        }
        if host.name in self._with_hidden_exit:
            evaluator = self._evaluator(host, task)
            fields["when_reads"] = self._conditions.reads(task, self._play, evaluator, clauses_of(task.when))
        if outcome == "skipped" and short_action(task) != "meta":
            fields.update(self._skipped(task, host, data.get("false_condition")))
        if short_action(task) == "set_fact":
            fields["sets"] = self._facts_of(task, host)
        self._conditions.add_registered(task)
        may_hide_error = outcome == "failed" or (outcome == "ok" and is_false(task.failed_when) and data.get("rc") != 0)
        if may_hide_error and short_action(task) in ("command", "shell"):
            self._with_hidden_exit.add(host.name)
            fields["own_test"] = self._conditions.own_test(task)
        if outcome == "ok" and short_action(task) in NAMING_ARGUMENTS:
            self.catalogue.note_ran(task)
        return {name: value for name, value in fields.items() if value}

    def _evaluator(self, host: Any, task: Any) -> Evaluator:
        return Evaluator(self._play, host, task, self._hosts)

    def _skipped(self, task: Any, host: Any, false_condition: object) -> dict[str, Any]:
        evaluator = self._evaluator(host, task)
        if isinstance(task, Handler):
            inherited = role_conditions(task)
            own = clauses_of([condition for condition in as_list(task.when) if condition not in inherited])
            is_own = not inherited or any(evaluator.holds(clause) is False for clause in own)
            # An empty loop is the handler's own doing too.
            if not is_own and not all(evaluator.holds(clause) for clause in clauses_of(inherited)):
                return {"blocked": True}
        elif task.run_once and "free" not in self._play.strategy and "pinned" not in self._play.strategy:
            if task.run_once is True or evaluator.holds(f"({bare(task.run_once)}) | bool"):
                self._flow.run_once_skipped(task, self._play, host)
        return {"reads": self._conditions.why_skipped(task, self._play, evaluator, false_condition)}

    def _facts_of(self, task: Any, host: Any) -> dict[str, Any]:
        evaluator = self._evaluator(host, task)
        sets = {
            str(name): self._conditions.behind_fact(task, self._play, evaluator, value)
            for name, value in task.args.items()
        }
        self._conditions.add_facts(sets)
        return sets
