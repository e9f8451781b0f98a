"""Readers that stop, or are slow, over real sockets."""

import contextlib
import http.client
import resource
import socket
import time
import unittest
from pathlib import Path
from unittest import mock

from tests.support.server import ENVIRONMENT, TIMEOUT_SECONDS, Server, wait_until

MEGABYTE = 1 << 20
LABEL = "x" * 250
STALLED_READERS = 8


def insert(server, tree, count):
    points = [[n % 97, n / 100] for n in range(count)]
    return server.request("POST", f"{tree}/insert", {"points": points, "labels": [LABEL] * count})


def new_tree(server, thousands=0):
    made = server.request("POST", "/quadtrees", {"bounds": [0, 0, 100, 100]})
    assert made.status == 201, made
    tree = made.headers["Location"]
    for _ in range(thousands):
        assert insert(server, tree, 1000).status == 200
    return tree


def gauge(server, name):
    lines = server.request("GET", "/metrics").body.decode().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(f"puzzled_{name} "))


def has_spool_file(server):
    for descriptor in Path(f"/proc/{server.process.pid}/fd").iterdir():
        with contextlib.suppress(FileNotFoundError):  # It has been closed meanwhile.
            if "puzzled-reply" in descriptor.readlink().name:
                return True
    return False


class LargeReplies(unittest.TestCase):
    def start(self, *flags):
        return self.enterContext(Server("--threads", "2", *flags))

    def stall(self, server, path):
        """Returns a response of which only the headers have been read."""
        host, port = server.address.rsplit(":", 1)
        with socket.socket() as line:
            line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 32 * 1024)
            line.settimeout(TIMEOUT_SECONDS)
            line.connect((host, int(port)))
            line.sendall(f"GET {path} HTTP/1.1\r\nHost: test\r\n\r\n".encode())
            response = self.enterContext(http.client.HTTPResponse(line))
        response.begin()
        return response

    def assert_all_is_given_back(self, server):
        wait_until(lambda: gauge(server, "spool_used_bytes") == 0)
        wait_until(lambda: gauge(server, "reply_memory_bytes") == 0)
        wait_until(lambda: not has_spool_file(server))

    def test_stalled_readers_take_no_memory_and_keep_their_version(self):
        server = self.start("--max-memory", "48M")
        tree = new_tree(server, 24)
        export = f"{tree}?format=geojson"
        whole = server.request("GET", export).body
        self.assert_all_is_given_back(server)
        before = gauge(server, "memory_used_bytes")
        readers = [self.stall(server, export) for _ in range(STALLED_READERS)]
        self.assertEqual({reader.status for reader in readers}, {200})
        self.assertGreater(gauge(server, "spool_used_bytes"), 48 * MEGABYTE)
        self.assertLess(gauge(server, "memory_used_bytes"), before + MEGABYTE)
        new_tree(server)
        self.assertEqual(insert(server, tree, 1).status, 200)
        self.assertTrue(readers[0].read() == whole)
        for reader in readers:
            reader.close()
        self.assert_all_is_given_back(server)

    def test_a_stalled_stream_keeps_its_frame_in_a_file(self):
        server = self.start()
        made = server.request("POST", "/mazes", {"width": 2000, "height": 2000})
        game = made.headers["Location"]
        server.request("POST", f"{game}/solve?brief=true")  # writing its path takes scratch
        self.assert_all_is_given_back(server)
        reader = self.stall(server, f"{game}/events")
        wait_until(lambda: gauge(server, "spool_used_bytes") > MEGABYTE)
        event = [reader.readline() for _ in range(3)][-1]
        self.assertTrue(event == b"data: " + server.request("GET", game).body)
        reader.close()
        self.assert_all_is_given_back(server)

    def test_a_stalled_reader_is_dropped_and_a_slow_one_is_not(self):
        server = self.start("--request-timeout", "1s")
        export = f"{new_tree(server, 24)}?format=geojson"
        whole = server.request("GET", export).body
        stalled, slow = self.stall(server, export), self.stall(server, export)
        pieces = []
        for _ in range(30):
            pieces.append(slow.read(64 * 1024))
            time.sleep(0.1)
        self.assertTrue(b"".join(pieces) + slow.read() == whole)
        self.assert_all_is_given_back(server)
        with self.assertRaises((http.client.IncompleteRead, ConnectionResetError)):
            stalled.read()

    def test_writers_that_take_scratch_write_the_same_in_a_file_as_in_memory(self):
        server = self.start()
        made = server.request("POST", "/mazes", {"width": 1000, "height": 1000, "seed": 1})
        game = made.headers["Location"]
        server.request("POST", f"{game}/solve?brief=true")
        in_file = server.request("GET", game).body
        self.assertEqual(gauge(server, "spool_failures_total"), 0)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, 0))
        self.assertTrue(server.request("GET", game).body == in_file)
        self.assertGreater(gauge(server, "spool_failures_total"), 0)
        self.assert_all_is_given_back(server)

    def test_head_gives_the_length_and_keeps_no_file(self):
        server = self.start()
        export = f"{new_tree(server, 8)}?format=csv"
        length = server.request("HEAD", export).headers["Content-Length"]
        self.assertEqual(int(length), len(server.request("GET", export).body))
        self.assert_all_is_given_back(server)

    def assert_a_further_reply_is_refused(self, server):
        tree = new_tree(server, 24)
        export = f"{tree}?format=geojson"
        readers = [self.stall(server, export) for _ in range(STALLED_READERS)]
        self.assertEqual((readers[0].status, readers[-1].status), (200, 503))
        self.assertIn(b"--max-spool", readers[-1].read())
        self.assertGreater(gauge(server, "spool_failures_total"), 0)
        self.assertLessEqual(gauge(server, "reply_memory_bytes"), 16 * MEGABYTE)
        new_tree(server)
        self.assertEqual(insert(server, tree, 1).status, 200)
        for reader in readers:
            reader.close()
        self.assert_all_is_given_back(server)
        self.assertEqual(server.request("GET", export).status, 200)

    def test_a_full_spool_refuses_only_large_replies(self):
        self.assert_a_further_reply_is_refused(self.start("--max-memory=64M", "--max-spool=20M"))

    def test_without_a_folder_replies_get_a_share_of_the_memory(self):
        with mock.patch.dict(ENVIRONMENT, TMPDIR="/nonexistent"):
            self.assert_a_further_reply_is_refused(self.start("--max-memory", "64M"))

    def test_a_reply_that_outgrows_its_file_goes_on_in_memory(self):
        server = self.start("--max-memory", "64M")
        export = f"{new_tree(server, 24)}?format=geojson"
        whole = server.request("GET", export).body
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (3 * MEGABYTE, 3 * MEGABYTE))
        self.assertTrue(server.request("GET", export).body == whole)
        self.assert_a_further_reply_is_refused(server)

    def test_a_tree_that_has_filled_the_memory_is_exported(self):
        server = self.start("--max-memory", "32M")
        tree = new_tree(server)
        count = 0
        while (reply := insert(server, tree, 400)).status == 200:
            count += 400
        self.assertEqual(reply.status, 503)
        for name in ("csv", "geojson"):
            export = server.request("GET", f"{tree}?format={name}")
            self.assertEqual(export.body.count(LABEL.encode()), count, export.body[:200])
        for name in ("json", "text", "svg"):
            self.assertEqual(server.request("GET", f"{tree}?format={name}").status, 200, name)
