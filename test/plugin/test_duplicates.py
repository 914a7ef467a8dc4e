import tempfile
import unittest

from ansible.parsing.dataloader import DataLoader

from rollcall_recorder.survey.duplicates import duplicates_in


def duplicates(text):
    with tempfile.NamedTemporaryFile("w") as file:
        file.write(text)
        file.flush()
        return duplicates_in(file.name, DataLoader())


class Duplicates(unittest.TestCase):
    def test_two_addresses_in_ini(self):
        self.assertEqual(duplicates("[a]\nweb1 ansible_host=one\n[b]\nweb1 ansible_host=two\n"), {"web1": [2, 4]})

    def test_two_ports_with_a_range(self):
        self.assertEqual(duplicates("web[1:3]:2201\nweb2 ansible_port=2202\n"), {"web2": [1, 2]})

    def test_a_key_that_yaml_has_twice(self):
        text = "all:\n  hosts:\n    web1: {ansible_host: one}\n    web1: {ansible_host: two}\n"
        self.assertEqual(duplicates(text), {"web1": [3, 4]})

    def test_one_machine_in_several_groups_is_no_duplicate(self):
        for again in ("web1", "web1 ansible_host=ONE", "web1 ansible_port=22", "web1 # ansible_host=two"):
            with self.subTest(again):
                self.assertEqual(duplicates(f"[a]\nweb1 ansible_host=one\n[b]\n{again}\n"), {})
