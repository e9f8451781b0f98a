"""How long a racer's progress takes to reach the streams of all the racers."""

import random
import re
import selectors
import time
from collections.abc import Iterator
from contextlib import ExitStack
from statistics import median

from bench.contests.known_layouts import cells_of, create_contest
from bench.support.client import Client, Stream
from bench.support.report import Failure, Row, at_most
from bench.support.server import Server, serve

RACERS = 100
MOVES_A_SECOND = 5
TARGET_MS = 250
GRACE_SECONDS = 2  # to listen after the last move

# Each of its 50 clicks opens one cell, so every fifth is another tenth of progress.
LAYOUT = [".*" * 5, "*." * 5] * 5
CLICKS = list(cells_of(LAYOUT, "."))
CLICKS_A_CHANGE = len(CLICKS) // 10


class Listener:
    """Notes when each version is first heard. Parsing the events would make Python the limit."""

    def __init__(self, stream: Stream, version: int) -> None:
        self.socket = stream.socket
        self.first_version = version + 1
        self.unread = b""
        self.heard_at: list[float] = []

    def read(self) -> None:
        received = self.socket.recv(1 << 20)
        if not received:
            raise Failure("a stream closed during the race")
        events, _, self.unread = (self.unread + received).rpartition(b"\n\n")
        if versions := re.findall(rb"\nid: (\d+)\n", events):
            news = int(versions[-1]) + 1 - self.first_version - len(self.heard_at)
            self.heard_at += [time.perf_counter()] * news


def listen_until(selector: selectors.BaseSelector, moment: float) -> None:
    while True:
        for key, _ in selector.select(moment - time.perf_counter()):
            key.data.read()
        if time.perf_counter() >= moment:
            return


def run(racers: list[tuple[Client, str]], listeners: list[Listener]) -> list[float]:
    """Returns when each move that makes progress was due. The replies are read afterwards."""
    chance = random.Random(1)
    start = time.perf_counter()
    phases = [chance.random() for _ in racers]
    moves = sorted((start + (turn + phase) / MOVES_A_SECOND, turn, racer)
                   for racer, phase in enumerate(phases) for turn in range(len(CLICKS)))
    with selectors.DefaultSelector() as selector:
        for listener in listeners:
            selector.register(listener.socket, selectors.EVENT_READ, listener)
        for due, turn, racer in moves:
            listen_until(selector, due)
            client, game = racers[racer]
            client.send("POST", f"{game}/click?brief=true", CLICKS[turn])
        listen_until(selector, time.perf_counter() + GRACE_SECONDS)
    for client, _ in racers:
        if [client.receive() for _ in CLICKS][-1].json["status"] != "won":
            raise Failure("a racer did not win")
    return [due for due, turn, _ in moves if (turn + 1) % CLICKS_A_CHANGE == 0]


def delays_ms(server: Server) -> list[float]:
    with ExitStack() as stack:
        host = stack.enter_context(Client(server))
        contest = create_contest(host, LAYOUT, CLICKS[0], "race")
        joins = host.pipeline(contest.join(f"racer {number}") for number in range(RACERS))
        racers = [(stack.enter_context(Client(server)), reply.location) for reply in joins]
        streams = [stack.enter_context(Stream(server, contest.path)) for _ in racers]
        opening = host.request("POST", f"{contest.path}/start").json["version"] + 1
        for stream in streams:
            stream.wait_for_version(opening)
        listeners = [Listener(stream, opening) for stream in streams]
        changes = run(racers, listeners)
    if any(len(listener.heard_at) < len(changes) for listener in listeners):
        raise Failure(f"a stream heard fewer than the {len(changes)} changes")
    return [1e3 * (max(listener.heard_at[number] for listener in listeners) - due)
            for number, due in enumerate(changes)]


def measure() -> Iterator[Row]:
    with serve() as server:
        delays = delays_ms(server)
    yield at_most(f"a change heard by {RACERS} racers, worst of {len(delays):,}", max(delays),
                  TARGET_MS, "ms")
    yield Row("  median", f"{median(delays):.1f} ms")
