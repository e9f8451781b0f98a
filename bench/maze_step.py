"""One brief step over HTTP in the largest maze, against one 1,000 times smaller."""

from collections.abc import Iterator
from statistics import median

from bench.support.client import Client, Fields
from bench.support.report import Failure, Row, ratio_under
from bench.support.server import serve

ALGORITHMS = ["dfs", "bfs", "astar", "greedy", "wall-follower"]
SAMPLES = 300
TARGET_RATIO = 2

# Width, height, and the steps taken first, so that the large search has a history to match.
SMALL = (80, 50, 100)
LARGE = (2000, 2000, 100_000)


def step_microseconds(client: Client, maze: str, algorithm: str, count: int = 1) -> float:
    fields: Fields = {"algorithm": algorithm, "count": count}
    reply, microseconds = client.timed("POST", f"{maze}/step?brief=1", fields)
    if reply.json["search"]["status"] != "running":
        raise Failure(f"{algorithm} ended before all its steps were timed")
    return microseconds


def create(client: Client, width: int, height: int) -> str:
    fields: Fields = {"width": width, "height": height, "seed": "bench"}
    return client.request("POST", "/mazes?brief=1", fields).location


def measure() -> Iterator[Row]:
    with serve() as server, Client(server) as client:
        mazes = {create(client, width, height): steps for width, height, steps in (SMALL, LARGE)}
        for algorithm in ALGORITHMS:
            for maze, steps in mazes.items():
                step_microseconds(client, maze, algorithm, steps)
            pairs = [[step_microseconds(client, maze, algorithm) for maze in mazes]
                     for _ in range(SAMPLES)]
            small, large = (median(times) for times in zip(*pairs))
            yield ratio_under(algorithm, large, small, TARGET_RATIO)
