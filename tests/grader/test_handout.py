"""The students' kit: what it keeps from them, and that it is all they need."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path

from tests.grader.submissions import write
from tests.grader.test_courses import COURSES, InFolder, files_in


PACKAGE = {
    "problem.yaml": "name: Twice\nvalidator_flags: float_tolerance 0.1\n",
    "problem_statement/problem.en.md": "Double it. <script>x</script> ![a](twice.png)\n",
    "problem_statement/twice.png": "a picture",
    "problem_statement/proof.png": "SECRET",
    "problem_statement/solution.en.tex": "SECRET",
    "data/secret/SECRET.in": "4242\n",
    "data/secret/SECRET.ans": "8484\n",
    "data/secret/shown.in": "2\n",
    "data/secret/shown.ans": "4\n",
    "data/sample/1.in": Path("../secret/shown.in"),
    "data/sample/1.ans": Path("../secret/shown.ans"),
    "submissions/accepted/twice.py": "SECRET",
    "input_validators/check.py": "SECRET",
}
EVEN_IS_RIGHT = "import sys\nsys.exit(42 + int(input()) % 2)\n"


class Handout(InFolder):
    def hand_out(self, assignment, files=None):
        """Returns the kit's files, and removes the course."""
        write(self.folder / "course", files or {})
        result = self.grader("handout", assignment, "--output", "kit")
        self.assertEqual(result.returncode, 0, result.stderr)
        shutil.rmtree(self.folder / "course", ignore_errors=True)
        return {str(path): text for path, text in files_in(self.folder / "kit").items()}

    def grade_as_the_readme_says(self, *options, submission=None):
        kit = self.folder / "kit"
        readme = (kit / "README.md").read_text()
        words = shlex.split(re.search("^puzzled-grade (.*)", readme, re.M)[1])
        words = [kit / word if (kit / word).exists() else word for word in words]
        result = self.grader(*words[:-1], submission or words[-1], "--format", "json", *options)
        self.assertTrue(result.stdout, result.stderr)
        return json.loads(result.stdout)

    def check_course(self, name, *options):
        course = files_in(COURSES / name)
        kit = self.hand_out("course/assignment.yaml", course)
        public = {text for path, text in course.items() if path.parts[0] in ("starters", "drivers")}
        self.assertLessEqual(public, set(kit.values()))
        for secret in set(course.values()) - public:
            self.assertFalse([path for path in kit if secret in kit[path]])
        solution = COURSES / name / "submissions/accepted/complete"
        report = self.grade_as_the_readme_says(*options, submission=solution)
        self.assertEqual(report["score"], report["max_score"])

    def test_the_kit_of_the_checkerboard_course(self):
        self.check_course("checkerboard", "--case", "sample-1")

    def test_the_kit_of_the_minesweeper_course(self):
        self.check_course("minesweeper", "--case", "sample-1")

    def test_the_kit_of_the_data_structures_course(self):
        self.check_course("data-structures", "--case", "stack/one-pair")

    def test_no_seed_comment_or_added_case_is_in_it(self):
        kit = self.hand_out("course/a.yaml", {
            "a.yaml": "# SECRET\nseed: per-student\nparts:\n"
                      "- {exercise: stack, add_cases: own, skip: [SECRET-2, deep], folder: src}",
            "own/SECRET-1.in": "1\npush 3133 7777\n", "own/SECRET-2.in": "1\npop\n",
            "seed": "SECRET"})
        self.assertNotRegex(str(kit), "SECRET|3133 7777")
        self.assertIn(b'skip: ["deep"]', kit["assignment.yaml"])
        self.assertIn(b"<h2>Larger cases</h2>", kit["statements/stack.html"])
        report = self.grade_as_the_readme_says("--case", "one-pair")
        self.assertIn("main.c", report["exercises"][0]["program"])
        self.assertTrue(report["exercises"][0]["example"])

    def test_a_built_in_assignment_keeps_its_statement_and_cases(self):
        kit = self.hand_out("stack")
        self.assertNotIn(b"Larger cases", kit["statements/stack.md"])
        self.assertEqual(kit["starters/python/main.py"],
                         Path("grader/starters/main.py").read_bytes())
        report = self.grade_as_the_readme_says("--case", "one-pair")
        self.assertIn("main.c", report["exercises"][0]["program"])

    def test_an_interactive_exercise_has_a_starter_that_plays(self):
        kit = self.hand_out("maze-explore")
        self.assertIn(b"fflush(stdout)", kit["statements/maze-explore.html"])
        report = self.grade_as_the_readme_says("--case", "sample-1", "--feedback", "full")
        self.assertTrue(report["exercises"][0]["example"]["exchanges"])

    def score_of(self, answer):
        self.write("work/main.py", f"print({answer})")
        return self.grade_as_the_readme_says(submission="work")["score"]

    def test_a_package_is_graded_on_its_samples_alone(self):
        kit = self.hand_out("course", PACKAGE)
        self.assertNotRegex(str(kit), "SECRET|4242|8484")
        self.assertEqual(kit["statements/course/twice.png"], b"a picture")
        self.assertIn(b"Double it.", kit["statements/course/problem.html"])
        self.assertNotIn(b"<script", kit["statements/course/problem.html"])
        self.assertEqual([self.score_of(answer) for answer in (4.01, 6)], [100, 0])

    def test_a_packages_page_shows_the_samples_that_are_meant_for_it(self):
        kit = self.hand_out("course", {
            **PACKAGE, "data/sample/1.out": "four\n", "data/sample/2.in": "3\n",
            "data/sample/2.ans": "6\n", "data/sample/2.in.statement": "three\n",
            "data/sample/2.ans.statement": "six\n"})
        shown = re.findall(rb"```\n(.*)\n```", kit["statements/course/problem.md"])
        self.assertEqual(shown, [b"2", b"four", b"three", b"six"])

    def test_an_interactive_packages_page_shows_its_dialogues(self):
        kit = self.hand_out("course", {
            **PACKAGE, "problem.yaml": "validation: custom interactive",
            "output_validators/even.py": EVEN_IS_RIGHT, "data/sample/2.interaction": "<9\n>18\n",
            "data/sample/1.interaction": "<2\n>4\n"})
        page = kit["statements/course/problem.html"]
        self.assertEqual(re.findall(rb"<pre><code>([^<]*)", page),
                         [b"&lt;2\n&gt;4\n", b"&lt;9\n&gt;18\n"])

    def test_a_package_keeps_its_validator(self):
        self.hand_out("course", {**PACKAGE, "problem.yaml": "validation: custom",
                                 "output_validators/even/even.py": EVEN_IS_RIGHT})
        self.assertEqual([self.score_of(answer) for answer in (6, 5)], [100, 0])

    def test_a_package_without_samples_is_left_out_of_practice(self):
        files = {f"twice/{path}": text for path, text in PACKAGE.items() if "sample" not in path}
        kit = self.hand_out("course/a.yaml", {
            **files, "a.yaml": "parts: [{exercise: twice}, {exercise: stack}]"})
        self.assertIn(b"no cases to practise on", kit["README.md"])
        self.assertNotIn(b"twice", kit["assignment.yaml"])

    def test_an_instructors_text_stays_text_and_keeps_its_meaning(self):
        part = {"exercise": "stack", "name": "a|<b>", "forbid": ["<stack>"], "time_limit": "1.5s",
                "memory_limit": "64M", "run": 'printf "%s\\n" \'x: #y\'\ntrue'}
        kit = self.hand_out("course/a.yaml", {
            "a.yaml": json.dumps({"title": "</title><script>*é*", "parts": [part]})})
        page = kit["README.html"].decode()
        self.assertNotIn("<script", page)
        for text in ("<h1>&lt;/title&gt;&lt;script&gt;*é*</h1>", "<td>a|&lt;b&gt;</td>",
                     "&lt;stack&gt;"):
            self.assertIn(text, page)
        self.write("work/main.py", "")
        report = self.grade_as_the_readme_says("--case", "one-pair", submission="work")
        self.assertEqual(report["exercises"][0]["example"]["output"], "x: #y\n")

    def test_what_would_give_a_secret_away_writes_nothing(self):
        for number, (keys, files, cause) in enumerate([
            ("include: .", {}, "holds the assignment file"),
            ("include: submissions/accepted", {}, "is a solution"),
            ("", {"starters/a.py": Path("../submissions/accepted/a.py")}, "is a solution"),
            ("include: own, add_cases: own", {"own/a.in": "1\npop\n"}, "is a secret case"),
        ]):
            with self.subTest(cause):
                write(self.folder / str(number), {"a.yaml": f"parts: [{{exercise: stack, {keys}}}]",
                                                  "submissions/accepted/a.py": "", **files})
                result = self.grader("handout", f"{number}/a.yaml", "--output", "kit")
                self.assertEqual(result.returncode, 2)
                self.assertIn(cause, result.stderr)
                self.assertFalse((self.folder / "kit").exists())

    def test_a_folder_that_holds_anything_is_refused(self):
        self.write("kit/seed", "secret")
        self.assertEqual(self.grader("handout", "stack", "--output", "kit").returncode, 2)
        self.assertEqual(os.listdir(self.folder / "kit"), ["seed"])
