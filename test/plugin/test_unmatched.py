import unittest
from types import SimpleNamespace

from rollcall_recorder.work.catalogue import could_make


class Makers(unittest.TestCase):
    def test_a_task_could_make_only_what_its_templates_allow(self):
        for action, arguments, term, expected in (
            ("group_by", {"key": "os_{{ family }}"}, "os_RedHat", True),
            ("group_by", {"key": "os_{{ family }}"}, "&os_*", True),
            ("group_by", {"key": "os_{{ family }}"}, "db", False),
            ("group_by", {"key": "os_{{ family }}"}, "db*", False),
            ("group_by", {"key": "needs reboot"}, "needs-reboot", True),
            ("group_by", {"key": "x", "parents": ["linux"]}, "lin*", True),
            ("add_host", {"name": "new1", "groups": "fresh, web"}, "web", True),
            ("add_host", {"name": "{{ item }}", "groups": "fresh"}, "fresh", True),
            ("add_host", {"name": "{{ item }}", "groups": "fresh"}, "db", False),
            ("add_host", {"name": "new{{ number }}"}, "new1", True),
            ("debug", {"key": "db"}, "db", False),
        ):
            with self.subTest(arguments=arguments, term=term):
                self.assertEqual(could_make(SimpleNamespace(action=action, args=arguments), [term]), expected)
