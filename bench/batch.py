"""A class of C submissions of `stack`: with one job, with two, and again with nothing changed."""

import csv
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from bench.course import GRADER
from bench.support.report import Failure, Row, at_most

STUDENTS = 300
TWO_JOBS_SHARE = 0.6

SOLUTION = r"""
#include <stdio.h>
#include <string.h>
const char *author = "%s";
static long rows[1 << 20], cols[1 << 20];
int main(void) {
    int left = 0, size = 0;
    char verb[16];
    for (scanf("%%d", &left); left > 0 && scanf("%%15s", verb) == 1; left--) {
        if (strcmp(verb, "push") == 0) {
            size += scanf("%%ld %%ld", &rows[size], &cols[size]) == 2;
        } else if (strcmp(verb, "is-empty") == 0) {
            puts(size ? "false" : "true");
        } else if (size == 0) {
            puts("empty");
        } else {
            printf("%%ld %%ld\n", rows[size - 1], cols[size - 1]);
            size -= strcmp(verb, "pop") == 0;
        }
    }
}
"""


def grade(submissions: Path, scores: Path, jobs: int) -> float:
    """Gives the seconds by the clock."""
    command = [GRADER, "batch", "stack", str(submissions), "--seed", "secret",
               "--csv", str(scores), "--jobs", str(jobs)]
    started = time.perf_counter()
    subprocess.run(command, stderr=subprocess.DEVNULL, check=True)
    seconds = time.perf_counter() - started
    with scores.open() as file:
        if [row["score"] for row in csv.DictReader(file)] != ["100"] * STUDENTS:
            raise Failure("a right solution did not get 100")
    return seconds


def measure() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        submissions = Path(folder, "class")
        submissions.mkdir()
        for name in (f"student{number}" for number in range(STUDENTS)):
            (submissions / f"{name}.c").write_text(SOLUTION % name)
        one = grade(submissions, Path(folder, "one.csv"), 1)
        two = grade(submissions, Path(folder, "two.csv"), 2)
        again = grade(submissions, Path(folder, "two.csv"), 2)
    yield Row(f"{STUDENTS} submissions, two jobs / one",
              f"{two:.1f} s / {one:.1f} s = {two / one:.2f}", f"at most {TWO_JOBS_SHARE}",
              two <= TWO_JOBS_SHARE * one)
    yield at_most("a second run", again * 1000, 2000, "ms")
