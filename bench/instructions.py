"""The instructions that a click costs outside the kernel, as callgrind counts them."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bench.support.clicks import LAYOUTS, create_games, lay_out
from bench.support.client import Client
from bench.support.report import Failure, Row
from bench.support.server import BINARY, BUILD, launch, puzzled

FEW, MANY = 20, 120  # clicks a game; the difference leaves out the start and the end


@dataclass(frozen=True)
class Instructions:
    total: float
    own: float  # in the binary itself, without the shared libraries


def read_profile(profile: Path, binary: Path) -> Instructions:
    by_object: Counter[str] = Counter()
    current, previous = "", ""
    for line in profile.read_text().splitlines():
        if line.startswith("ob="):
            current = line.removeprefix("ob=")
        # The line after "calls=" is the cost of the function called, which has lines of its own.
        elif line[:1].isdigit() and not previous.startswith("calls="):
            by_object[current] += int(line.split()[1])
        previous = line
    own = by_object[str(binary.resolve())]
    if not own:
        raise Failure(f"{profile} has no instructions of {binary}")
    return Instructions(by_object.total(), own)


def count(binary: Path, clicks: int) -> Instructions:
    profile = BUILD / "bench/clicks.callgrind"
    profile.parent.mkdir(exist_ok=True)
    command = ["valgrind", "--tool=callgrind", f"--callgrind-out-file={profile}",
               "--compress-strings=no", "--compress-pos=no",
               *puzzled("--threads", "1", binary=binary)]
    with tempfile.TemporaryFile() as log, launch(command, log) as server, Client(server) as client:
        for layout, game in enumerate(create_games(server, LAYOUTS)):
            for body in lay_out(layout)[1][:clicks]:
                client.request("POST", f"{game}/click", json.loads(body))
    return read_profile(profile, binary)


def per_click(binary: Path) -> Instructions:
    few, many = count(binary, FEW), count(binary, MANY)
    clicks = (MANY - FEW) * LAYOUTS
    return Instructions((many.total - few.total) / clicks, (many.own - few.own) / clicks)


def measure() -> Iterator[Row]:
    click = per_click(BINARY)
    yield Row("instructions a click, on one connection", f"{click.total:,.0f}")
    yield Row("  in the server's own code", f"{click.own:,.0f}")
