#!/usr/bin/python3
"""Gradescope runs this as root: it builds one submission, and grades it, as another user."""

from __future__ import annotations

import json
import os
import pwd
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

ROOT = Path(os.environ.get("AUTOGRADER_ROOT", "/autograder"))
SOURCE = ROOT / "source"
RESULTS = ROOT / "results/results.json"
STUDENT = pwd.getpwnam("nobody")

COMPILE_SECONDS = 60  # far above what any coursework takes
MESSAGE_BYTES = 16384  # the first errors are the ones that matter
# Without -no-pie, older sanitizers crash at random on kernels with wide address randomisation.
SANITIZER_FLAGS = ["-O1", "-g", "-fsanitize=address", "-no-pie"]


class Refusal(Exception):
    """Why a submission scores 0 without being run, in words for the student."""


def copy_submission(folder: Path) -> list[Path]:
    """Gives the student a copy, without links (root would follow them) or archivers' litter."""
    copies = []
    for file in sorted((ROOT / "submission").rglob("*")):
        name = file.relative_to(ROOT / "submission")
        is_litter = any(part.startswith((".", "__MACOSX")) for part in name.parts)
        if file.is_file() and file.resolve() == ROOT.resolve() / "submission" / name \
                and not is_litter:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / name)
            copies.append(name)
    for path in [folder, *folder.rglob("*")]:
        os.chown(path, STUDENT.pw_uid, STUDENT.pw_gid)
    return copies


def compile_with(command: list[str], files: list[Path]) -> None:
    """Runs as the student, since a compiler quotes whatever file it is told to include."""
    as_student = ["setpriv", f"--reuid={STUDENT.pw_uid}", f"--regid={STUDENT.pw_gid}",
                  "--clear-groups", "timeout", "--signal=KILL", str(COMPILE_SECONDS)]
    libraries = ["-lm"] if command[0] == "gcc" else []
    with tempfile.TemporaryFile() as log:
        status = subprocess.call(
            [*as_student, *command, *(f"./{file}" for file in files), *libraries],
            stdin=subprocess.DEVNULL, stdout=log, stderr=log,
            env={"PATH": "/usr/bin:/bin", "LANG": "C.UTF-8"})
        log.seek(0)
        words = log.read(MESSAGE_BYTES).decode(errors="replace")
    if status in (126, 127):
        sys.exit(f"cannot run {command[0]}: {words}")
    if status != 0:
        raise Refusal("Your submission does not compile.\n\n"
                      + (words or f"The compiler was stopped after {COMPILE_SECONDS} seconds."))


def main_file(files: list[Path], name: str) -> Path:
    named = [file for file in files if file.name.lower() == name.lower()] or files
    if len(named) > 1:
        raise Refusal(f"Name exactly one file {name}, to show where your program starts.")
    return named[0]


def build_c(files: list[Path], sanitize: bool) -> list[str]:
    flags = SANITIZER_FLAGS if sanitize else ["-O2"]
    compile_with(["gcc", "-Wall", *flags, "-o", ".program"], files)
    return ["./.program"]


def build_python(files: list[Path], sanitize: bool) -> list[str]:
    start = main_file(files, "main.py")
    compile_with(["python3", "-I", "-m", "py_compile"], files)
    return ["/usr/bin/python3", f"./{start}"]


def build_java(files: list[Path], sanitize: bool) -> list[str]:
    start = main_file(files, "Main.java")
    package = re.search(r"^\s*package\s+([\w.]+)\s*;", start.read_text("utf-8", "replace"), re.M)
    compile_with(["javac", "-encoding", "UTF-8", "-d", ".classes"], files)
    name = f"{package[1]}.{start.stem}" if package else start.stem
    return ["/usr/bin/java", "-XX:+UseSerialGC", "-Xmx256m", "-Xss64m", "-cp", ".classes", name]


BUILDERS = {".c": build_c, ".py": build_python, ".java": build_java}


def build(files: list[Path], sanitize: bool) -> list[str]:
    """Returns the command that runs the submission."""
    allowed = [".c"] if sanitize else list(BUILDERS)
    found = sorted({file.suffix for file in files}.intersection(allowed))
    if not found:
        raise Refusal(f"Submit your program's source, as {' or '.join(allowed)} files.")
    if len(found) > 1:
        raise Refusal(f"Submit one language only: there are {' and '.join(found)} files.")
    return BUILDERS[found[0]]([file for file in files if file.suffix == found[0]], sanitize)


def main() -> int:
    settings = json.loads((SOURCE / "settings.json").read_text())
    for private in (SOURCE, RESULTS.parent):
        private.chmod(0o700)
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        try:
            command = build(copy_submission(Path(folder)), settings["sanitize"])
        except Refusal as refusal:
            report = {"score": 0, "output": str(refusal), "output_format": "text"}
            RESULTS.write_text(json.dumps(report))
            return 0
        return subprocess.call([
            SOURCE / "puzzled/build/puzzled-grade", settings["assignment"], *settings["options"],
            "--seed-file", SOURCE / "seed", "--user", STUDENT.pw_name,
            "--format", "gradescope", "--output", RESULTS, "--", *command])


if __name__ == "__main__":
    sys.exit(main())
