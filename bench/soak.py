"""Whether memory stays flat under a steady, mixed load with expiry on."""

import os
import random
import statistics
import time
from collections import deque
from collections.abc import Callable, Iterator

from bench.support.client import Client, Fields, Stream
from bench.support.report import Failure, Row, at_most
from bench.support.server import Server, serve

TTL_SECONDS = 3
SESSIONS_A_SECOND = 100

# A stream is read again this long after its session's last change, when it must have ended.
LINGER_SECONDS = TTL_SECONDS + 2

# The first third of a run is left for memory to settle, which takes a few session lifetimes.
LEAST_SECONDS = 6 * LINGER_SECONDS

# Resident memory varies by less than this without any leak.
TARGET_GROWTH_PERCENT = 5

# How a session is created, its actions (of which the first is a change), and a read.
Actions = list[tuple[str, Fields]]
Visit = tuple[Fields, Actions, str]


def mines(chance: random.Random) -> Visit:
    cell: Fields = {"row": chance.randrange(16), "col": chance.randrange(30)}
    actions: Actions = [("mark", cell), ("undo", {}), ("click", cell)]
    return {"preset": "classic-expert"}, actions, "?version=1"


def mazes(chance: random.Random) -> Visit:
    size: Fields = {"width": chance.randint(5, 100), "height": chance.randint(5, 100)}
    return size, [("step", {"count": 20}), ("solve", {"algorithm": "dfs"})], "/exits?x=0&y=0"


def quadtrees(chance: random.Random) -> Visit:
    points: Fields = {"random": chance.randint(1, 1000)}
    actions: Actions = [("insert", points), ("reset", {}), ("undo", {})]
    return {}, actions, "/query?x=0.5&y=0.5&radius=0.2"


def bsts(chance: random.Random) -> Visit:
    values = chance.sample(range(1000), 50)
    actions: Actions = [("insert", {"value": -1}), ("remove", {"value": -1})]
    return {"values": values}, actions, "/find?value=7"


KINDS: list[Callable[[random.Random], Visit]] = [mines, mazes, quadtrees, bsts]


def visit(server: Server, chance: random.Random) -> Stream | None:
    """Plays one watched session. Gives its stream if that is to stay open until the end."""
    kind = chance.choice(KINDS)
    creation, actions, read = kind(chance)
    with Client(server) as player, Client(server) as poller:
        session = player.request("POST", f"/{kind.__name__}", creation).location
        stream = Stream(server, session)
        poller.send("GET", f"{session}?wait_after=0")
        for action, fields in actions:
            version = player.request("POST", f"{session}/{action}", fields).json["version"]
        if poller.receive().json["version"] == 0:
            raise Failure("a long poll missed a change")
        stream.wait_for_version(version)
        poller.send("GET", f"{session}?wait_after={version}")  # and leaves without the answer
        for suffix in (read, "/history", "?format=text", "?format=svg"):
            player.request("GET", session + suffix)
        if chance.random() < 1 / 4:
            player.request("DELETE", session)
    if chance.random() < 1 / 2:
        return stream
    stream.close()
    return None


def check_ended(stream: Stream) -> None:
    with stream:
        if stream.next_event()[b"event"] != b"end":
            raise Failure("a stream outlived its session")


def run_load(server: Server, seconds: int) -> list[float]:
    """Gives the resident memory after each second's visits."""
    chance = random.Random(0)
    lingering: deque[tuple[float, Stream]] = deque()
    samples = []
    start = time.monotonic()
    for count in range(1, seconds * SESSIONS_A_SECOND + 1):
        time.sleep(max(0, start + count / SESSIONS_A_SECOND - time.monotonic()))
        if stream := visit(server, chance):
            lingering.append((time.monotonic() + LINGER_SECONDS, stream))
        while lingering and lingering[0][0] < time.monotonic():
            check_ended(lingering.popleft()[1])
        if count % SESSIONS_A_SECOND == 0:
            samples.append(server.resident_megabytes())
    for _, stream in lingering:
        check_ended(stream)
    return samples


def measure() -> Iterator[Row]:
    seconds = int(os.environ.get("SOAK_SECONDS", "60"))
    if seconds < LEAST_SECONDS:
        raise Failure(f"SOAK_SECONDS is {seconds}, but must be at least {LEAST_SECONDS}")
    with serve("--session-ttl", f"{TTL_SECONDS}s") as server:
        samples = run_load(server, seconds)
        cpu = server.cpu_seconds()
    third = seconds // 3
    middle, last = statistics.median(samples[third:-third]), statistics.median(samples[-third:])
    yield at_most(f"memory growth in {seconds} s of mixed load",
                  (last / middle - 1) * 100, TARGET_GROWTH_PERCENT, "%")
    yield Row("  middle third, last, peak", f"{middle:.1f}, {last:.1f}, {max(samples):.1f} MB")
    yield Row("  sessions played, with no request refused", f"{seconds * SESSIONS_A_SECOND:,}")
    yield Row("  server CPU", f"{cpu / seconds:.0%} of a core")
