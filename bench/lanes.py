"""How long short work takes beside the largest, and how soon a reset ends the largest."""

import itertools
import random
import re
import socket
import struct
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from threading import Event

from bench.support.client import Client, Fields, encode
from bench.support.report import Failure, Row, at_most, percentile
from bench.support.server import HOST, Server, serve

THREADS = 2
LONG_CLIENTS = THREADS + 1  # so that long work always waits too
FLAGS = ("--threads", str(THREADS), "--max-memory", "8G")
SECONDS_BESIDE = 3
SECONDS_BETWEEN_HINTS = 0.005
HINT_TARGET_MS = 50
RESET_TARGET_MS = 100
RESET_AFTER_SECONDS = [0.05, 0.15, 0.4]
POSITIONS = 50

EXPERT: Fields = {"rows": 16, "cols": 30, "mines": 99}
LARGEST_MAZE: Fields = {"width": 2000, "height": 2000}

# Prepares what it needs, and gives the request that takes long.
Work = Callable[[Client], bytes]


def create(client: Client, kind: str, fields: Fields | None = None) -> str:
    return client.request("POST", f"/{kind}?brief=true", fields).location


def no_guess_board(client: Client) -> bytes:
    game = create(client, "mines", {"rows": 1000, "cols": 1000, "mines": 400_000, "no_guess": True})
    return encode("POST", f"{game}/click?brief=true", {"row": 500, "col": 500})


def solver(client: Client) -> bytes:
    game = create(client, "mines", {"rows": 1000, "cols": 1000, "mines": 120_000, "seed": 1})
    return encode("POST", f"{game}/solve?brief=true")


def maze(_: Client) -> bytes:
    return encode("POST", "/mazes?brief=true", {**LARGEST_MAZE, "generator": "aldous-broder"})


def search(client: Client) -> bytes:
    session = create(client, "mazes", {**LARGEST_MAZE, "generator": "sidewinder", "loops": 0.1})
    return encode("POST", f"{session}/solve?brief=true", {"algorithm": "astar"})


def insert(client: Client) -> bytes:
    return encode("POST", f"{create(client, 'quadtrees')}/insert?brief=true", {"random": 5_000_000})


def point_import(_: Client) -> bytes:
    chance = random.Random(1)
    rows = "x,y\n" + "".join(f"{chance.random()},{chance.random()}\n" for _ in range(2000)) * 1000
    return (f"POST /quadtrees/import?brief=true HTTP/1.1\r\nHost: {HOST}\r\n"
            f"Content-Length: {len(rows)}\r\n\r\n{rows}").encode()


def tree_of(client: Client, points: int) -> str:
    tree = create(client, "quadtrees")
    client.request("POST", f"{tree}/insert?brief=true", {"random": points})
    return tree


def replay(client: Client) -> bytes:
    tree = tree_of(client, 2_000_000)
    client.request("POST", f"{tree}/reset")
    return encode("GET", f"{tree}?version=1&brief=true")


def export(client: Client) -> bytes:
    return encode("GET", f"{tree_of(client, 1_000_000)}?format=csv")


LONG_WORK: list[Work] = [no_guess_board, solver, maze, search, insert, point_import, replay, export]


def games_that_need_odds(client: Client) -> Iterator[str]:
    """Expert games, each played until its hint is a guess."""
    for seed in itertools.count():
        game = create(client, "mines", {**EXPERT, "seed": seed})
        cell: Fields = {"row": 8, "col": 15}
        while client.request("POST", f"{game}/click?brief=true", cell).json["status"] == "playing":
            hint = client.request("POST", f"{game}/hint?brief=true").json["hint"]
            if hint["mine_probability"] > 0:
                yield game
                break
            cell = {"row": hint["row"], "col": hint["col"]}


def reset(client: Client) -> None:
    client.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    client.close()


def repeat(server: Server, work: Work, has_begun: Event, stop: Event) -> None:
    with Client(server) as client:
        while not stop.is_set():
            request = work(client)
            has_begun.set()
            client.socket.sendall(request)
            client.receive()


def hints_beside(work: Work) -> list[float]:
    times: list[float] = []
    has_begun, stop = Event(), Event()
    with serve(*FLAGS) as server, Client(server) as client, ThreadPoolExecutor() as pool:
        games = itertools.cycle(list(itertools.islice(games_that_need_odds(client), POSITIONS)))
        others = [pool.submit(repeat, server, work, has_begun, stop) for _ in range(LONG_CLIENTS)]
        try:
            if not has_begun.wait(60):
                raise Failure("the long work did not begin")
            end = time.perf_counter() + SECONDS_BESIDE
            while (start := time.perf_counter()) < end:
                client.request("POST", f"{next(games)}/hint")
                times.append((time.perf_counter() - start) * 1000)
                time.sleep(SECONDS_BETWEEN_HINTS)
        finally:
            stop.set()
        for other in others:
            other.result()
    return times


def is_alone(client: Client) -> bool:
    """A connection is counted until its work has ended."""
    return bool(re.search(rb"connections 1\n", client.request("GET", "/metrics").body))


def reset_milliseconds(server: Server, work: Work, delay: float) -> float:
    with Client(server) as watcher, Client(server) as client:
        client.socket.sendall(work(client))
        time.sleep(delay)
        reset(client)
        start = time.perf_counter()
        while not is_alone(watcher):
            time.sleep(0.002)
        return (time.perf_counter() - start) * 1000


def measure() -> Iterator[Row]:
    for work in LONG_WORK:
        name = work.__name__.replace("_", " ")
        yield at_most(f"{name}: a hint beside it, 99th percentile",
                      percentile(hints_beside(work), 99), HINT_TARGET_MS, "ms")
        with serve(*FLAGS) as server:
            slowest = max(reset_milliseconds(server, work, each) for each in RESET_AFTER_SECONDS)
        yield at_most(f"{name}: its end after a reset", slowest, RESET_TARGET_MS, "ms")
