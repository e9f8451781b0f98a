"""Writes a Gradescope autograder zip. `make gradescope` runs this, with its variables set."""

import json
import os
import secrets
import shlex
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

# Gradescope's libraries differ from ours, so the runner travels as source.
SOURCES = ["LICENSE", "Makefile", "mk/*.mk", "scripts/embed.sh", "grader/**/*.[ch]",
           "core/**/*.[ch]", "api/**/*.[ch]", "cli/*.[ch]", "course/**/*.[ch]"]
STUDENT_PROGRAMS = {"starters", "courses"}  # folders of grader/
SCRIPTS = {"setup.sh": "setup.sh", "run_autograder": "run_autograder.py"}


def try_settings(runner: str, assignment: str, seed: str, options: list[str]) -> None:
    """Lets the runner refuse a mistake now, rather than at the first submission."""
    with tempfile.NamedTemporaryFile("w", encoding="utf-8") as seed_file:
        print(seed, file=seed_file, flush=True)
        command = [runner, assignment, *options, "--seed-file", seed_file.name, "--", "true"]
        if subprocess.call(command, stdout=subprocess.DEVNULL) != 0:
            sys.exit("no zip was written")


def main(runner: str) -> None:
    assignment = os.environ.get("ASSIGNMENT")
    if not assignment:
        sys.exit("name the assignment: make gradescope ASSIGNMENT=data-structures")
    if Path(assignment).is_file():
        sys.exit(f"{assignment} is a file, but the zip takes only a built-in assignment")
    sanitize = os.environ.get("SANITIZE", "")
    if sanitize not in ("", "address"):
        sys.exit(f"SANITIZE is {sanitize}, but it can only be address")
    seed = os.environ.get("SEED") or secrets.token_hex(16)
    options = shlex.split(os.environ.get("OPTIONS", ""))
    try_settings(runner, assignment, seed, options)

    path = os.environ.get("ZIP") or Path(runner).with_name(f"{assignment}-autograder.zip")
    settings = {"assignment": assignment, "sanitize": bool(sanitize), "options": options}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        os.chmod(path, 0o600)
        archive.writestr("seed", seed + "\n")
        archive.writestr("settings.json", json.dumps(settings))
        for name, script in SCRIPTS.items():
            archive.write(Path(__file__).with_name(script), name)
        for file in sorted(file for pattern in SOURCES for file in Path().glob(pattern)):
            if STUDENT_PROGRAMS.isdisjoint(file.parts):
                archive.write(file, f"puzzled/{file}")
    print(f"Wrote {path}. It holds the seed, so keep it from students.")


if __name__ == "__main__":
    main(sys.argv[1])
