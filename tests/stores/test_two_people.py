"""Two people play checkers on real servers: their seats, their secrets and their clocks."""

import json
import tempfile
import threading
import time
import unittest
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from tests.support.redis import Redis
from tests.support.server import Server, event_data, read_event

CLIENTS = 16
PLAYER = "a secret of the guest's own"
CLOCK_MS = 1000


def seconds_of(timestamp):
    return datetime.fromisoformat(timestamp).timestamp()


class TwoPeople:
    """What holds on every store. The creator uses the server `one`, and the guest `two`."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.log = self.enterContext(open(self.folder / "log", "ab"))

    def start(self, *flags):
        return self.enterContext(Server("--store", self.store, "--threads", "2", "--log", "json",
                                        *flags, stderr=self.log))

    def start_both(self, *flags):
        self.one = self.two = self.start(*flags)

    def ask(self, server, method, path, body=None, status=200):
        reply = server.request(method, path, body)
        self.assertEqual(reply.status, status, reply.body)
        return reply.json

    def create(self, **fields):
        game = self.ask(self.one, "POST", "/checkers", {"opponent": "human", **fields}, 201)
        self.code = game["code"]
        self.creator, self.watcher = f"/checkers/{game['id']}", f"/checkers/{game['watch_id']}"

    def join(self, status=201):
        fields = {"code": self.code, "name": "Ada", "player": PLAYER}
        game = self.ask(self.two, "POST", "/checkers/join", fields, status)
        self.guest = f"/checkers/{game['id']}"
        return game

    def follow(self, server, path):
        connection = server.connect()
        self.addCleanup(connection.close)
        connection.request("GET", path + "/events")
        return connection.getresponse()

    def join_at_once(self, **fields):
        gate = threading.Barrier(CLIENTS)

        def join(number):
            connection = (self.one, self.two)[number % 2].connect()
            self.addCleanup(connection.close)
            connection.connect()
            gate.wait()
            body = {"code": self.code, "name": str(number), **fields}
            connection.request("POST", "/checkers/join", json.dumps(body))
            reply = connection.getresponse()
            return reply.status, json.load(reply)

        with ThreadPoolExecutor(CLIENTS) as pool:
            return list(pool.map(join, range(CLIENTS)))

    def actions(self):
        entries = self.ask(self.one, "GET", self.watcher + "/history")["entries"]
        return [entry["action"] for entry in entries]

    def assert_hears_of_the_loss_within_a_second(self, stream, deadline):
        due = max(deadline, time.time())  # A restart may have taken longer than the clock.
        while (game := event_data(read_event(stream)))["status"] != "over":
            pass
        self.assertLess(time.time() - due, 1)
        self.assertEqual((game["winner"], game["reason"], game["version"]), ("bottom", "time", 2))
        self.assertEqual(game["players"]["top"]["clock_ms"], 0)
        self.assertAlmostEqual(seconds_of(game["updated_at"]), deadline, 3)

    def test_of_many_who_join_at_once_one_gets_the_seat(self):
        self.start_both()
        for _ in range(5):
            self.create()
            replies = self.join_at_once()
            self.assertEqual(Counter((status, body["code"]) for status, body in replies),
                             {(201, None): 1, (409, "full"): CLIENTS - 1})
            winner = [status for status, _ in replies].index(201)
            for server in (self.one, self.two):
                game = self.ask(server, "GET", f"/checkers/{replies[winner][1]['id']}")
                self.assertEqual(game["players"]["bottom"]["name"], str(winner))
                self.assertEqual((game["version"], game["side"]), (1, "bottom"))

    def test_one_player_who_joins_many_times_at_once_gets_one_id(self):
        self.start_both()
        self.create()
        replies = self.join_at_once(player=PLAYER)
        self.assertEqual(Counter(status for status, _ in replies), {201: 1, 200: CLIENTS - 1})
        self.assertEqual(len({body["id"] for _, body in replies}), 1)

    def everything_said_to(self, server, path):
        reads = ["", "?brief=true", "?version=0", "?version=1", "?version=99", "?wait_after=0",
                 "/history", *(f"?format={name}" for name in ("text", "svg", "pdn", "fen"))]
        replies = [server.request("GET", path + rest) for rest in reads]
        self.assertEqual(Counter(reply.status for reply in replies), {200: len(reads) - 1, 422: 1})
        replies += [server.request("POST", f"{path}/{action}", body) for action, body in
                    (("move", {"move": "1-5"}), ("undo", None), ("hint", None))]
        replies.append(server.request("DELETE", path))
        return b"".join(bytes(reply.headers) + reply.body for reply in replies)

    def test_no_one_is_given_an_id_or_a_code_that_is_not_theirs(self):
        self.start_both()
        self.create(name="Grace")
        streams = {path: self.follow(self.two, path) for path in (self.creator, self.watcher)}
        said = {self.watcher: self.one.request("GET", self.watcher + "?format=text").body}
        joined = self.join()
        said[self.guest] = json.dumps(joined).encode()
        streams[self.guest] = self.follow(self.one, self.guest)
        said[self.creator] = self.one.request("POST", self.creator + "/move", b"move=11-15").body
        said[self.guest] += self.two.request("POST", self.guest + "/move", b"move=22-18").body
        for path, stream in streams.items():
            while event_data(event := read_event(stream))["version"] < 3:
                said[path] += event
            said[path] += event + self.everything_said_to(self.two, path)
        said["/metrics"] = self.one.request("GET", "/metrics").body
        said["the store"] = self.stop_and_dump_store()
        said["the log"] = (self.folder / "log").read_bytes()
        self.assertIn(b"/checkers/join", said["the log"])

        # A seat's id starts with the watch id, and ends with its secret.
        owners = {self.creator[-26:]: [self.creator], self.guest[-26:]: [self.guest],
                  self.code: [self.creator], PLAYER: []}
        for secret, owner in owners.items():
            self.assertEqual([who for who in said if secret.encode() in said[who]], owner)

    def stop_and_dump_store(self):
        for server in {self.one, self.two}:
            server.stop()
        return b"".join(path.read_bytes() for path in self.folder.glob("store*"))

    def test_a_silent_player_loses_on_time_once_and_all_hear_of_it(self):
        self.start_both()
        self.create(clock_ms=CLOCK_MS)
        streams = [self.follow(server, self.watcher) for server in (self.one, self.two)]
        time.sleep(0.1)  # The clock does not run yet.
        deadline = seconds_of(self.join()["updated_at"]) + CLOCK_MS / 1000
        for stream in (self.follow(self.two, self.guest), *streams):
            self.assert_hears_of_the_loss_within_a_second(stream, deadline)
        self.assertEqual(self.actions(), ["create", "join", "timeout"])

    def test_a_late_move_is_refused_though_no_one_has_looked(self):
        self.start_both()
        self.create(clock_ms=CLOCK_MS)
        self.join()
        time.sleep(CLOCK_MS / 1000)
        refusal = self.ask(self.one, "POST", self.creator + "/move", {"move": "11-15"}, 409)
        self.assertEqual(refusal["code"], "game_over")
        game = self.ask(self.two, "GET", self.guest)
        self.assertEqual((game["reason"], game["plies"]), ("time", 0))

    def test_a_player_gets_the_same_seat_after_the_codes_first_expiry(self):
        self.start_both("--session-ttl", "1s")
        self.create()
        first_expiry = time.time() + 2
        seat = self.join()["id"]
        while time.time() < first_expiry + 1.1:  # Expired logs are removed once a second.
            time.sleep(0.25)
            turn = self.ask(self.one, "GET", self.watcher)
            mover = self.creator if turn["turn"] == "top" else self.guest
            self.ask(self.one, "POST", mover + "/move", {"move": turn["legal_moves"][0]["move"]})
        self.assertEqual(self.join(200)["id"], seat)


class InMemory(TwoPeople, unittest.TestCase):
    store = "memory"


class OnSqlite(TwoPeople, unittest.TestCase):
    @property
    def store(self):
        return f"sqlite:{self.folder}/store.db"

    def test_a_clock_runs_on_through_a_crash(self):
        self.start_both()
        self.create(clock_ms=CLOCK_MS)
        joined = self.join()
        self.one.kill()
        self.start_both()
        self.assert_hears_of_the_loss_within_a_second(
            self.follow(self.two, self.guest), seconds_of(joined["updated_at"]) + CLOCK_MS / 1000)
        self.one.kill()
        self.start_both()
        self.assertEqual(self.actions(), ["create", "join", "timeout"])
        self.assertEqual(self.join(200)["id"], joined["id"])


class OnTwoServers(TwoPeople, unittest.TestCase):
    def start_both(self, *flags):
        self.redis = self.enterContext(Redis("--rdbcompression", "no"))
        self.store = self.redis.url
        self.one, self.two = self.start(*flags), self.start(*flags)

    def stop_and_dump_store(self):
        super().stop_and_dump_store()
        self.redis.command("SAVE")
        return Path(self.redis.folder.name, "dump.rdb").read_bytes()


if __name__ == "__main__":
    unittest.main()
