"""Clicks a second in entrants' games over those in ordinary games, on one core."""

import json
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice

from bench.clicks import GAMES, Turn, at_least, describe, figures_of, run_rounds
from bench.contests.known_layouts import create_contest
from bench.support.clicks import LAYOUTS, click_load, create_games, lay_out
from bench.support.client import Client
from bench.support.report import Row
from bench.support.server import Server, serve

LEAST_RATE = 0.9


def join_contests(server: Server, count: int) -> list[str]:
    """Like `create_games`, with a contest for each layout."""
    with Client(server) as client:
        joins = [create_contest(client, layout, json.loads(clicks[0])).join()
                 for layout, clicks in map(lay_out, range(LAYOUTS))]
        return [reply.location for reply in client.pipeline(islice(cycle(joins), count))]


@contextmanager
def playing(make_games: Callable[[Server, int], list[str]]) -> Iterator[Turn]:
    """An entrant's game cannot be deleted, so neither server is rid of its old games."""
    with serve("--max-memory", "4G") as server:
        yield lambda: figures_of(click_load(server, make_games(server, GAMES), 1), server)


def measure() -> Iterator[Row]:
    ours, plain = "clicks in entrants' games", "ordinary clicks"
    rounds = run_rounds({ours: playing(join_contests), plain: playing(create_games)})
    for name in rounds[0]:
        yield from describe(name, [each[name] for each in rounds])
    ratios = [each[ours].per_second / each[plain].per_second for each in rounds]
    yield at_least(f"{ours} over {plain}", ratios, LEAST_RATE)
