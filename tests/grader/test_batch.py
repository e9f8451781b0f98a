"""puzzled-grade batch: whose files are whose, what is graded again, gradebooks and reports."""

import csv
import io
import json
import re
import signal
import subprocess
import time
import zipfile
from xml.etree import ElementTree

from tests.grader.runner import RUNNER
from tests.grader.submissions import SubmissionTestCase, write

RIGHT, WRONG = "echo right\n", "echo wrong\n"
SVG = "{http://www.w3.org/2000/svg}"


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


class BatchTestCase(SubmissionTestCase):
    """A submission is shell scripts, so that a class takes a fraction of a second."""

    def setUp(self):
        super().setUp()
        self.assign("stack", "1\npeek\n", "sh ./*.sh | sed s/right/empty/")

    def assign(self, exercise, case, run, seed="practice"):
        part = {"exercise": exercise, "points": 2.5, "run": f"{run}; :"}  # : takes the name
        write(self.root, {"a.yaml": json.dumps({"seed": "practice", "parts": [part]})})
        listed = self.grader("a.yaml", "--format", "json", "--", "true").stdout
        names = [one["name"].split("/")[1] for one in json.loads(listed)["exercises"][0]["cases"]]
        part.update(add_cases="cases", skip=names if case else names[:1] + names[2:])
        if not case:
            del part["add_cases"]
        write(self.root, {"cases/only.in": case, "a.yaml": json.dumps(
            {"name": "week-1", "seed": seed, "parts": [part]})})

    def grader(self, *words):
        return subprocess.run([RUNNER, *words], cwd=self.root, capture_output=True, text=True)

    def batch(self, entries, *options, status=0):
        write(self.root / "class", entries)
        run = self.grader("batch", "a.yaml", "class", "--csv", "out.csv", "--jobs", "2", *options)
        self.assertEqual(run.returncode, status, run.stderr)
        return run.stderr

    def graded(self, entries, *options):
        return sorted(re.findall(r"^\[\d+/\d+\] (.*):", self.batch(entries, *options), re.M))

    def scores(self):
        with open(self.root / "out.csv", newline="") as file:
            return {row["student"]: row["score"] for row in csv.DictReader(file)}


class Entries(BatchTestCase):
    def test_each_way_to_name_an_entry_finds_its_student(self):
        self.batch({
            "ada/a.sh": RIGHT, "bo.sh": WRONG, "cy.zip": zipped({"a.sh": RIGHT}), ".DS_Store": "",
            "doejane_LATE_1001_5001_main-1.sh": ". ./more.txt",
            "doejane_LATE_1001_5002_more-2.txt": RIGHT,
            "doejane_1002_5003_work.zip": zipped({"a.sh": WRONG}),
            "Zoë Li_77_assignsubmission_file/work.zip": zipped({"a.sh": RIGHT}),
            "Al Wu_78_assignsubmission_file_a.sh": RIGHT,
            "cs_101_2026_di.sh": RIGHT, "cs_101_2026_ed.sh": WRONG})
        self.assertEqual(self.scores(), {
            "ada": "2.5", "bo": "0", "cy": "2.5", "doejane_1001": "2.5", "doejane_1002": "0",
            "Zoë Li_77": "2.5", "Al Wu_78": "2.5", "cs_101_2026_di": "2.5", "cs_101_2026_ed": "0"})

    def test_a_bad_submission_stops_no_other_and_rival_versions_get_no_score(self):
        said = self.batch({"a.zip": "no zip", "b/a.sh": RIGHT, "b.zip": zipped({"a.sh": WRONG}),
                           "c.sh": RIGHT}, status=1)
        self.assertEqual(self.scores(), {"a": "0", "b": "", "c": "2.5"})
        self.assertIn("b has no score: b is one of 2 submissions", said)

    def test_the_time_budget_holds_and_a_new_one_grades_again(self):
        self.assertEqual(self.graded({"a.sh": f"sleep 0.2; {RIGHT}"}, "--time-budget", "0.1s"),
                         ["a"])
        self.assertEqual(self.scores(), {"a": "0"})
        self.assertEqual(self.graded({}), ["a"])
        self.assertEqual(self.scores(), {"a": "2.5"})

    def test_names_stay_text(self):
        self.batch({'=SUM(1,"2").sh': RIGHT, "<b>#1.sh": RIGHT}, "--reports", "r")
        self.assertEqual((self.root / "out.csv").read_text(), 'student,score,max_score,"stack"\n'
                         '"<b>#1",2.5,2.5,2.5\n"\'=SUM(1,""2"")",2.5,2.5,2.5\n')
        self.assertIn('<a href="%3Cb%3E%231.txt">&lt;b&gt;#1</a>',
                      (self.root / "r/index.html").read_text())

    def test_a_student_gets_the_cases_that_the_student_option_gives(self):
        self.assign("stack", "", "cksum", seed="per-student")
        options = ["--seed", "s", "--feedback", "full", "--format", "json"]
        self.batch({"a.sh": "", "b.sh": ""}, "--reports", "r", *options)
        alone = self.grader("a.yaml", "--submission", "class/a.sh", "--student", "a", *options)
        texts = [alone.stdout, *((self.root / f"r/{name}.json").read_text() for name in "ab")]
        expected, a, b = (json.loads(text)["exercises"][0]["cases"] for text in texts)
        self.assertEqual(a, expected)
        self.assertNotEqual(b, expected)


class SecondRun(BatchTestCase):
    def test_only_what_changed_is_graded_again(self):
        self.assertEqual(self.graded({"a.sh": RIGHT, "b/a.sh": WRONG}), ["a", "b"])
        self.assertEqual(self.graded({"a.sh": RIGHT}), [])
        self.assertEqual(self.graded({"b/a.sh": RIGHT}), ["b"])
        self.assertEqual(self.scores(), {"a": "2.5", "b": "2.5"})
        write(self.root, {"cases/only.in": "1\npop\n"})
        self.assertEqual(self.graded({}), ["a", "b"])
        self.assertEqual(self.graded({}, "--seed", "s"), ["a", "b"])
        self.assertEqual(self.graded({}, "--seed", "s", "--time-limit", "3s"), ["a", "b"])

    def test_a_changed_answer_in_a_package_is_noticed(self):
        write(self.root, {"p/problem.yaml": "name: P\n", "p/data/secret/1.in": "",
                          "p/class/a.py": "print(1)"})
        for answer, score, graded in [("1", "100", 1), ("1", "100", 0), ("2", "0", 1)]:
            write(self.root, {"p/data/secret/1.ans": answer})
            run = self.grader("batch", "p", "p/class", "--csv", "out.csv", "--seed", "s")
            self.assertIn(f"{graded} graded", run.stderr)
            self.assertEqual(self.scores(), {"a": score})

    def test_an_interrupted_run_goes_on_where_it_stopped(self):
        mark = self.root / "started"
        write(self.root / "class", {"a.sh": RIGHT, "c.sh": RIGHT,
                                    "b.sh": f"[ -e {mark} ] || {{ : >{mark}; sleep 9; }}\n{RIGHT}"})
        with subprocess.Popen([RUNNER, "batch", "a.yaml", "class", "--csv", "out.csv"],
                              cwd=self.root, stderr=subprocess.DEVNULL) as first:
            while not mark.exists() and first.poll() is None:
                time.sleep(0.01)
            first.terminate()
        self.assertEqual(first.returncode, -signal.SIGTERM)
        self.assertFalse((self.root / "out.csv").exists())
        self.assertEqual(self.graded({}), ["b", "c"])
        self.assertEqual(set(self.scores().values()), {"2.5"})


class Gradebooks(BatchTestCase):
    CANVAS = ('\ufeffStudent,ID,SIS Login ID,Quiz (7),Week-1 (8),Total\r\n'
              '    Points Possible,,,1,2.50,(read only)\r\n'
              '"Doe, Jane",1001,jd, 01 ,{},"=1"\r\n"Doe, Jane",1002,ada@x.edu,,{},\r\n'
              '"Roe, Sam",1003,sam,,1.00,\r\n"Wu, Al",1004,al,,EX,')

    def fill(self, text, entries, *options, status=0):
        write(self.root, {"book.csv": text})
        return self.batch(entries, "--gradebook", "book.csv", *options, status=status)

    def assert_filled(self, text):
        self.assertEqual((self.root / "out.csv").read_bytes(), text.encode())

    def test_only_the_scores_change_and_the_unmatched_are_listed(self):
        said = self.fill(self.CANVAS.format('"9"', ""), {
            "doejane_1001_5001_a.sh": RIGHT, "ada.sh": WRONG, "al.sh": WRONG, "zed.sh": RIGHT})
        self.assert_filled(self.CANVAS.format("2.5", "0"))
        self.assertIn("zed: no row matches; the score is 2.5", said)
        self.assertIn("line 5, Roe, Sam, is left as it was: no submission", said)

    def test_an_ambiguous_match_is_left_alone(self):
        text = self.CANVAS.format("", "")
        said = self.fill(text, {"Doe, Jane.sh": RIGHT, "sam.sh": RIGHT, "1003.sh": WRONG})
        self.assert_filled(text)
        self.assertIn("Doe, Jane matches another row too", said)
        self.assertIn("sam and another submission both match", said)

    def test_an_ambiguous_column_is_refused_until_it_is_named(self):
        text = "Student,ID,week-1 (1),week-1 (2)\nAda,1,,{}\n"
        self.assertIn("more than one column", self.fill(text.format(""), {"1.sh": RIGHT}, status=2))
        self.fill(text.format(""), {}, "--column", "week-1 (2)")
        self.assert_filled(text.format("2.5"))

    def test_a_row_that_lacks_a_cell_is_refused(self):
        said = self.fill("Student,ID,Section,week-1,Quiz\nAda,1,,7\n", {"1.sh": RIGHT}, status=2)
        self.assertIn("line 2 has 4 cells where line 1 has 5", said)

    def test_an_id_that_a_spreadsheet_saved_with_a_point_still_matches(self):
        self.fill("Student,ID,week-1\nAda,1001.0,\n", {"ada_1001_5001_a.sh": RIGHT})
        self.assert_filled("Student,ID,week-1\nAda,1001.0,2.5\n")

    def test_both_of_moodles_exports_are_filled(self):
        entries = {"Al Wu_78_assignsubmission_file_/a.sh": RIGHT}
        for text, score in [
            ('Identifier;"Full name";Grade;"Maximum Grade"\nParticipant 178;Al Wu;;2,50\n'
             'Participant 78;Al Wu;{};2,50\n', '"2,5"'),
            ('"First name","Last name","Assignment: week-1 (Real)"\nAl,Wu,{}\nAl,Li,-\n', "2.5"),
        ]:
            self.fill(text.format("-"), entries)
            self.assert_filled(text.format(score))


class Pictures(BatchTestCase):
    def ringed(self, path):
        """The column and row of the ring."""
        ring = ElementTree.parse(self.root / "r/pictures" / path).find(f".//{SVG}circle")
        return int(ring.get("cx")) // 28, int(ring.get("cy")) // 28

    def test_the_first_wrong_visit_is_ringed_and_the_page_counts_failures(self):
        self.assign("maze-dfs", "3 1\n0 0\n2 0\nE EW W\n", "cat ./*.txt")
        self.batch({"a.txt": "visited 3\n0 0\n2 0\n1 0\n",
                    "b.txt": "visited 3\n0 0\n1 0\n2 0\npath 3\n0 0\n1 0\n2 0\n"}, "--reports", "r")
        self.assertEqual(self.ringed("a/maze-dfs.only.svg"), (2, 0))
        self.assertFalse((self.root / "r/pictures/b").exists())
        self.assertIn("<th>maze-dfs/only</th><td>1 of 2", (self.root / "r/index.html").read_text())

    def test_the_first_wrong_cell_is_ringed(self):
        self.assign("mines-reveal", "2 3\nEEE\nEEM\n0 0\n", "cat ./*.txt")
        self.batch({"a.txt": "B1E\nB<&\n"}, "--reports", "r")
        self.assertEqual(self.ringed("a/mines-reveal.only.svg"), (1, 1))
