"""Runs a real nginx on the loopback interface, as any user."""

import contextlib
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

from tests.support.server import wait_until

TEMP_PATHS = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")


def is_open(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextlib.contextmanager
def nginx(http_block, port, top_level="events {}"):
    """Serves the contents of an `http` block, which listen on `port`. Like a service, it starts
    with room for 1,024 open files."""
    with tempfile.TemporaryDirectory() as folder:
        paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMP_PATHS)
        config = Path(folder, "nginx.conf")
        config.write_text(
            f"daemon off; user root; pid {folder}/pid; {top_level}\n"
            f"http {{ access_log off; {paths}\n{http_block}\n}}"
        )
        binary = shutil.which("nginx") or "/usr/sbin/nginx"
        command = ["prlimit", "--nofile=1024:", binary, "-e", "stderr", "-c", config]
        with subprocess.Popen(command) as process:
            try:
                wait_until(lambda: process.poll() is not None or is_open(port))
                if process.returncode is not None:
                    raise RuntimeError("nginx did not start")
                yield
            finally:
                process.terminate()
