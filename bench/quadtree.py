"""Quadtrees of a million points beside Boost.Geometry and nanoflann."""

import subprocess
from collections import defaultdict
from collections.abc import Iterator

from bench.support.report import Row
from bench.support.server import BUILD

TIMES_AS_FAST = {"insert": 4, "box": 1.5, "nearest": 1.3, "earth": 1}
MOST_TIMES_THE_PLANE = 3


def measure() -> Iterator[Row]:
    printed = subprocess.check_output([str(BUILD / "bench/quadtree")], text=True)
    ours: dict[tuple[str, str], float] = {}
    peers: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for spread, work, name, microseconds in map(str.split, printed.splitlines()):
        if name == "puzzled":
            ours[spread, work] = float(microseconds)
        else:
            peers[spread, work][name] = float(microseconds)
    for (spread, work), own in ours.items():
        for name, time in peers[spread, work].items():
            yield Row(f"{work}, {spread}: {name}", f"{time:.2f} µs")
        ratio = min(peers[spread, work].values()) / own
        yield Row("  puzzled", f"{own:.2f} µs, {ratio:.2f}× as fast",
                  f"at least {TIMES_AS_FAST[work]}×", ratio >= TIMES_AS_FAST[work])
        if work == "earth":
            cost = own / ours[spread, "nearest"]
            yield Row("    beside the plane", f"{cost:.2f}× the time",
                      f"at most {MOST_TIMES_THE_PLANE}×", cost <= MOST_TIMES_THE_PLANE)
