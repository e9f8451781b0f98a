"""Undo after 200,000 changes, over undo after 100, for each kind."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import median

from bench.support.client import Client, Fields, encode
from bench.support.report import Failure, Row, ratio_under
from bench.support.server import serve

SHORT, LONG = 100, 200_000
ROUNDS = 15
IN_A_ROW = 10
MOST_RATIO = 3

Change = tuple[str, Fields]


@dataclass(frozen=True)
class Kind:
    name: str
    creation: Fields
    change: Callable[[int], Change]  # by its number in the history
    larger_actions: tuple[str, ...] = ()  # whose undo is timed too


def insert_point(number: int) -> Change:
    rng = random.Random(number)
    return "insert", {"x": rng.random(), "y": rng.random()}


def insert_or_remove_value(number: int) -> Change:
    """A search tree holds too few values to grow with every change."""
    return "remove" if number % 2 else "insert", {"value": number // 2 % 1000 * 2 + 1}


KINDS = [
    Kind("mines", {"preset": "classic-expert", "seed": "bench"},
         lambda number: ("mark", {"row": number % 16, "col": number % 29})),
    Kind("mazes", {"width": 1000, "height": 1000, "seed": "bench"},
         lambda _: ("step", {"algorithm": "bfs"}), ("solve", "reset")),
    Kind("quadtrees", {}, insert_point),
    Kind("bsts", {"values": random.Random(0).sample(range(0, 2000, 2), 1000)},
         insert_or_remove_value),
]


def make_changes(client: Client, session: str, changes: list[Change]) -> None:
    before = client.request("GET", f"{session}?brief=1").json["version"]
    client.pipeline(encode("POST", f"{session}/{action}?brief=1", fields)
                    for action, fields in changes)
    if client.request("GET", f"{session}?brief=1").json["version"] != before + len(changes):
        raise Failure(f"some requests to {session} changed nothing")


def session_after(client: Client, kind: Kind, length: int) -> str:
    session = client.request("POST", f"/{kind.name}?brief=1", kind.creation).location
    make_changes(client, session, [kind.change(number) for number in range(length)])
    return session


def undo_microseconds(client: Client, session: str) -> float:
    return client.timed("POST", f"{session}/undo?brief=1")[1]


def time_undos(client: Client, kind: Kind, session: str, length: int) -> dict[str, float]:
    """Makes changes and takes them all back, so the session is left as it was."""
    make_changes(client, session, [kind.change(length + number) for number in range(IN_A_ROW)])
    undos = [undo_microseconds(client, session) for _ in range(IN_A_ROW)]
    times = {"one undo": undos[0], f"{IN_A_ROW} in a row": sum(undos)}
    for action in kind.larger_actions:
        make_changes(client, session, [(action, {})])
        times[f"undo of a {action}"] = undo_microseconds(client, session)
    return times


def compare(client: Client, kind: Kind) -> Iterator[Row]:
    long = session_after(client, kind, LONG)
    shorts, longs = [], []
    for _ in range(ROUNDS):
        short = session_after(client, kind, SHORT)  # anew, since undos lengthen a log too
        shorts.append(time_undos(client, kind, short, SHORT))
        longs.append(time_undos(client, kind, long, LONG))
        client.request("DELETE", short)
    for work in shorts[0]:
        small, large = (median(each[work] for each in rounds) for rounds in (shorts, longs))
        yield ratio_under(f"{kind.name}: {work}", large, small, MOST_RATIO)


def measure() -> Iterator[Row]:
    for kind in KINDS:
        with serve() as server, Client(server) as client:
            yield from compare(client, kind)
