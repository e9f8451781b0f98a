"""Running an assignment file: its seeds, time, feedback and report file."""

import json
import os
import re
import resource
import signal
import subprocess
import unittest

from tests.grader.runner import RUNNER
from tests.grader.test_runner import FORMATS, RIGHT, GraderTestCase, cases_of
from tests.support.server import ENVIRONMENT, TIMEOUT_SECONDS, wait_until

SPIN = "while :; do :; done"
# Forgets to remove what it pops.
NEVER_POPS = RIGHT.replace("size--", "")


class FileTestCase(GraderTestCase):
    def write_file(self, top="", parts=("exercise: stack",)):
        rows = "".join(f"  - {{{part}}}\n" for part in parts)
        (self.folder / "week.yaml").write_text(f"{top}\nparts:\n{rows}")

    def words(self, script, *flags, seed=("--seed", "secret")):
        return ["week.yaml", *seed, "--format", "json", *flags, "--", "sh", "-c", script, "student"]

    def grade_file(self, script, *flags, case="one-pair", **more):
        only = ("--case", case) if case else ()
        return self.run_grader(*self.words(script, *only, *flags, **more))

    def example_of(self, result):
        self.assertEqual(result.returncode, 0, result.stderr)
        return json.loads(result.stdout)["exercises"][0]["example"]


class Options(FileTestCase):
    def input_for(self, *flags, **more):
        result = self.grade_file("cat > seen", *flags, case="large", **more)
        self.assertEqual(result.returncode, 0, result.stderr)
        return (self.folder / "seen").read_text()

    def test_a_student_changes_the_cases_only_under_per_student(self):
        counts = {}
        for policy in ["shared", "per-student"]:
            self.write_file(f"seed: {policy}")
            counts[policy] = len({self.input_for("--student", name) for name in "aab"})
        self.assertEqual(counts, {"shared": 1, "per-student": 2})
        self.assert_refused(self.grade_file(":"), "--student")

    def test_only_a_practice_file_needs_no_seed(self):
        self.write_file()
        self.assert_refused(self.grade_file(":", seed=()), "--seed")
        expected = self.input_for(seed=("--seed", "practice"))
        self.write_file("seed: practice")
        self.assertEqual(self.input_for(seed=()), expected)

    def test_a_built_in_name_wins_over_a_path(self):
        (self.folder / "stack").write_text("parts: [{exercise: queue}]\n")
        for name, exercise in [("stack", "stack"), ("./stack", "queue")]:
            result = self.run_grader(name, "--seed=1", "--format=json", "--", "true")
            self.assertTrue(cases_of(result)[0]["name"].startswith(exercise + "/"))

    def test_one_case_is_chosen_by_its_name(self):
        self.write_file(parts=["exercise: queue", "exercise: stack"])
        for name in ["stack/one-pair", "stack/sample-1"]:
            cases = cases_of(self.grade_file(RIGHT, case=name))
            self.assertEqual([(each["name"], each["verdict"]) for each in cases],
                             [(name, "accepted")])
        self.assert_refused(self.grade_file(RIGHT, case="large"), "write stack/large")
        self.assert_refused(self.grade_file(RIGHT, case="absent"), '"absent"')

    def test_a_bad_option_names_itself(self):
        self.write_file()
        self.assert_refused(self.grade_file(":", "--feedback", "some"), "practice or full")
        self.assert_refused(self.grade_file(":", "--submission", "."), "not both")
        self.assert_refused(self.grade_file(":", "--save-failures", "week.yaml"), "--save-failures")
        self.assert_refused(self.run_grader("week.yaml", "--seed=1", "--submission=absent"),
                            "--submission absent")

    def test_only_failed_cases_are_saved(self):
        self.write_file()
        self.grade_file(RIGHT, "--save-failures", "failed")
        self.assertEqual(os.listdir(self.folder / "failed"), [])
        self.grade_file("cat > seen; echo wrong", "--save-failures", "failed")
        saved = {path.name: path.read_text() for path in (self.folder / "failed").iterdir()}
        seen = (self.folder / "seen").read_text()
        right = subprocess.check_output(RIGHT, shell=True, input=seen, text=True)
        self.assertEqual(saved, {"stack.one-pair.in": seen, "stack.one-pair.ans": right,
                                 "stack.one-pair.out": "wrong\n"})


class Time(FileTestCase):
    def verdict_of(self, script, *flags):
        return cases_of(self.grade_file(script, *flags))[0]["verdict"]

    def test_waiting_costs_no_time_and_the_option_wins_over_the_file(self):
        self.write_file(parts=["exercise: stack, time_limit: 0.1s"])
        self.assertEqual(self.verdict_of(f"sleep 0.2; {RIGHT}"), "accepted")
        self.write_file(parts=["exercise: stack, time_limit: 1h"])
        self.assertEqual(self.verdict_of(SPIN, "--time-limit=0.05s"), "time_limit")

    def test_the_time_of_every_process_counts(self):
        self.write_file("feedback: full", ["exercise: stack, time_limit: 0.05s"])
        for script in [f"(setsid sh -c '{SPIN}' &); sleep 100", "while :; do /bin/true; done"]:
            case = cases_of(self.grade_file(script))[0]
            self.assertIn("more than 0.05 s of CPU time", case["message"])

    def test_the_clock_ends_a_program_that_only_waits(self):
        self.write_file("feedback: full", ["exercise: stack, time_limit: 0.1s"])
        self.assertIn("mostly waiting", cases_of(self.grade_file("sleep 100"))[0]["message"])

    def test_a_part_that_hangs_leaves_time_for_the_next(self):
        self.write_file("time_budget: 2s\nfeedback: full", ["exercise: queue", "exercise: stack"])
        result = self.grade_file(f'[ "$1" = stack ] || sleep 100; {RIGHT}', case=None)
        hanging, following = json.loads(result.stdout)["exercises"]
        self.assertEqual({case["verdict"] for case in hanging["cases"]}, {"not_run"})
        self.assertIn("budget of 2 s", hanging["cases"][0]["message"])
        self.assertEqual(following["cases"][0]["verdict"], "accepted")


class ReportFile(FileTestCase):
    def test_sigterm_writes_what_is_known_and_then_kills(self):
        self.write_file("feedback: full")
        script = f"if [ -e begun ]; then : > second; sleep 100; fi; : > begun; {RIGHT}"
        with subprocess.Popen([RUNNER, *self.words(script, "--output", "report")],
                              cwd=self.folder) as grader:
            wait_until((self.folder / "second").exists)
            grader.terminate()
            self.assertEqual(grader.wait(TIMEOUT_SECONDS), -signal.SIGTERM)
        first, *rest = json.loads((self.folder / "report").read_text())["exercises"][0]["cases"]
        self.assertEqual((first["verdict"], {case["verdict"] for case in rest}),
                         ("accepted", {"not_run"}))

    def test_sigterm_during_a_build_leaves_no_temporary_folder(self):
        temporary, begun = self.folder / "temporary", self.folder / "begun"
        temporary.mkdir()
        (self.folder / "main.c").write_text("int main(void) {}\n")
        self.write_file(parts=[f"exercise: stack, build: 'touch {begun}; sleep 100', run: ./a"])
        with subprocess.Popen([RUNNER, "week.yaml", "--seed=1", "--submission=main.c",
                               "--output=report"], cwd=self.folder,
                              env={**ENVIRONMENT, "TMPDIR": str(temporary)}) as grader:
            wait_until(begun.exists)
            self.assertTrue(os.listdir(temporary))
            grader.terminate()
            self.assertEqual(grader.wait(TIMEOUT_SECONDS), -signal.SIGTERM)
        self.assertEqual(os.listdir(temporary), [])
        self.assertIn("not_run", (self.folder / "report").read_text())

    def test_a_write_that_fails_leaves_the_old_report(self):
        def fill_the_disk():
            signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
            resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))

        (self.folder / "report").write_text("old")
        result = self.grade(":", "--output", "report", "--case", "one-pair",
                            preexec_fn=fill_the_disk)
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"could not write the report", result.stderr)
        self.assertEqual({path.name: path.read_text() for path in self.folder.iterdir()},
                         {"report": "old"})

    def test_a_link_stays_a_link_and_a_file_keeps_its_mode(self):
        report, link = self.folder / "report", self.folder / "link"
        report.touch(0o600)
        link.symlink_to("report")
        for name in ["link", "report"]:
            report.write_text("")
            self.grade(RIGHT, "--output", name)
            self.assertEqual(json.loads(report.read_text())["score"], 100)
        self.assertEqual((link.is_symlink(), report.stat().st_mode & 0o777), (True, 0o600))


class Feedback(FileTestCase):
    def test_no_report_depends_on_a_secret_input(self):
        """Each program fails every case, so under any two seeds its reports must be the same."""
        own = self.folder / "own"
        own.mkdir()
        self.write_file(parts=["exercise: stack, add_cases: own"])
        for script, formats in [
            ("cat", FORMATS), ("cat >&2; exit 1", FORMATS),
            ("exit $(($(cksum | cut -d' ' -f1) % 100 + 1))", ["json"]),
            ("cat >> log; cat log >&2; exit 1", ["json"]),
        ]:
            for name in formats:
                reports = set()
                for seed in ["1234", "5678"]:
                    (own / "mine.in").write_text(f"2\npush {seed} {seed}\npop\n")
                    (self.folder / "log").write_text("")
                    result = self.grade_file(script, "--format", name, seed=("--seed", seed),
                                             case="mine" if name == "text" else "one-pair")
                    self.assertEqual(result.returncode, 0, result.stderr)
                    reports.add(re.sub(rb'(milliseconds":|time=")[\d.]+', b"", result.stdout))
                self.assertEqual(len(reports), 1, reports)

    def test_the_advice_can_be_followed(self):
        self.write_file("feedback: full")
        fails_if_long = f"cat > seen; [ $(wc -l < seen) -lt 200 ] || echo 0 0; < seen {RIGHT}"
        for script, case, advice in [
            ("kill -SEGV $$", "one-pair", "-fsanitize=address"),
            ("echo a.c:1 >&2; exit 1", "one-pair", "that the error names"),
            (NEVER_POPS, "order", "by hand"),
            (fails_if_long, "deep", "--save-failures"),
        ]:
            report = self.grade_file(script, "--format", "text", case=case).stdout.decode()
            self.assertIn(advice, report.partition("Next: ")[2], report)

    def test_a_part_that_passes_has_no_example(self):
        self.write_file()
        fails_at_first = f"[ -e begun ] || {{ : > begun; exit 1; }}; {RIGHT}"
        self.assertIsNone(self.example_of(self.grade_file(fails_at_first)))

    def test_a_case_that_passes_on_the_practice_seed_runs_once(self):
        self.write_file("seed: practice")
        result = self.grade_file(f"tee -a log | {RIGHT}", case="large", seed=())
        self.assertEqual(cases_of(result)[0]["verdict"], "accepted")
        counts = re.findall(r"(?m)^\d+$", (self.folder / "log").read_text())
        self.assertEqual(counts.count(counts[-1]), 1)

    def test_the_example_is_small_and_true(self):
        self.write_file()
        for level in ["practice", "full"]:
            example = self.example_of(self.grade_file(f"echo hello >&2; {NEVER_POPS}",
                                                      "--feedback", level, case="large"))
            self.assertLessEqual(example["input"].count("\n"), 5, example)
            for key, script in [("expected", RIGHT), ("output", NEVER_POPS)]:
                self.assertEqual(example[key], subprocess.check_output(
                    script, shell=True, input=example["input"], text=True))
            self.assertNotEqual(example["expected"], example["output"])
            self.assertEqual(example["stderr"].strip(), "hello")

    def test_a_hang_is_shrunk(self):
        self.write_file("feedback: full", ["exercise: stack, time_limit: 0.05s"])
        example = self.example_of(self.grade_file(f"grep -q peek && {SPIN}; true", case="large"))
        self.assertEqual((example["verdict"], example["input"]), ("time_limit", "1\npeek\n"))

    def test_the_examples_command_runs_it_again(self):
        self.write_file("seed: per-student")
        script = NEVER_POPS.replace("\n", ";").replace("';", "'")
        report = self.grade_file(script, "--student=ada", "--format=text", case="large").stdout
        self.assertNotIn(b"--seed secret", report)
        command = re.search(r"puzzled-grade (.*)", report.decode())[1]
        again = subprocess.run(f"{RUNNER} --format=json {command}", shell=True, cwd=self.folder,
                               capture_output=True)
        first = self.example_of(self.grade_file(script, "--student=ada", case="large"))
        self.assertEqual(self.example_of(again)["input"], first["input"])


FAULTS = """#include <stdlib.h>
#include <string.h>
static int deeper(int depth) { return deeper(depth + 1) + 1; }
int main(int count, char **words) {
    char *volatile block = malloc(8), *volatile nowhere = NULL;
    switch (words[1][0]) {
    case 'n': return (int)strlen(nowhere);
    case 'f': free(block); return *block;
    case 'o': memset(block, 0, 8 + count); break;
    case 'd': return count / (count - count);
    case 'r': return deeper(0);
    }
    return malloc(16) == NULL;
}
"""


class Sanitizers(FileTestCase):
    def test_a_crash_names_the_fault_and_the_students_line(self):
        self.write_file("feedback: full")
        (self.folder / "faults.c").write_text(FAULTS)
        subprocess.run(["cc", "-g", "-w", "-fsanitize=address,integer-divide-by-zero",
                        "-fno-sanitize-recover=all", "faults.c"], cwd=self.folder, check=True)
        for fault, message in [
            ("n", "null pointer .* at faults.c:7;"), ("f", "had freed at faults.c:8;"),
            ("o", "outside an allocated block .* at faults.c:9;"),
            ("d", "faults.c:10: division by zero"), ("r", "overflowed its stack at faults.c:3;"),
            ("l", "leaked .* at faults.c:(5|13);"),
        ]:
            example = self.example_of(self.grade_file(f"./a.out {fault}"))
            self.assertRegex(example["message"], message)
            self.assertIn("faults.c:", example["stderr"])
            self.assertNotIn("Shadow byte", example["stderr"])


if __name__ == "__main__":
    unittest.main()
