"""Metrics that Prometheus accepts, and nothing secret in them or in the log."""

import json
import subprocess
import tempfile
import unittest

from tests.support.server import Server

KEY = "sesame-0123456789"


class Monitoring(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        with tempfile.NamedTemporaryFile("w") as keys, tempfile.TemporaryFile("w+") as log:
            print(KEY, file=keys, flush=True)
            server = Server("--api-key-file", keys.name, "--log", "json", stderr=log)
            key = {"Authorization": f"Bearer {KEY}"}
            game = server.request("POST", "/mines", headers=key).json
            cls.secrets = [KEY, game["id"], game["watch_id"], "key-of-a-change"]
            for row in (0, 1, 99):
                server.request("POST", f"/mines/{game['id']}/mark", {"row": row, "col": 0},
                               headers={"Idempotency-Key": f"key-of-a-change-{row}"})
            for secret in cls.secrets:
                for path in (f"/{secret}", f"/mines/{secret}/events", f"/healthz?{secret}"):
                    server.request("GET", path)
                server.request(secret, "/mines")
            cls.metrics = server.request("GET", "/metrics", headers=key).body.decode()
            cls.status = server.stop()
            log.seek(0)
            cls.log = log.read()

    def test_promtool_accepts_the_metrics(self):
        checked = subprocess.run(["promtool", "check", "metrics"], input=self.metrics, text=True,
                                 capture_output=True, check=False)
        self.assertEqual((checked.returncode, checked.stderr), (0, ""))

    def test_requests_are_counted_by_pattern(self):
        labels = 'method="POST",route="/mines/{id}/mark"'
        for line in [
            f'puzzled_requests_total{{{labels},status="200"}} 2',
            f'puzzled_requests_total{{{labels},status="422"}} 1',
            f'puzzled_request_duration_seconds_bucket{{{labels},le="+Inf"}} 3',
            f"puzzled_request_duration_seconds_count{{{labels}}} 3",
            'puzzled_requests_total{method="other",route="other",status="405"} 4',
            'puzzled_sessions{kind="mines"} 1',
            f"puzzled_memory_limit_bytes {2**30}",
        ]:
            self.assertIn(line, self.metrics.splitlines())

    def test_neither_holds_an_id_or_a_key(self):
        self.assertEqual(self.status, 0)
        self.assertEqual(len([json.loads(line) for line in self.log.splitlines()]), 21)
        for secret in self.secrets:
            self.assertNotIn(secret, self.log + self.metrics)
