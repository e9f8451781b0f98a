"""Every released flag is still taken, on the command line and from the environment."""

import getpass
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.released.release import NEW_GRADER, NEW_SERVER, OLD_GRADER, OLD_SERVER
from tests.support.server import ENVIRONMENT, TIMEOUT_SECONDS, Server


def run(*command, **variables):
    return subprocess.run(command, env=ENVIRONMENT | variables, capture_output=True, text=True,
                          check=False, timeout=TIMEOUT_SECONDS)


def defaults_of(binary):
    return dict(re.findall(r"(?m)^  (--[a-z-]+) .*\(default: (.*)\)$",
                           run(binary, "--help").stdout))


def variable_of(flag):
    return "PUZZLED_" + flag.removeprefix("--").upper().replace("-", "_")


class Flags(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.secret = self.folder / "secret"
        self.secret.write_text("a-key-or-a-seed-for-this-test\n")
        self.secret.chmod(0o600)

    def test_the_defaults_are_the_same_and_help_and_version_work(self):
        for old, new in ((OLD_SERVER, NEW_SERVER), (OLD_GRADER, NEW_GRADER)):
            self.assertTrue(defaults_of(old))
            self.assertEqual(defaults_of(old).items() - defaults_of(new).items(), set())
            self.assertEqual(run(new, "--version").returncode, 0)

    def test_the_server_takes_every_flag(self):
        values = {
            "--host": "127.0.0.1", "--port": "0", "--threads": "2", "--session-ttl": "2h",
            "--store": f"sqlite:{self.folder}/games.db", "--max-memory": "64M", "--log": "json",
            "--max-body": "512K", "--max-connections": "100", "--request-timeout": "1m",
            "--rate-limit": "50", "--trust-proxy": "127.0.0.1,10.0.0.0/8",
            "--cors-origin": "http://a.example,http://b.example", "--api-key-file": self.secret,
        }
        self.assertEqual(values.keys(), defaults_of(OLD_SERVER).keys())
        apart = [word for pair in values.items() for word in pair]
        joined = [f"{flag}={value}" for flag, value in values.items()]
        for flags in (apart, joined):
            with Server(*flags, binary=NEW_SERVER, stderr=subprocess.DEVNULL) as server:
                self.assertEqual(server.request("POST", "/bsts").status, 401)

    def test_the_server_reads_the_environment(self):
        for binary in (OLD_SERVER, NEW_SERVER):
            refused = run(binary, "--port", "0", **{variable_of("--max-memory"): "nonesuch"})
            self.assertEqual(refused.returncode, 2)

    def test_the_grader_takes_every_flag(self):
        report = self.folder / "report"
        common = {"--format": "tap", "--output": str(report), "--time-limit": "30s",
                  "--output-limit": "1M", "--memory-limit": "1G"}
        seeds = {"--seed": "old", "--seed-file": str(self.secret)}
        self.assertEqual({*common, *seeds, "--user"}, defaults_of(OLD_GRADER).keys())
        for flag, seed in seeds.items():
            values = common | {flag: seed}
            variables = {variable_of(name): value for name, value in values.items()}
            words = [word for pair in values.items() for word in pair]
            for flags, environment in ((words, {}), ([], variables)):
                ended = run(NEW_GRADER, "stack", *flags, "--", "true", **environment)
                self.assertEqual(ended.returncode, 0, ended.stderr)
                self.assertIn("TAP version", report.read_text())
                report.unlink()

    def test_the_grader_takes_a_user(self):
        user = "nobody" if os.geteuid() == 0 else getpass.getuser()
        old, new = (run(binary, "stack", "--seed-file", self.secret, "--user", user, "--", "true")
                    for binary in (OLD_GRADER, NEW_GRADER))
        self.assertEqual(new.returncode, old.returncode, new.stderr)


if __name__ == "__main__":
    unittest.main()
