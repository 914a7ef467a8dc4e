import unittest

from rollcall_recorder.playbook.expressions import clauses_of, is_false, names_in, with_definitions


class Expressions(unittest.TestCase):
    def test_a_condition_is_split_only_where_every_part_must_hold(self):
        for written, clauses in [
            ("a and b", ["a", "b"]),
            (["a", "(b and c)"], ["a", "b", "c"]),
            ("{{ a and b }}", ["a", "b"]),
            ("a and (b or c)", ["a", "b or c"]),
            ("a and b or c", ["a and b or c"]),
            ("a and b if c else d", ["a and b if c else d"]),
            ("'this and that' in band", ["'this and that' in band"]),
            (None, []),
        ]:
            with self.subTest(written):
                self.assertEqual(clauses_of(written), clauses)

    def test_false_has_many_spellings(self):
        for written in (False, "no", "False", "{{ false }}", ["r.rc != 0", False]):
            with self.subTest(written):
                self.assertTrue(is_false(written))
        for written in (None, [], True, "r.rc == 0", "not false"):
            with self.subTest(written):
                self.assertFalse(is_false(written))

    def test_attributes_filters_tests_and_strings_are_no_variables(self):
        self.assertEqual(names_in("look.stdout | trim is not match('other')"), {"look"})

    def test_a_hosts_own_hostvars_are_its_variables(self):
        self.assertEqual(names_in("hostvars[inventory_hostname]['look'].rc"), {"look"})

    def test_definitions_are_followed_once_even_in_a_circle(self):
        variables = {"a": "{{ b }}", "b": {"deep": ["{{ a + look.rc }}"]}, "look": "{{ never }}"}
        found = with_definitions(["a"], variables, ends=["look"])
        self.assertEqual([text.strip() for text in found], ["a", "b", "a + look.rc"])
