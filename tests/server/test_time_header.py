"""Every reply tells the server's time."""

import time
import unittest

from tests.support.server import ServerTestCase


class TimeHeader(ServerTestCase):
    def test_every_sort_of_reply_has_the_time_and_a_page_may_read_it(self):
        tree = self.server.request("POST", "/bsts").headers["Location"]
        headers = {"Origin": "https://app.example"}
        for method, path, status in [
            ("POST", "/mines", 201), ("GET", "/", 200), ("HEAD", "/healthz", 200),
            ("GET", "/nowhere", 404), ("POST", "/mines?x=1", 422), ("GET", tree, 304),
            ("GET", f"{tree}/events", 200), ("DELETE", tree, 204), ("OPTIONS", "/mines", 204),
        ]:
            with self.subTest(f"{method} {path}"):
                before = time.time_ns() // 10**6
                condition = {"If-None-Match": '"0"'} if status == 304 else {}
                reply = self.server.request(method, path, headers=headers | condition)
                self.assertEqual(reply.status, status)
                self.assertIn(int(reply.headers["Puzzled-Time"]),
                              range(before, time.time_ns() // 10**6 + 1))
                if method != "OPTIONS":
                    self.assertIn("Puzzled-Time", reply.headers["Access-Control-Expose-Headers"])


if __name__ == "__main__":
    unittest.main()
