"""Contests at their largest: 100,000 entrants, a race of 100, and clicks in entrants' games."""

from collections.abc import Iterator

from bench.contests import entrant_clicks, large, race
from bench.support.report import Row


def measure() -> Iterator[Row]:
    for part in large, race, entrant_clicks:
        yield from part.measure()
