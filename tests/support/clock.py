"""A system clock for servers that a test can set, by libfaketime. Their monotonic one stays."""

import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from tests.support.server import ENVIRONMENT, TIMEOUT_SECONDS

DAY_SECONDS = 24 * 60 * 60


def avoid_midnight():
    """A daily's round ends at midnight UTC, so a test of one waits if that is near."""
    while -time.time() % DAY_SECONDS < TIMEOUT_SECONDS:
        time.sleep(1)


@contextmanager
def moved_clock():
    """Gives a function that takes an offset in seconds, for the servers started meanwhile."""
    # The command would stand between the server and its signals, so only its library is used.
    library = subprocess.check_output(["faketime", "-m", "now", "printenv", "LD_PRELOAD"],
                                      text=True).strip()
    with tempfile.TemporaryDirectory() as folder:
        offset, draft = Path(folder, "offset"), Path(folder, "draft")

        def move(seconds):
            draft.write_text(f"{round(seconds):+d}\n")
            draft.replace(offset)

        move(0)
        with patch.dict(ENVIRONMENT, LD_PRELOAD=library, FAKETIME_TIMESTAMP_FILE=str(offset),
                        FAKETIME_NO_CACHE="1", FAKETIME_DONT_FAKE_MONOTONIC="1"):
            yield move
