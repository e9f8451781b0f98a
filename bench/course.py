"""A whole submission to the example course data-structures, from its zip to its report."""

import json
import shutil
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from bench.support.report import Failure, Row, at_most
from bench.support.server import BUILD

GRADER = str(BUILD / "puzzled-grade")
RUNS = 3


def grade(assignment: Path, archive: str) -> float:
    """Gives the seconds by the clock."""
    # As in a real course, the cases of the practice seed run as well as the secret ones.
    command = [GRADER, str(assignment), "--submission", archive, "--seed", "secret",
               "--format", "json"]
    started = time.perf_counter()
    output = subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout
    seconds = time.perf_counter() - started
    for part in json.loads(output)["exercises"]:
        for case in part["cases"]:
            if case["verdict"] != "accepted":
                raise Failure(f"the right solution got {case['verdict']} on {case['name']}")
    return seconds


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        course = Path(folder, "course")
        subprocess.run([GRADER, "init", str(course), "--from", "data-structures"],
                       stdout=subprocess.DEVNULL, check=True)
        archive = shutil.make_archive(str(Path(folder, "submission")), "zip",
                                      course / "submissions" / "accepted" / "complete")
        times = [grade(course / "assignment.yaml", archive) for _ in range(RUNS)]
    yield at_most("a data-structures zip, built and graded", median(times), 20, "s")
