"""Statements as documents, and the files of --assignments, against puzzled-grade's reports."""

import json
import subprocess
import tempfile
from pathlib import Path

from tests.contract.case import ContractTestCase
from tests.contract.document import OPERATIONS
from tests.grader.runner import RUNNER
from tests.grader.submissions import write
from tests.support.server import BINARY, ENVIRONMENT

WEEK = """
name: week-1
seed: per-student
parts:
  - {exercise: stack, points: 2.5, add_cases: cases}
  - {exercise: queue, name: line, bonus: true, feedback: full}
  - {exercise: sum, bonus: true}
"""
PACKAGE = {"sum/problem.yaml": "name: Sum", "sum/data/secret/a.in": "1\nsize\n",
           "sum/data/secret/a.ans": "0\n"}
# Right until a container holds anything.
ALWAYS_EMPTY = 'NR > 1 && NR < 50 && $1 != "push" { print $1 == "size" ? 0 : "empty" }'
VERDICTS = ["time_limit", "memory_limit", "output_limit", "crashed", "compile_error"]


class Statements(ContractTestCase):
    def test_markdown_has_the_statement_and_every_sample(self):
        exercise = self.call("GET /exercises/{name}").json
        markdown = self.call("GET /exercises/{name}", format="markdown").body.decode()
        self.assertTrue(markdown.startswith(f"# {exercise['title']}\n\n{exercise['statement']}"))
        for sample in exercise["samples"]:
            self.assertIn(f"```\n{sample['input']}```\n\nOutput:\n\n```\n{sample['output']}```",
                          markdown)

    def test_a_page_has_tables_and_may_use_its_style(self):
        reply = self.server.request("GET", "/exercises/bst?format=html")
        self.assertIn(b"<td><code>insert V</code></td>", reply.body)
        self.assertEqual(reply.headers["Content-Security-Policy"],
                         "default-src 'none'; style-src 'unsafe-inline'")

    def test_a_client_that_prefers_html_still_gets_json(self):
        headers = {"Accept": "text/html, */*;q=.2"}
        reply = self.server.request("GET", "/exercises/bst", headers=headers)
        self.assertEqual(reply.json["name"], "bst")


class AssignmentFiles(ContractTestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        write(cls.folder, {"one/assignment.yaml": WEEK, "one/cases/own.in": "1\npeek\n",
                           "Two.YML": "parts: [{exercise: bst}]", "notes.txt": "-"})
        write(cls.folder / "one", PACKAGE)
        cls.flags = ("--assignments", str(cls.folder))
        super().setUpClass()

    def post(self, route, status=200, **body):
        reply = self.server.request("POST", f"/assignments/week-1/{route}", {"seed": "s", **body})
        self.assertEqual(reply.status, status, reply.body)
        return self.held_to(OPERATIONS[f"POST /assignments/{{name}}/{route}"], reply, {}).json

    def test_files_follow_the_built_in_assignments(self):
        listed = {task["name"]: task for task in self.call("GET /assignments").json["assignments"]}
        self.assertEqual(set(list(listed)[-2:]), {"week-1", "Two"})
        self.assertIn("all", listed)
        self.assertEqual(listed["week-1"]["max_score"], 2.5)

    def test_a_seed_for_each_student_needs_the_student(self):
        self.assertIn("give student", self.post("cases", 422)["detail"])
        self.post("grade", 422, outputs=[], student="")
        self.post("grade", outputs=[], seed="practice")

    def test_the_report_is_that_of_the_grader(self):
        outputs = [
            {"name": case["name"], "output": subprocess.check_output(
                ["awk", ALWAYS_EMPTY], input=case["input"], text=True)}
            for case in self.post("cases", student="ada")["cases"]]
        served = self.post("grade", student="ada", outputs=outputs)
        graded = json.loads(subprocess.run(
            [RUNNER, self.folder / "one/assignment.yaml", "--seed", "s", "--student", "ada",
             "--format", "json", "--", "sh", "-c", f"awk '{ALWAYS_EMPTY}'"],
            env=ENVIRONMENT, capture_output=True).stdout)
        for part in graded["exercises"]:
            part["example"] = None
        self.assertEqual(served, graded)
        self.assertTrue(0 < served["exercises"][0]["score"] < 2.5)
        self.assertEqual(served["exercises"][2]["score"], 100)
        hidden, shown, _ = (json.dumps(part["cases"]) for part in served["exercises"])
        self.assertIn("secret case", hidden)
        self.assertNotIn("secret case", shown)

    def test_a_verdict_may_stand_for_an_output(self):
        for verdict in VERDICTS:
            item = {"name": "stack/own", "verdict": verdict}
            cases = self.post("grade", student="a", outputs=[item])["exercises"][0]["cases"]
            self.assertEqual(cases[-1]["verdict"], verdict)
        right = {"name": "stack/own", "output": "empty\n"}
        for outputs in ([{**item, "verdict": "accepted"}], [{**item, **right}], [item, right],
                        [right, item]):
            self.post("grade", 422, student="a", outputs=outputs)

    def test_a_folder_that_cannot_be_served_stops_the_start(self):
        parts = "parts: [{exercise: bst}]"
        packaged = {**PACKAGE, "a.yaml": "parts: [{exercise: sum}]"}
        for files, cause in [
            ({}, "it has no *.yaml"),
            ({"stack.yaml": parts}, "stack.yaml: stack is a built-in assignment"),
            ({"a.yaml": parts, "b.yaml": "name: a\n" + parts}, "b.yaml: another file is also"),
            ({**packaged, "sum/problem.yaml": "validation: custom",
              "sum/output_validators/v.py": ""}, "sum needs its own validator"),
            ({"bot.yaml": "parts: [{exercise: mines-bot}]"}, "mines-bot is interactive"),
            ({**packaged, "sum/data/secret/b.in": ""}, "b.ans"),
            ({**packaged, "sum/data/secret/a.in": b"\xff"}, "sum/a is not UTF-8"),
            ({"week 1.yaml": parts}, "part of a URL"),
            ({"a.yaml": "parts: [{exercise: bts}]"}, "a.yaml:1: "),
        ]:
            with self.subTest(cause), tempfile.TemporaryDirectory() as folder:
                write(Path(folder), files)
                run = subprocess.run([BINARY, "--port", "0", "--assignments", folder], text=True,
                                     env=ENVIRONMENT, capture_output=True, timeout=20)
                self.assertEqual(run.returncode, 2)
                self.assertIn(cause, run.stderr)
