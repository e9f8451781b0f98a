"""Waits keep their length when the system's clock is set back."""

import subprocess
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

from tests.support.server import ENVIRONMENT, Server, wait_until


class SteppedClock(unittest.TestCase):
    def setUp(self):
        self.offset = Path(self.enterContext(tempfile.TemporaryDirectory())) / "offset"
        self.offset.write_text("+0\n")
        # The command would stand between the server and its signals, so only its library is used.
        library = subprocess.check_output(["faketime", "-m", "now", "printenv", "LD_PRELOAD"],
                                          text=True).strip()
        with patch.dict(ENVIRONMENT, LD_PRELOAD=library, FAKETIME_TIMESTAMP_FILE=str(self.offset),
                        FAKETIME_NO_CACHE="1", FAKETIME_DONT_FAKE_MONOTONIC="1"):
            self.server = self.enterContext(Server())

    def test_a_long_poll_ends_on_time(self):
        before = self.server.request("POST", "/mines")
        connection = self.server.connect()
        self.addCleanup(connection.close)
        connection.request("GET", f"{before.headers['Location']}?wait_after=0&timeout=1")
        wait_until(lambda: b"long_polls 1\n" in self.server.request("GET", "/metrics").body)
        self.offset.write_text("-1h\n")
        after = self.server.request("POST", "/mines")
        self.assertLess(after.json["updated_at"], before.json["updated_at"])
        self.assertEqual(connection.getresponse().status, 200)


if __name__ == "__main__":
    unittest.main()
