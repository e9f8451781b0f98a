"""Solutions written from the statements alone earn every point."""

import json
import os
import random
import subprocess
import sys
import unittest

from tests.grader import solutions
from tests.grader.runner import RUNNER
from tests.support.server import TIMEOUT_SECONDS, ServerTestCase

# Python takes seconds to solve a seed. After changing an exercise, run with SOLUTION_SEEDS=50.
SEEDS = int(os.environ.get("SOLUTION_SEEDS", "3"))


def faults(report):
    return [
        f"{case['name']}: {case['verdict']}: {case['message']}"
        for exercise in report["exercises"]
        for case in exercise["cases"]
        if case["verdict"] != "accepted"
    ]


class Solutions(ServerTestCase):
    def call(self, method, path, body=None):
        reply = self.server.request(method, path, body)
        self.assertEqual(reply.status, 200, reply.body[:500])
        return reply.json

    def grade(self, assignment, seed, solve=solutions.solve):
        cases = self.call("POST", f"/assignments/{assignment}/cases", {"seed": seed})["cases"]
        outputs = [
            {"name": case["name"], "output": solve(case["exercise"], case["input"])}
            for case in cases
        ]
        body = {"seed": seed, "outputs": outputs}
        return self.call("POST", f"/assignments/{assignment}/grade", body)

    def assert_full_marks(self, report, points):
        self.assertEqual(faults(report), [])
        self.assertEqual((report["score"], report["max_score"]), (points, points))

    def test_every_exercise_has_a_solution(self):
        names = [exercise["name"] for exercise in self.call("GET", "/exercises")["exercises"]
                 if not exercise["interactive"]]  # bots.py plays those
        self.assertCountEqual(names, solutions.SOLUTIONS)

    def test_the_samples_and_the_solutions_to_them_are_accepted(self):
        for name in solutions.SOLUTIONS:
            for sample in self.call("GET", f"/exercises/{name}")["samples"]:
                for output in (sample["output"], solutions.solve(name, sample["input"])):
                    body = {"input": sample["input"], "output": output}
                    result = self.call("POST", f"/exercises/{name}/check", body)
                    self.assertEqual(result["verdict"], "accepted", (name, result))

    def test_every_seed_gives_full_marks(self):
        for seed in range(SEEDS):
            with self.subTest(seed=seed):
                self.assert_full_marks(self.grade("all", str(seed)), 90)
                self.assert_full_marks(self.grade("checkerboard-drawing", str(seed)), 100)
                self.assert_full_marks(self.grade("checkers-moves", str(seed)), 100)

    def test_a_search_may_try_neighbours_in_any_order(self):
        rng = random.Random(1)

        def solve(exercise, text):
            return solutions.solve(exercise, text, arrange=lambda s: rng.sample(s, len(s)))

        for name in ("maze-dfs", "maze-bfs"):
            self.assert_full_marks(self.grade(name, "shuffled", solve), 100)

    def test_the_runner_gives_full_marks_within_its_default_limits(self):
        command = [RUNNER, "all", "--seed", "runner", "--format", "json"]
        command += ["--", sys.executable, solutions.__file__]
        report = json.loads(subprocess.check_output(command, timeout=TIMEOUT_SECONDS))
        self.assert_full_marks(report, 90)


if __name__ == "__main__":
    unittest.main()
