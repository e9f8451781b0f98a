"""Quadtrees of a million points beside Boost.Geometry and nanoflann."""

import subprocess
from collections import defaultdict
from collections.abc import Iterator

from bench.support.report import Row
from bench.support.server import BUILD

ADVISED_CAPACITY = "32"
CAPACITIES = [ADVISED_CAPACITY, "1"]
TIMES_AS_FAST = {"insert": 4, "box": 1, "nearest": 1, "earth": 1}
MOST_TIMES_THE_PLANE = 3


def measure() -> Iterator[Row]:
    printed = subprocess.check_output([str(BUILD / "bench/quadtree"), *CAPACITIES], text=True)
    races: dict[tuple[str, str], dict[str, float]] = defaultdict(dict)
    for spread, work, name, microseconds in map(str.split, printed.splitlines()):
        races[spread, work][name] = float(microseconds)
    for (spread, work), times in races.items():
        peers = {name: time for name, time in times.items() if name not in CAPACITIES}
        for name, time in peers.items():
            yield Row(f"{work}, {spread}: {name}", f"{time:.2f} µs")
        for capacity in CAPACITIES:
            ratio = min(peers.values()) / times[capacity]
            target = TIMES_AS_FAST[work] if capacity == ADVISED_CAPACITY else 0
            yield Row(f"  capacity {capacity}", f"{times[capacity]:.2f} µs, {ratio:.2f}× as fast",
                      f"at least {target}×" if target else "", ratio >= target)
            if work == "earth":
                cost = times[capacity] / races[spread, "nearest"][capacity]
                yield Row("    beside the plane", f"{cost:.2f}× the time",
                          f"at most {MOST_TIMES_THE_PLANE}×", cost <= MOST_TIMES_THE_PLANE)
