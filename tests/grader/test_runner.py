"""puzzled-grade, on students' programs that go right and wrong in every way."""

import json
import os
import pty
import pwd
import re
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from tests.grader.runner import RUNNER
from tests.support.server import ENVIRONMENT, TIMEOUT_SECONDS, ServerTestCase, wait_until

FORMATS = ["text", "json", "gradescope", "prairielearn", "autolab", "junit", "tap"]

# A right answer to `stack`, in a language that starts at once.
RIGHT = """awk '
    $1 == "push" { pairs[++size] = $2 " " $3 }
    $1 == "is-empty" { print size ? "false" : "true" }
    $1 == "peek" || $1 == "pop" { print size ? pairs[size] : "empty" }
    $1 == "pop" && size { size-- }'"""

# Leaves a plain child and an orphan in a session of its own. Both hold the output open.
LEAVE_CHILDREN = "sleep 100 & echo $! >> pids; (setsid sleep 100 & echo $! >> pids)"


def in_first_case(script):
    """Goes wrong only once, which keeps a test short and shows that the next cases are unharmed."""
    return f"if [ ! -e begun ]; then : > begun\n{script}\nelse {RIGHT}; fi"


def cases_of(result):
    return json.loads(result.stdout)["exercises"][0]["cases"]


def is_running(pid):
    return Path("/proc", pid).exists()


class GraderTestCase(unittest.TestCase):
    """Each test runs the grader in an empty folder."""

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def run_grader(self, *words, variables=(), **more):
        more = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **more}
        return subprocess.run([RUNNER, *words], cwd=self.folder, timeout=TIMEOUT_SECONDS,
                              env={**ENVIRONMENT, **dict(variables)}, **more)

    def grade(self, script, *flags, seed=("--seed", "1"), **more):
        (self.folder / "begun").unlink(missing_ok=True)
        return self.run_grader("stack", *seed, "--format", "json", "--time-limit", "30s", *flags,
                               "--", "sh", "-c", script, "student", **more)

    def assert_accepted(self, result):
        self.assertEqual((result.returncode, result.stderr or b""), (0, b""))
        self.assertEqual({case["verdict"] for case in cases_of(result)}, {"accepted"})

    def assert_verdict(self, script, verdict, message, *flags):
        result = self.grade(in_first_case(script), *flags)
        first, *others = cases_of(result)
        self.assertEqual((result.returncode, first["verdict"]), (0, verdict), first)
        self.assertRegex(first["message"], message)
        self.assertEqual({case["verdict"] for case in others}, {"accepted"})

    def assert_refused(self, result, message):
        self.assertEqual((result.returncode, result.stdout), (2, b""))
        self.assertIn(message, result.stderr.decode())


class Verdicts(GraderTestCase):
    def test_the_exercise_is_the_last_argument(self):
        self.assert_accepted(self.grade(f'[ "$*" = stack ] && {RIGHT}'))

    def test_crlf_a_bom_and_trailing_spaces_are_accepted(self):
        self.assert_accepted(self.grade(rf"printf '\357\273\277'; {RIGHT} | sed 's/$/  \r/'"))

    def test_the_checker_judges_a_program_that_ends_well(self):
        self.assert_verdict(f"{RIGHT} | tr 0-9 1-90", "wrong_answer", "expected")
        self.assert_verdict(":", "malformed_output", "ends too soon")

    def test_printing_for_ever_after_the_right_answer_is_output_limit(self):
        self.assert_verdict(f"{RIGHT}; yes", "output_limit", "more than 8 MiB")

    def test_the_output_limit_is_exact(self):
        for size, verdict in [(1024, "malformed_output"), (1025, "output_limit")]:
            result = self.grade(f"printf '%{size}s' ''", "--output-limit", "1K")
            self.assertEqual({case["verdict"] for case in cases_of(result)}, {verdict})

    def test_standard_error_is_free(self):
        self.assert_accepted(self.grade(in_first_case(f"head -c 20M /dev/zero >&2; {RIGHT}")))

    def test_crashing_after_the_right_answer_is_crashed(self):
        self.assert_verdict(f"{RIGHT}; kill -SEGV $$", "crashed", "Segmentation fault")
        self.assert_verdict(f"{RIGHT}; exit 127", "crashed", "status 127$")

    def test_never_exiting_after_the_right_answer_is_time_limit(self):
        for ending in ["exec sleep 100 >&- 2>&-", "yes >&2"]:
            self.assert_verdict(f"{RIGHT}; {ending}", "time_limit", "after 1 s", "--time-limit=1s")

    def test_memory_is_summed_over_all_processes(self):
        hold = f"""{sys.executable} -c 'import time; kept = b"x" * (50 << 20); time.sleep(%s)'"""
        self.assert_accepted(
            self.grade(in_first_case(f"{hold % 0.1}; {RIGHT}"), "--memory-limit", "90M"))
        self.assert_verdict(f"(setsid {hold % 100} &); {hold % 100}", "memory_limit", "90 MiB",
                            "--memory-limit", "90M")

    def test_address_space_is_not_memory(self):
        reserve = f"{sys.executable} -c 'import mmap; mmap.mmap(-1, 1 << 30)'"
        self.assert_accepted(self.grade(in_first_case(f"{reserve} && {RIGHT}")))

    def test_a_large_case_need_not_be_read(self):
        cases = cases_of(self.grade("head -c 300K /dev/zero | tr '\\0' ' '"))
        self.assertEqual({case["verdict"] for case in cases}, {"malformed_output"})

    def test_a_missing_command_is_the_graders_error(self):
        result = self.run_grader("stack", "--seed=1", "--format=JSON", "--", "./absent")
        self.assertEqual(result.returncode, 1)
        self.assertEqual({case["verdict"] for case in cases_of(result)}, {"grader_error"})
        self.assertIn(b'could not run "./absent"', result.stderr)

    def test_a_crash_quotes_the_line_that_names_the_fault(self):
        for before, line, after in [
            ("==1==ERROR: AddressSanitizer\n", "SUMMARY: AddressSanitizer: SEGV a.c:3", "ABORTING"),
            ("", "a.c:3:5: runtime error: division by zero", "SUMMARY: UndefinedBehaviorSanitizer"),
            ("Traceback (most recent call last):\n  File a.py\n", "IndexError: pop", "\n"),
            ("", "Exception in thread main java.lang.StackOverflowError", "\tat A.f\n" * 1024),
            ("a.js:1\n", "TypeError: x is not a function", "    at f (a.js:1)\n\nNode.js v20"),
            ("debugging\n" * 100000, "last words", ""),
        ]:
            (self.folder / "errors").write_text(f"{before}{line}\n{after}")
            self.assert_verdict("cat errors >&2; exit 1", "crashed", f"status 1: {line}$")

    def test_any_bytes_stay_text_in_every_format(self):
        noise = r"printf '\377\000\033\357\277\277]]><b>'"
        for script in [noise, f"{noise} >&2; exit 1"]:
            for name in FORMATS:
                report = self.grade(script, "--format", name).stdout.decode()
                self.assertNotRegex(report, "[\0\033\uffff]", name)
                if name == "junit":
                    report = "".join(e.get("message", "") for e in ElementTree.XML(report).iter())
                elif name in ["json", "gradescope", "prairielearn"]:
                    report = str(json.loads(report))
                self.assertIn("]]><b>", report, name)


class Processes(GraderTestCase):
    def pids(self):
        file = self.folder / "pids"
        return file.read_text().split() if file.exists() else []

    def assert_all_ended(self):
        self.assertGreaterEqual(len(self.pids()), 2)
        self.assertEqual(list(filter(is_running, self.pids())), [])

    def test_children_are_ended_and_not_waited_for(self):
        self.assert_accepted(self.grade(f"{LEAVE_CHILDREN}; {RIGHT}"))
        self.assert_all_ended()

    def test_children_are_ended_at_a_limit(self):
        self.assert_verdict(f"{LEAVE_CHILDREN}; yes", "output_limit", "printed")
        self.assert_all_ended()

    def test_children_are_ended_when_the_grader_is(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGKILL]:
            (self.folder / "pids").unlink(missing_ok=True)
            with subprocess.Popen(
                [RUNNER, "stack", "--seed=1", "--time-limit=1m", "--", "sh", "-c",
                 f"{LEAVE_CHILDREN}; echo $$ >> pids; wait"],
                cwd=self.folder, stdout=subprocess.PIPE,
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            ) as grader:
                wait_until(lambda: len(self.pids()) == 3)
                grader.send_signal(number)
                self.assertEqual(grader.communicate(timeout=TIMEOUT_SECONDS)[0], b"")
            self.assertEqual(grader.returncode, -number)
            self.assert_all_ended()

    def test_a_child_that_the_grader_inherits_is_spared(self):
        script = '(sleep 0.5; echo spared) & exec "$0" stack --seed 1 --output report -- true'
        result = subprocess.run(["sh", "-c", script, RUNNER], cwd=self.folder, capture_output=True)
        self.assertEqual(result.stdout, b"spared\n")

    def test_a_signal_to_the_commands_group_misses_the_grader(self):
        self.assert_accepted(self.grade(f"trap '' TERM; kill 0; {RIGHT}", start_new_session=True))

    def test_no_variable_of_ours_and_no_descriptor_is_inherited(self):
        with open(os.devnull) as extra:
            self.grade("env > variables; ls /proc/self/fd > descriptors", "--output", "report",
                       seed=(), variables={"PUZZLED_SEED": "1", "COURSE": "cs2"},
                       pass_fds=[extra.fileno()])
        variables = (self.folder / "variables").read_text()
        self.assertIn("COURSE=cs2", variables)
        self.assertNotIn("PUZZLED_", variables)
        # The fourth is the folder that ls is reading.
        self.assertEqual((self.folder / "descriptors").read_text().split(), list("0123"))

    def test_a_terminal_is_shown_progress(self):
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.assert_accepted(self.grade(RIGHT, stderr=terminal))
        os.close(terminal)
        self.assertIn(b"case 1 of ", os.read(screen, 4096))


class Options(GraderTestCase):
    def test_help_and_version(self):
        self.assertIn(b"data-structures", self.run_grader("--help").stdout)
        self.assertRegex(self.run_grader("--version").stdout, rb"^puzzled-grade \d")

    def test_a_bad_option_names_itself(self):
        for flag, value in [
            ("--format", "pdf"), ("--time-limit", "0"), ("--output-limit", "lots"),
            ("--memory-limit", "-1"), ("--seed", ""), ("--seed", "x" * 257), ("--seed-file", "too"),
            ("--user", "no such user"), ("--output", "absent/report"), ("--colour", "red"),
        ]:
            self.assert_refused(self.grade(":", flag, value), flag)
        for words, message in [
            ("--seed 1 -- true", "name an assignment"),
            ("heap --seed 1 -- true", '"heap"'),
            ("stack -- true", "--seed"),
            ("stack --seed -- true", "--seed needs a value"),
            ("stack --seed 1 true", "put -- before"),
            ("stack --seed 1 --", "give the command"),
            ("stack --seed-file absent -- true", "--seed-file absent"),
            ("stack --seed-file /dev/null -- true", "--seed-file /dev/null"),
        ]:
            self.assert_refused(self.run_grader(*words.split()), message)

    def test_a_seed_file_gives_the_cases_of_its_seed(self):
        expected = self.grade(":", seed=("--seed", "a b")).stdout
        self.assertNotEqual(self.grade(":").stdout, expected)
        for content in [b"a b", b"a b\n", b"\xef\xbb\xbfa b \r\n\r\n"]:
            (self.folder / "seed").write_bytes(content)
            result = self.grade(":", seed=("--seed-file", "seed"), variables={"PUZZLED_SEED": "1"})
            self.assertEqual(result.stdout, expected)

    def test_output_takes_the_report(self):
        self.assertEqual(self.grade(RIGHT, "--output", "report").stdout, b"")
        self.assertEqual((self.folder / "report").read_bytes(), self.grade(RIGHT).stdout)

    def test_a_report_that_cannot_be_written_is_a_failure(self):
        result = self.grade(RIGHT, "--output", "/dev/full")
        self.assertEqual(result.returncode, 1)
        self.assertIn(b"could not write the report", result.stderr)


@unittest.skipUnless(os.geteuid() == 0, "only root can change user")
class AnotherUser(GraderTestCase):
    def setUp(self):
        super().setUp()
        self.folder.chmod(0o755)
        self.seed, self.report = self.folder / "seed", self.folder / "report"
        self.seed.write_text("secret\n")
        self.seed.chmod(0o600)

    def grade_as_nobody(self, script):
        return self.grade(script, "--user", "nobody", "--output", "report",
                          seed=("--seed-file", "seed"))

    def test_the_seed_and_the_report_are_out_of_reach(self):
        nobody = pwd.getpwnam("nobody")
        self.report.touch()
        os.chown(self.report, nobody.pw_uid, nobody.pw_gid)
        result = self.grade_as_nobody(
            f'[ "$(id -u) $(id -G)" = "{nobody.pw_uid} {nobody.pw_gid}" ] && [ ! -r seed ] && '
            f"[ ! -r report ] && [ ! -w report ] && {RIGHT} < /dev/stdin > /dev/stdout")
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(json.loads(self.report.read_text())["score"], 100)

    def test_a_seed_that_the_user_can_read_is_refused(self):
        self.seed.chmod(0o644)
        self.assert_refused(self.grade_as_nobody(":"), "chmod 600")

    def test_a_report_that_the_user_could_replace_is_refused(self):
        self.report.symlink_to("seed")
        self.assert_refused(self.grade_as_nobody(":"), "not a link")
        self.report.unlink()
        self.folder.chmod(0o777)
        self.assert_refused(self.grade_as_nobody(":"), "replace the report")


class BesideTheServer(GraderTestCase, ServerTestCase):
    def test_the_same_outputs_get_the_same_report(self):
        student = f"{RIGHT} | sed s/^empty/none/"
        cases = self.server.request("POST", "/assignments/stack/cases", {"seed": "1"}).json["cases"]
        outputs = [
            {"name": case["name"],
             "output": subprocess.check_output(student, shell=True, input=case["input"], text=True)}
            for case in cases
        ]
        self.assertTrue(0 < json.loads(self.grade(student).stdout)["score"] < 100)
        for name in FORMATS:
            reply = self.server.request("POST", "/assignments/stack/grade",
                                        {"seed": "1", "outputs": outputs}, {"format": name})
            # Only the runner knows how long a program took.
            ours = re.sub(rb'time="[\d.]+"', b'time="0.000"',
                          self.grade(student, "--format", name).stdout)
            self.assertEqual(ours, reply.body, name)


if __name__ == "__main__":
    unittest.main()
