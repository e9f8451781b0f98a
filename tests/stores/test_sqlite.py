"""The SQLite store's promises, held against the real server: refusals, crashes, full disks,
damage and expiry. KILL_ROUNDS sets how often the server is killed."""

import contextlib
import http.client
import os
import random
import resource
import sqlite3
import tempfile
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.server import Server, failed_start, wait_until

KILL_ROUNDS = int(os.environ.get("KILL_ROUNDS", "4"))
CLIENTS = 6
MEGABYTE = 2**20
PLACES_PER_LOG = 2**26
BRIEF = {"brief": True}


def points_of(version, count):
    return [[version / 2**20, i / count] for i in range(count)]


class Player:
    """Fills a quadtree with points that follow from the version, so it knows what must be there."""

    def __init__(self, server, points=3):
        self.path = server.request("POST", "/quadtrees").headers["Location"]
        self.version = 0
        self.points = points

    def move(self, server):
        body = {"points": points_of(self.version + 1, self.points)}
        reply = server.request("POST", self.path + "/insert", body, BRIEF)
        self.version += reply.status == 200
        return reply

    def stored_points(self, server):
        found = server.request("GET", self.path + "/query", query={"limit": 100000}).json
        return [[point["x"], point["y"]] for point in found["points"]]

    def play_until_cut_off(self, server):
        with contextlib.suppress(OSError, http.client.HTTPException):
            while (reply := self.move(server)).status == 200:
                pass
            raise AssertionError(reply.body)


class StoreTestCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.file = self.folder / "games.db"

    def serving(self, *flags, file=None):
        return Server("--store", f"sqlite:{file or self.file}", "--threads", "2",
                      "--rate-limit", "0", *flags)

    def sql(self, statement, *parameters):
        with contextlib.closing(sqlite3.connect(self.file, isolation_level=None)) as database:
            return database.execute(statement, parameters).fetchall()

    def assert_holds(self, server, player, unanswered=0):
        version = server.request("GET", player.path, query=BRIEF).json["version"]
        self.assertIn(version - player.version, range(unanswered + 1))
        expected = [p for v in range(1, version + 1) for p in points_of(v, player.points)]
        self.assertTrue(player.stored_points(server) == expected, player.path)
        player.version = version


class Starting(StoreTestCase):
    def files(self):
        return {path: path.read_bytes() for path in self.folder.iterdir() if path.is_file()}

    def assert_refused(self, reason, path=None, status=1):
        before = self.files()
        place = f"sqlite:{self.file if path is None else path}"
        ended_with, complaint = failed_start("--store", place)
        self.assertEqual(ended_with, status, complaint)
        self.assertIn(reason, complaint)
        self.assertTrue(self.files() == before)

    def test_a_new_file_is_private_and_says_what_it_is(self):
        with self.serving() as server:
            Player(server)
            modes = {path.name: path.stat().st_mode & 0o777 for path in self.folder.iterdir()}
        self.assertEqual(modes, {"games.db": 0o600, "games.db-wal": 0o600, "games.db-shm": 0o600})
        self.assertEqual(list(self.folder.iterdir()), [self.file])
        self.assertEqual(self.sql("SELECT * FROM pragma_application_id, pragma_user_version, "
                                  "pragma_journal_mode"),
                         [(int.from_bytes(b"PZLD", "big"), 1, "wal")])

    def test_a_newer_format_is_refused(self):
        with self.serving():
            pass
        self.sql("PRAGMA user_version = 2")
        self.assert_refused("has format 2, and this puzzled reads format 1")

    def test_another_programs_database_is_refused(self):
        self.sql("CREATE TABLE recipes (name)")
        self.assert_refused("another program's database")
        self.sql("PRAGMA journal_mode = WAL")
        self.assert_refused("another program's database")

    def test_a_file_that_is_no_database_is_refused(self):
        for text in ("x", "a shopping list\n" * 100):
            self.file.write_text(text)
            self.assert_refused("is not an SQLite database")

    def test_a_path_that_cannot_be_written_is_refused(self):
        self.assert_refused("No such file or directory", self.folder / "absent" / "games.db")
        self.assert_refused("Is a directory", self.folder)
        os.mkfifo(self.folder / "pipe")
        self.assert_refused("not a regular file", self.folder / "pipe")
        self.assert_refused("needs a path", "", status=2)

    @unittest.skipIf(os.geteuid() == 0, "root may write any file")
    def test_a_read_only_file_is_refused(self):
        self.file.touch(0o400)
        self.assert_refused("Permission denied")

    def test_a_second_server_is_refused_under_any_name_for_the_file(self):
        with self.serving() as server:
            player = Player(server)
            link = self.folder / "link.db"
            link.symlink_to(self.file)
            self.assert_refused("another server is using")
            self.assert_refused("another server is using", link)
            self.assertEqual(player.move(server).status, 200)

    def test_starting_reads_no_more_of_a_large_store_than_of_an_empty_one(self):
        def bytes_read_to_start():
            with self.serving() as server:
                return int(Path(f"/proc/{server.process.pid}/io").read_text().split()[1])

        empty = bytes_read_to_start()
        self.sql("WITH RECURSIVE n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n LIMIT 50000) "
                 "INSERT INTO logs SELECT i, randomblob(16), 1, ?1, ?1 FROM n", 2**62)
        self.assertLess(bytes_read_to_start(), empty + self.file.stat().st_size // 10)


class Surviving(StoreTestCase):
    def test_a_kill_keeps_every_answered_change_and_no_half_of_another(self):
        chance = random.Random(7)
        everyone, players = [], []
        for _ in range(KILL_ROUNDS):
            with self.serving() as server, ThreadPoolExecutor(CLIENTS) as pool:
                for player in players:
                    self.assert_holds(server, player, unanswered=1)
                # Half keep playing. Some changes span several pages, so a kill could tear them.
                fresh = [Player(server, chance.choice((1, 3, 400))) for _ in range(CLIENTS)]
                players = ([p for p in players if p.version * p.points < 10000][-CLIENTS // 2:]
                           + fresh)[:CLIENTS]
                everyone += [player for player in fresh if player in players]
                games = [pool.submit(player.play_until_cut_off, server) for player in players]
                try:
                    wait_until(lambda: any(player.version for player in everyone))
                    time.sleep(chance.uniform(0.005, 0.1))
                finally:
                    server.kill()
                for game in games:
                    game.result()
        with self.serving() as server:
            for player in everyone:
                self.assert_holds(server, player, unanswered=int(player in players))
        self.assertGreater(sum(player.version for player in everyone), 0)
        self.assertEqual(self.sql("PRAGMA integrity_check"), [("ok",)])

    def test_a_deletion_survives_a_kill(self):
        with self.serving() as server:
            player = Player(server)
            self.assertEqual(server.request("DELETE", player.path).status, 204)
            server.kill()
        with self.serving() as server:
            self.assertEqual(server.request("GET", player.path).status, 404)
        self.assertEqual(self.sql("SELECT count(*) FROM records"), [(0,)])

    def test_a_full_disk_refuses_changes_and_loses_nothing(self):
        def limit_files(size):
            resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE,
                             (size, resource.RLIM_INFINITY))

        def fill(player):
            return next(reply for _ in range(200) if (reply := player.move(server)).status != 200)

        with self.serving() as server, ThreadPoolExecutor(CLIENTS) as pool:
            players = [Player(server, 400) for _ in range(CLIENTS)]
            limit_files(MEGABYTE // 4)
            for reply in pool.map(fill, players):
                self.assertEqual(reply.status, 503)
                self.assertIn("the store is full", reply.json["detail"])
            for player in players:
                self.assert_holds(server, player)
            limit_files(resource.RLIM_INFINITY)
            self.assertEqual(players[0].move(server).status, 200)
            limit_files(MEGABYTE // 4)
            self.assertEqual(fill(players[1]).status, 503)
            server.kill()
        with self.serving() as server:
            for player in players:
                self.assert_holds(server, player)

    def test_damage_fails_that_session_alone(self):
        harms = ["DELETE FROM records WHERE place = ?",
                 "DELETE FROM records WHERE place = ? + 2",
                 "DELETE FROM records WHERE place = ? - 1",
                 "UPDATE records SET checksum = checksum + 1 WHERE place = ?",
                 "UPDATE records SET bytes = substr(bytes, 2) WHERE place = ?",
                 "UPDATE records SET (bytes, checksum) = (SELECT bytes, checksum FROM records "
                 "WHERE place = ?1 + 1) WHERE place = ?1"]
        with self.serving() as server:
            *harmed, sound = players = [Player(server) for _ in range(len(harms) + 1)]
            for player in players * 3:
                player.move(server)
        for log, harm in enumerate(harms, 1):
            self.sql(harm, log * PLACES_PER_LOG + 1)
        with self.serving() as server:
            for player, harm in zip(harmed, harms):
                for reply in (server.request("GET", player.path), player.move(server)):
                    self.assertEqual(reply.status, 500, harm)
                    self.assertIn("damaged", reply.json["detail"])
            self.assertEqual(sound.move(server).status, 200)
            self.assert_holds(server, sound)


class Growing(StoreTestCase):
    def test_the_store_can_be_far_larger_than_memory(self):
        limit = 4 * MEGABYTE
        labels = ["x" * 100] * 500

        def insert(server, number):
            path = server.request("POST", "/quadtrees").headers["Location"]
            body = {"points": points_of(number, len(labels)), "labels": labels}
            self.assertEqual(server.request("POST", path + "/insert", body, BRIEF).status, 200)
            return path

        with self.serving("--max-memory", str(limit)) as server:
            paths = [insert(server, number) for number in range(400)]
            for number, path in enumerate(paths):
                found = server.request("GET", path + "/query", query={"limit": 1}).json
                self.assertEqual((found["total"], found["points"][0]["x"]), (500, number / 2**20))
        self.assertGreater(self.file.stat().st_size, 5 * limit)

    def test_expired_sessions_are_deleted_and_their_space_is_reused(self):
        with self.serving("--session-ttl", "0") as server:
            kept = Player(server)
        with self.serving("--session-ttl", "1") as server:
            for _ in range(2):
                for _ in range(150):
                    Player(server, 400).move(server)
                wait_until(lambda: self.sql("SELECT count(*) FROM records") == [(1,)])
            self.assert_holds(server, kept)
        # Each change takes more than a page, so without reuse there would be over 400.
        self.assertLess(self.sql("PRAGMA page_count")[0][0], 400)
        self.assertEqual(self.sql("SELECT count(*) FROM logs"), [(1,)])

    def test_a_session_in_play_outlives_its_first_expiry(self):
        with self.serving("--session-ttl", "2") as server:
            player = Player(server)
            first = self.sql("SELECT due FROM logs")
            wait_until(lambda: player.move(server).status != 200
                       or self.sql("SELECT due FROM logs") != first)
            self.assertGreater(self.sql("SELECT due FROM logs"), first)
            self.assertEqual(player.move(server).status, 200)
