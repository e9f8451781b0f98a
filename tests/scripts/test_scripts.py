"""The project's own checks fail when they should."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SCRIPTS = Path("scripts").resolve()


def run_on(command, path, text):
    """Runs `command` on a file with that path and text, in a folder of its own."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(0o755)
        return subprocess.run([*command, path], cwd=folder, capture_output=True, text=True)


class IncludeDirection(unittest.TestCase):
    def check(self, path, header):
        return run_on([SCRIPTS / "check-includes.sh"], path, f"#include {header}\n")

    def test_includes_may_point_down(self):
        for path, header in [
            ("core/maze/a.c", "<stdint.h>"),
            ("core/a.h", '"core/base/text.h"'),
            ("api/a.c", '"core/base/text.h"'),
            ("api/a.c", "<cJSON.h>"),
            ("server/a.c", '"api/kind.h"'),
            ("server/a.c", "<microhttpd.h>"),
            ("grader/a.c", '"api/base/seed.h"'),
            ("grader/a.c", '"cli/command_line.h"'),
            ("examples/a.c", "<curl/curl.h>"),
        ]:
            self.assertEqual(self.check(path, header).returncode, 0, (path, header))

    def test_any_other_include_is_named(self):
        for path, header in [
            ("core/a.c", '"api/kind.h"'),
            ("core/a.c", "<api/kind.h>"),
            ("grader/a.c", '"server/threads/clock.h"'),
            ("api/a.c", '"cli/command_line.h"'),
            ("cli/a.c", '"api/base/seed.h"'),
            ("core/a.c", '"core/../api/kind.h"'),
            ("core/a.c", "<unistd.h>"),
            ("core/a.c", "<time.h>"),
            ("api/mines/a.h", '"server/monitoring/log.h"'),
            ("api/a.c", "<microhttpd.h>"),
            ("server/a.c", '"tests/support/client.h"'),
            ("examples/a.c", '"core/base/text.h"'),
        ]:
            result = self.check(path, header)
            self.assertEqual(result.returncode, 1, (path, header))
            self.assertIn(f"{path}:1: includes {header}", result.stderr)


class CoverageFloor(unittest.TestCase):
    def check(self, rows):
        command = [SCRIPTS / "check-coverage.sh", "90", "core api"]
        result = run_on(command, "files.csv", "filename,line_total,line_covered\n" + rows)
        return result.returncode, " ".join(result.stdout.split())

    def test_a_folder_is_the_sum_of_its_lines(self):
        self.assertEqual(self.check("core/a.c,10,0\ncore/maze/b.c,90,90\napi/c.c,5,5\n"),
                         (0, "core/ 90.0% of 100 lines api/ 100.0% of 5 lines"))

    def test_one_folder_that_is_short_or_unmeasured_fails(self):
        for rows in ("core/a.c,10000,8999\napi/c.c,5,5\n", "core/a.c,5,5\n"):
            status, report = self.check(rows)
            self.assertEqual((status, report.count("below 90%")), (1, 1))


class TestRunner(unittest.TestCase):
    PASS = "echo '[ RUN      ] a'; echo '[       OK ] a'"
    SKIP = "echo '[ RUN      ] b'; echo '[  SKIPPED ] b'; echo '[  SKIPPED ] 1 test(s), listed'"

    def run_tests(self, path, text, seconds="60"):
        command = [sys.executable, SCRIPTS / "run_tests.py", "--seconds", seconds]
        result = run_on(command, path, text)
        return result.returncode, result.stdout.splitlines()

    def run_program(self, script, **options):
        return self.run_tests("./program", f"#!/bin/sh\n{script}\n", **options)

    def test_success_prints_only_the_total(self):
        result = self.run_program(f"{self.PASS}; {self.SKIP}")
        self.assertEqual(result, (0, ["1 passed, 0 failed, 1 skipped"]))

    def test_a_crash_after_the_last_test_is_a_failure(self):
        status, lines = self.run_program(f"{self.PASS}; kill -KILL $$")
        self.assertEqual((status, lines[-1]), (1, "1 passed, 1 failed, 0 skipped"))

    def test_a_program_that_hangs_or_runs_no_tests_is_a_failure(self):
        for script in ("sleep 60", "true"):
            status, lines = self.run_program(script, seconds="0.2")
            self.assertEqual((status, lines[-1]), (1, "0 passed, 1 failed, 0 skipped"))

    def test_python_tests_are_counted_one_by_one(self):
        source = (
            "import unittest\n"
            "class T(unittest.TestCase):\n"
            "    def test_a(self): pass\n"
            "    def test_b(self): self.skipTest('no data')\n"
            "    def test_c(self): self.fail()\n"
            "    def test_d(self): raise KeyError\n"
        )
        status, lines = self.run_tests("test_some.py", source)
        self.assertEqual((status, lines[-1]), (1, "1 passed, 2 failed, 1 skipped"))
