"""HTTP clients for requests and event streams. Any refusal raises Failure.

http.client cannot pipeline, and costs several times what the server spends on a request.
"""

import json
import socket
import time
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any, Self

from bench.support.report import Failure
from bench.support.server import HOST, TIMEOUT_SECONDS, Server

PIPELINED = 200  # requests; they must fit in the socket's buffers

Fields = dict[str, object]


def encode(method: str, path: str, fields: Fields | None = None) -> bytes:
    body = json.dumps(fields) if fields else ""
    content_type = "Content-Type: application/json\r\n" if body else ""
    head = (f"{method} {path} HTTP/1.1\r\nHost: {HOST}\r\n{content_type}"
            f"Content-Length: {len(body)}\r\n\r\n")
    return (head + body).encode()


@dataclass(frozen=True)
class Reply:
    headers: dict[bytes, bytes]
    body: bytes

    @property
    def json(self) -> Any:
        return json.loads(self.body)

    @property
    def location(self) -> str:
        return self.headers[b"location"].decode()


class Client:
    """One connection, kept alive."""

    def __init__(self, server: Server) -> None:
        self.socket = socket.create_connection((HOST, server.port), TIMEOUT_SECONDS)
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.reader = self.socket.makefile("rb")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.reader.close()
        self.socket.close()

    def send(self, method: str, path: str, fields: Fields | None = None) -> None:
        self.socket.sendall(encode(method, path, fields))

    def receive(self) -> Reply:
        """Reads a reply. A chunked body is left unread."""
        status = self.reader.readline()
        headers = {}
        while line := self.reader.readline().rstrip():
            name, _, value = line.partition(b": ")
            headers[name.lower()] = value
        length = int(headers.get(b"content-length", 0))
        body = self.reader.read(length)
        if not status or len(body) < length:
            raise Failure("the server closed a connection before the end of its reply")
        if not status.startswith(b"HTTP/1.1 2"):
            raise Failure(f"refused: {status.decode().strip()} {body.decode()}")
        return Reply(headers, body)

    def request(self, method: str, path: str, fields: Fields | None = None) -> Reply:
        self.send(method, path, fields)
        return self.receive()

    def timed(self, method: str, path: str, fields: Fields | None = None) -> tuple[Reply, float]:
        """Gives the reply, and the microseconds that it took."""
        started = time.perf_counter()
        reply = self.request(method, path, fields)
        return reply, 1e6 * (time.perf_counter() - started)

    def pipeline(self, requests: Iterable[bytes]) -> list[Reply]:
        """Sends many at a time before reading their replies, so each must be small."""
        replies: list[Reply] = []
        unsent = iter(requests)
        while batch := list(islice(unsent, PIPELINED)):
            self.socket.sendall(b"".join(batch))
            replies += [self.receive() for _ in batch]
        return replies


class Stream(Client):
    """A session's server-sent events."""

    def __init__(self, server: Server, session: str) -> None:
        super().__init__(server)
        self.request("GET", f"{session}/events")
        self.unread = b""

    def next_event(self) -> dict[bytes, bytes]:
        """Waits for a whole event, and gives its fields."""
        while True:
            while b"\n\n" not in self.unread:
                self.unread += self.next_chunk()
            block, _, self.unread = self.unread.partition(b"\n\n")
            lines = (line.partition(b":") for line in block.split(b"\n"))
            event = {name: value.lstrip() for name, _, value in lines}
            if b"event" in event:  # Comments keep the connection alive.
                return event

    def next_chunk(self) -> bytes:
        size = int(self.reader.readline() or b"0", 16)
        if size == 0:
            raise Failure("a stream closed while an event was due")
        return self.reader.read(size + len(b"\r\n"))[:size]

    def wait_for_version(self, version: int) -> None:
        while int(self.next_event()[b"id"]) < version:
            pass
