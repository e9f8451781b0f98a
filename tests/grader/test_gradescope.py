"""The autograder zip of `make gradescope` grades in Gradescope's folder layout."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.grader.runner import RUNNER
from tests.grader.test_starters import MEND_CRASH, MEND_LEAK, STARTERS

SEED = "a-secret-seed"
FAULTY = (STARTERS / "bst_debug.c").read_text()
LEAKY = FAULTY.replace(*MEND_CRASH)
RIGHT = LEAKY.replace(*MEND_LEAK)


def pack(**variables):
    """Make is told that the runner is up to date, however it was built."""
    command = ["make", "gradescope", f"BUILD={RUNNER.parent}", "SETUP=true", "MAKE=true"]
    return subprocess.run([*command, *map("=".join, variables.items())], text=True,
                          env={"PATH": os.environ["PATH"]}, capture_output=True)


class Packing(unittest.TestCase):
    def test_a_mistake_is_named_and_writes_no_zip(self):
        with tempfile.TemporaryDirectory() as folder:
            run = pack(ASSIGNMENT="bts", ZIP=f"{folder}/a.zip")
            self.assertIn("bts", run.stderr)
            self.assertEqual((run.returncode, os.listdir(folder)), (2, []))


@unittest.skipUnless(os.geteuid() == 0, "only root can run a student as another user")
class Autograder(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.root = root = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, root)
        root.chmod(0o755)
        for name in ("results", "submission", "bin"):
            (root / name).mkdir()
        (root / "bin/apt-get").symlink_to("/bin/true")  # a test installs nothing
        cls.environment = {"AUTOGRADER_ROOT": str(root), "PATH": f"{root}/bin:{os.environ['PATH']}"}
        cls.upload()
        subprocess.check_call(["bash", root / "source/setup.sh"], env=cls.environment, cwd="/")

    @classmethod
    def upload(cls, **variables):
        archive = str(cls.root / "a.zip")
        pack(ASSIGNMENT="bst", SEED=SEED, ZIP=archive, OPTIONS="--time-limit 20s",
             **variables).check_returncode()
        subprocess.check_call(["unzip", "-qo", archive, "-d", cls.root / "source"])
        shutil.copy(cls.root / "source/run_autograder", cls.root)

    def submit(self, files):
        shutil.rmtree(self.root / "submission")
        for name, text in files.items():
            path = self.root / "submission" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.symlink_to(text) if isinstance(text, Path) else path.write_text(text)
        results = self.root / "results/results.json"
        results.unlink(missing_ok=True)
        subprocess.check_call(["./run_autograder"], cwd=self.root, env=self.environment)
        self.assertNotIn(SEED, results.read_text())
        return json.loads(results.read_text())

    def test_a_right_submission_scores_100_from_a_subfolder(self):
        report = self.submit({"my work/tree.c": RIGHT, "__MACOSX/my work/._tree.c": "litter"})
        self.assertEqual(report["score"], 100)

    def test_a_right_submission_in_python_scores_100(self):
        report = self.submit({"homework.py": Path("tests/grader/solutions.py").read_text()})
        self.assertEqual(report["score"], 100)

    def test_a_wrong_submission_loses_points(self):
        report = self.submit({"tree.c": RIGHT.replace('"duplicate"', '"inserted"')})
        self.assertTrue(0 < report["score"] < 100, report)

    def test_a_leak_costs_points_only_under_the_sanitizer(self):
        self.assertEqual(self.submit({"tree.c": LEAKY})["score"], 100)
        self.addCleanup(self.upload)
        self.upload(SANITIZE="address")
        self.assertLess(self.submit({"tree.c": LEAKY})["score"], 100)
        self.assertEqual(self.submit({"tree.c": RIGHT})["score"], 100)

    def test_what_cannot_be_built_scores_0_and_says_why(self):
        for files, words in [
            ({"a.c": "int main(void) { return <b>; }"}, "return <b>;"),
            ({"a.py": "def f(:"}, "SyntaxError"),
            ({"a.py": "", "b.py": ""}, "main.py"),
            ({"a.c": "int main() {}", "a.py": ""}, "one language"),
            ({"a.c": f'#include "{self.root}/source/seed"\nint main() {{}}'}, "Permission denied"),
            ({"a.c": self.root / "source/seed"}, "holds no source"),
        ]:
            report = self.submit(files)
            self.assertEqual(report["score"], 0)
            self.assertIn(words, json.dumps(report))

    def test_the_seed_and_the_results_are_out_of_reach(self):
        paths = [f"{self.root}/source/seed", f"{self.root}/results"]
        program = f"import os\nprint('open' if any(os.access(p, 4) for p in {paths}) else 'shut')"
        self.assertIn("shut", json.dumps(self.submit({"src/main.py": program, "src/b.py": ""})))

    @unittest.skipUnless(shutil.which("javac"), "needs a JDK")
    def test_java_runs_from_its_package(self):
        program = """package course; public class Main {
            public static void main(String[] args) { System.out.println("java-" + args[0]); } }"""
        self.assertIn("java-bst", json.dumps(self.submit({"src/course/Main.java": program})))
