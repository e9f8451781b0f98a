"""How far the scale cases set a right Python solution apart from the wrong structure in C."""

import resource
import subprocess
import sys
from collections.abc import Iterator

from bench.support.report import Failure, Row, at_most
from bench.support.server import BUILD

LIMIT_SECONDS = 2  # an assignment file's default
PROGRAM = str(BUILD / "bench" / "scale")
PYTHON = [sys.executable, "-E", "tests/grader/solutions.py"]
WRONG_STRUCTURES = {
    "bst": "a sorted list",
    "stack": "a copy at each push",
    "queue": "a shift at each dequeue",
    "quadtree": "a vectorised scan",
    "maze-bfs": "a list of visited cells",
}


def run(command: list[str], case: bytes = b"") -> tuple[bytes, float]:
    """Gives the output, and the seconds of CPU."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    output = subprocess.run(command, input=case, stdout=subprocess.PIPE, check=True).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def measure() -> Iterator[Row]:
    for exercise, structure in WRONG_STRUCTURES.items():
        case, _ = run([PROGRAM, "--case", exercise])
        right, quick = run([*PYTHON, exercise], case)
        wrong, slow = run([PROGRAM, exercise], case)
        if not wrong or not right.endswith(wrong):  # the scan prints no leaves
            raise Failure(f"{exercise}: the two programs disagree")
        yield at_most(f"{exercise}: right, in Python", quick * 1000, LIMIT_SECONDS * 500, "ms")
        yield Row(f"{exercise}: {structure}, in C", f"{slow:.1f} s", f"over {LIMIT_SECONDS} s",
                  slow > LIMIT_SECONDS)
