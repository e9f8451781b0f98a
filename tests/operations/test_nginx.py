"""The operators' page has an nginx configuration that works: TLS, streams and client addresses."""

import gzip
import http.client
import json
import re
import resource
import ssl
import subprocess
import tempfile
from pathlib import Path

from tests.support.nginx import nginx
from tests.support.server import TIMEOUT_SECONDS, ServerTestCase, event_data, free_port, read_event


class BehindNginx(ServerTestCase):
    def setUp(self):
        folder = self.enterContext(tempfile.TemporaryDirectory())
        subprocess.run(
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test "
            "-addext subjectAltName=IP:127.0.0.1 -keyout puzzled.key -out puzzled.crt".split(),
            cwd=folder, check=True, capture_output=True)
        self.tls = ssl.create_default_context(cafile=f"{folder}/puzzled.crt")
        self.port = free_port()
        page = Path("docs/operating.md").read_text(encoding="utf-8")
        config, top_level = re.findall(r"```nginx\n(.*?)```", page, re.DOTALL)
        config = config.replace("127.0.0.1:8080", self.server.address).replace("/etc/ssl", folder)
        self.listen(config, top_level)

    def listen(self, config, top_level):
        config = config.replace("listen 443", f"listen 127.0.0.1:{self.port}")
        self.enterContext(nginx(config, self.port, top_level))

    def send(self, method, path, body=None, headers=None, source="127.0.0.1"):
        connection = http.client.HTTPSConnection(
            "127.0.0.1", self.port, timeout=TIMEOUT_SECONDS, context=self.tls,
            source_address=(source, 0))
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers or {})
        return connection

    def ask(self, *request, **options):
        return self.send(*request, **options).getresponse()


class ManyStreams(BehindNginx):
    flags = ("--trust-proxy", "127.0.0.1")

    def listen(self, config, top_level):
        """Without TLS, whose handshakes would take most of the time."""
        super().listen(config.replace(" ssl http2;", ";"), top_level)

    def send(self, method, path, body=None):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=TIMEOUT_SECONDS)
        self.addCleanup(connection.close)
        connection.request(method, path, body)
        return connection

    def test_two_thousand_streams_all_get_their_events(self):
        _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        trees = [self.ask("POST", "/bsts").headers["Location"] for _ in range(20)]
        streams = [self.ask("GET", f"{tree}/events") for tree in trees for _ in range(100)]
        self.assertEqual({stream.status for stream in streams}, {200})
        for tree in trees:
            self.ask("POST", f"{tree}/insert", "value=1")
        for stream in streams:
            events = (event_data(line) for line in stream if line.startswith(b"data: "))
            self.assertEqual((next(events)["version"], next(events)["preorder"]), (0, [1]))


class Requests(BehindNginx):
    flags = ("--trust-proxy", "127.0.0.1", "--rate-limit", "50")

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
