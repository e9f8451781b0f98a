"""The leaves of the game tree of checkers, against the published counts and rapid-draughts."""

import subprocess
from collections.abc import Iterator
from statistics import median

from bench.support.report import Failure, Row
from bench.support.server import BUILD

# By Aart Bik, for depths 1 to 12.
PUBLISHED = [7, 49, 302, 1469, 7361, 36768, 179740, 845931, 3963680, 18391564, 85242128, 388623673]
COMPARED_DEPTH = 9
ROUNDS = 3

OURS = [str(BUILD / "bench" / "perft")]
PEER = ["node", "bench/peers/perft.js"]


def seconds_for(program: list[str], depth: int) -> float:
    leaves, seconds = subprocess.check_output([*program, str(depth)]).split()
    if int(leaves) != PUBLISHED[depth - 1]:
        raise Failure(f"{program[-1]} counts {int(leaves)} leaves at depth {depth}")
    return float(seconds)


def describe_rate(depth: int, seconds: float) -> str:
    return f"{PUBLISHED[depth - 1] / seconds / 1e6:.1f} million leaves/s"


def measure() -> Iterator[Row]:
    deepest = len(PUBLISHED)
    times = [seconds_for(OURS, depth) for depth in range(1, deepest + 1)]
    yield Row(f"depth {deepest}, with every count right", describe_rate(deepest, times[-1]))
    rounds = [(seconds_for(OURS, COMPARED_DEPTH), seconds_for(PEER, COMPARED_DEPTH))
              for _ in range(ROUNDS)]
    ours, theirs = (median(each[side] for each in rounds) for side in (0, 1))
    ratio = theirs / ours
    yield Row(f"depth {COMPARED_DEPTH}", f"{ratio:.0f} times as fast", "at least 20", ratio >= 20)
    yield Row("  rapid-draughts", describe_rate(COMPARED_DEPTH, theirs))
