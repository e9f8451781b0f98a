"""The memory that loading a tree of a million points takes, over what the tree then holds."""

import random
import tempfile
from collections.abc import Iterator

from bench.imports import peak_megabytes
from bench.support.client import Client, Fields
from bench.support.report import Failure, Row
from bench.support.server import serve

POINTS = 1_000_000
MOST_RATIO = 1.3


def batch(size: int, rng: random.Random) -> Fields:
    return {"points": [[rng.random(), rng.random()] for _ in range(size)],
            "labels": [f"place {rng.randrange(POINTS)}" for _ in range(size)]}


def store_trees(store: str) -> tuple[dict[str, str], float]:
    """The same points as a log of many entries and as one entry, and the tree's megabytes."""
    rng = random.Random(1)
    with serve("--store", store) as server, Client(server) as client:
        tree = client.request("POST", "/quadtrees").location
        idle = server.resident_megabytes()
        for _ in range(POINTS // 1000):
            client.request("POST", f"{tree}/insert", batch(1000, rng))
        own = server.resident_megabytes() - idle
        copy = client.request("POST", f"{tree}/copy").location
    return {"1,000 inserts": tree, "a copy": copy}, own


def load(store: str, name: str, tree: str, own: float) -> Row:
    with serve("--store", store) as server, Client(server) as client:
        idle = server.resident_megabytes()
        if (count := client.request("GET", tree).json["count"]) != POINTS:
            raise Failure(f"the tree came back with {count} points")
        peak = peak_megabytes(server) - idle
        own = min(own, server.resident_megabytes() - idle)  # Each also holds SQLite's caches.
    return Row(f"loading {POINTS:,} points from {name}",
               f"{peak:.0f} MB / {own:.0f} MB = {peak / own:.2f}", f"under {MOST_RATIO}",
               peak < MOST_RATIO * own)


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        store = f"sqlite:{folder}/trees.db"
        trees, own = store_trees(store)
        for name, tree in trees.items():
            yield load(store, name, tree, own)
