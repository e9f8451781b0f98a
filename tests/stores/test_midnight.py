"""A daily puzzle across midnight, on real servers whose clock is moved."""

import tempfile
import time
import unittest
from datetime import datetime

from tests.support.clock import moved_clock
from tests.support.redis import Redis
from tests.support.server import Server

MIDNIGHT = datetime.fromisoformat("2040-03-01T00:00:00Z")
EVE, DAY = "2040-02-29", "2040-03-01"


class Midnight:
    """What holds on each durable store. On the eve, Ada has finished and Bo has begun."""

    def setUp(self):
        self.move_clock = self.enterContext(moved_clock())
        self.set_clock(-600)
        self.start()
        settings = {"rows": 16, "cols": 16, "mines": 60, "no_guess": False}
        daily = self.ask("POST", "/contests", {"mode": "daily", "settings": settings}, 201)
        self.daily, self.code = f"/contests/{daily['id']}", daily["code"]
        self.finished = self.finish(self.join("Ada"))
        self.begun = self.begin(self.join("Bo"))

    def set_clock(self, seconds_past_midnight):
        self.move_clock(MIDNIGHT.timestamp() + seconds_past_midnight - time.time())

    def start(self):
        self.server = self.enterContext(Server("--store", self.store))

    def ask(self, method, path, body=None, status=200):
        reply = self.server.request(method, path, body)
        self.assertEqual(reply.status, status, reply.body)
        return reply.json

    def join(self, name):
        fields = {"code": self.code, "name": name, "player": f"the own secret of {name}"}
        return self.ask("POST", "/contests/join", fields, 201)

    def click(self, game, row, col, status=200):
        return self.ask("POST", f"/mines/{game['id']}/click", {"row": row, "col": col}, status)

    def begin(self, game):
        return self.click(game, *game["start"])

    def finish(self, game):
        game = self.begin(game)
        while game["status"] not in ("won", "lost"):
            game = self.click(game, *divmod("".join(game["board"]).index("E"), game["cols"]))
        return game

    def assert_the_day_has_turned(self):
        self.assertEqual(self.click(self.begun, 0, 0, 409)["code"], "closed")
        rows = self.ask("GET", f"{self.daily}/standings?round={EVE}")["standings"]
        self.assertCountEqual(
            [(row["name"], row["status"], row["replay"]) for row in rows],
            [("Ada", self.finished["status"], self.finished["watch_id"]),
             ("Bo", "playing", self.begun["watch_id"])])
        replay = self.ask("GET", f"/mines/{self.finished['watch_id']}")
        self.assertEqual(replay["elapsed_ms"], self.finished["elapsed_ms"])

        today = self.ask("GET", self.daily)
        self.assertEqual((today["round"], today["status"], today["entrants"]), (DAY, "open", 0))
        again = self.begin(self.join("Bo"))
        self.assertEqual((self.begun["contest"]["round"], again["contest"]["round"]), (EVE, DAY))
        self.assertNotEqual(again["board"], self.begun["board"])

    def test_a_game_begun_before_midnight_closes_with_its_round(self):
        self.set_clock(5)
        self.assert_the_day_has_turned()

    def test_a_server_that_was_down_across_midnight_turns_the_day(self):
        self.server.kill()
        self.set_clock(3600)
        self.start()
        self.assert_the_day_has_turned()


class OnSqlite(Midnight, unittest.TestCase):
    def setUp(self):
        self.store = f"sqlite:{self.enterContext(tempfile.TemporaryDirectory())}/games.db"
        super().setUp()


class OnRedis(Midnight, unittest.TestCase):
    def setUp(self):
        self.store = self.enterContext(Redis()).url
        super().setUp()


if __name__ == "__main__":
    unittest.main()
