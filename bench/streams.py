"""How long one change takes to reach every open stream of its session."""

import resource
import statistics
import time
from collections.abc import Iterator
from contextlib import ExitStack

from bench.support.client import Client, Stream
from bench.support.games import find_safe_clicks
from bench.support.report import Failure, Row, at_most
from bench.support.server import serve

STREAMS = 10_000
CHANGES = 5
TARGET_MS = 500


def measure() -> Iterator[Row]:
    descriptors, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    if descriptors <= STREAMS:
        raise Failure(f"{STREAMS} streams need more than {descriptors} descriptors: see ulimit -Hn")
    with serve() as server, ExitStack() as stack:
        with Client(server) as client:
            game = find_safe_clicks(client, seed=0, click_count=CHANGES)
            session = client.request("POST", "/mines", game.creation).location
        idle = server.resident_megabytes()
        streams = [stack.enter_context(Stream(server, session)) for _ in range(STREAMS)]
        for stream in streams:
            stream.wait_for_version(0)

        player = stack.enter_context(Client(server))
        cpu_before = server.cpu_seconds()
        delays_ms = []
        for version, click in enumerate(game.clicks, 1):
            start = time.perf_counter()
            player.request("POST", f"{session}/click", click)
            for stream in streams:
                stream.wait_for_version(version)
            delays_ms.append((time.perf_counter() - start) * 1e3)
        cpu = server.cpu_seconds() - cpu_before
        grown = server.resident_megabytes() - idle

    yield at_most(f"a change heard by {STREAMS:,} streams, worst of {CHANGES}",
                  max(delays_ms), TARGET_MS, "ms")
    yield Row("  median", f"{statistics.median(delays_ms):.1f} ms")
    yield Row("  server CPU a change", f"{cpu / CHANGES * 1e3:.0f} ms")
    yield Row("  resident memory a stream", f"{grown * 1e3 / STREAMS:.1f} kB")
