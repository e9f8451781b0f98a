"""Under a cap from the system, --max-memory and the other limits refuse before the cap is met."""

import contextlib
import resource
import unittest
from concurrent.futures import ThreadPoolExecutor

from tests.support.clock import moved_clock
from tests.support.server import Server, wait_until

MEGABYTE = 2**20
LIMIT = 64 * MEGABYTE
# The program, its stacks and its connections.
OVERHEAD = 24 * MEGABYTE
# Only stacks count against a data limit unused, and there are at most this many threads.
STACKS = 8 * resource.getrlimit(resource.RLIMIT_STACK)[0]

LARGEST_MAZE = {"width": 2000, "height": 2000}


class UnderACap(unittest.TestCase):
    def start(self, *flags):
        self.server = self.enterContext(
            Server("--threads", "2", "--rate-limit", "0", "--max-memory", str(LIMIT), *flags))
        cap = 2 * LIMIT + max(STACKS, 64 * MEGABYTE)
        resource.prlimit(self.server.process.pid, resource.RLIMIT_DATA, (cap, cap))
        self.addCleanup(lambda: self.assertLess(self.memory("VmHWM"), LIMIT + OVERHEAD))

    def memory(self, name):
        with open(f"/proc/{self.server.process.pid}/status", encoding="ascii") as status:
            return next(int(line.split()[1]) * 1024 for line in status if line.startswith(name))

    def post(self, path, body=None):
        return self.server.request("POST", path, body, {"brief": True})

    def create(self, kind, body=None):
        return self.post(f"/{kind}", body).headers["Location"]

    def test_each_size_works_at_its_limit_and_is_refused_far_above(self):
        self.start()
        maze, tree = self.create("mazes"), self.create("quadtrees")
        for path, most, body in [
            ("/mines", 1000, lambda n: {"rows": n, "cols": 1000, "mines": 1}),
            ("/mazes", 2000, lambda n: {"width": n, "height": 2000}),
            ("/bsts", 10000, lambda n: {"values": [1] * n}),
            (f"{maze}/step", 100000, lambda n: {"count": n}),
            (f"{tree}/insert", 255, lambda n: {"x": 0, "y": 0, "label": "x" * n}),
            (f"{tree}/insert", 100000, lambda n: {"points": [[0, 0]] * n}),
        ]:
            with self.subTest(path=path, most=most):
                self.assertIn(self.post(path, body(most)).status, (200, 201))
                self.assertIn(str(most), self.post(path, body(most + 1)).json["detail"])
                far_above = self.post(path, body(most * 10))
                self.assertIn(far_above.status, (413, 422))
                self.assertRegex(far_above.json["detail"], r"\d{3}")

    def test_a_game_goes_on_while_everyone_asks_for_too_much(self):
        self.start()
        game, maze = self.create("mines"), self.create("mazes", LARGEST_MAZE)
        tree = self.create("quadtrees")
        self.post(f"{maze}/solve")
        demands = [
            lambda: self.server.request("GET", maze),
            lambda: self.post("/mazes", LARGEST_MAZE),
            lambda: self.post(f"{tree}/insert", {"random": 5000000}),
            lambda: self.post(f"{tree}/insert", {"points": [[0.5, 0.5]] * 100000}),
        ]
        with ThreadPoolExecutor(12) as pool:
            replies = pool.map(lambda demand: demand(), demands * 8)
            for _ in range(20):
                self.assertEqual(self.post(f"{game}/mark", {"row": 0, "col": 0}).status, 200)
            refusals = [reply for reply in replies if reply.status > 201]
        self.assertGreaterEqual(len(refusals), 8)
        for refusal in refusals:
            self.assertEqual(refusal.status, 503)
            self.assertIn("--max-memory", refusal.json["detail"])

    def test_replies_that_no_one_reads_count(self):
        self.start("--max-spool", "16M")
        maze = self.create("mazes", LARGEST_MAZE)
        self.post(f"{maze}/solve")
        statuses = []
        with contextlib.ExitStack() as stack:
            for _ in range(20):
                connection = self.server.connect()
                stack.callback(connection.close)
                connection.request("GET", maze)
                statuses.append(stack.enter_context(connection.getresponse()).status)
        self.assertEqual((statuses[0], statuses[-1]), (200, 503))

    def test_expiry_gives_memory_back_to_the_system(self):
        move_clock = self.enterContext(moved_clock())
        self.start("--session-ttl", "1h")
        empty = self.memory("VmRSS")
        for _ in range(400):
            self.post("/bsts", {"values": list(range(1000))})
        grown = self.memory("VmRSS") - empty
        self.assertGreater(grown, 4 * MEGABYTE)
        move_clock(3600)
        wait_until(lambda: self.memory("VmRSS") - empty <= grown / 4)
