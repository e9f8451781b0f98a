"""Each pack grades in a scratch root with its platform's folders, user and command.

The root has this machine's compilers, and none of the libraries that only the runner needs.
"""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

import yaml

from tests.grader.runner import RUNNER
from tests.grader.test_gradescope import pack as make_gradescope

SEED = "a-secret-seed"
ASSIGNMENT = """\
title: Zoë's "stack" <1>
seed: per-student
feedback: full
parts:
  - exercise: stack
    points: 10
    languages: [c]
    include: ../drivers
    add_cases: cases
    skip: [scale-many-pairs]
"""
RIGHT = r"""// Zoë
#include <stdio.h>
#include <string.h>
#include "size.h"
static long rows[SIZE], columns[SIZE];
int main(void) {
    char word[16];
    scanf("%15s", word);
    for (int n = 0; scanf("%15s", word) == 1;) {
        if (!strcmp(word, "push")) n += scanf("%ld %ld", rows + n, columns + n) == 2;
        else if (!strcmp(word, "is-empty")) puts(n ? "false" : "true");
        else if (!n) puts("empty");
        else printf("%ld %ld\n", rows[n - 1], columns[n - 1]), n -= !strcmp(word, "pop");
    }
    fputs("noise without a line end", stderr);
}
"""
WRONG = RIGHT.replace('puts("empty")', 'puts("none")')
HANGING = "#include <unistd.h>\nint main(void) { pause(); }"
BROKEN = "int main(void) { return oops; }"

# Its mounts end with its namespace.
ENTER = """set -e
for folder in usr etc; do mount --bind -o ro /$folder "$0/$folder"; done
for folder in dev proc; do mount --rbind /$folder "$0/$folder"; done
for library in $(ldd "$RUNNER" | grep -oE '/[^ ]*lib(sodium|yaml|archive)[^ ]*'); do
    mount --bind /dev/null "$0$(realpath "$library")"
done
exec chroot "$@"
"""


def can_make_a_root():
    return os.geteuid() == 0 and subprocess.call(["unshare", "--mount", "true"]) == 0


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


class Platform:
    """A subclass has `name`, `seed_path`, and `submit`, which gives the points and the report."""

    @classmethod
    def setUpClass(cls):
        if not can_make_a_root():
            raise unittest.SkipTest("needs root, with the right to mount")
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.pack = cls.make_pack(seconds=100)

    @classmethod
    def make_pack(cls, seconds):
        course, pack = cls.folder / "course", cls.folder / f"pack-{seconds}"
        write(course / "week 1/it's.yaml", ASSIGNMENT.encode("utf-16"))
        write(course / "week 1/cases/mine.in", "2\npush 1 2\npop\n")
        write(course / "drivers/size.h", "#define SIZE 100000\n")
        subprocess.run([RUNNER, "pack", course / "week 1/it's.yaml", "--for", cls.name, "--output",
                        pack, "--seed", SEED, "--platform-limit", f"{seconds}s"],
                       check=True, stdout=subprocess.DEVNULL)
        shutil.rmtree(course)
        return pack

    def grade(self, source, student="ada", name="main.c"):
        self.root = Path(tempfile.mkdtemp(dir=self.folder))
        self.root.chmod(0o755)
        for folder in ("usr", "etc", "dev", "proc", "tmp"):
            (self.root / folder).mkdir()
        (self.root / "tmp").chmod(0o1777)
        for link in ("bin", "sbin", "lib", "lib64"):
            (self.root / link).symlink_to(f"usr/{link}")
        points, report = self.submit(name, source, student)
        self.assertNotIn(SEED, report)
        shutil.rmtree(self.root)
        return points, report

    def run_inside(self, folder, command, user="0:0", **variables):
        """The timeout only ends a hang: the reports show that the budget holds."""
        return subprocess.run(
            ["unshare", "--mount", "sh", "-c", ENTER, self.root, f"--userspec={user}", self.root,
             "sh", "-c", f"cd {folder} && {command}"],
            env={"PATH": "/usr/bin:/usr/sbin", "RUNNER": RUNNER, **variables}, timeout=60,
            stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    def test_a_right_submission_from_windows_gets_every_point(self):
        points, report = self.grade(RIGHT.encode("cp1252"))
        self.assertEqual(points, 10, report)
        self.assertIn("mine", report)

    def test_a_wrong_submission_loses_points_on_cases_of_its_own(self):
        points, report = self.grade(WRONG)
        self.assertTrue(0 < points < 10, report)
        lines = [re.findall(r"output line \d+", text)
                 for text in (report, self.grade(WRONG, "grace")[1])]
        self.assertNotEqual(*lines)

    def test_a_hanging_submission_ends_at_the_budget(self):
        self.pack = self.make_pack(seconds=6)
        points, report = self.grade(HANGING)
        self.assertEqual(points, 0)
        self.assertIn("not_run", report)
        self.assertIn(" 1 s", report)

    def test_a_submission_that_does_not_compile_is_told_why(self):
        points, report = self.grade(BROKEN)
        self.assertEqual(points, 0)
        self.assertIn("oops", report)

    def test_the_program_is_not_given_the_seed(self):
        program = f"""#include <stdio.h>\n#include <stdlib.h>\nint main(void) {{
            printf("<%d>", fopen("{self.seed_path}", "r") || getenv("PUZZLED_SEED")); }}"""
        self.assertIn("<0>", self.grade(program)[1])


class Gradescope(Platform, unittest.TestCase):
    name, seed_path = "gradescope", "/autograder/source/seed"

    def submit(self, name, source, student):
        top = self.root / "autograder"
        (top / "results").mkdir(parents=True)
        zipfile.ZipFile(self.pack).extractall(top / "source")  # which loses the modes
        Path(shutil.copy(top / "source/run_autograder", top)).chmod(0o755)
        write(top / "submission" / name, source)
        write(top / "submission_metadata.json", json.dumps({"users": [{"email": student}]}))
        run = self.run_inside("/autograder", "./run_autograder")
        self.assertEqual(run.returncode, 0, run.stdout)
        report = (top / "results/results.json").read_text()
        return json.loads(report)["score"], report


@unittest.skipUnless(os.geteuid() == 0, "only root can run a student as another user")
class GradescopeOnAnotherProcessor(unittest.TestCase):
    def test_the_zip_of_make_gradescope_builds_its_runner(self):
        top = Path(self.enterContext(tempfile.TemporaryDirectory()))
        top.chmod(0o755)
        write(top / "a.yaml", "parts: [{exercise: stack, skip: [scale-many-pairs]}]")
        make_gradescope(ASSIGNMENT=f"{top}/a.yaml", ZIP=f"{top}/a.zip").check_returncode()
        zipfile.ZipFile(top / "a.zip").extractall(top / "source")
        shutil.rmtree(top / "source/runner")  # which that processor could not run
        for name, script in [("uname", "echo another"), ("apt-get", ":")]:
            write(top / "bin" / name, f"#!/bin/sh\n{script}\n")
            (top / "bin" / name).chmod(0o755)
        write(top / "submission/main.c", RIGHT)
        write(top / "submission/size.h", "#define SIZE 100000\n")
        (top / "results").mkdir()
        variables = {"AUTOGRADER_ROOT": str(top), "CFLAGS": "-O0",
                     "PATH": f"{top}/bin:{os.environ['PATH']}"}
        for script in ("setup.sh", "run_autograder"):
            subprocess.check_call(["sh", top / "source" / script], env=variables, cwd="/")
        self.assertEqual(json.loads((top / "results/results.json").read_text())["score"], 100)


class PrairieLearn(Platform, unittest.TestCase):
    name, seed_path = "prairielearn", "/grade/tests/seed"

    def submit(self, name, source, student):
        top = self.root / "grade"
        shutil.copytree(self.pack / "tests", top / "tests")
        write(top / "student" / name, source)
        write(top / "data/data.json", json.dumps({"variant_seed": int(student, 36)} if student
                                                 else {}))
        info = json.loads((self.pack / "info.json").read_text())
        run = self.run_inside("/", info["externalGradingOptions"]["entrypoint"])
        self.assertEqual(run.returncode, 0, run.stdout)
        report = (top / "results/results.json").read_text()
        results = json.loads(report)
        return 10 * results["score"] if results["gradable"] else None, report

    def test_the_question_has_the_title_and_the_limit(self):
        info = json.loads((self.pack / "info.json").read_text())
        self.assertEqual(info["title"], 'Zoë\'s "stack" <1>')
        self.assertEqual(info["externalGradingOptions"]["timeout"], 100)

    def test_a_failure_of_the_grader_costs_no_attempt(self):
        self.assertIsNone(self.grade(RIGHT, student="")[0])

    def test_a_packages_validator_reads_answers_that_the_program_cannot(self):
        for name, text in {
            "problem.yaml": "name: Three\nvalidation: custom", "data/secret/1.in": "\n",
            "data/secret/1.ans": "3\n", "output_validators/check.py": (
                "#!/usr/bin/env python3\nimport sys\n"
                "sys.exit(42 if int(input(), 0) == int(open(sys.argv[2]).read()) else 43)"),
        }.items():
            write(self.folder / "three" / name, text)
        self.pack = self.folder / "three-packed"
        subprocess.check_output([RUNNER, "pack", self.folder / "three", "--for", self.name,
                                 "--output", self.pack])
        program = "import os\nprint(0 if os.access('/grade/tests/course/three', 0) else '0x3')"
        points, report = self.grade(program, name="main.py")
        self.assertEqual(points, 10, report)

    def test_an_upload_may_be_a_zip(self):
        with zipfile.ZipFile(self.folder / "work.zip", "w") as archive:
            archive.writestr("work/main.c", RIGHT.encode("utf-16"))
        self.assertEqual(self.grade((self.folder / "work.zip").read_bytes(), name="a.zip")[0], 10)


class Autolab(Platform, unittest.TestCase):
    name, seed_path = "autolab", "/home/autograde/autolab/.puzzled/seed"

    def submit(self, name, source, student):
        top = self.root / "home/autograde/autolab"
        write(top / name, source)
        write(top / f"student={student}", "")
        shutil.copy(self.pack / "autograde-Makefile", top / "Makefile")
        shutil.copy(self.pack / "autograde.tar", top)
        subprocess.check_call(["chown", "-R", "4321:4321", top])
        run = self.run_inside("/home/autograde/autolab", "make", user="4321:4321")
        self.assertEqual(run.returncode, 0, run.stdout)
        self.assertFalse((top / "autograde.tar").exists())
        return json.loads(run.stdout.splitlines()[-1])["scores"]["stack"], run.stdout


class Actions(Platform, unittest.TestCase):
    name, seed_path = "actions", "/home/runner/work/.github/puzzled/seed"

    def submit(self, name, source, student):
        top = self.root / "home/runner/work"
        shutil.copytree(self.pack, top)
        write(top / name, source)
        workflow = yaml.safe_load((top / ".github/workflows/classroom.yml").read_text())
        step = workflow["jobs"]["run-autograding-tests"]["steps"][-1]
        run = self.run_inside("/home/runner/work", re.sub(r"^sudo \S+", "", step["run"]),
                              PUZZLED_SEED=Path(f"{self.pack}.seed").read_text().strip(),
                              GITHUB_REPOSITORY=f"course/{student}")
        notice = re.search(r"^::notice .*::Points (.*)/10\n\Z", run.stdout, re.MULTILINE)
        self.assertTrue(notice, run.stdout)
        self.assertEqual(run.returncode == 0, notice[1] == "10")
        return float(notice[1]), run.stdout
