"""Problem packages in the Kattis format."""

import json
import os
import subprocess
import unittest
from pathlib import Path

from tests.grader.runner import RUNNER
from tests.grader.submissions import PATH, SubmissionTestCase, write

KATTIS = Path(os.environ.get("PUZZLED_TEST_DATA", "../shared/data")) / "kattis"
MODERN = "problem_format_version: 2025-09\n"
CASES = {"data/sample/1.in": "1 2\n", "data/sample/1.ans": "3\n",
         "data/secret/a.in": "7000 77\n", "data/secret/a.ans": "7077\n",
         "data/secret/b.in": "5 5\n", "data/secret/b.ans": "10\n"}
ADD = "read a b; echo $((a + b))"
ADD_PY = "print(sum(map(int, input().split())))\n"
RIGHT, WRONG, FAULT = ["accepted"] * 2, ["wrong_answer"] * 2, ["grader_error"] * 2
# Each of these validators accepts the answer with a minus sign, which the default one would not.
SCRIPT = """read got; [ "$got" = "-$(cat "$2")" ] && exit 42
echo "not minus $(cat "$2")" > "$3judgemessage.txt"; exit 43
"""
PYTHON = "import sys\nsys.exit(42 if input() == '-' + open(sys.argv[2]).read().strip() else 43)\n"
C = """#include "codes.h"
int main(int count, char **words) {
    int got = 0, answer = 0;
    return scanf("%d", &got) + fscanf(fopen(words[2], "r"), "%d", &answer) == 2 && got == -answer
        ? ACCEPT : 43;
}
"""


class PackageTestCase(SubmissionTestCase):
    def package(self, files=(), cases=CASES):
        self.folder = self.root / f"course{len(os.listdir(self.root))}" / "add"
        files = {"problem.yaml": MODERN, **cases, **dict(files)}
        write(self.folder, {name: text for name, text in files.items() if text is not None})

    def grader(self, *words, **part):
        subject = self.folder
        if part:
            subject = self.folder.parent / "week.yaml"
            subject.write_text(
                json.dumps({"seed": "practice", "parts": [{"exercise": "add", **part}]}))
        words = [subject if word is None else word for word in words]
        self.done = subprocess.run(
            [RUNNER, *words], capture_output=True, text=True,
            env={**os.environ, "PATH": PATH, "TMPDIR": str(self.root / "tmp")})
        self.assertEqual(os.listdir(self.root / "tmp"), [])
        return self.done

    def verdicts(self, program, *options, **part):
        """`program` is a shell script, or a dictionary of files."""
        words = ["--", "sh", "-c", program]
        if isinstance(program, dict):
            words = ["--submission", self.root / f"student{len(os.listdir(self.root))}"]
            write(words[1], program)
        done = self.grader(None, "--format", "json", *options, *words, **part)
        self.assertTrue(done.stdout, done.stderr)
        [self.part] = json.loads(done.stdout)["exercises"]
        return [case["verdict"] for case in self.part["cases"]]


class Reading(PackageTestCase):
    def test_each_secret_case_weighs_the_same_in_every_version(self):
        for version in ("", "legacy", "2023-07-draft", "2025-09"):
            self.package({"problem.yaml": version and f"problem_format_version: {version}\n"})
            self.assertEqual(self.verdicts(ADD), RIGHT)
            self.assertEqual(self.verdicts("echo 10"), ["wrong_answer", "accepted"])
            self.assertEqual(self.part["score"], 50)

    def test_the_program_gets_no_argument(self):
        self.package()
        program = {"a.py": "import sys\nassert len(sys.argv) == 1\n" + ADD_PY}
        self.assertEqual(self.verdicts(program), RIGHT)

    def test_cases_are_named_by_their_paths_and_can_be_skipped_or_picked(self):
        self.package({"data/secret/g/c.in": "0 0\n", "data/secret/g/c.ans": "0\n"})
        self.verdicts(ADD, skip=["a"], name="sum")
        self.assertEqual([case["name"] for case in self.part["cases"]], ["sum/b", "sum/g/c"])
        self.assertEqual(self.verdicts("echo 0", "--case", "g/c"), ["accepted"])
        self.assertEqual(self.verdicts("echo 3", "--case", "add/sample-1"), ["accepted"])

    def test_a_group_or_a_case_overrides_the_flags_above_it(self):
        cases = {f"data/secret/{name}.{ending}": "Yes\n" for ending in ("in", "ans")
                 for name in ("a/1", "b/1", "c/1")}
        for files in (
                {"problem.yaml": "", "data/testdata.yaml": "output_validator_flags: case_sensitive",
                 "data/secret/b/testdata.yaml": "output_validator_flags: ''",
                 "data/secret/c/testdata.yaml": "on_reject: continue"},
                {"data/secret/test_group.yaml": "output_validator_args: [case_sensitive]",
                 "data/secret/b/1.yaml": "output_validator_args: []"}):
            self.package(files, cases)
            self.assertEqual(self.verdicts("echo yes"),
                             ["wrong_answer", "accepted", "wrong_answer"])

    def test_legacy_flags_of_the_problem_and_of_a_group_add_up(self):
        self.package({"problem.yaml": "validator_flags: float_absolute_tolerance 1",
                      "data/testdata.yaml": "output_validator_flags: space_change_sensitive"})
        self.assertEqual(self.verdicts("echo 10.5"), ["wrong_answer", "accepted"])
        self.assertEqual(self.verdicts("printf 10.5"), WRONG)

    def test_files_from_windows_give_the_same_result(self):
        files = {**CASES, "problem.yaml": "name: Add\nvalidator_flags: space_change_sensitive\n"}
        self.package({name: "\ufeff" + text.replace("\n", "\r\n") for name, text in files.items()})
        self.assertEqual(self.verdicts(ADD), RIGHT)

    def test_a_limit_is_the_parts_or_else_the_packages(self):
        self.package({"problem.yaml": MODERN + "limits: {time_limit: 0.05, output: 1, memory: 64}"})
        for part, seconds in (({}, "0.05"), ({"time_limit": "70ms"}, "0.07")):
            self.verdicts("while :; do :; done", "--case", "a", "--feedback", "full", **part)
            self.assertIn(seconds, self.part["cases"][0]["message"])
        self.assertEqual(self.verdicts("head -c 2000000 /dev/zero", time_limit="2s"),
                         ["output_limit"] * 2)
        self.assertEqual(self.verdicts(f"[ $(ulimit -s) -ge 65536 ] && {ADD}"), RIGHT)

    def test_what_would_change_the_judging_is_refused_by_name(self):
        for name, text, word in (
                ("problem.yaml", MODERN + "type: scoring", "scoring"),
                ("problem.yaml", "validation: custom score", "scoring"),
                ("problem.yaml", MODERN + "type: [pass-fail, multi-pass]", "multi-pass"),
                ("problem.yaml", MODERN + "type: submit-answer", "submit-answer"),
                ("problem.yaml", "problem_format_version: 2031-01", "2031-01"),
                ("problem.yaml", "limits: {memory: lots}", "memory"),
                ("problem.yaml", MODERN + "languages: [kotlin]", "languages"),
                ("data/secret/testdata.yaml", "grading: custom", "custom grader"),
                ("data/secret/a.yaml", "args: [x]", "args"),
                ("data/secret/a.files/x", "", ".files"),
                ("data/secret/loop", Path("."), "circle"),
                ("static_validator/check.py", "", "static validator")):
            self.package({name: text})
            done = self.grader(None, "--", "true")
            self.assertEqual(done.returncode, 2, name)
            self.assertIn(word, done.stderr)
            self.assertIn("add/" + name.split("/")[0], done.stderr)

    def test_a_part_cannot_add_cases_or_include_the_secret_ones(self):
        self.package()
        for part, words in (({"add_cases": "."}, "no add_cases"), ({"include": "."}, "secret"),
                            ({"exercise": "no/such"}, "no problem package")):
            self.assertIn(words, self.grader(None, "--", "true", **part).stderr)

    def test_include_goes_by_the_formats_codes_and_has_constants_filled_in(self):
        driver = "from work import add\nprint(add(*map(int, input().split())) + {{zero}})\n"
        for code in ("python3", "default"):
            self.package({"problem.yaml": MODERN + "constants: {zero: 0}",
                          f"include/{code}/main.py": driver, "include/cpp/work.py": "broken("})
            self.assertEqual(self.verdicts({"work.py": "def add(a, b): return a + b\n"}), RIGHT)

    def test_a_part_allows_only_the_languages_that_its_include_has_drivers_for(self):
        self.package({"../drivers/c/main.c": ""})
        self.assertEqual(self.verdicts({"a.py": ADD_PY}, include="drivers"), ["compile_error"] * 2)
        done = self.grader("verify", None, include="drivers", languages=["c", "go"])
        self.assertIn("include has no files for go,", done.stdout)


class Judging(PackageTestCase):
    @unittest.skipUnless(KATTIS.is_dir(), "kattis is not in $PUZZLED_TEST_DATA")
    def test_the_default_validator_agrees_with_the_cases_of_problemtools(self):
        folders = sorted(KATTIS.glob("test_*"))
        self.assertGreater(len(folders), 20)
        for case in folders:
            flags = (case / "args.txt").read_text() if (case / "args.txt").exists() else ""
            self.package({"problem.yaml": json.dumps({"validator_flags": flags})},
                         {"data/secret/1.in": (case / "user.out").read_bytes(),
                          "data/secret/1.ans": (case / "judge.ans").read_bytes()})
            status = int((case / "expected_exit_code.txt").read_text())
            self.assertEqual(self.verdicts(f"cat '{case.resolve()}/user.out'"),
                             [{42: "accepted", 43: "wrong_answer"}[status]], case.name)

    def test_a_number_is_within_either_tolerance_and_in_decimal(self):
        self.package({"problem.yaml": "validator_flags: float_tolerance 0.01"})
        for output, verdict in (("1.005e1", "accepted"), ("+10.", "accepted"),
                                ("10.2", "wrong_answer"), ("0xA", "wrong_answer"),
                                ("nan", "wrong_answer"), ("10 10", "wrong_answer")):
            self.assertEqual(self.verdicts(f"echo {output}", "--case", "b"), [verdict], output)

    def test_practice_feedback_shows_a_sample_and_nothing_secret(self):
        for files in ({}, {"output_validator/run": SCRIPT}):
            self.package(files)
            self.assertEqual(self.verdicts("tee /dev/stderr"), WRONG)
            self.assertEqual((self.part["example"]["input"], self.part["example"]["expected"]),
                             ("1 2\n", "3\n"))
            self.assertNotRegex(self.done.stdout, "7000|7077")
            self.verdicts("cat", "--feedback", "full", "--save-failures", self.folder / "saved")
            self.assertIn("7077", self.part["cases"][0]["message"])
            self.assertEqual((self.folder / "saved/add.a.ans").read_text(), "7077\n")

    def test_prompts_are_forgiven_without_damage_to_an_answer_that_looks_like_one(self):
        self.package({"data/secret/a.ans": "Case #1: 5\n", "data/secret/b.ans": "5\n"})
        for output, verdicts in (("Case #1: 5", RIGHT), ("Enter N: Case #1: 5", RIGHT),
                                 ("Case #2: 5", ["wrong_answer", "accepted"]),
                                 ("5", ["wrong_answer", "accepted"])):
            self.assertEqual(self.verdicts(f"echo '{output}'", prompts="ignore"), verdicts, output)
        self.assertEqual(self.verdicts("echo 'Enter N: Case #1: 5'"), WRONG)

    def test_a_custom_validator_may_have_any_of_the_formats_shapes(self):
        header = "#include <stdio.h>\n#define ACCEPT 42\n"
        for files in (
                {"output_validator/check.c": C, "output_validator/codes.h": Path("../codes.h"),
                 "codes.h": header},
                {"problem.yaml": "validation: custom", "output_validators/v/check.cc": C,
                 "output_validators/v/codes.h": header},
                {"problem.yaml": "validation: custom", "output_validators/check.py": PYTHON,
                 "output_validators/any/run": "exit 42"},
                {"output_validator/__main__.py": PYTHON, "output_validator/__init__.py": ""},
                {"problem.yaml": "name: Add", "output_validator/run": SCRIPT},
                {"output_validator/build": "cp script run", "output_validator/script": SCRIPT}):
            self.package(files)
            self.assertEqual(self.verdicts("echo -10"), ["wrong_answer", "accepted"], files)

    def test_a_custom_validator_gets_the_input_and_the_flags(self):
        self.package({"output_validator/run": '[ "$(cat "$1")/$4" = "5 5/a b" ]; exit $((42 + $?))',
                      "data/secret/test_group.yaml": "output_validator_args: [a b]"})
        self.assertEqual(self.verdicts("true"), ["wrong_answer", "accepted"])

    def test_a_fault_is_a_graders_error_that_names_the_file(self):
        for files, name in (
                ({"data/secret/b.ans": None}, "add/data/secret/b.ans"),
                ({"data/secret/c.ans": ""}, "add/data/secret/c.in"),
                ({"problem.yaml": "validator_flags: float_tolerance"}, "add/problem.yaml"),
                ({"problem.yaml": "validation: custom"}, "add/output_validators"),
                ({"problem.yaml": "", "output_validators/v.py": ""}, "validation: custom"),
                ({"output_validator/v.c": "int main() {"}, "add/output_validator"),
                ({"output_validator/run": "exit 0"}, "add/output_validator"),
                ({"output_validator/run": "cat $2 >&2; kill -SEGV $$"}, "add/output_validator"),
                ({"output_validator/run": "sleep 60",
                  "problem.yaml": MODERN + "limits: {validation_time: 0.1}"}, "did not end")):
            self.package(files)
            self.assertEqual((self.verdicts(ADD), self.done.returncode), (FAULT, 1), files)
            self.assertIn(name, self.done.stderr)
            self.assertNotIn("7077", self.done.stdout)

    @unittest.skipUnless(os.geteuid() == 0, "--user needs root")
    def test_with_user_the_program_cannot_read_the_answers(self):
        self.package({"output_validator/run": SCRIPT})
        self.assertEqual(self.verdicts(ADD, "--user", "nobody"), FAULT)
        self.assertRegex(self.done.stderr, "can read .*data/secret/a.ans.*chmod 700")
        self.folder.chmod(0o700)
        copy = f"printf -; cat {self.folder}/data/secret/b.ans"
        self.assertEqual(self.verdicts(copy), ["wrong_answer", "accepted"])
        self.assertEqual(self.verdicts(copy, "--user", "nobody"), ["crashed"] * 2)
        self.assertEqual(self.verdicts("echo -10", "--user", "nobody")[1], "accepted")


class Verify(PackageTestCase):
    SOLUTIONS = {"submissions/accepted/add.py": ADD_PY, "submissions/accepted/add.kt": "",
                 "submissions/wrong_answer/three.py": "print({{three}})\n",
                 "problem.yaml": MODERN + "constants: {three: 3}\nlimits: {time_resolution: 7}"}

    def test_it_grades_the_packages_solutions_and_derives_a_time_limit(self):
        self.package(self.SOLUTIONS)
        for part in ({}, {"folder": "week/add"}):
            done = self.grader("verify", None, **part)
            self.assertEqual(done.returncode, 0, done.stdout)
            for words in ("accepted/add.py: passes 3 cases", "add.kt is not tried",
                          "three.py: wrong_answer on add/a", "a time limit of 7 s", "is 2 s"):
                self.assertEqual(done.stdout.count(words), 1, done.stdout)

    def test_it_fails_on_a_wrong_sample_or_a_fault(self):
        for files, words in (({"data/sample/1.ans": "4\n"}, "wrong_answer on add/sample-1"),
                             ({"data/secret/a.ans": None}, "add/data/secret/a.ans"),
                             ({"output_validator/run": "echo oops >&2"}, "oops")):
            self.package({**self.SOLUTIONS, **files})
            done = self.grader("verify", None)
            self.assertEqual(done.returncode, 1)
            self.assertIn(words, done.stdout)
