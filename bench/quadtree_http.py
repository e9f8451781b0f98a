"""One request to a tree of a million points, beside the same to a tree of a thousand."""

import random
import statistics
from collections.abc import Iterator

from bench.quadtree import CAPACITIES
from bench.support.client import Client, Fields
from bench.support.report import Row, ratio_under
from bench.support.server import serve

SIZES = (1_000, 1_000_000)
REQUESTS = 500
MOST_RATIO = 2


def requests_of(number: int) -> dict[str, tuple[str, str, Fields | None]]:
    """Each insert has a removal, so the trees keep their size."""
    rng = random.Random(number)
    return {
        "insert": ("POST", "insert", {"x": rng.random(), "y": rng.random()}),
        "nearest": ("GET", f"nearest?k=10&x={rng.random()}&y={rng.random()}", None),
        "move": ("POST", "move", {"ids": [number], "points": [[rng.random(), rng.random()]]}),
        "remove": ("POST", "remove", {"ids": [number]}),
    }


def compare(client: Client, capacity: int) -> Iterator[Row]:
    trees = {}
    for size in SIZES:
        trees[size] = client.request("POST", "/quadtrees", {"capacity": capacity}).location
        client.request("POST", f"{trees[size]}/insert", {"random": size, "seed": "bench"})
    times: dict[tuple[str, int], list[float]] = {}
    for number in range(REQUESTS):
        for work, (method, route, fields) in requests_of(number).items():
            for size, tree in trees.items():
                _, elapsed = client.timed(method, f"{tree}/{route}", fields)
                times.setdefault((work, size), []).append(elapsed)
    for work in requests_of(0):
        small, large = (statistics.median(times[work, size]) for size in SIZES)
        yield ratio_under(f"one {work}, capacity {capacity}", large, small, MOST_RATIO)


def measure() -> Iterator[Row]:
    with serve() as server, Client(server) as client:
        for capacity in CAPACITIES:
            yield from compare(client, int(capacity))
