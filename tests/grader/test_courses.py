"""The commands init and verify. `make test-courses` verifies the example courses themselves."""

import json
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.grader.runner import RUNNER
from tests.support.server import ENVIRONMENT

COURSES = Path("grader/courses").resolve()

# Parts that run a shell script, which starts at once.
PART = """
  - exercise: stack
    name: {0}
    folder: {0}
    run: sh answer.sh
    time_limit: 0.2s
    skip: [order, empty, peeks, zeros, refill, mixed, grow-and-shrink, deep, large]
"""


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*")
            if path.is_file() and "__pycache__" not in path.parts}


class InFolder(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def grader(self, *words):
        return subprocess.run([Path(RUNNER).resolve(), *words], cwd=self.folder, env=ENVIRONMENT,
                              capture_output=True, text=True, timeout=120)

    def write(self, path, text):
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        (self.folder / path).write_text(text)


class Init(InFolder):
    def test_it_lists_each_course_and_writes_it_byte_for_byte(self):
        listed = [line.split()[0] for line in self.grader("init").stdout.splitlines()[1:]]
        self.assertEqual(listed, ["checkerboard", "data-structures", "minesweeper"])
        for name in listed:
            self.assertEqual(self.grader("init", f"new/{name}", "--from", name).returncode, 0)
            self.assertEqual(files_in(self.folder / "new" / name), files_in(COURSES / name))

    def test_one_file_in_the_way_stops_all_writing(self):
        self.write("starters/checkers.py", "mine")
        result = self.grader("init", ".", "--from", "checkerboard")
        self.assertEqual(result.returncode, 2)
        self.assertIn("starters/checkers.py: File exists", result.stderr)
        self.assertEqual(files_in(self.folder), {Path("starters/checkers.py"): b"mine"})

    def test_a_bad_command_line_writes_nothing(self):
        for words in (["new", "--from", "checker"], ["--from", "checkerboard"]):
            self.assertEqual(self.grader("init", *words).returncode, 2)
        self.assertEqual(list(self.folder.iterdir()), [])


class Examples(InFolder):
    def test_the_copies_of_a_given_file_agree(self):
        for name in ("Coordinate.h", "MazeGrid.h", "bst.cpp"):
            copies = [path for path in COURSES.rglob(name)
                      if name != "bst.cpp" or "accepted" not in path.parts]
            self.assertGreater(len(copies), 1)
            self.assertEqual(len({path.read_bytes() for path in copies}), 1, name)

    def test_an_untouched_tree_gets_at_most_a_quarter_of_its_part(self):
        self.write("work/bst/bst_debug.c", Path("grader/starters/bst_debug.c").read_text())
        result = self.grader(COURSES / "data-structures/assignment.yaml", "--submission", "work",
                             "--format", "json")
        part = json.loads(result.stdout)["exercises"][0]
        self.assertEqual({case["verdict"] for case in part["cases"]}, {"accepted", "crashed"})
        self.assertLessEqual(part["score"], part["max_score"] / 4)
        # The first failure is the leak, which must not hide that the output is right.
        self.assertIn("leak", part["example"]["message"])
        self.assertEqual(part["example"]["output"], part["example"]["expected"])

    def test_a_traceback_names_the_students_file_without_the_temporary_folder(self):
        course = COURSES / "checkerboard"
        result = self.grader(course / "assignment.yaml", "--case", "sample-1", "--submission",
                             course / "submissions/run_time_error/text-for-number")
        self.assertIn('File "checkers.py", line 7', result.stdout)


class Verify(InFolder):
    def verify(self, solutions, parts=("one",)):
        self.write("week.yaml", "parts:" + "".join(map(PART.format, parts)))
        for path, script in solutions.items():
            self.write(f"submissions/{path}/answer.sh", script)
        result = self.grader("verify", "week.yaml")
        return result.returncode, [" ".join(line.split()) for line in result.stdout.splitlines()]

    def test_a_wrong_solution_passes_only_in_the_folder_of_its_verdict(self):
        scripts = {"wrong_answer": "echo 1", "run_time_error": "exit 3",
                   "time_limit_exceeded": "while :; do :; done"}
        status, lines = self.verify({f"{folder}/{kind}/one": script for kind, script
                                     in scripts.items() for folder in ("accepted", kind)})
        self.assertEqual(status, 1)
        for kind in scripts:
            self.assertTrue(any(line.startswith(f"ok {kind}/{kind}:") for line in lines), lines)
            self.assertTrue(any(line.startswith(f"FAILED accepted/{kind}:") for line in lines))

    def test_another_failure_or_none_is_not_the_verdict(self):
        status, lines = self.verify({"wrong_answer/a/one": "exit 3", "run_time_error/b/one": ":"})
        self.assertEqual(status, 1)
        self.assertIn("FAILED wrong_answer/a: crashed on one/one-pair", lines)
        self.assertRegex(lines[1], "FAILED run_time_error/b: none of")

    def test_a_wrong_solution_runs_only_until_it_has_its_verdict(self):
        status, _ = self.verify({"wrong_answer/a/one": f"echo 1 | tee -a '{self.folder}/runs'"})
        self.assertEqual((status, (self.folder / "runs").read_text()), (0, "1\n"))

    def test_right_solutions_must_cover_every_part(self):
        status, lines = self.verify({"accepted/a/one": "echo 1"}, parts=("one", "two"))
        self.assertEqual(status, 1)
        self.assertIn("FAILED two: no solution in accepted/ has its folder, two", lines)

    def test_a_misnamed_folder_is_pointed_out(self):
        status, lines = self.verify({"acepted/a/one": "echo 1"})
        self.assertEqual(status, 0)
        self.assertRegex(lines[1], "submissions/acepted is not tried")
        self.assertRegex(lines[2], "no right solution was tried")

    def test_a_bad_file_exits_with_2_and_a_built_in_name_is_checked(self):
        self.write("week.yaml", "parts:\n  - exercise: stak\n")
        self.assertEqual(self.grader("verify", "week.yaml").returncode, 2)
        self.assertIn("stack: 10 cases", self.grader("verify", "stack").stdout)
