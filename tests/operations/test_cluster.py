"""Behind docker/nginx.conf, no answered change is lost and none is applied twice, while servers
are killed and Redis is restarted and paused.

The clients insert labelled points. A point's id is its place in the log, so the final tree gives
the one order of changes that every reply has to fit."""

import http.client
import itertools
import json
import threading
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from tests.support.nginx import nginx
from tests.support.redis import Redis
from tests.support.server import TIMEOUT_SECONDS, Server, event_data, free_port, read_event

CLIENTS, TREES = 16, 2
# A session knows the keys of its last 100 changes, so the clients wait for each other before a
# tree has had that many.
CHANGES_PER_ROUND = 100 // (CLIENTS // TREES)


@dataclass
class Insert:
    tree: str
    label: str
    if_match: int | None
    began: float
    ended: float
    attempts: int
    status: int
    reply: dict


class Cluster(unittest.TestCase):
    def setUp(self):
        self.redis = self.enterContext(Redis("--appendonly", "yes", "--appendfsync", "always"))
        self.servers = [self.start(free_port()), self.start(free_port())]
        self.port = free_port()
        config = Path("docker/nginx.conf").read_text(encoding="utf-8")
        config = config.replace("listen 8080", f"listen 127.0.0.1:{self.port}")
        for number, server in enumerate(self.servers, 1):
            config = config.replace(f"server-{number}:8080", server.address)
        main = Path("docker/nginx-main.conf").read_text(encoding="utf-8")
        top_level = main.partition("http {")[0]
        self.enterContext(nginx(f"error_log stderr crit;\n{config}", self.port, top_level))
        self.history = []
        self.is_over = threading.Event()

    def start(self, port):
        return self.enterContext(Server("--store", self.redis.url, "--port", str(port),
                                        "--threads", "2", "--trust-proxy", "127.0.0.1"))

    def connect(self):
        return http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)

    def insist(self, method, path, body=None, headers=None):
        """Repeats a request until it is answered. Gives the attempts, the status and the JSON."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        for attempt in itertools.count(1):
            connection = self.connect()
            try:
                connection.request(method, path, body and json.dumps(body), headers or {})
                response = connection.getresponse()
                if response.status not in (429, 502, 503, 504):
                    return attempt, response.status, json.load(response)
            except (ConnectionError, http.client.IncompleteRead):
                pass
            finally:
                connection.close()
            self.assertLess(time.monotonic(), deadline, "the cluster did not recover")
            time.sleep(0.05)

    def create(self, kind):
        return f"/{kind}/{self.insist('POST', f'/{kind}')[2]['id']}"

    def play_round(self, tree, name):
        """Every third insert is conditional on a version just read."""
        for number in range(CHANGES_PER_ROUND):
            label, began = f"{name}-{number}", time.monotonic()
            headers, version = {"Idempotency-Key": label}, None
            if number % 3 == 0:
                version = self.insist("GET", tree)[2]["version"]
                headers["If-Match"] = f'"{version}"'
            point = {"x": began % 1, "y": number / CHANGES_PER_ROUND, "label": label}
            answer = self.insist("POST", f"{tree}/insert", point, headers)
            self.history.append(Insert(tree, label, version, began, time.monotonic(), *answer))

    def play(self, trees):
        with ThreadPoolExecutor(CLIENTS) as pool:
            for first in itertools.count(step=CLIENTS):
                if self.is_over.is_set():
                    return
                names = range(first, first + CLIENTS)
                list(pool.map(self.play_round, itertools.cycle(trees), names))

    def kill_server(self, number):
        victim = self.servers[number]
        victim.kill()
        time.sleep(0.3)
        self.servers[number] = self.start(victim.address.rpartition(":")[2])

    def pause_redis(self):
        """Until the servers have given up on their calls, which Redis then carries out."""
        self.redis.pause()
        try:
            self.assertEqual(self.servers[0].request("GET", "/readyz").status, 503)
            time.sleep(0.3)
        finally:
            self.redis.resume()

    def let_clients_work(self, playing):
        goal = len(self.history) + 300
        while len(self.history) < goal and not playing.done():
            time.sleep(0.01)

    def check(self, tree):
        listings = [server.request("GET", f"{tree}/query?limit=100000").json["points"]
                    for server in self.servers]
        self.assertEqual(*listings)
        inserts = [each for each in self.history if each.tree == tree]
        self.assertEqual({each.status for each in inserts}, {200, 412})
        applied = sorted((each for each in inserts if each.status == 200),
                         key=lambda each: each.reply["first_id"])
        self.assertEqual([(point["id"], point["label"]) for point in listings[0]],
                         [(each.reply["first_id"], each.label) for each in applied])
        latest_start = 0
        for place, each in enumerate(applied):
            self.assertIn(each.if_match, (None, place), each)
            self.assertEqual(each.reply["count"], each.reply["version"], each)
            self.assertIn(each.reply["version"], range(place + 1, len(applied) + 1), each)
            self.assertGreater(each.ended, latest_start, f"{each} follows a later request")
            latest_start = max(latest_start, each.began)
        for each in inserts:
            if each.status == 412:
                self.assertLess(applied[each.if_match].began, each.ended, f"{each} had no rival")

    def test_every_answered_change_is_there_once(self):
        trees = [self.create("quadtrees") for _ in range(TREES)]
        faults = [lambda: self.kill_server(0), self.redis.restart, lambda: self.kill_server(1),
                  self.pause_redis]
        with ThreadPoolExecutor(1) as background:
            playing = background.submit(self.play, trees)
            try:
                for fault in faults * 2:
                    self.let_clients_work(playing)
                    fault()
                self.let_clients_work(playing)
            finally:
                self.is_over.set()
            playing.result()
        self.assertTrue(any(each.attempts > 1 for each in self.history), "no fault was felt")
        for tree in trees:
            self.check(tree)

    def test_a_stream_passes_at_once_whichever_server_makes_the_change(self):
        tree = self.create("bsts")
        connection = self.connect()
        self.addCleanup(connection.close)
        connection.request("GET", f"{tree}/events", headers={"Accept-Encoding": "gzip"})
        stream = connection.getresponse()
        self.assertEqual(event_data(read_event(stream))["version"], 0)
        for version, server in enumerate(self.servers, 1):
            server.request("POST", f"{tree}/insert", {"value": version})
            self.assertEqual(event_data(read_event(stream))["version"], version)

    def test_while_one_server_is_down_the_other_takes_every_request(self):
        self.servers[0].stop()
        for _ in range(6):
            self.assertEqual(self.insist("POST", "/bsts")[:2], (1, 201))
