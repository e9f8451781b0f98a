"""What a click costs beside the released commit's server: the rate, and the instructions."""

import os
from collections.abc import Iterator
from pathlib import Path

from bench.clicks import at_least, describe, game_server, run_rounds
from bench.instructions import per_click
from bench.support.report import Row
from bench.support.server import BINARY, puzzled

LEAST_RATE = 1
MOST_INSTRUCTIONS = 1.05


def measure() -> Iterator[Row]:
    released = Path(os.environ["RELEASED"], "build/puzzled")
    rounds = run_rounds({"puzzled": game_server(puzzled()),
                         "released": game_server(puzzled(binary=released))})
    for name in rounds[0]:
        yield from describe(name, [each[name] for each in rounds])
    ratios = [each["puzzled"].per_second / each["released"].per_second for each in rounds]
    yield at_least("our rate over the released", ratios, LEAST_RATE)

    ours, theirs = per_click(BINARY), per_click(released)
    yield Row("instructions a click over the released, in all",
              f"{ours.total / theirs.total:.3f} ({ours.total:,.0f} to {theirs.total:,.0f})")
    yield Row("  in the server's own code",
              f"{ours.own / theirs.own:.3f} ({ours.own:,.0f} to {theirs.own:,.0f})",
              f"at most {MOST_INSTRUCTIONS}", ours.own / theirs.own <= MOST_INSTRUCTIONS)
