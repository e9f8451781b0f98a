"""A full store refuses growth alone, tells its operator once each way, and recovers by itself."""

import contextlib
import re
import resource
import shlex
import sqlite3
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.support.clock import moved_clock
from tests.support.redis import Redis
from tests.support.server import BINARY, Server, failed_start, wait_until

MEGABYTE = 2**20
OWN_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]


def gauge(server, name):
    metrics = server.request("GET", "/metrics").body.decode()
    return int(re.search(rf"^puzzled_{name} (\d+)$", metrics, re.MULTILINE)[1])


def insert(server, tree, count):
    """Each point takes about 270 bytes of the store."""
    body = {"points": [[i / count, 0.5] for i in range(count)], "labels": ["x" * 250] * count}
    return server.request("POST", tree + "/insert", body, {"brief": True})


def new_tree(server):
    return server.request("POST", "/quadtrees").headers["Location"]


def fill(server):
    """Grows trees by ever smaller steps. Gives them and the last refusal."""
    trees = []
    for count in (400, 40, 4):
        for _ in range(500):
            reply = server.request("POST", "/quadtrees")
            if reply.status == 201:
                trees.append(reply.headers["Location"])
                reply = insert(server, trees[-1], count)
            if reply.status != 200:
                break
    return trees, reply


class FullStoreTestCase(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.log = self.enterContext(tempfile.NamedTemporaryFile())
        self.sqlite = ("--store", f"sqlite:{self.folder}/games.db")

    def serving(self, *flags, binary=BINARY):
        return Server("--threads", "2", "--rate-limit", "0", *flags, stderr=self.log, binary=binary)

    def notices(self):
        return re.findall("the store .*", Path(self.log.name).read_text())

    def assert_recovers_by_deleting(self, server, cause):
        self.assertEqual(gauge(server, "store_full"), 0)
        trees, refusal = fill(server)
        self.assertEqual(refusal.status, 503)
        wait_until(self.notices)
        self.assertEqual(gauge(server, "store_full"), 1)
        self.assertEqual(server.request("GET", "/readyz").json,
                         {"status": "ok", "store_full": True})
        self.assertEqual(server.request("GET", trees[0], query={"brief": True}).json["count"], 400)

        self.assertEqual({server.request("DELETE", tree).status for tree in trees}, {204})
        tree = new_tree(server)
        self.assertEqual(insert(server, tree, 400).status, 200)
        wait_until(lambda: len(self.notices()) > 1)
        full, recovered = self.notices()
        self.assertIn(cause, full)
        self.assertEqual(recovered, "the store has room again")
        self.assertEqual(gauge(server, "store_full"), 0)
        self.assertEqual(server.request("GET", "/readyz").json, {"status": "ok"})


class Sqlite(FullStoreTestCase):
    def serving_under_a_file_size_limit(self, *flags):
        server = self.serving(*self.sqlite, *flags)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (2 * MEGABYTE,) * 2)
        return server

    def sql(self, query):
        with contextlib.closing(sqlite3.connect(self.folder / "games.db")) as database:
            return database.execute(query).fetchone()[0]

    def serving_on_a_disk_of(self, size):
        mount = f"mount -t tmpfs -o size={size} tmpfs {self.folder}"
        if subprocess.run([*OWN_MOUNTS, *mount.split()], capture_output=True).returncode:
            self.skipTest("this user cannot mount a tmpfs")
        script = Path(self.enterContext(tempfile.TemporaryDirectory())) / "on_a_small_disk"
        command = [*OWN_MOUNTS, "sh", "-c", mount + ' && exec "$0" "$@"', BINARY]
        script.write_text(f'#!/bin/sh\nexec {shlex.join(command)} "$@"\n')
        script.chmod(0o700)
        return self.serving(*self.sqlite, binary=script)

    def test_a_full_disk(self):
        with self.serving_on_a_disk_of("3m") as server:
            self.assert_recovers_by_deleting(server, "its disk")

    def test_a_file_size_limit(self):
        with self.serving_under_a_file_size_limit() as server:
            self.assert_recovers_by_deleting(server, "file size limit")
        self.assertEqual(self.sql("PRAGMA integrity_check"), "ok")

    def test_expiry_makes_room(self):
        move_clock = self.enterContext(moved_clock())
        with self.serving_under_a_file_size_limit("--session-ttl", "1h") as server:
            self.assertEqual(fill(server)[1].status, 503)
            move_clock(3600)
            wait_until(lambda: gauge(server, "store_used_bytes") < MEGABYTE / 16)
            tree = new_tree(server)
            self.assertEqual(insert(server, tree, 400).status, 200)

    def test_a_log_that_fills_the_disk_by_itself_is_deleted(self):
        with self.serving_on_a_disk_of("12m") as server:
            tree = new_tree(server)
            statuses = (insert(server, tree, 14).status for _ in range(5000))
            self.assertIn(503, statuses)
            self.assertEqual(server.request("DELETE", tree).status, 204)
            self.assertEqual(server.request("GET", tree).status, 404)
            self.assertLess(gauge(server, "store_used_bytes"), MEGABYTE / 16)
            self.assertEqual(insert(server, new_tree(server), 400).status, 200)

    def test_max_store_size(self):
        with self.serving(*self.sqlite, "--max-store-size", "1M") as server:
            self.assertEqual(gauge(server, "store_limit_bytes"), MEGABYTE)
            self.assert_recovers_by_deleting(server, "--max-store-size")
            self.assertIn("--max-store-size", fill(server)[1].json["detail"])
        self.assertTrue(0.95 < (self.folder / "games.db").stat().st_size / MEGABYTE <= 1)


class OtherStores(FullStoreTestCase):
    def test_redis_at_its_maxmemory(self):
        with Redis("--maxmemory", "3mb") as redis, self.serving("--store", redis.url) as server:
            self.assert_recovers_by_deleting(server, "maxmemory")

    def test_memory_at_max_memory(self):
        with self.serving("--max-memory", "8M") as server:
            self.assert_recovers_by_deleting(server, "--max-memory")

    def test_max_store_size_names_what_bounds_them(self):
        status, message = failed_start("--max-store-size", "1G")
        self.assertEqual(status, 2)
        self.assertIn("bound this store with --max-memory", message)
