"""What a contest of 100,000 costs over one of 100, and what loading it after a restart takes."""

import random
import re
import time
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

from bench.contests.known_layouts import Contest, cells_of, create_contest
from bench.support.client import Client, Reply, encode
from bench.support.disk import scratch_folder
from bench.support.redis import serve_redis
from bench.support.report import Failure, Row, at_most, ratio_under
from bench.support.server import HOST, Server, serve

LARGE, SMALL = 100_000, 100
SAMPLES = 300
SAMPLES_A_SMALL_CONTEST = 10  # its last entrants
CONNECTIONS, PIPELINED = 32, 25  # for filling; a durable store syncs once for all connections
NAME = "a name of forty letters, which is a lot."

MOST_RATIO = 2
MOST_BYTES = 200
MOST_LOAD_MS = 1000
MOST_WAIT_MS = 50

LAYOUT = [".*", "*."]
FIRST, LAST = cells_of(LAYOUT, ".")


def send_over(clients: list[Client], requests: list[bytes]) -> list[Reply]:
    shares = [requests[number::len(clients)] for number in range(len(clients))]
    for client, share in zip(clients, shares):
        client.socket.sendall(b"".join(share))
    return [client.receive() for client, share in zip(clients, shares) for _ in share]


def contest_of_winners(clients: list[Client], count: int) -> Contest:
    contest = create_contest(clients[0], LAYOUT, FIRST)
    batch = len(clients) * PIPELINED
    for joined in range(0, count, batch):
        joins = [contest.join(NAME)] * min(batch, count - joined)
        games = [reply.location for reply in send_over(clients, joins)]
        for cell in FIRST, LAST:
            send_over(clients, [encode("POST", f"{game}/click?brief=true", cell) for game in games])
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


def compare_sizes(store: str, server: Server) -> tuple[list[Row], Contest]:
    chance = random.Random(1)
    times: dict[str, list[tuple[float, float]]] = defaultdict(list)
    with ExitStack() as stack:
        clients = [stack.enter_context(Client(server)) for _ in range(CONNECTIONS)]
        large = contest_of_winners(clients, LARGE - SAMPLES)
        for _ in range(0, SAMPLES, SAMPLES_A_SMALL_CONTEST):
            small = contest_of_winners(clients, SMALL - SAMPLES_A_SMALL_CONTEST)
            for _ in range(SAMPLES_A_SMALL_CONTEST):
                in_large = time_an_entrant(clients[0], large, chance)
                for work, in_small in time_an_entrant(clients[0], small, chance).items():
                    times[work].append((in_large[work], in_small))
    return [ratio_under(f"{store}: {work}, {LARGE:,} entrants over {SMALL}",
                        median(pair[0] for pair in pairs), median(pair[1] for pair in pairs),
                        MOST_RATIO) for work, pairs in times.items()], large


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
        waits = []
        while not reading.done():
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
    with serve("--store", store) as server:
        rows, contest = compare_sizes(name, server)
    yield from rows
    if store != "memory":
        with serve("--store", store) as server:
            yield from first_read(name, server, contest)


def measure() -> Iterator[Row]:
    yield from measure_store("memory", "memory")
    with scratch_folder() as folder:
        yield from measure_store("SQLite", f"sqlite:{folder}/games.db")
    with scratch_folder() as folder, serve_redis(folder, "everysec") as redis:
        yield from measure_store("Redis", f"redis://{HOST}:{redis.port}")
