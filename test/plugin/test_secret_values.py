import unittest

from rollcall_recorder.journal import LONGEST_TEXT, clip
from rollcall_recorder.playbook.tasks import entries_of
from rollcall_recorder.secrets.values import values_in_vault, values_named


class SecretValues(unittest.TestCase):
    def test_yaml_gives_its_values_as_written_and_not_its_keys(self):
        found = values_in_vault(b"db:\n  pin: 0012345\n  users: [first-one, 1.50]\n")
        self.assertLessEqual({"0012345", "first-one", "1.50"}, set(found))
        self.assertNotIn("users", found)

    def test_other_text_gives_its_lines_and_what_they_assign(self):
        found = values_in_vault(b"[db]\ndb1 ansible_password='two words' port=5432\n")
        self.assertLessEqual({"[db]", "two words", "5432"}, set(found))

    def test_binary_data_gives_nothing(self):
        self.assertEqual(values_in_vault(b"key: value\0"), [])

    def test_a_secret_name_is_found_at_any_depth_even_in_a_loop(self):
        variables = {"users": [{"name": "app", "password": "hunter22"}]}
        variables["self"] = variables
        self.assertEqual(values_named(variables, lambda name: name == "password"), ["hunter22"])

    def test_the_tasks_of_a_rescue_are_read(self):
        task = {"set_fact": {"token": "x"}}
        self.assertIn(task, list(entries_of([{"tasks": [{"block": [], "rescue": [task]}]}])))

    def test_a_long_text_is_never_cut_inside_a_word(self):
        clipped = clip("secret-value " * LONGEST_TEXT)
        self.assertLess(len(clipped), LONGEST_TEXT + 10)
        self.assertEqual(set(clipped.split()), {"secret-value", "[...]"})
