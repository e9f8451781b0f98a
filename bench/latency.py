"""How long a click takes while the largest mazes keep every worker busy."""

import itertools
import os
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

from bench.support.client import Client, Fields
from bench.support.games import find_safe_clicks
from bench.support.report import Failure, Row, at_most, percentile
from bench.support.server import Server, serve

GAMES = 200
CLICKS_A_GAME = 10
CLICKS_A_SECOND = 200
TARGET_MS = 20

LARGEST_MAZE: Fields = {"width": 2000, "height": 2000}

# Fixed, so that the mazes fit in the default --max-memory on a machine with many CPUs.
THREADS = min(4, len(os.sched_getaffinity(0)))
MAZE_CLIENTS = THREADS + 1  # one more than the workers, so that none is idle
PLAYERS = THREADS * 2  # connections go to the event loops in turn, so these reach all


def solve_mazes(server: Server, stop: Event) -> int:
    """Makes and solves mazes, with whole replies, until told to stop. Gives their count."""
    algorithms = itertools.cycle(["bfs", "dfs"])
    count = 0
    with Client(server) as client:
        while not stop.is_set():
            maze = client.request("POST", "/mazes", LARGEST_MAZE).location
            client.request("POST", f"{maze}/solve", {"algorithm": next(algorithms)})
            if client.request("GET", f"{maze}?brief=true").json["search"]["status"] != "solved":
                raise Failure("a maze was left unsolved")
            client.request("DELETE", maze)
            count += 1
    return count


def plan_clicks(client: Client) -> list[tuple[str, Fields]]:
    plan = []
    for seed in range(GAMES):
        game = find_safe_clicks(client, seed, CLICKS_A_GAME)
        session = client.request("POST", "/mines", game.creation).location
        plan += [(f"{session}/click", click) for click in game.clicks]
    return plan


def time_clicks(players: list[Client], plan: list[tuple[str, Fields]]) -> list[float]:
    """Counts from when each click was due, so that a pause is charged to all that it delays."""
    delays_ms = []
    start = time.perf_counter()
    for index, (path, click) in enumerate(plan):
        due = start + index / CLICKS_A_SECOND
        time.sleep(max(0, due - time.perf_counter()))
        players[index % len(players)].request("POST", path, click)
        delays_ms.append((time.perf_counter() - due) * 1e3)
    return delays_ms


def measure() -> Iterator[Row]:
    stop = Event()
    with serve("--threads", str(THREADS)) as server, ExitStack() as stack:
        players = [stack.enter_context(Client(server)) for _ in range(PLAYERS)]
        plan = plan_clicks(players[0])
        with ThreadPoolExecutor(MAZE_CLIENTS) as pool:
            solvers = [pool.submit(solve_mazes, server, stop) for _ in range(MAZE_CLIENTS)]
            try:
                delays_ms = time_clicks(players, plan)
            finally:
                stop.set()
        mazes = sum(solver.result() for solver in solvers)
    yield at_most("clicks beside the largest mazes, 99th percentile",
                  percentile(delays_ms, 99), TARGET_MS, "ms")
    yield Row("  median", f"{percentile(delays_ms, 50):.1f} ms")
    yield Row(f"  slowest of {len(delays_ms):,}", f"{max(delays_ms):.1f} ms")
    yield Row("  mazes made and solved meanwhile", f"{mazes}")
