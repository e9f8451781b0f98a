"""Every released assignment keeps its cases and its scores."""

import hashlib
import subprocess
import tempfile
import unittest
from functools import cache
from pathlib import Path

from tests.grader.solutions import solve
from tests.released.compare import Comparison, parse
from tests.released.recorder import serve
from tests.released.release import (NEW_GRADER, NEW_SERVER, OLD_GRADER, OLD_SERVER, OPERATIONS,
                                    formats_of)
from tests.support.server import ENVIRONMENT

SEEDS = ("autumn", "7", "Zo\u00eb 2")
FORMATS = next(formats_of(each) for each in OPERATIONS if each.path.endswith("/grade"))

# Prints the prepared answer to a case, found by the digest of its input, and exits 1 without one.
# So a grader that sent any other case than the released one would give another score.
PROGRAM = ["sh", "-c", 'sum=$(md5sum); exec cat "$0/$1-${sum%% *}"']

# The wrong program does each of these in turn to the right answer. None is no answer at all.
MISTAKES = [
    lambda right: right,
    lambda right: right.replace("1", "2"),
    lambda right: right.replace("\n", " \r\n"),
    lambda right: right[:len(right) // 2],
    lambda right: right + "more\n",
    lambda right: "",
    lambda right: None,
]

right_answer = cache(solve)


def answers_to(cases, is_right):
    rights = [right_answer(case["exercise"], case["input"]) for case in cases]
    return [right if is_right else MISTAKES[index % len(MISTAKES)](right)
            for index, right in enumerate(rights)]


def grade(binary, assignment, seed, form, folder):
    command = [binary, assignment, "--seed", seed, "--format", form, "--time-limit", "60s", "--"]
    ended = subprocess.run([*command, *PROGRAM, folder], env=ENVIRONMENT, capture_output=True,
                           text=True, check=True)
    return parse(ended.stdout, form)


class Grader(Comparison):
    @classmethod
    def setUpClass(cls):
        cls.old = cls.enterClassContext(serve(OLD_SERVER))
        cls.new = cls.enterClassContext(serve(NEW_SERVER))
        listed = cls.old.request("GET", "/assignments").json["assignments"]
        cls.assignments = [each["name"] for each in listed]

    def ask_both(self, assignment, route, body):
        old, new = (server.request("POST", f"/assignments/{assignment}/{route}", body)
                    for server in (self.old, self.new))
        self.assertEqual((old.status, new.status), (200, 200))
        self.assert_holds(old.json, new.json)
        return old.json

    def compare(self, assignment, seed, is_right, formats):
        """Gives the share of the points that the program gets."""
        cases = self.ask_both(assignment, "cases", {"seed": seed})["cases"]
        answered = [(case, answer) for case, answer in zip(cases, answers_to(cases, is_right))
                    if answer is not None]
        outputs = [{"name": case["name"], "output": answer} for case, answer in answered]
        self.ask_both(assignment, "grade", {"seed": seed, "outputs": outputs})
        with tempfile.TemporaryDirectory() as folder:
            for case, answer in answered:
                digest = hashlib.md5(case["input"].encode()).hexdigest()
                Path(folder, f"{case['exercise']}-{digest}").write_text(answer)
            reports = {form: grade(OLD_GRADER, assignment, seed, form, folder) for form in formats}
            for form, report in reports.items():
                self.assert_holds(report, grade(NEW_GRADER, assignment, seed, form, folder), form)
        return reports["json"]["score"] / reports["json"]["max_score"]

    def test_a_right_program_keeps_full_marks(self):
        for assignment in self.assignments:
            for seed in SEEDS:
                with self.subTest(assignment, seed=seed):
                    self.assertEqual(self.compare(assignment, seed, True, ["json"]), 1)

    def test_a_wrong_program_keeps_its_score_in_every_format(self):
        for assignment in self.assignments:
            for seed in SEEDS:
                formats = FORMATS if seed == SEEDS[0] else ["json"]
                with self.subTest(assignment, seed=seed):
                    self.assertTrue(0 < self.compare(assignment, seed, False, formats) < 1)


if __name__ == "__main__":
    unittest.main()
