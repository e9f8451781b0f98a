"""Waits keep their length when the system's clock is set back."""

import unittest

from tests.support.clock import moved_clock
from tests.support.server import Server, wait_until


class SteppedClock(unittest.TestCase):
    def setUp(self):
        self.move_clock = self.enterContext(moved_clock())
        self.server = self.enterContext(Server())

    def test_a_long_poll_ends_on_time(self):
        before = self.server.request("POST", "/mines")
        connection = self.server.connect()
        self.addCleanup(connection.close)
        connection.request("GET", f"{before.headers['Location']}?wait_after=0&timeout=1")
        wait_until(lambda: b"long_polls 1\n" in self.server.request("GET", "/metrics").body)
        self.move_clock(-3600)
        after = self.server.request("POST", "/mines")
        self.assertLess(after.json["updated_at"], before.json["updated_at"])
        self.assertEqual(connection.getresponse().status, 200)


if __name__ == "__main__":
    unittest.main()
