"""An address that sends too many unknown join codes cannot join for a while."""

import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from tests.support.redis import Redis
from tests.support.server import Server

MOST = 120
UNKNOWN = "22222222"


class UnknownCodes(unittest.TestCase):
    def start(self, *flags):
        self.server = self.enterContext(Server("--rate-limit", "0", "--threads", "2", *flags))

    def new_code(self):
        return self.server.request("POST", "/checkers", {"opponent": "human"}).json["code"]

    def join(self, code, client=None):
        headers = {"X-Forwarded-For": client} if client else {}
        return self.server.request("POST", "/checkers/join", {"code": code}, headers=headers)

    def statuses_of(self, codes, client=None):
        with ThreadPoolExecutor(32) as pool:
            return Counter(pool.map(lambda code: self.join(code, client).status, codes))

    def test_the_last_one_stops_every_join_and_nothing_else(self):
        self.start()
        codes = [self.new_code(), self.new_code()]
        self.assertEqual(self.statuses_of([UNKNOWN] * (MOST - 1)), {404: MOST - 1})
        self.assertEqual(self.join(codes[0]).status, 201)
        self.assertEqual(self.join("no code at all").status, 404)
        refusal = self.join(codes[1], client="192.0.2.1")  # No proxy is trusted.
        self.assertEqual((refusal.status, refusal.json["code"]), (429, "rate_limited"))
        self.assertIn(int(refusal.headers["Retry-After"]), range(30, 62))
        self.assertIn(f"again in {refusal.headers['Retry-After']} s", refusal.json["detail"])
        self.assertEqual(self.server.request("POST", "/checkers").status, 201)

    def test_guesses_that_wait_for_the_store_together_are_all_counted(self):
        redis = self.enterContext(Redis())
        self.start("--store", redis.url)
        code = self.new_code()
        connections = [self.server.connect() for _ in range(2 * MOST)]
        for connection in connections:
            self.addCleanup(connection.close)
            connection.connect()
        redis.pause()
        for connection in connections:
            connection.request("POST", "/checkers/join", f"code={UNKNOWN}")
        redis.resume()
        statuses = Counter(connection.getresponse().status for connection in connections)
        self.assertEqual(statuses, {404: MOST, 429: MOST})
        self.assertEqual(self.join(code).status, 429)

    def test_right_codes_are_not_counted(self):
        self.start()
        codes = [self.new_code() for _ in range(MOST + 1)]
        self.assertEqual(self.statuses_of(codes * 2), {201: MOST + 1, 409: MOST + 1})

    def test_behind_a_proxy_each_client_has_its_own_count(self):
        self.start("--trust-proxy", "127.0.0.1")
        self.assertEqual(self.statuses_of([UNKNOWN] * (MOST + 1), "2001:db8::1"),
                         {404: MOST, 429: 1})
        self.assertEqual(self.join(UNKNOWN, "2001:db8::2").status, 429)
        # Two clients may by rare chance share a slot.
        self.assertIn(404, [self.join(UNKNOWN, f"192.0.2.{last}").status for last in (1, 2)])


if __name__ == "__main__":
    unittest.main()
