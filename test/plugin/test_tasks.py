import unittest
from types import SimpleNamespace

from rollcall_recorder.playbook.tasks import registered_by
from rollcall_recorder.work.conditions import Conditions


class Register(unittest.TestCase):
    TASK = SimpleNamespace(
        register={
            "late": "code + 1",
            "code": "_task.result.rc",
            "whole": "_task.polymorphic_result",
            "flag": "on",
        },
        changed_when=["code == 100"],
        get_vars=dict,
    )

    def test_only_a_name_that_reads_the_result_holds_it(self):
        self.assertEqual(list(registered_by(self.TASK)), ["late", "code", "whole"])

    def test_a_condition_is_read_through_the_expression_of_a_name(self):
        conditions = Conditions()
        conditions.add_registered(self.TASK)
        self.assertEqual(conditions.own_test(self.TASK), {"codes": [100]})
