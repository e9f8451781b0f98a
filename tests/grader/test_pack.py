"""What `pack` puts into a pack, and what it refuses. platforms.py runs the packs."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from tests.grader.runner import RUNNER


class Pack(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_text(text)

    def pack(self, *words, platform="prairielearn", output="out", status=0):
        run = subprocess.run([RUNNER, "pack", "--for", platform, "--output", output, *words],
                             cwd=self.folder, capture_output=True, text=True)
        self.assertEqual(run.returncode, status, run.stderr)
        return run.stdout + run.stderr

    def read(self, name):
        return (self.folder / name).read_text()

    def files_in(self, name):
        top = self.folder / name
        return {str(path.relative_to(top)) for path in top.rglob("*") if path.is_file()}

    def test_it_carries_what_the_file_names_and_no_solution(self):
        wanted = {"week/a.yaml": "parts:\n- {exercise: queue, include: ../drivers}\n"
                                 "- {exercise: stack, include: ../drivers/, add_cases: ./in}",
                  "week/in/mine.in": "1\npop\n", "drivers/deep/driver.c": ""}
        self.write({**wanted, "week/submissions/accepted/a.c": "", "week/notes.txt": ""})
        self.pack("week/a.yaml")
        self.assertEqual(self.files_in("out/tests/course"), set(wanted))

    def test_a_package_travels_without_its_solutions_and_only_if_it_is_whole(self):
        wanted = {"sum/problem.yaml": "name: Sum", "sum/data/secret/1.in": "1 2\n"}
        self.write({**wanted, "sum/submissions/accepted/a.py": "", "sum/solution/solution.tex": "",
                    "a.yaml": "parts: [exercise: sum]"})
        self.assertIn("1.ans", self.pack("sum", status=2))
        wanted["sum/data/secret/1.ans"] = "3\n"
        self.write(wanted)
        self.pack("sum/")
        self.assertEqual(self.files_in("out/tests/course"), set(wanted))
        self.pack("a.yaml", output="file")
        self.assertEqual(self.files_in("file/tests/course"), {*wanted, "a.yaml"})

    def test_a_folder_that_is_still_empty_travels_too(self):
        self.write({"a.yaml": "parts: [{exercise: bst, include: drivers}]"})
        (self.folder / "drivers").mkdir()
        self.pack("a.yaml")
        self.assertEqual(self.files_in("out/tests/course"), {"a.yaml", "drivers/.keep"})

    def test_each_pack_draws_its_own_seed_unless_it_is_given_one(self):
        self.write({"secret": "chosen\r\n", "a.yaml": "seed: practice\nparts: [exercise: bst]"})
        for output, words in [("a", ["bst"]), ("b", ["bst"]), ("c", ["bst", "--seed-file=secret"]),
                              ("d", ["a.yaml"])]:
            self.pack(*words, output=output)
        seeds = [self.read(f"{output}/tests/seed") for output in "abcd"]
        self.assertRegex(seeds[0], r"\A[0-9a-f]{32}\n\Z")
        self.assertNotEqual(seeds[0], seeds[1])
        self.assertEqual(seeds[2:], ["chosen\n", "practice\n"])

    def test_a_repository_gets_no_seed_and_only_the_compilers_it_needs(self):
        self.write({"a.yaml": "parts: [{exercise: bst, languages: [haskell, c]}]"})
        self.pack("a.yaml", "--seed", "a-secret-seed", platform="actions", output="out/")
        self.assertEqual(self.read("out.seed"), "a-secret-seed\n")
        for name in self.files_in("out"):
            self.assertNotIn(b"a-secret-seed", (self.folder / "out" / name).read_bytes())
        self.assertTrue(self.read("out/.github/puzzled/setup.sh").endswith("python3 gcc ghc\n"))

    def test_the_budget_is_the_files_or_else_below_the_platforms_limit(self):
        self.write({"a.yaml": "time_budget: 1m\nparts: [exercise: bst]"})
        self.assertIn("--platform-limit", self.pack("a.yaml"))
        self.assertIn("--time-budget 25000ms", self.read("out/tests/grade.sh"))
        self.pack("a.yaml", "--platform-limit", "2m", output="longer")
        self.assertIn("--time-budget 60000ms", self.read("longer/tests/grade.sh"))

    def test_a_mistake_is_named_and_writes_nothing(self):
        self.write({"a.yaml": "parts: [{exercise: bst, include: in}]", "in/a.c": ""})
        (self.folder / "in/gone.h").symlink_to("nowhere")
        for words, cause in [
            (["bts"], "bts"), (["a.yaml"], "gone.h"), (["bst", "--for", "canvas"], "autolab"),
            (["bst", "--seed", "a\nb"], "one line"), (["bst", "--platform-limit", "5s"], "6s"),
            (["bst", "--", "--time-limit", "soon"], "soon"), (["bst", "--", "ls"], "only options"),
            (["bst", "--", "--seed", "x"], "before --"), (["bst", "--output", "in"], "not empty"),
            (["bst", "--runner-source", "a.yaml"], "only for gradescope"),
            (["bst", "--for", "gradescope", "--runner-source", "absent"], "absent"),
        ]:
            self.assertIn(cause, self.pack(*words, status=2))
            self.assertEqual(sorted(os.listdir(self.folder)), ["a.yaml", "in"])

    @unittest.skipUnless(os.geteuid() == 0, "only root can change its root")
    def test_the_runner_needs_no_library_or_converter_of_the_image(self):
        for name, encoding in [("a.yaml", "utf-16"), ("b.yaml", "cp1252")]:
            (self.folder / name).write_text("parts: [exercise: stäck]", encoding)
        self.pack("bst", output=".out")
        for name in ("a.yaml", "b.yaml"):
            runner = "/.out/tests/runner"
            run = subprocess.run(["chroot", self.folder, f"{runner}/ld.so", "--library-path",
                                  runner, f"{runner}/puzzled-grade", "verify", name],
                                 capture_output=True,
                                 env={"PATH": "/usr/sbin:/usr/bin", "GCONV_PATH": runner})
            self.assertIn("stäck", run.stderr.decode())


class JUnit(unittest.TestCase):
    def test_a_suites_time_is_the_sum_of_its_cases(self):
        root = ElementTree.XML(subprocess.check_output(
            [RUNNER, "stack", "--seed", "s", "--format", "junit", "--", "sh", "-c", "sleep 0.02"]))
        times = [float(case.get("time")) for case in root.iter("testcase")]
        self.assertGreaterEqual(min(times), 0.019)
        for suite in (root, root.find("testsuite")):
            self.assertAlmostEqual(float(suite.get("time")), sum(times))
