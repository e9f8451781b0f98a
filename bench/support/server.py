"""Starts a server on a free loopback port, and reads what it uses from /proc."""

import ctypes
import os
import subprocess
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO

from bench.support.report import Failure

BUILD = Path(os.environ.get("BUILD", "build"))
BINARY = BUILD / "puzzled"
HOST = "127.0.0.1"

# Only there to end a hang.
TIMEOUT_SECONDS = 60


@dataclass(frozen=True)
class Server:
    pid: int
    port: int

    def resident_megabytes(self) -> float:
        """In millions of bytes."""
        pages = int(Path(f"/proc/{self.pid}/statm").read_text().split()[1])
        return pages * os.sysconf("SC_PAGE_SIZE") / 1e6

    def cpu_seconds(self) -> float:
        """To the nanosecond, and with the threads that have ended, as those of long work do. A
        thread that is running counts only as far as the kernel's last tick."""
        clock = ctypes.c_int()
        if ctypes.CDLL(None).clock_getcpuclockid(self.pid, ctypes.byref(clock)):
            raise Failure(f"process {self.pid} has ended")
        return time.clock_gettime(clock.value)


@contextmanager
def launch(command: list[str], stderr: IO[bytes] | None = None) -> Iterator[Server]:
    """Runs a server that prints where it listens. It must stop cleanly afterwards."""
    inherited = {key: text for key, text in os.environ.items() if not key.startswith("PUZZLED_")}
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=stderr, env=inherited,
                          text=True) as process:
        try:
            assert process.stdout
            ready = process.stdout.readline()
            if not ready.startswith("listening on "):
                raise Failure(f"{' '.join(command)} did not start")
            yield Server(process.pid, int(ready.rpartition(":")[2]))
            process.terminate()
            if process.wait(TIMEOUT_SECONDS) != 0:
                raise Failure(f"the server ended with status {process.returncode}")
        finally:
            process.kill()


def puzzled(*flags: str, binary: Path = BINARY) -> list[str]:
    """The command for a server with no log and no rate limit, unless `flags` bring them back."""
    return [str(binary), "--host", HOST, "--port", "0", "--log", "off",
            "--rate-limit", "0", *flags]


def serve(*flags: str) -> AbstractContextManager[Server]:
    return launch(puzzled(*flags))
