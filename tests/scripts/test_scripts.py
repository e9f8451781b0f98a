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
            ("core/base/a.c", '"core/base/text.h"'),
            ("api/base/a.c", '"core/maze/maze.h"'),
            ("api/engine/log/a.c", '"api/http/problem.h"'),
            ("api/kinds/mines/a.c", '"api/kind.h"'),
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

    def test_the_inner_layers_are_held_too(self):
        plugged_in = ["api/kinds", "api/grading", "api/playground"]
        for folder, others in [
            *[(folder, ["api/engine"]) for folder in plugged_in],
            ("api/engine/log", plugged_in),
            ("api/http", ["api/engine", *plugged_in]),
            ("api/base", ["api", "api/http"]),
            ("core/base", ["core/formats"]),
        ]:
            for other in others:
                result = self.check(f"{folder}/a.c", f'"{other}/b.h"')
                self.assertEqual(result.returncode, 1, (folder, other))
                self.assertIn(f'{folder}/a.c:1: includes "{other}/b.h"', result.stderr)


class Circles(unittest.TestCase):
    SHARED = '#include "parts.h"\n'

    def check(self, files):
        """Compiles the files, beside a header that declares a(), b() and c(), and checks them."""
        files = {"parts.h": "int a(void), b(void), c(void);\n", **files}
        sources = [name for name in files if name.endswith(".c")]
        with tempfile.TemporaryDirectory() as folder:
            for name, text in files.items():
                Path(folder, name).write_text(text)
            subprocess.run(["cc", "-c", *sources], cwd=folder, check=True)
            command = [SCRIPTS / "check-circles.sh", ".", *sources]
            result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        return result.returncode, [line.strip() for line in result.stderr.splitlines()[1:]]

    def check_calls(self, **results):
        return self.check({f"{name}.c": f"{self.SHARED}int {name}(void) {{ return {result}; }}\n"
                           for name, result in results.items()})

    def test_two_ways_to_one_module_are_no_circle(self):
        self.assertEqual(self.check_calls(a="b() + c()", b="c()", c="0"), (0, []))

    def test_a_shared_header_hides_no_circle(self):
        self.assertEqual(self.check_calls(a="b()", b="c()", c="b()"),
                         (1, ["b uses c (c)", "c uses b (b)"]))

    def test_a_longer_circle_is_named_in_order(self):
        self.assertEqual(self.check_calls(a="c()", b="a()", c="b()"),
                         (1, ["a uses c (c)", "c uses b (b)", "b uses a (a)"]))

    def test_an_include_is_a_use_unless_it_declares_the_module_itself(self):
        files = {"a.c": self.SHARED + "int a(void) { return b(); }\n",
                 "b.c": '#include "a.h"\nint b(void) { return LIMIT; }\n'}
        limit = "enum { LIMIT = 1 };\n"
        self.assertEqual(self.check({**files, "a.h": limit}),
                         (1, ["a uses b (b)", "b uses a (includes its header)"]))
        self.assertEqual(self.check({**files, "a.h": limit + "int b(void);\n"}), (0, []))

    def test_a_missing_object_is_a_failure(self):
        result = run_on([SCRIPTS / "check-circles.sh", "build"], "a.c", "")
        self.assertNotEqual(result.returncode, 0)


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


class SkipReport(unittest.TestCase):
    def report(self, log):
        with tempfile.NamedTemporaryFile("r") as summary:
            command = ["env", f"GITHUB_STEP_SUMMARY={summary.name}", SCRIPTS / "report-skips.sh"]
            result = run_on(command, "log", log)
            self.assertEqual(result.returncode, 0)
            return result.stdout, summary.read()

    def test_skips_make_a_warning_and_a_list(self):
        skips = "a.py: skipped 1 of 2\nlint-compose: skipped, since it needs Docker Compose\n"
        output, summary = self.report(f"{skips}1 passed, 0 failed, 1 skipped\n")
        self.assertRegex(output, "^::warning ")
        self.assertIn(f"```\n{skips}```", summary)

    def test_a_run_without_skips_says_nothing(self):
        self.assertEqual(self.report("1 passed, 0 failed, 0 skipped\n"), ("", ""))


class TestRunner(unittest.TestCase):
    PASS = "echo '[ RUN      ] a'; echo '[       OK ] a'"
    SKIP = "echo '[ RUN      ] b'; echo '[  SKIPPED ] b'; echo '[  SKIPPED ] 1 test(s), listed'"

    def run_tests(self, path, text, seconds="60"):
        command = [sys.executable, SCRIPTS / "run_tests.py", "--seconds", seconds]
        result = run_on(command, path, text)
        return result.returncode, result.stdout.splitlines()

    def run_program(self, script, **options):
        return self.run_tests("./program", f"#!/bin/sh\n{script}\n", **options)

    def test_success_prints_only_skips_and_the_total(self):
        result = self.run_program(f"{self.PASS}; {self.SKIP}")
        self.assertEqual(
            result, (0, ["./program: skipped 1 of 2", "1 passed, 0 failed, 1 skipped"]))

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
