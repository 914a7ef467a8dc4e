from __future__ import annotations

import subprocess
import sys
import unittest

LEAVES_A_CYCLE = """
from rollcall_recorder.process import spare_loaded_objects

class Plugin:
    def __del__(self, write=__import__("os").write):
        write(1, b"closed")

plugin = Plugin()
plugin.itself = plugin
spare_loaded_objects()
"""


class SpareLoadedObjects(unittest.TestCase):
    def test_an_object_in_a_cycle_is_still_closed_at_the_exit(self) -> None:
        self.assertEqual(subprocess.check_output([sys.executable, "-c", LEAVES_A_CYCLE]), b"closed")
