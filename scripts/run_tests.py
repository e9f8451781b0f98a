"""Runs cmocka programs and unittest files side by side, and prints failures, skips and a total."""

import argparse
import contextlib
import os
import re
import signal
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

# Each test leads a process group, so that the servers it started end with it.
running_groups: set[int] = set()


class Counts(NamedTuple):
    passed: int
    failed: int
    skipped: int


def total(pattern: str, output: str) -> int:
    return sum(int(number) for number in re.findall(pattern, output, re.MULTILINE))


def count_cmocka(output: str) -> Counts:
    started = output.count("[ RUN      ]")
    passed = output.count("[       OK ]")
    skipped = total(r"^\[  SKIPPED \] (?:.*: )?(\d+) test\(s\)", output)
    return Counts(passed, started - passed - skipped, skipped)


def count_unittest(output: str) -> Counts:
    started = total(r"^Ran (\d+) tests? in ", output)
    skipped = total(r"^(?:OK|FAILED) \(.*skipped=(\d+)", output)
    failed = len(set(re.findall(r"^(?:FAIL|ERROR): \w+ \((\S+)\)", output, re.MULTILINE)))
    return Counts(max(started - failed - skipped, 0), failed, skipped)


def end_group(group: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


def execute(command: list[str], seconds: float) -> tuple[str, str]:
    """Returns the command's output and what went wrong, if anything did."""
    # A file, since a pipe would stay open as long as any process that the test left behind.
    with tempfile.TemporaryFile() as log:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
        )
        running_groups.add(process.pid)
        try:
            status = process.wait(seconds)
            fault = f"exit status {status}" if status > 0 else ""
            if status < 0:
                fault = f"crashed: {signal.strsignal(-status)}"
        except subprocess.TimeoutExpired:
            fault = f"still running after {seconds:g} s"
        end_group(process.pid)
        process.wait()
        running_groups.discard(process.pid)
        log.seek(0)
        return log.read().decode(errors="replace"), fault


def run_test(name: str, seconds: float) -> Counts:
    """`name` is a path, or PATH@STORE to run that test on another store than memory."""
    path, _, store = name.partition("@")
    is_python = path.endswith(".py")
    command = [sys.executable, "-B", "-m", "unittest", path] if is_python else [path]
    if store:
        command = ["env", f"PUZZLED_TEST_STORE={store}", *command]
    output, fault = execute(command, seconds)
    counts = count_unittest(output) if is_python else count_cmocka(output)
    if not any(counts):
        fault = fault or "ran no tests"
    if counts.skipped:
        print(f"{name}: skipped {counts.skipped} of {sum(counts)}\n", end="", flush=True)
    if not fault and not counts.failed:
        return counts
    shown = re.sub(r"^\[ RUN      \] .*\n\[       OK \] .*\n", "", output, flags=re.MULTILINE)
    print(f"--- FAILED {name} ({fault or 'a test did not finish'})\n{shown}", flush=True)
    return counts._replace(failed=max(counts.failed, 1))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seconds", type=float, required=True, help="the limit for each")
    parser.add_argument("tests", nargs="+")
    options = parser.parse_args()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # or the tests would outlive us
    pool = ThreadPoolExecutor(options.jobs)
    try:
        tallies = list(pool.map(lambda path: run_test(path, options.seconds), options.tests))
    except KeyboardInterrupt:
        pool.shutdown(wait=False, cancel_futures=True)
        for group in list(running_groups):
            end_group(group)
        return 128 + signal.SIGINT
    passed, failed, skipped = map(sum, zip(*tallies))
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
