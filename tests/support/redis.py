"""Starts a Redis of a test's own. REDIS_SERVER names another program, such as valkey-server."""

import os
import signal
import socket
import subprocess
import tempfile

from tests.support.server import TIMEOUT_SECONDS, free_port, wait_until

BINARY = os.environ.get("REDIS_SERVER", "redis-server")


class RedisError(Exception):
    pass


def encode(words):
    parts = [word if isinstance(word, bytes) else str(word).encode() for word in words]
    return b"*%d\r\n" % len(parts) + b"".join(b"$%d\r\n%s\r\n" % (len(p), p) for p in parts)


def read_reply(stream):
    line = stream.readline()
    if not line:
        raise ConnectionError("Redis closed the connection")
    kind, rest = line[:1], line[1:-2]
    if kind == b"-":
        raise RedisError(rest.decode())
    if kind == b"+":
        return rest
    number = int(rest)
    if kind == b":":
        return number
    if number < 0:
        return None
    if kind == b"$":
        return stream.read(number + 2)[:-2]
    return [read_reply(stream) for _ in range(number)]


class Redis:
    """A server on a free loopback port, which it keeps through restarts. `flags` are its own, such
    as "--appendonly", "yes"; without them it saves nothing. `close`, or `with`, cleans up."""

    def __init__(self, *flags, password=None, host="127.0.0.1"):
        self.flags = [*flags, "--requirepass", password] if password else flags
        self.password = password
        self.folder = tempfile.TemporaryDirectory(prefix="puzzled-redis-")
        self.host, self.port = host, free_port(host)
        self.address = f"[{host}]:{self.port}" if ":" in host else f"{host}:{self.port}"
        self.url = f"redis://{self.address}"
        self.start()

    def start(self, wait=True):
        """With `wait`, returns once it has loaded its data."""
        place = ["--bind", self.host, "--port", str(self.port), "--dir", self.folder.name]
        command = [BINARY, *place, "--save", "", *self.flags]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        if wait:
            wait_until(lambda: self.process.poll() is not None or self.answers())
            if self.process.returncode is not None:
                raise RuntimeError(f"{BINARY} did not start")

    def answers(self):
        try:
            return self.command("PING") == b"PONG"
        except (OSError, RedisError):
            return False

    def command(self, *words, db=0):
        """The reply as bytes, a number, None or a list. An error reply raises RedisError."""
        commands = [("AUTH", self.password)] if self.password else []
        commands += [("SELECT", db), words] if db else [words]
        with socket.create_connection((self.host, self.port), TIMEOUT_SECONDS) as connection:
            connection.sendall(b"".join(map(encode, commands)))
            with connection.makefile("rb") as stream:
                return [read_reply(stream) for _ in commands][-1]

    def stop(self):
        """Ends it as a crash would."""
        self.process.kill()
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()

    def pause(self):
        """Its connections stay open, and nothing answers on them."""
        self.process.send_signal(signal.SIGSTOP)

    def resume(self):
        self.process.send_signal(signal.SIGCONT)

    def close(self):
        self.stop()
        self.folder.cleanup()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()
