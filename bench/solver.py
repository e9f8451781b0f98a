"""How many expert games the solver wins, and how fast."""

import math
import os
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from bench.support.report import Row, at_most
from bench.support.server import BUILD

SEEDS = os.environ.get("SOLVER_SEEDS", "bench")
GAMES = int(os.environ.get("SOLVER_GAMES", 2000))
BATCH = 500
TARGET_MILLISECONDS = 25
TARGETS = {"safe": ("a safe corner", 40.5), "opening": ("an opening at (3, 3)", 53.8)}


def play(rule: str, first: int) -> tuple[int, float]:
    count = min(BATCH, GAMES - first)
    command = [str(BUILD / "bench/solver"), rule, SEEDS, str(first), str(count)]
    won, seconds = subprocess.check_output(command).split()
    return int(won), float(seconds)


def measure() -> Iterator[Row]:
    for rule, (start, target) in TARGETS.items():
        with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
            won, seconds = map(sum, zip(*pool.map(partial(play, rule), range(0, GAMES, BATCH))))
        share = won / GAMES
        margin = 1.96 * math.sqrt(share * (1 - share) / GAMES)
        measured = f"{share:.2%} ({share - margin:.2%} to {share + margin:.2%})"
        # A short run has a wide interval, so it fails only if the target lies above all of it.
        judged = share if SEEDS == "final" else share + margin
        yield Row(f"{GAMES:,} expert games from {start}", measured, f"at least {target} %",
                  judged * 100 >= target)
        yield at_most("  CPU a game", seconds / GAMES * 1000, TARGET_MILLISECONDS, "ms")
