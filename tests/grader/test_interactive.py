"""Programs that play: right bots win, and each usual mistake gets its own message."""

import hashlib
import json
import re
import subprocess
import sys
from pathlib import Path

from tests.grader.runner import RUNNER
from tests.grader.submissions import SubmissionTestCase, write
from tests.support.server import ServerTestCase

BOT = [sys.executable, "-S", "tests/grader/bots.py"]
GAMES = ["mines-bot", "maze-explore"]
UNFLUSHED = """#include <stdio.h>
int main(void) {
    char line[99];
    while (fgets(line, sizeof line, stdin)) if (*line == 'a') puts("N");
}"""


def run(assignment, command, *options):
    return subprocess.check_output(
        [RUNNER, assignment, "--seed", "spring", *options, "--", *command], text=True)


def grade(assignment, command, *options):
    return json.loads(run(assignment, command, "--format", "json", *options))["exercises"][0]


def shell(script):
    return ["sh", "-c", script]


class Bots(SubmissionTestCase):
    def assignment(self, **part):
        write(self.root, {"game.yaml": json.dumps({"parts": [part]})})
        return self.root / "game.yaml"

    def test_a_bot_written_from_the_statement_wins_every_game(self):
        for name in GAMES:
            part = grade(name, BOT)
            self.assertEqual(part["score"], 100, part)

    def test_the_games_of_a_seed_never_change(self):
        for name, pinned in zip(GAMES, ["4b6714d3221e2365", "a33437f4324b69f3"]):
            run(name, ["true"], "--save-failures", self.root / name)
            games = b"".join(path.read_bytes() for path in sorted((self.root / name).glob("*.in")))
            self.assertEqual(hashlib.sha256(games).hexdigest()[:16], pinned)

    def test_the_first_rule_wins_just_the_cases_named_for_it(self):
        for case in grade("mines-bot", [*BOT, "one-rule"])["cases"]:
            self.assertEqual(case["verdict"] == "accepted", "single" in case["name"], case)

    def test_wrong_bots_lose(self):
        for name, mistake, case, cause in [
                ("mines-bot", "swapped", "pair-intermediate-1", "is a mine|last click allowed"),
                ("maze-explore", "keeps-trail", "large", "is a wall|last move allowed"),
                ("maze-explore", "follows-wall", "large-room", "move \\d+: that was the last")]:
            [result] = grade(name, [*BOT, mistake], "--case", case)["cases"]
            self.assertEqual(result["verdict"], "wrong_answer")
            self.assertRegex(result["message"], cause)

    def test_each_way_to_fail_has_its_verdict(self):
        for script, verdict, words in [
                ("true", "wrong_answer", "ended before the game"),
                ("exit 3", "crashed", "3"),
                ("echo Your move; sleep 60", "malformed_output", '"Your"'),
                ("echo north; cat >/dev/null; exit 3", "malformed_output", "line 1"),
                ("printf N; cat >/dev/null", "time_limit", "end each line"),
                ("while :; do :; done", "time_limit", "CPU time"),
                ("yes ''", "output_limit", "printed")]:
            [case] = grade("maze-explore", shell(script), "--case", "small",
                           "--time-limit", "300ms", "--output-limit", "64K")["cases"]
            self.assertEqual(case["verdict"], verdict, script)
            self.assertIn(words, case["message"])

    def test_a_click_on_a_mine_loses(self):
        [case] = grade("mines-bot", shell("echo click 1 2"), "--case", "sample-1")["cases"]
        self.assertEqual(case["message"], "move 1: row 1, column 2 is a mine")

    def test_the_bound_is_that_of_the_statement_and_line_ends_do_not_matter(self):
        write(self.root, {"own/line.in": "3 1\n1 0\n2 0\nE EW W\n"})
        file = self.assignment(exercise="maze-explore", add_cases="own", feedback="full")
        for moves, message in [(r"W\r\n\r\n E\r\nE", "won in 3 moves"),
                               (r"W\nE\nW\nE\nE\n", "move 4: that was the last")]:
            [case] = grade(file, shell(f"printf '{moves}'"), "--case", "line")["cases"]
            self.assertIn(message, case["message"])

    def test_a_case_that_cannot_be_won_is_refused(self):
        for name, text, cause in [("mines-bot", "2 3\n..*\n...\n0 0\n", "two rules do not win"),
                                  ("mines-bot", "1 2\n*.\n0 0\n", "ends the game"),
                                  ("maze-explore", "2 1\n0 0\n1 0\n- -\n", "no path")]:
            write(self.root, {"own/bad.in": text})
            file = self.assignment(exercise=name, add_cases="own")
            refused = subprocess.run([RUNNER, "verify", file], capture_output=True, text=True)
            self.assertNotEqual(refused.returncode, 0)
            self.assertIn(cause, refused.stdout + refused.stderr)

    def test_forgetting_to_flush_is_named_in_every_case(self):
        [part] = self.report({"main.c": UNFLUSHED}, [{"exercise": "maze-explore"}], [])
        for case in part["cases"]:
            self.assertEqual(case["verdict"], "time_limit")
            self.assertIn("flush", case["message"])
        self.assertEqual(part["example"]["exchanges"], "grader:  3 2\ngrader:  at 0 0 SE\n")

    def test_full_feedback_ends_with_the_last_exchanges(self):
        report = run("mines-bot", shell("yes click 0 0"), "--case", "single-small-1",
                     "--feedback", "full")
        self.assertRegex(report, r"(?s)The last exchanges:.*program: click 0 0\n +grader:  lost\n")

    def test_a_report_under_practice_is_the_same_for_every_secret(self):
        file = self.assignment(exercise="mines-bot")
        spy = shell("head -n 3 | tee /dev/stderr | tr -d '\\n'; echo")
        self.assertEqual(*(subprocess.check_output([RUNNER, file, "--seed", seed, "--", *spy])
                           for seed in ["one", "two"]))

    def test_the_starters_play_to_the_end(self):
        for starter in ["main.c", "main.py"]:
            files = {starter: Path("grader/starters", starter).read_text()}
            for name, case in zip(GAMES, ["single-small-1", "small"]):
                [part] = self.report(files, [{"exercise": name, "feedback": "full"}],
                                     ["--case", case])
                self.assertRegex(part["cases"][0]["message"], "allowed|is a mine")


VALIDATOR = """#!/bin/sh
read secret < "$1"
echo ready
while read guess; do
    [ "$guess" = "$secret" ] && { echo right; exit 42; }
    [ "$guess" -gt 0 ] || { echo "it was $secret" > "$3judgemessage.txt"; exit 43; }
    echo wrong
done
exit 43
"""
COUNTS_UP = "n=0; while read word && [ $word != right ]; do n=$((n + 1)); echo $n; done"


class Packages(SubmissionTestCase):
    def grade_package(self, script, validator=VALIDATOR, feedback="full"):
        write(self.root / "guess", {
            "problem.yaml": "validation: custom interactive\nlimits: {validation_time: 1}\n",
            "output_validators/judge/run": validator,
            "data/sample/1.in": "2\n", "data/sample/1.ans": "",
            "data/secret/1.in": "739\n", "data/secret/1.ans": ""})
        done = subprocess.run(
            [RUNNER, self.root / "guess", "--seed", "s", "--format", "json", "--time-limit",
             "300ms", "--feedback", feedback, "--", *shell(script)], capture_output=True, text=True)
        self.assertTrue(done.stdout, done.stderr)
        [part] = json.loads(done.stdout)["exercises"]
        return {**part, **part["cases"][-1]}

    def test_whoever_fails_first_decides_the_verdict(self):
        for script, verdict, words in [
                (COUNTS_UP, "accepted", ""),
                (COUNTS_UP + "; exit 3", "crashed", "3"),
                ("read word; exit 3", "crashed", "3"),
                ("true", "wrong_answer", "rejects"),
                ("echo 0; cat >/dev/null; exit 3", "wrong_answer", "it was 739"),
                ("echo 0; while :; do :; done", "wrong_answer", "it was 739"),
                ("while :; do :; done", "time_limit", "CPU time"),
                ("cat >/dev/null", "time_limit", "flush")]:
            part = self.grade_package(script)
            self.assertEqual(part["verdict"], verdict, (script, part))
            self.assertIn(words, part["message"])

    def test_a_faulty_validator_is_never_the_students_fault(self):
        for body, words in [("exit 0", "exited with 0"), ("kill -SEGV $$", "crashed"),
                            ("sleep 60", "did not end"), ("while :; do :; done", "did not end")]:
            part = self.grade_package(COUNTS_UP, f"#!/bin/sh\n{body}\n")
            self.assertEqual(part["verdict"], "grader_error", (body, part))
            self.assertRegex(part["message"], f"output_validators/judge {words}")

    def test_the_validators_time_is_not_the_programs(self):
        spin = "import time\nwhile time.process_time() < 0.45: pass"
        slow = VALIDATOR.replace("echo ready", f"{sys.executable} -c '{spin}'; echo ready")
        self.assertEqual(self.grade_package(COUNTS_UP, slow)["verdict"], "accepted")

    def test_both_sides_may_say_more_than_a_pipe_holds(self):
        chatty = '#!/bin/sh\nseq 200000; [ "$(head -n 200000 | tail -n 1)" = 200000 ] && exit 42\n'
        self.assertEqual(self.grade_package("cat", chatty)["verdict"], "accepted")

    def test_practice_shows_the_exchanges_of_a_sample_alone(self):
        part = self.grade_package("read word; echo 0", feedback="practice")
        self.assertEqual(part["example"]["exchanges"], "grader:  ready\nprogram: 0\n")
        self.assertNotIn("739", json.dumps(part))


class Routes(ServerTestCase):
    def test_the_dialogue_of_a_statement_is_its_first_sample(self):
        for name in GAMES:
            exercise = self.server.request("GET", f"/exercises/{name}").json
            self.assertTrue(exercise["interactive"])
            for speaker, stream in [("grader", "input"), ("program", "output")]:
                lines = re.findall(f"(?m)^{speaker}: +(.*\n)", exercise["statement"])
                self.assertEqual("".join(lines), exercise["samples"][0][stream])

    def test_every_listed_assignment_gives_its_cases(self):
        listed = self.server.request("GET", "/assignments").json["assignments"]
        names = [task["name"] for task in listed]
        self.assertIn("checkerboard-drawing", names)
        for name in names:
            reply = self.server.request("POST", f"/assignments/{name}/cases", {"seed": "s"})
            self.assertEqual(reply.status, 200, name)

    def test_what_would_need_a_run_is_refused(self):
        for name in GAMES:
            for path, body in [(f"/exercises/{name}/check", {"input": "1", "output": ""}),
                               (f"/assignments/{name}/cases", {"seed": "s"}),
                               (f"/assignments/{name}/grade", {"seed": "s", "outputs": []})]:
                reply = self.server.request("POST", path, body)
                self.assertEqual(reply.status, 422)
                self.assertIn(f"{name} is interactive", reply.json["detail"])
