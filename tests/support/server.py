"""Starts the real server for a Python test, and sends it requests."""

import http.client
import json
import os
import re
import socket
import subprocess
import time
import unittest
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlencode

BINARY = os.environ.get("PUZZLED_BINARY", "build/puzzled")
ROUTE_LISTER = Path(BINARY).parent / "tests/contract/list_routes"

# Without the variables that would give the server options.
ENVIRONMENT = {name: text for name, text in os.environ.items() if not name.startswith("PUZZLED_")}

# Only there to end a hang.
TIMEOUT_SECONDS = 60


def wait_until(condition):
    deadline = time.monotonic() + TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError("it never came true")
        time.sleep(0.02)


def free_port(host="127.0.0.1"):
    """A port that the system gives to no one else, even while its server restarts: a socket stays
    bound to it. That one never listens, so a server with SO_REUSEADDR can."""
    with socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET) as holder:
        holder.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        holder.bind((host, 0))
        port = holder.getsockname()[1]
        holder.detach()
    return port


def failed_start(*flags, variables=None):
    """Runs a server that must not start. Gives its exit status and standard error."""
    ended = subprocess.run([BINARY, "--port", "0", *flags], env=ENVIRONMENT | (variables or {}),
                           capture_output=True, text=True, check=False, timeout=TIMEOUT_SECONDS)
    assert not ended.stdout, ended.stdout
    return ended.returncode, ended.stderr


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def media_type(self):
        return self.headers.get_content_type()

    @property
    def json(self):
        if self.media_type == "text/event-stream":
            return event_data(self.body)
        return json.loads(self.body)


def read_event(stream):
    """The lines up to the next blank one."""
    return b"".join(iter(lambda: stream.readline().removeprefix(b"\n"), b""))


def event_data(event):
    return json.loads(event.partition(b"data: ")[2])


def query_value(value):
    if isinstance(value, list):
        return ",".join(map(query_value, value))
    return value if isinstance(value, str) else json.dumps(value)


class Server:
    """A server on a free port of the loopback interface. `stop` returns its exit status.
    At the end of a `with`, that must be 0 unless `kill` was called."""

    def __init__(self, *flags, stderr=None, binary=BINARY, variables=None):
        command = [binary, "--port", "0", "--log", "off", *flags]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=stderr, text=True,
            env=ENVIRONMENT | (variables or {})
        )
        self.was_killed = False
        line = self.process.stdout.readline()
        ready = re.fullmatch(r"listening on (http://(.+))\n", line)
        if not ready:
            raise RuntimeError(f"{binary} printed {line!r} and ended with {self.stop()}")
        self.url, self.address = ready.groups()

    def connect(self):
        return http.client.HTTPConnection(self.address, timeout=TIMEOUT_SECONDS)

    def request(self, method, path, body=None, query=None, headers=None):
        """Sends `body` as it is if it is bytes, and otherwise as JSON. Of a stream, it reads the
        first event."""
        if query:
            path += "?" + urlencode({name: query_value(value) for name, value in query.items()})
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        connection = self.connect()
        try:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            is_stream = response.headers.get_content_type() == "text/event-stream"
            content = read_event(response) if is_stream else response.read()
            return Reply(response.status, response.headers, content)
        finally:
            connection.close()

    def is_ready(self):
        return self.request("GET", "/readyz").status == 200

    def kill(self):
        self.was_killed = True
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        with self.process:
            try:
                return self.process.wait(TIMEOUT_SECONDS)
            finally:
                self.process.kill()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        status = self.stop()
        if status != 0 and not self.was_killed:
            raise AssertionError(f"the server ended with status {status}")


class ServerTestCase(unittest.TestCase):
    """Tests that share one `server`, started with `flags`, which must then stop cleanly."""

    flags = ()

    @classmethod
    def setUpClass(cls):
        cls.server = cls.enterClassContext(Server(*cls.flags))
