import unittest

from rollcall_recorder.work.attempts import REDIRECTS_STDERR
from rollcall_recorder.work.exit_codes import codes_named, is_about_any_error


class ExitCodes(unittest.TestCase):
    def test_what_a_condition_names_and_asks(self):
        for condition, codes, is_about_error in (
            ("r.rc == 100", [100], False),
            ("100 == r.rc", [100], False),
            ("(r['rc'] | default(0) | int) == '100'", [100], False),
            ("r.get('rc', 0) in (1, 2)", [1, 2], False),
            ("r.rc is eq(3)", [3], False),
            ("r.results[0].rc == 3", [3], False),
            ("r.rc in [0, 100]", [0, 100], True),
            ("r.rc != 100", [100], True),
            ("r.rc not in [100]", [100], True),
            ("r.rc > 2", [], True),
            ("r is failed", [], True),
            ("r.stdout == '100'", [], False),
            ("r.src == 100", [], False),
        ):
            with self.subTest(condition):
                self.assertEqual(list(codes_named(condition)), [("r", code) for code in codes])
                self.assertEqual(is_about_any_error(condition), is_about_error)

    def test_each_code_belongs_to_its_own_variable(self):
        self.assertEqual(list(codes_named("a.rc == 100 or b.rc != 0")), [("a", 100), ("b", 0)])

    def test_redirections_of_standard_error(self):
        for line in ("x 2>/dev/null", "x 2>&1 | y", "x &>log", "x |& y", "x >& log", "exec 2>&-", "(x)2>>log"):
            self.assertRegex(line, REDIRECTS_STDERR)
        for line in ("x >/dev/null", "echo a >&2", "x 1>&2", "python2>out", "a && b"):
            self.assertNotRegex(line, REDIRECTS_STDERR)
