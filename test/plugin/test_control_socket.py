import os
import tempfile
import unittest
from pathlib import Path

from rollcall_recorder.connections.control_socket import LOST_THE_RACE, ControlSocket
from rollcall_recorder.journal import SharedCache


class Sockets(unittest.TestCase):
    """A plain file stands for the socket. `ssh -G` is the real one, and connects to nothing."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name, "socket")

    def socket(self, run, *options):
        command = ["ssh", "-F", os.devnull, "-o", f'ControlPath="{self.path}"', *options, "127.0.0.1"]
        return ControlSocket(command, SharedCache(str(self.path.with_name(run))))

    def open_by(self, *options):
        socket = self.socket("first", *options)
        self.path.touch()
        return socket.use(b"")

    def test_the_opener_is_known(self):
        self.assertTrue(self.open_by()["is_new"])
        self.assertFalse(self.socket("first").use(b"")["is_new"])

    def test_a_command_that_lost_the_race_has_its_own_connection(self):
        self.open_by()
        self.assertIsNone(self.socket("first").use(LOST_THE_RACE))

    def test_a_later_run_knows_whether_the_socket_has_its_route(self):
        self.open_by("-J", "ann@127.0.0.2")
        self.assertTrue(self.socket("second", "-J", "127.0.0.3").use(b"")["leads_elsewhere"])
        self.assertFalse(self.socket("third", "-J", "bob@127.0.0.2").use(b"")["leads_elsewhere"])

    def test_the_note_of_an_older_socket_says_nothing(self):
        self.open_by("-J", "127.0.0.2")
        os.utime(self.path, (0, 0))
        self.assertFalse(self.socket("second").use(b"")["leads_elsewhere"])
