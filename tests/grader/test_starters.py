"""The starters read every input to its end, and the program to debug has just its two faults."""

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from tests.grader.runner import RUNNER
from tests.support.server import ServerTestCase

STARTERS = Path("grader/starters").resolve()
SANITIZED = ["cc", "-g", "-fsanitize=address", "-no-pie"]
MEND_CRASH = ("if (found->left &&", "if (found && found->left &&")
MEND_LEAK = ('return "duplicate";', 'free(leaf); return "duplicate";')


class Starters(ServerTestCase):
    def fetch(self, path):
        return self.server.request("GET", path).json

    def assert_reads_samples(self, *command):
        names = [exercise["name"] for exercise in self.fetch("/exercises")["exercises"]]
        self.assertIn("bst", names)
        for name in names:
            inputs = [sample["input"] for sample in self.fetch(f"/exercises/{name}")["samples"]]
            # A starter that does not miss the last line cannot have read it.
            cut = "".join(inputs[0].splitlines(keepends=True)[:-1])
            for text in [*inputs, cut]:
                run = subprocess.run([*command, name], input=text, text=True, capture_output=True)
                self.assertEqual(run.returncode != 0, text is cut, (name, text, run.stderr))

    def test_c_reads_every_sample(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.check_call([*SANITIZED, STARTERS / "main.c"], cwd=folder)
            self.assert_reads_samples(f"{folder}/a.out")

    def test_python_reads_every_sample(self):
        self.assert_reads_samples(sys.executable, STARTERS / "main.py")

    @unittest.skipUnless(shutil.which("javac"), "needs a JDK")
    def test_java_reads_every_sample(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.check_call(["javac", "-d", folder, STARTERS / "Main.java"])
            self.assert_reads_samples("java", "-cp", folder, "Main")


class ProgramToDebug(unittest.TestCase):
    def grade(self, *mends):
        source = (STARTERS / "bst_debug.c").read_text()
        for mend in mends:
            source = source.replace(*mend)
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([*SANITIZED, "-xc", "-"], input=source.encode(), cwd=folder, check=True)
            return json.loads(subprocess.check_output([
                RUNNER, "bst", "--seed", "debug", "--format", "json", "--time-limit", "20s",
                "--", f"{folder}/a.out"]))

    def test_each_fault_alone_loses_points_and_is_named(self):
        for mend, fault in [(MEND_LEAK, "SEGV"), (MEND_CRASH, "leak")]:
            report = self.grade(mend)
            self.assertLess(report["score"], 100)
            self.assertIn(fault, json.dumps(report))

    def test_it_scores_100_once_both_are_mended(self):
        self.assertEqual(self.grade(MEND_CRASH, MEND_LEAK)["score"], 100)
