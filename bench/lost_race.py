"""An insert into a tree of a million that loses a race on Redis, beside one that does not."""

import socket
import socketserver
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from select import select
from statistics import median

from bench.support.client import Client, Fields, Stream
from bench.support.disk import scratch_folder
from bench.support.redis import serve_redis
from bench.support.report import Failure, Row, ratio_under
from bench.support.server import HOST, Server, serve

POINTS = 1_000_000
ROUNDS = 100
MOST_RATIO = 5
ONE_POINT: Fields = {"random": 1}


class Relay(socketserver.ThreadingTCPServer):
    """Stands between a server and Redis. It holds the next append back while a `rival` runs."""

    daemon_threads = True

    def __init__(self, redis: Server) -> None:
        super().__init__((HOST, 0), Forwarder)
        self.redis = redis
        self.rival: Callable[[], object] | None = None
        self.held_microseconds = 0.0

    def before_sending(self, data: bytes) -> None:
        is_append = b"EVALSHA" in data and b":changes:" in data
        if self.rival and is_append:
            rival, self.rival = self.rival, None
            started = time.perf_counter()
            rival()
            self.held_microseconds = 1e6 * (time.perf_counter() - started)


class Forwarder(socketserver.BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with suppress(OSError), socket.create_connection((HOST, self.server.redis.port)) as redis:
            other_end = {self.request: redis, redis: self.request}
            for end in other_end:
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select(list(other_end), [], [])[0][0]).recv(65536):
                self.server.before_sending(data)
                other_end[source].sendall(data)


def compare(relay: Relay, loser: Server, winner: Server) -> Iterator[Row]:
    with Client(loser) as client, Client(winner) as rival:
        tree = client.request("POST", "/quadtrees").location
        path = f"{tree}/insert?brief=true"
        client.request("POST", path, {"random": POINTS, "seed": "bench"})
        with Stream(loser, tree) as near, Stream(winner, tree) as far:
            versions = {stream: [int(stream.next_event()[b"id"])] for stream in (near, far)}
            alone, raced = [], []
            for _ in range(ROUNDS):
                before, elapsed = client.timed("POST", path, ONE_POINT)
                alone.append(elapsed)
                relay.rival = partial(rival.request, "POST", path, ONE_POINT)
                after, elapsed = client.timed("POST", path, ONE_POINT)
                raced.append(elapsed - relay.held_microseconds)
                if after.json["version"] != before.json["version"] + 2:
                    raise Failure("the insert did not lose its race")
                for stream, got in versions.items():
                    while got[-1] < after.json["version"]:
                        got.append(int(stream.next_event()[b"id"]))
    yield ratio_under("an insert that loses a race", median(raced), median(alone), MOST_RATIO)
    skipped = sum(len(set(range(got[0], got[-1])) - set(got)) for got in versions.values())
    yield Row("versions that the two streams skipped", str(skipped), "0", skipped == 0)


def measure() -> Iterator[Row]:
    with scratch_folder() as folder, serve_redis(folder, "everysec") as redis:
        with Relay(redis) as relay:
            threading.Thread(target=relay.serve_forever, daemon=True).start()
            with (serve("--store", f"redis://{HOST}:{relay.server_address[1]}") as loser,
                  serve("--store", f"redis://{HOST}:{redis.port}") as winner):
                yield from compare(relay, loser, winner)
            relay.shutdown()
