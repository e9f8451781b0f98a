"""What a contest of 100,000 costs over one of 100, and what loading it after a restart takes."""

import os
import random
import re
import shutil
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import median

from bench.contests.known_layouts import Contest, cells_of, create_contest
from bench.support.client import Client, encode
from bench.support.filling import many_clients, send_over
from bench.support.report import Failure, Row, at_most, ratio_under
from bench.support.server import Server, serve
from bench.support.stores import empty_stores

LARGE, SMALL = 100_000, 100
SAMPLES = 300
SAMPLES_A_SMALL_CONTEST = 10  # its last entrants
PIPELINED = 25  # on each connection
NAME = "a name of forty letters, which is a lot."

MOST_RATIO = 2
MOST_BYTES = 200
MOST_LOAD_MS = 1000
MOST_WAIT_MS = 50

LAYOUT = [".*", "*."]
FIRST, LAST = cells_of(LAYOUT, ".")


def contest_of_winners(clients: list[Client], count: int) -> Contest:
    contest = create_contest(clients[0], LAYOUT, FIRST)
    batch = len(clients) * PIPELINED
    for joined in range(0, count, batch):
        joins = [contest.join(NAME)] * min(batch, count - joined)
        games = [reply.location for reply in send_over(clients, joins)]
        for cell in FIRST, LAST:
            send_over(clients, [encode("POST", f"{game}/click?brief=true", cell) for game in games])
    return contest


def fill(server: Server) -> Contest:
    with many_clients(server) as clients:
        return contest_of_winners(clients, LARGE - SAMPLES)


def fill_in_memory(file: Path) -> Contest:
    """A contest syncs for each join and finish, which on a disk can take many minutes in all. So
    its SQLite file is made in /dev/shm, and then copied to the disk that is measured."""
    with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
        with serve("--store", f"sqlite:{folder}/{file.name}") as server:
            contest = fill(server)
        shutil.copytree(folder, file.parent, dirs_exist_ok=True)
    with file.open("rb") as copy:
        os.fsync(copy.fileno())  # or the first change would wait for all of it
    return contest


def time_an_entrant(client: Client, contest: Contest, chance: random.Random) -> dict[str, float]:
    joined, join = client.timed("POST", "/contests/join", {"code": contest.code, "name": NAME})
    client.request("POST", f"{joined.location}/click", FIRST)
    won, finish = client.timed("POST", f"{joined.location}/click", LAST)
    page = f"{contest.path}/standings?limit=10"
    leaders, top = client.timed("GET", page)
    _, around = client.timed("GET", f"{page}&around={chance.randint(1, leaders.json['total'])}")
    if won.json["status"] != "won":
        raise Failure("an entrant did not win")
    return {"a join": join, "a finish": finish, "the top ten": top, "?around=": around}


def compare_sizes(store: str, server: Server, large: Contest) -> Iterator[Row]:
    chance = random.Random(1)
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with many_clients(server) as clients:
        for _ in range(0, SAMPLES, SAMPLES_A_SMALL_CONTEST):
            small = contest_of_winners(clients, SMALL - SAMPLES_A_SMALL_CONTEST)
            for _ in range(SAMPLES_A_SMALL_CONTEST):
                in_large = time_an_entrant(clients[0], large, chance)
                for work, in_small in time_an_entrant(clients[0], small, chance).items():
                    times[work].append((in_large[work], in_small))
    for work, pairs in times.items():
        slow, quick = (median(each) for each in zip(*pairs))
        yield ratio_under(f"{store}: {work}, {LARGE:,} entrants over {SMALL}", slow, quick,
                          MOST_RATIO)


def counted_bytes(client: Client) -> int:
    metric = re.search(rb"^puzzled_memory_used_bytes (\d+)", client.request("GET", "/metrics").body,
                       re.MULTILINE)
    if not metric:
        raise Failure("/metrics does not tell the memory in use")
    return int(metric[1])


def first_read(store: str, server: Server, contest: Contest) -> Iterator[Row]:
    with Client(server) as reader, Client(server) as other, ThreadPoolExecutor(1) as pool:
        game = other.request("POST", "/mines").location
        idle = counted_bytes(other)
        reading = pool.submit(reader.timed, "GET", contest.path)
        waits: list[float] = []
        while not (waits and reading.done()):
            waits.append(other.timed("GET", game)[1])
            time.sleep(0.002)
        reply, microseconds = reading.result()
        grown = counted_bytes(other) - idle
    if (reply.json["entrants"], reply.json["finished"]) != (LARGE, LARGE):
        raise Failure(f"the contest came back as {reply.body.decode()}")
    yield at_most(f"{store}: first read after a restart", microseconds / 1e3, MOST_LOAD_MS, "ms")
    yield at_most(f"  slowest of {len(waits)} other reads meanwhile", max(waits) / 1e3,
                  MOST_WAIT_MS, "ms")
    yield at_most("  memory an entrant", grown / LARGE, MOST_BYTES, "bytes")


def measure_store(name: str, store: str) -> Iterator[Row]:
    scheme, _, file = store.partition(":")
    filled = fill_in_memory(Path(file)) if scheme == "sqlite" else None
    with serve("--store", store) as server:
        contest = filled or fill(server)
        yield from compare_sizes(name, server, contest)
    if store != "memory":
        with serve("--store", store) as server:
            yield from first_read(name, server, contest)


def measure() -> Iterator[Row]:
    with empty_stores() as stores:
        for name, place in stores.items():
            yield from measure_store(name, place)
