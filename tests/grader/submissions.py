"""Hands files in to a small assignment, and reads the report."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.grader.runner import RUNNER

PATH = f"/usr/bin:/bin:{os.environ['PATH']}"  # before any slow wrapper


def write(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, Path):
            path.symlink_to(content)
        else:
            path.write_bytes(content if isinstance(content, bytes) else content.encode())


class SubmissionTestCase(unittest.TestCase):
    """Grades one case of `stack`, whose answer is "empty": any language can print that."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.root.chmod(0o755)
        (self.root / "tmp").mkdir()
        write(self.root, {"cases/only.in": "1\npeek\n"})

    def report(self, submission, parts, options, path=PATH, **keys):
        """`submission` is a path, or a dictionary of files."""
        if isinstance(submission, dict):
            files, submission = submission, Path(tempfile.mkdtemp(dir=self.root))
            write(submission, files)
        assignment = self.root / "assignment.yaml"
        parts = [{"exercise": "stack", **part} for part in parts]
        assignment.write_text(json.dumps({"seed": "practice", "parts": parts, **keys}))
        run = subprocess.run(
            [RUNNER, assignment, "--submission", submission, "--format", "json", *options],
            env={**os.environ, "PATH": path, "TMPDIR": str(self.root / "tmp")},
            capture_output=True, text=True)
        self.assertEqual(os.listdir(self.root / "tmp"), [])
        self.assertTrue(run.stdout, run.stderr)
        return json.loads(run.stdout)["exercises"]

    def grade(self, submission, options=(), path=PATH, **rules):
        options = ["--case", "only", "--feedback", "full", *options]
        [part] = self.report(submission, [{"add_cases": "cases", **rules}], options, path)
        return {**part, **part["cases"][0]}

    def assert_accepted(self, submission, **rules):
        part = self.grade(submission, **rules)
        self.assertEqual(part["verdict"], "accepted", part)
        return part["program"]

    def assert_refused(self, submission, verdict, *words, **rules):
        part = self.grade(submission, **rules)
        self.assertEqual(part["verdict"], verdict, part)
        for word in words:
            self.assertIn(word, part["message"])
        return part
