"""A misspelt variable is reported, and one that another program sets is not."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.grader.runner import RUNNER
from tests.support.server import (
    BINARY, ENVIRONMENT, TIMEOUT_SECONDS, Server, failed_start, free_port)

LINKS = {
    "PUZZLED_PORT": "tcp://10.0.0.1:80",
    "PUZZLED_PORT_80_TCP": "tcp://10.0.0.1:80",
    "PUZZLED_PORT_80_TCP_ADDR": "10.0.0.1",
    "PUZZLED_SERVICE_HOST": "10.0.0.1",
    "PUZZLED_SERVICE_PORT_HTTP": "80",
    "PUZZLED_KEY_SERVICE_PORT": "80",
    "PUZZLED_VALKEY_PORT": "tcp://10.0.0.2:6379",
    "PUZZLED_NAME": "/web/puzzled",
    "PUZZLED_ENV_PUZZLED_API_KEYS": "theirs",
    "PUZZLED_1_ENV_GPG_KEY": "theirs",
}


def notices(variables):
    with tempfile.TemporaryFile() as log:
        with Server("--log", "json", variables=variables, stderr=log):
            pass
        log.seek(0)
        return [json.loads(line)["notice"] for line in log]


class UnknownVariables(unittest.TestCase):
    def test_a_slip_gets_a_warning_with_the_nearest_name(self):
        advice = {
            "PUZZLED_CORS_ORIGINS": "did you mean PUZZLED_CORS_ORIGIN?",
            "puzzled_store": "did you mean PUZZLED_STORE?",
            "PUZZLED_APP_KEYS_RATE": "did you mean PUZZLED_APP_KEY_RATE?",
            "PUZZLED_VALKEY_URL": "--help lists the options",
            "PUZZLED_": "--help lists the options",
        }
        self.assertCountEqual(
            notices(dict.fromkeys(advice, "1")),
            [f"unknown variable {name} is ignored; {text}" for name, text in advice.items()])

    def test_a_strange_name_is_cut_short_and_stays_text(self):
        [notice] = notices({"PUZZLED_\x1b\n" + "X" * 5000: "1"})
        self.assertRegex(notice, r"^unknown variable PUZZLED_\?\?X{1,60} is ignored")

    def test_a_slip_that_would_leave_the_server_open_stops_it(self):
        for slip, meant in [("API_KEY", "API_KEYS"), ("APP_KEY", "APP_KEYS"), ("KEY", "API_KEYS"),
                            ("APIKEY", "API_KEYS"), ("API_KYES", "API_KEYS"),
                            ("API_KEYS_FILE", "API_KEY_FILE"), ("api_keys", "API_KEYS")]:
            with self.subTest(slip):
                status, message = failed_start(variables={f"PUZZLED_{slip}": "secret-1"})
                self.assertEqual(status, 2)
                self.assertRegex(message, rf"PUZZLED_{slip},.* did you mean PUZZLED_{meant}\?")
                self.assertNotIn("secret-1", message)

    def test_beside_a_key_that_slip_is_only_a_warning(self):
        self.assertEqual(
            notices({"PUZZLED_API_KEY": "secret-1", "PUZZLED_API_KEYS": "secret-2"}),
            ["unknown variable PUZZLED_API_KEY is ignored; did you mean PUZZLED_API_KEYS?"])

    def test_links_and_known_or_empty_variables_pass_in_silence(self):
        others = {"PUZZLED_API_KEY": "", "PUZZLED_MAX_BODY": "1M", "PUZZLED_TEST_STORE": "redis"}
        self.assertEqual(notices(LINKS | others), [])

    def test_every_variable_of_the_grader_passes_in_silence(self):
        flags = set()
        for command in ([], ["batch"], ["handout"], ["init"], ["pack"], ["verify"]):
            text = subprocess.check_output([RUNNER, *command, "--help"], text=True)
            flags.update(re.findall(r"^  --([a-z-]+) ", text, re.MULTILINE))
        self.assertLessEqual({"seed", "jobs", "for"}, flags)
        names = [f"PUZZLED_{flag.upper().replace('-', '_')}" for flag in flags]
        self.assertEqual(notices(dict.fromkeys(names, "1")), [])


class ImageScripts(unittest.TestCase):
    def test_the_server_and_its_health_check_agree_on_the_port(self):
        path = f"{Path(BINARY).resolve().parent}:{ENVIRONMENT['PATH']}"
        for template in ({"PORT": "{}"}, {"PORT": "{}", "PUZZLED_PORT": LINKS["PUZZLED_PORT"]},
                         {"PORT": "loses", "PUZZLED_PORT": "{}"}):
            port = free_port()
            variables = ENVIRONMENT | {name: text.format(port) for name, text in template.items()}
            variables["PATH"] = path
            with self.subTest(template), subprocess.Popen(
                    ["docker/entrypoint.sh", "--log", "off"], env=variables, text=True,
                    stdout=subprocess.PIPE) as server:
                try:
                    self.assertEqual(server.stdout.readline(),
                                     f"listening on http://127.0.0.1:{port}\n")
                    subprocess.run(["bash", "docker/healthcheck.sh"], env=variables, check=True,
                                   timeout=TIMEOUT_SECONDS)
                finally:
                    server.terminate()

    def test_the_flag_wins_over_port(self):
        variables = {"PORT": "loses", "PATH": str(Path(BINARY).resolve().parent)}
        with Server(binary="docker/entrypoint.sh", variables=variables) as server:
            self.assertTrue(server.is_ready())
