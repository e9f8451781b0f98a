"""A contest loses nothing when its server is killed under joins and finishes.

CONTEST_KILLS sets how often that happens on each store."""

import http.client
import itertools
import os
import random
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime

from tests.support.redis import Redis
from tests.support.server import Server, wait_until

KILLS = int(os.environ.get("CONTEST_KILLS", "20"))
KILLS_A_CONTEST = 10
CLIENTS = 6
LONGEST_LIFE_SECONDS = 0.08

LAYOUT = [".*.",
          "*.*"]
WIN = [(0, 0), (0, 2), (1, 1)]
LOSS = [(0, 0), (0, 1)]
GIVING_UP = [(0, 0)]


@dataclass
class Player:
    """One entrant, and what the server has answered so far."""

    name: str
    clicks: list
    joined: dict | None = None
    game: dict | None = None
    played: list = field(default_factory=list)

    def join(self, server, code):
        fields = {"code": code, "name": self.name, "player": f"the secret of {self.name}"}
        return server.request("POST", "/contests/join", fields)

    def play(self, server, code):
        """Goes on from the last answer, as an app would."""
        if not self.joined:
            self.joined = self.game = answer(self.join(server, code), 200, 201)
        path = f"/mines/{self.joined['id']}"
        for row, col in self.clicks[len(self.played):]:
            reply = server.request("POST", f"{path}/click", {"row": row, "col": col})
            if reply.status == 409 and reply.json["code"] == "game_over":  # Only a reply was lost.
                reply = server.request("GET", path)
            self.game = answer(reply, 200)
            self.played.append((row, col))


def answer(reply, *statuses):
    assert reply.status in statuses, reply.body
    return reply.json


def row_from(game, name):
    """What the standings must say of that game."""
    status = game["status"] if game["status"] in ("won", "lost") else "playing"
    row = {"entrant": game["contest"]["entrant"], "name": name, "status": status,
           "replay": game["watch_id"]}
    if status != "playing":
        row |= {"elapsed_ms": game["elapsed_ms"], "moves": len(WIN if status == "won" else LOSS)}
    return row


class Crashes:
    """What holds on each durable store."""

    def start(self):
        return Server("--store", self.store, "--threads", "2", "--rate-limit", "0")

    def create_contest(self):
        with self.start() as server:
            game = answer(server.request("POST", "/mines", {"layout": LAYOUT}), 201)
            for row, col in WIN:
                server.request("POST", f"/mines/{game['id']}/click", {"row": row, "col": col})
            contest = answer(server.request("POST", "/contests", {"from": game["id"]}), 201)
        self.path, self.code = f"/contests/{contest['id']}", contest["code"]
        self.players, self.cut_off = [], []

    def play_until_killed(self, server, player, chance):
        """Returns the player whose request got no answer."""
        while True:
            if not player:
                clicks = chance.choice([WIN, WIN, WIN, LOSS, GIVING_UP])
                player = Player(f"player {next(self.numbers)}", clicks)
                self.players.append(player)
            try:
                player.play(server, self.code)
            except (OSError, http.client.HTTPException):
                assert server.was_killed, "a request failed before the kill"
                return player
            player = None

    def has_a_winner(self):
        return any(each.game and each.game["status"] == "won" for each in self.players)

    def live_and_die(self, chance):
        """Half of those who were cut off come back, and the others never do."""
        returning = [each if chance.random() < 0.5 else None for each in self.cut_off]
        with self.start() as server, ThreadPoolExecutor(CLIENTS) as pool:
            clients = [pool.submit(self.play_until_killed, server, player,
                                   random.Random(chance.random()))
                       for player in returning or [None] * CLIENTS]
            try:
                wait_until(self.has_a_winner)  # Or a slow machine might leave nothing to check.
                time.sleep(chance.uniform(0, LONGEST_LIFE_SECONDS))
            finally:
                server.kill()
            self.cut_off = [client.result() for client in clients]

    def standings(self, server):
        page = answer(server.request("GET", f"{self.path}/standings?limit=100000"), 200)
        self.assertEqual(page["total"], len(page["standings"]))
        return page["standings"]

    def assert_answers_stand(self, rows):
        by_name = {row["name"]: row for row in rows}
        self.assertEqual(len(by_name), len(rows), "a player has two rows")
        for player in self.players:
            if player.joined:
                row = by_name[player.name]
                self.assertEqual(row["entrant"], player.joined["contest"]["entrant"])
                if player.game["status"] in ("won", "lost"):
                    self.assertEqual((row["status"], row["elapsed_ms"]),
                                     (player.game["status"], player.game["elapsed_ms"]))

    def games(self, server):
        """By name. Joining again finds them, also where the first join got no answer."""
        games = {}
        for player in self.players:
            reply = player.join(server, self.code)
            if player.joined:
                self.assertEqual(answer(reply, 200)["id"], player.joined["id"])
                self.assertGreaterEqual(reply.json["version"], player.game["version"])
            if reply.status != 409 or reply.json["code"] != "closed":
                games[player.name] = answer(reply, 200, 201)
        return games

    def won_at(self, server, game):
        history = answer(server.request("GET", f"/mines/{game['id']}/history"), 200)["entries"]
        clicks = [entry for entry in history if entry["action"] == "click"]
        return datetime.fromisoformat(clicks[-1]["at"])

    def assert_rows_follow_from_games(self, server, rows):
        games = self.games(server)
        self.assertCountEqual([row["name"] for row in rows], games)
        for row in rows:
            expected = row_from(games[row["name"]], row["name"])
            self.assertEqual({name: row[name] for name in expected}, expected)
        winners = sorted((game["elapsed_ms"], self.won_at(server, game), game["contest"]["entrant"])
                         for game in games.values() if game["status"] == "won")
        ranks = [(rank, entrant) for rank, (*_, entrant) in enumerate(winners, 1)]
        self.assertEqual([(row["rank"], row["entrant"]) for row in rows[:len(ranks)]], ranks)
        self.assertEqual({row["rank"] for row in rows[len(ranks):]} - {None}, set())

    def check_contest(self):
        """Reading a game reports its end, so the standings are read before any game is."""
        with self.start() as server:
            self.assert_answers_stand(self.standings(server))
            answer(server.request("POST", f"{self.path}/close"), 200)
            rows = self.standings(server)
            self.assert_answers_stand(rows)
            self.assert_rows_follow_from_games(server, rows)
        return sum(row["status"] == "won" for row in rows)

    def test_every_answered_join_and_win_outlasts_a_kill(self):
        chance = random.Random(1)
        self.numbers = itertools.count(1)
        wins = 0
        for _ in range(0, KILLS, KILLS_A_CONTEST):
            self.create_contest()
            for _ in range(KILLS_A_CONTEST):
                self.live_and_die(chance)
            wins += self.check_contest()
        self.assertGreater(wins, 0, "the kills came before any play")


class OnSqlite(Crashes, unittest.TestCase):
    def setUp(self):
        self.store = f"sqlite:{self.enterContext(tempfile.TemporaryDirectory())}/games.db"


class OnRedis(Crashes, unittest.TestCase):
    def setUp(self):
        self.store = self.enterContext(Redis()).url


if __name__ == "__main__":
    unittest.main()
