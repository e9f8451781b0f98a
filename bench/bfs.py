"""Breadth-first search through every cell of the largest maze, beside SciPy."""

import subprocess
import time
from collections.abc import Iterator
from importlib import import_module
from statistics import median
from typing import Any

from bench.support.report import Failure, Row
from bench.support.server import BUILD

SIDE = 2000
CELLS = SIDE * SIDE
ROUNDS = 5
LEAST_RATIO = 2

# A name, and the percentage of a perfect maze's walls that are then opened.
MAZES = [("perfect", 0), ("a tenth of the walls opened", 10), ("no walls", 100)]

# Imported by name, since SciPy has no type hints and the linters run without either.
numpy = import_module("numpy")
sparse = import_module("scipy.sparse")
csgraph = import_module("scipy.sparse.csgraph")


def run_ours(percent: int, goal: int) -> list[Any]:
    """Gives [microseconds], the cells' exits, the order of visits and the path."""
    command = [str(BUILD / "bench" / "bfs"), str(percent), str(goal)]
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    return list(numpy.split(numpy.frombuffer(output, numpy.int32), [1, 1 + CELLS, 1 + 2 * CELLS]))


def graph_of(exits: Any) -> Any:
    """In the form that SciPy searches without converting, with neighbours N, S, E, W."""
    is_open = exits[:, None] & numpy.int32([1, 2, 4, 8]) != 0
    neighbours = numpy.arange(CELLS, dtype="int32")[:, None] + numpy.int32([-SIDE, SIDE, 1, -1])
    ends = numpy.concatenate([[0], is_open.sum(axis=1).cumsum()]).astype("int32")
    return sparse.csr_matrix((numpy.ones(ends[-1]), neighbours[is_open], ends), (CELLS, CELLS))


def compare(name: str, percent: int) -> Iterator[Row]:
    graph = graph_of(run_ours(percent, 0)[1])
    ours, theirs = [], []
    for _ in range(ROUNDS):
        started = time.process_time()
        order, parents = csgraph.breadth_first_order(graph, 0)
        theirs.append((time.process_time() - started) * 1000)
        # With the last cell as its goal, our search too goes through them all.
        microseconds, _, our_order, path = run_ours(percent, order[-1])
        ours.append(int(microseconds[0]) / 1000)
        same_path = path[0] == 0 and path[-1] == order[-1] and all(parents[path[1:]] == path[:-1])
        if not (same_path and numpy.array_equal(order, our_order)):
            raise Failure(f"{name}: SciPy visits the cells in another order, or by another path")
    ratio = median(theirs) / median(ours)
    yield Row(name, f"{median(ours):.0f} ms, {ratio:.2f} times as fast", f"at least {LEAST_RATIO}",
              ratio >= LEAST_RATIO)
    yield Row("  SciPy", f"{median(theirs):.0f} ms")


def measure() -> Iterator[Row]:
    for name, percent in MAZES:
        yield from compare(name, percent)
