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
def nginx(http_block, port):
    """Serves the contents of an `http` block, which listen on `port`."""
    with tempfile.TemporaryDirectory() as folder:
        paths = "".join(f"{name}_temp_path {folder}/{name};" for name in TEMP_PATHS)
        config = Path(folder, "nginx.conf")
        config.write_text(
            f"daemon off; master_process off; pid {folder}/pid; events {{}}\n"
            f"http {{ access_log off; {paths}\n{http_block}\n}}"
        )
        binary = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([binary, "-e", "stderr", "-c", config]) as process:
            try:
                wait_until(lambda: process.poll() is not None or is_open(port))
                if process.returncode is not None:
                    raise RuntimeError("nginx did not start")
                yield
            finally:
                process.kill()
