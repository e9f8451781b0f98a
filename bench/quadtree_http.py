"""One request to a tree of a million points, beside the same to a tree of a thousand."""

import random
import statistics
from collections.abc import Iterator

from bench.support.client import Client, Fields
from bench.support.report import Row, ratio_under
from bench.support.server import Server, serve

SIZES = (1_000, 1_000_000)
REQUESTS = 500
MOVES = 20_000
MOST_RATIO = 2


def requests_of(number: int) -> dict[str, tuple[str, str, Fields | None]]:
    """Each insert has a removal, so the trees keep their size."""
    rng = random.Random(number)
    return {
        "insert": ("POST", "insert", {"x": rng.random(), "y": rng.random()}),
        "nearest": ("GET", f"nearest?k=10&x={rng.random()}&y={rng.random()}", None),
        "remove": ("POST", "remove", {"ids": [number]}),
    }


def cpu_of_a_move(server: Server, client: Client, tree: str, size: int) -> float:
    """The server's microseconds. It moves the points that the removals left."""
    rng = random.Random(size)
    before = server.cpu_seconds()
    for _ in range(MOVES):
        client.request("POST", f"{tree}/move", {"ids": [rng.randrange(REQUESTS, size + REQUESTS)],
                                                "points": [[rng.random(), rng.random()]]})
    return (server.cpu_seconds() - before) * 1e6 / MOVES


def compare(server: Server, client: Client) -> Iterator[Row]:
    trees = {}
    for size in SIZES:
        trees[size] = client.request("POST", "/quadtrees").location
        client.request("POST", f"{trees[size]}/insert", {"random": size, "seed": "bench"})
    times: dict[tuple[str, int], list[float]] = {}
    for number in range(REQUESTS):
        for work, (method, route, fields) in requests_of(number).items():
            for size, tree in trees.items():
                _, elapsed = client.timed(method, f"{tree}/{route}", fields)
                times.setdefault((work, size), []).append(elapsed)
    for work in requests_of(0):
        small, large = (statistics.median(times[work, size]) for size in SIZES)
        yield ratio_under(f"one {work}", large, small, MOST_RATIO)
    small, large = (cpu_of_a_move(server, client, trees[size], size) for size in SIZES)
    yield ratio_under("one move, CPU", large, small, MOST_RATIO)


def measure() -> Iterator[Row]:
    with serve() as server, Client(server) as client:
        yield from compare(server, client)
