"""A session that was grown until --max-memory refused can be read, exported, loaded again and
deleted under the same limit, on every store."""

import contextlib
import json
import random
import unittest

from tests.formats.stores import RedisStore, SqliteStore
from tests.support.server import Server

LIMIT = "16M"
LABEL = "x" * 250


def labelled(count):
    draw = random.Random(count).random
    return {"points": [[draw(), draw()] for _ in range(count)], "labels": [LABEL] * count}


class InMemory(unittest.TestCase):
    undone_batches = 640  # Their log would be larger than the limit.

    def open_store(self):
        return "memory"

    def setUp(self):
        self.url = self.open_store()
        self.running = self.enterContext(contextlib.ExitStack())
        self.start()

    def start(self):
        self.server = self.running.enter_context(
            Server("--store", self.url, "--max-memory", LIMIT, "--rate-limit", "0"))

    def restart(self):
        """The store in memory would not outlast one."""

    def ask(self, method, path, body=None):
        reply = self.server.request(method, path, body)
        self.assertLess(reply.status, 300, f"{method} {path}: {reply.body[:200]}")
        return reply

    def create(self, path, body=None):
        return self.ask("POST", f"{path}?brief=true", body).headers["Location"]

    def fill(self, path, body):
        encoded = json.dumps(body).encode()
        while (reply := self.server.request("POST", path, encoded)).status == 200:
            pass
        self.assertEqual(reply.status, 503)
        self.assertIn("--max-memory", reply.json["detail"])

    def assert_usable(self, tree):
        before = self.ask("GET", tree).json
        self.restart()
        self.assertEqual(self.ask("GET", tree).json, before)
        self.ask("GET", f"{tree}/history?limit=1")
        self.assertEqual(self.ask("GET", f"{tree}?format=csv").body.count(b"\n"),
                         before["count"] + 1)
        self.assertLess(self.ask("POST", f"{tree}/undo").json["count"], before["count"])
        self.ask("DELETE", tree)

    def test_a_tree_of_long_labels(self):
        tree = self.create("/quadtrees")
        self.fill(f"{tree}/insert", labelled(400))
        self.assert_usable(tree)

    def test_a_tree_of_random_points(self):
        tree = self.create("/quadtrees")
        self.fill(f"{tree}/insert", {"random": 3000})
        self.assert_usable(tree)

    def test_a_tree_that_began_with_a_large_import(self):
        for count in range(14000, 0, -2000):
            file = "x,y,label\n0,0,a\n1,1,b\n" + f"0.5,0.5,{LABEL}\n" * count
            made = self.server.request("POST", "/quadtrees/import", file.encode())
            if made.status == 201:
                break
        tree = made.headers["Location"]
        self.fill(f"{tree}/insert", {"random": 2000})
        self.assert_usable(tree)

    def test_a_tree_whose_log_outgrew_it_can_be_replayed(self):
        tree = self.create("/quadtrees")
        self.ask("POST", f"{tree}/insert", {"random": 20000, "seed": "full"})
        self.ask("POST", f"{tree}/insert", labelled(4000))
        for _ in range(100):
            self.ask("POST", f"{tree}/insert", {"x": 0, "y": 0})
        batch = json.dumps(labelled(100)).encode()
        for _ in range(self.undone_batches):
            if self.server.request("POST", f"{tree}/insert", batch).status != 200:
                break
            self.ask("POST", f"{tree}/undo")
        self.restart()
        # These go deeper than the inverses that are kept.
        counts = [self.ask("POST", f"{tree}/undo").json["count"] for _ in range(101)]
        self.assertEqual(counts, [*range(24099, 23999, -1), 20000])
        self.assert_usable(tree)

    def test_the_largest_game_of_each_other_kind_that_fits(self):
        for path, creation, action, move in [
            ("/mines", lambda n: {"rows": n, "cols": 1000, "mines": n, "seed": "full"}, "click",
             {"row": 0, "col": 0}),
            ("/mazes", lambda n: {"width": 2000, "height": 2 * n, "generator": "sidewinder"},
             "solve", {"algorithm": "bfs"}),
            ("/bsts", lambda n: {"values": list(range(9 * n))}, "insert", {"value": -1}),
        ]:
            for size in (1000, 700, 500, 350, 250):
                made = self.server.request("POST", f"{path}?brief=true", creation(size))
                if made.status == 201:
                    break
            game = made.headers["Location"]
            self.server.request("POST", f"{game}/{action}?brief=true", move)
            version = self.ask("GET", f"{game}?brief=true").json["version"]
            self.restart()
            self.assertEqual(self.ask("GET", game).json["version"], version)
            self.ask("DELETE", game)


class InSqlite(InMemory):
    undone_batches = 5  # The log takes no memory.

    def open_store(self):
        return self.enterContext(SqliteStore()).url

    def restart(self):
        self.running.close()
        self.start()

    def test_a_tree_that_fills_the_memory_can_be_copied(self):
        tree = self.create("/quadtrees")
        self.fill(f"{tree}/insert", {"random": 3000})
        copy = self.create(f"{tree}/copy")
        self.restart()
        self.assertEqual(self.ask("GET", copy).json["count"], self.ask("GET", tree).json["count"])


class InRedis(InSqlite):
    def open_store(self):
        return self.enterContext(RedisStore()).url
