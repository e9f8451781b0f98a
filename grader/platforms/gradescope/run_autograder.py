#!/usr/bin/python3
"""Gradescope runs this as root: it hides the secrets, and has puzzled-grade do the rest."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(os.environ.get("AUTOGRADER_ROOT", "/autograder"))
SOURCE = ROOT / "source"
RESULTS = ROOT / "results/results.json"


def main() -> int:
    settings = json.loads((SOURCE / "settings.json").read_text())
    for private in (SOURCE, RESULTS.parent):
        private.chmod(0o700)
    return subprocess.call([
        SOURCE / "puzzled/build/puzzled-grade", settings["assignment"], *settings["options"],
        *(["--sanitize", "address"] if settings["sanitize"] else []),
        "--submission", ROOT / "submission", "--seed-file", SOURCE / "seed", "--user", "nobody",
        "--format", "gradescope", "--output", RESULTS], env={**os.environ, "PATH": "/usr/bin:/bin"})


if __name__ == "__main__":
    sys.exit(main())
