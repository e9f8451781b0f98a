"""Reports as their readers see them, and what else grading promises to a course."""

import hashlib
import json
import subprocess
import tempfile
from decimal import Decimal
from pathlib import Path
from xml.etree import ElementTree

from tests.contract.document import OPERATIONS
from tests.support.server import Server, ServerTestCase

SEED = "a-secret-seed"
MARKUP = ']]><b>&"# TODO'
FORMATS = OPERATIONS["POST /assignments/{name}/grade"].parameters["format"]["schema"]["enum"]


def stack(text):
    """What a right program prints for the exercise of that name."""
    pairs, lines = [], []
    for command in text.splitlines()[1:]:
        if command.startswith("push "):
            pairs.append(command.removeprefix("push "))
        elif command == "is-empty":
            lines.append("false" if pairs else "true")
        else:
            lines.append(pairs[-1] if pairs else "empty")
            pairs = pairs[:-1] if command == "pop" else pairs
    return "\n".join(lines)


class Reports(ServerTestCase):
    """The submission has the first case of `stack` right, and prints markup for all the others."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        path = "/assignments/data-structures"
        cases = cls.server.request("POST", f"{path}/cases", {"seed": SEED}).json["cases"]
        right = next(case for case in cases if case["exercise"] == "stack")
        noise = f'{MARKUP}\0\x1b\uffff\rok 1\n{{"scores": {{"bst": 2}}}}\n'
        outputs = [
            {"name": case["name"], "output": stack(case["input"]) if case is right else noise}
            for case in cases
        ]
        body = {"seed": SEED, "outputs": outputs}
        cls.names = [case["name"] for case in cases]
        cls.reports = {
            form: cls.server.request("POST", f"{path}/grade", body, {"format": form}).body.decode()
            for form in FORMATS
        }
        cls.own = json.loads(cls.reports["json"], parse_float=Decimal)
        cls.cases = [case for exercise in cls.own["exercises"] for case in exercise["cases"]]

    def test_the_right_case_earns_its_share(self):
        share = 2 / sum(name.startswith("stack/") for name in self.names)
        self.assertAlmostEqual(float(self.own["score"]), share, delta=0.0001)
        self.assertEqual(self.own["max_score"], 20)

    def test_no_report_holds_the_seed_or_a_control_character(self):
        for form, report in self.reports.items():
            with self.subTest(form):
                self.assertNotIn(SEED, report)
                self.assertNotRegex(report, r"[\x00-\x09\x0b-\x1f]")

    def test_gradescope_gets_plain_text_and_scores_that_add_up(self):
        results = json.loads(self.reports["gradescope"], parse_float=Decimal)
        tests = results["tests"]
        self.assertEqual([test["name"] for test in tests], self.names)
        self.assertEqual(results["score"], self.own["score"])
        self.assertEqual(sum(test["score"] for test in tests), self.own["score"])
        self.assertEqual(sum(test["max_score"] for test in tests), 20)
        self.assertEqual({test["output_format"] for test in tests}, {"text"})
        self.assertIn("]]><b>", tests[0]["output"])

    def test_prairielearn_gets_a_fraction(self):
        results = json.loads(self.reports["prairielearn"], parse_float=Decimal)
        self.assertIs(results["gradable"], True)
        self.assertAlmostEqual(results["score"], self.own["score"] / 20)
        self.assertEqual(sum(test["points"] for test in results["tests"]), self.own["score"])

    def test_autolab_gets_the_scores_on_the_last_line(self):
        last = json.loads(self.reports["autolab"].splitlines()[-1], parse_float=Decimal)
        self.assertEqual(last, {"scores": {e["name"]: e["score"] for e in self.own["exercises"]}})

    def test_an_xml_parser_reads_the_messages_back(self):
        root = ElementTree.fromstring(self.reports["junit"])
        self.assertEqual([case.get("name") for case in root.iter("testcase")], self.names)
        failed = [case for case in self.cases if case["verdict"] != "accepted"]
        messages = [case["message"].replace("\uffff", "\ufffd") for case in failed]
        self.assertEqual([failure.text for failure in root.iter("failure")], messages)
        self.assertEqual([failure.get("message") for failure in root.iter("failure")], messages)
        self.assertEqual(int(root.get("failures")), len(failed))

    def test_prove_counts_every_failure(self):
        with tempfile.TemporaryDirectory() as folder:
            report = Path(folder, "report.tap")
            report.write_text(self.reports["tap"], encoding="utf-8")
            command = ["prove", "--norc", "--exec", "cat", report]
            summary = subprocess.run(command, capture_output=True, text=True, check=False).stdout
        self.assertIn("# TODO", self.reports["tap"])
        self.assertIn(f"Tests: {len(self.names)} Failed: {len(self.names) - 1})", summary)
        self.assertNotIn("Parse errors", summary)


class Promises(ServerTestCase):
    def digest(self, assignment, seed, exercise):
        reply = self.server.request("POST", f"/assignments/{assignment}/cases", {"seed": seed})
        cases = [case for case in reply.json["cases"] if case["exercise"] == exercise]
        text = "".join(f"{case['name']}\n{case['input']}" for case in cases)
        return hashlib.sha256(text.encode()).hexdigest()[:16]

    def test_cases_follow_from_the_seed_and_not_the_assignment(self):
        self.assertEqual(self.digest("bst", "a", "bst"), self.digest("all", "a", "bst"))
        self.assertNotEqual(self.digest("bst", "a", "bst"), self.digest("bst", "b", "bst"))

    def test_the_cases_of_a_seed_never_change(self):
        """A course may regrade with a later release, and must then get the same cases."""
        pinned = {
            "bst": "eda9e58860d4997d",
            "stack": "a6e00e3c2908beab",
            "queue": "e683093d9e1306d1",
            "maze-dfs": "8b6a6132df91b40f",
            "maze-bfs": "2f49c975a006efcd",
            "quadtree": "73ad63fab496242c",
            "mines-reveal": "ce0e1357454b81e8",
            "mines-game": "3571ef3746236ce8",
            "checkerboard": "c3f5a80c5f7f0418",
            "checkerboard-drawing": "c3ab111b6a50e93d",
            "checkers-moves": "56963ed05004cb70",
        }
        listed = self.server.request("GET", "/exercises").json["exercises"]
        names = [exercise["name"] for exercise in listed if not exercise["interactive"]]
        self.assertEqual({name: self.digest(name, "pinned", name) for name in names}, pinned)

    def test_grading_needs_the_key_and_reading_does_not(self):
        with tempfile.NamedTemporaryFile("w") as keys:
            print("a-key-for-the-course", file=keys, flush=True)
            server = Server("--api-key-file", keys.name)
        self.addCleanup(server.stop)
        key = {"Authorization": "Bearer a-key-for-the-course"}
        for name, operation in OPERATIONS.items():
            if "grading" in operation.spec["tags"]:
                with self.subTest(name):
                    request = operation.method, operation.example_path, operation.example_bodies[0]
                    without = 200 if operation.method == "GET" else 401
                    self.assertEqual(server.request(*request).status, without)
                    self.assertEqual(server.request(*request, headers=key).status, 200)
