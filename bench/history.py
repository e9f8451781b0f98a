"""One entry of a long log's history, beside the same entry of a short log's."""

import random
from collections.abc import Iterator
from statistics import median

from bench.support.client import Client, Fields, encode
from bench.support.report import Failure, Row, ratio_under
from bench.support.server import serve
from bench.support.stores import empty_stores

LARGE_CHANGES = 800  # of 107 kB each
SMALL_CHANGES = 10  # after each large one
REQUESTS = 300
MOST_RATIO = 3


def grow_tree(client: Client, large_changes: int) -> str:
    rng = random.Random(0)
    tree = client.request("POST", "/quadtrees").location
    path = f"{tree}/insert?brief=true"
    for _ in range(large_changes):
        large: Fields = {"points": [[rng.random(), rng.random()] for _ in range(400)],
                         "labels": ["x" * 250] * 400}
        client.request("POST", path, large)
        client.pipeline([encode("POST", path, {"random": 1})] * SMALL_CHANGES)
    return tree


def read_entry(client: Client, tree: str, version: int) -> float:
    after = f"&after={version - 1}" if version else ""
    reply, elapsed = client.timed("GET", f"{tree}/history?limit=1{after}")
    if [entry["version"] for entry in reply.json["entries"]] != [version]:
        raise Failure(f"the history did not give version {version} alone")
    return elapsed


def compare(name: str, place: str) -> Iterator[Row]:
    middle = 1 + LARGE_CHANGES // 2 * (1 + SMALL_CHANGES)
    with serve("--store", place) as server, Client(server) as client:
        long, short = grow_tree(client, LARGE_CHANGES), grow_tree(client, 1)
        for entry, in_long, in_short in ("first", 0, 0), ("middle", middle, 1):
            pairs = [(read_entry(client, long, in_long), read_entry(client, short, in_short))
                     for _ in range(REQUESTS)]
            slow, quick = (median(times) for times in zip(*pairs))
            yield ratio_under(f"the {entry} entry, {name}", slow, quick, MOST_RATIO)


def measure() -> Iterator[Row]:
    with empty_stores() as stores:
        for name, place in stores.items():
            yield from compare(name, place)
