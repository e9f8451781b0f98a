"""The operators' page has an nginx configuration that works: TLS, streams and client addresses."""

import gzip
import http.client
import json
import re
import ssl
import subprocess
import tempfile
from pathlib import Path

from tests.support.nginx import nginx
from tests.support.server import TIMEOUT_SECONDS, ServerTestCase, event_data, free_port, read_event


class BehindNginx(ServerTestCase):
    flags = ("--trust-proxy", "127.0.0.1", "--rate-limit", "50")

    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
            "-addext subjectAltName=IP:127.0.0.1 -keyout puzzled.key -out puzzled.crt".split(),
            cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=f"{folder}/puzzled.crt")
        self.port = free_port()
        page = Path("docs/operating.md").read_text(encoding="utf-8")
        config = re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
        config = config.replace("127.0.0.1:8080", self.server.address).replace("/etc/ssl", folder)
        self.enterContext(nginx(config.replace("443", f"127.0.0.1:{self.port}"), self.port))

    def send(self, method, path, body=None, headers=None, source="127.0.0.1"):
        connection = http.client.HTTPSConnection(
            "127.0.0.1", self.port, timeout=TIMEOUT_SECONDS, context=self.tls,
            source_address=(source, 0))
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers or {})
        return connection

    def ask(self, *request, **options):
        return self.send(*request, **options).getresponse()

    def test_events_and_long_polls_pass_at_once(self):
        tree = self.ask("POST", "/bsts").headers["Location"]
        stream = self.ask("GET", f"{tree}/events", headers={"Accept-Encoding": "gzip"})
        self.assertEqual(event_data(read_event(stream))["version"], 0)
        poll = self.send("GET", f"{tree}?wait_after=0")
        self.ask("POST", f"{tree}/insert", "value=1")
        self.assertEqual(event_data(read_event(stream))["preorder"], [1])
        self.assertEqual(json.load(poll.getresponse())["preorder"], [1])
        self.ask("DELETE", tree)
        self.assertEqual(stream.read(), b"event: end\ndata: {}\n\n")

    def test_an_etag_that_compression_weakened_still_matches(self):
        created = self.ask("POST", "/mazes", headers={"Accept-Encoding": "gzip"})
        maze = created.headers["Location"]
        reply = self.ask("GET", maze, headers={"Accept-Encoding": "gzip"})
        self.assertEqual(json.loads(gzip.decompress(reply.read()))["version"], 0)
        self.assertEqual(reply.headers["ETag"], 'W/"0"')
        for status in (200, 412):
            step = self.ask("POST", f"{maze}/step", headers={"If-Match": reply.headers["ETag"]})
            self.assertEqual(step.status, status)

    def test_a_client_cannot_pose_as_others_to_beat_the_rate(self):
        connection = self.send("GET", "/healthz", source="127.0.0.2")
        for number in range(5000):
            reply = connection.getresponse()
            reply.read()
            if reply.status != 200:
                break
            connection.request("GET", "/healthz", headers={"X-Forwarded-For": f"{number}::"})
        self.assertEqual(reply.status, 429)
        self.assertEqual(self.ask("GET", "/healthz", source="127.0.0.3").status, 200)
