"""The resident memory of a million points with default settings, over the released server's."""

import os
import random
from collections.abc import Iterator
from pathlib import Path

from bench.support.client import Client, Fields
from bench.support.report import Failure, Row
from bench.support.server import BINARY, launch, puzzled

POINTS = 1_000_000
BATCH = 1000
MOST_RATIO = 0.6


def megabytes(binary: Path, inserts: list[Fields]) -> float:
    with launch(puzzled(binary=binary)) as server, Client(server) as client:
        tree = client.request("POST", "/quadtrees").location
        idle = server.resident_megabytes()
        for fields in inserts:
            client.request("POST", f"{tree}/insert", fields)
        if (count := client.request("GET", tree).json["count"]) != POINTS:
            raise Failure(f"the tree has {count} points")
        return server.resident_megabytes() - idle


def measure() -> Iterator[Row]:
    released = Path(os.environ["RELEASED"], "build/puzzled")
    draw = random.Random(1).random
    ways: dict[str, list[Fields]] = {
        "from a seed": [{"random": POINTS, "seed": "bench"}],
        # The store in memory then holds their coordinates a second time, in the log.
        "sent": [{"points": [[draw(), draw()] for _ in range(BATCH)]}
                 for _ in range(POINTS // BATCH)],
    }
    for way, inserts in ways.items():
        ours, theirs = megabytes(BINARY, inserts), megabytes(released, inserts)
        yield Row(f"{POINTS:,} points, {way}",
                  f"{ours:.0f} MB / {theirs:.0f} MB = {ours / theirs:.2f}",
                  f"at most {MOST_RATIO}", ours <= MOST_RATIO * theirs)
