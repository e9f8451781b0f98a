"""How the time and memory of an import grow with the rows of its file, for each format."""

import random
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from statistics import median

from bench.support.report import Failure, Row
from bench.support.server import HOST, TIMEOUT_SECONDS, Server, serve

ROUNDS = 5
GROWTH = 10
TARGET_RATIO = 13
SETTLING_SECONDS = 0.02  # for the server's threads to sleep, so that all their time is counted


@dataclass(frozen=True)
class Format:
    name: str
    path: str
    rows: int  # of the smaller file
    write: Callable[[int], bytes]


def mine_rows(rows: int, cols: int) -> list[str]:
    draw = random.Random(rows).choices
    return ["".join(draw("*....", k=cols)) for _ in range(rows)]


def layout(rows: int) -> bytes:
    return "\n".join(mine_rows(rows, 1000)).encode()


def rawvf(rows: int) -> bytes:
    board = layout(rows).replace(b".", b"0")
    return b"Width: 1000\nHeight: %d\nMines: %d\nBoard:\n%s" % (rows, board.count(b"*"), board)


def mbf(rows: int) -> bytes:
    mines = [bytes([col, row]) for row, cells in enumerate(mine_rows(rows, 255))
             for col, cell in enumerate(cells) if cell == "*"]
    return bytes([255, rows]) + len(mines).to_bytes(2) + b"".join(mines)


def grid(rows: int) -> bytes:
    return layout(rows).replace(b"*", b"#")


def movingai(rows: int) -> bytes:
    return b"type octile\nheight %d\nwidth 1000\nmap\n%s" % (rows, layout(rows).replace(b"*", b"@"))


def maze_map(rows: int) -> bytes:
    wall = b"+---" * 1000 + b"+\n"
    return wall + (b"|" + b" " * 3999 + b"|\n" + wall) * rows


def num(rows: int) -> bytes:
    return b"".join(b"%d %d 1 0 1 0\n" % (x, y) for x in range(1000) for y in range(rows))


def pdn(games: int) -> bytes:
    return b'[Black "A"]\n[White "B"]\n1. 11-15 22-18 2. 15x22 25x18 {even} 1-0\n\n' * games


def csv(rows: int) -> bytes:
    draw = random.Random(rows).uniform
    lines = (f"{draw(-180, 180):.6f},{draw(-90, 90):.6f},place {row}\n" for row in range(rows))
    return ("lon,lat,name\n" + "".join(lines)).encode()


def point_lines(pattern: str, head: str = "") -> Callable[[int], bytes]:
    """Every tenth row is faulty, for `skip_invalid`."""
    def write(rows: int) -> bytes:
        draw = random.Random(rows).random
        lines = (pattern % (draw(), draw() if row % 10 else "true") for row in range(rows))
        return (head + "\n".join(lines)).encode()
    return write


SKIPPING = "/quadtrees/import?skip_invalid=true"

FORMATS = [
    Format("mines, layout", "/mines/import", 100, layout),
    Format("mines, rawvf", "/mines/import", 100, rawvf),
    Format("mines, mbf", "/mines/import", 25, mbf),
    Format("mazes, grid", "/mazes/import", 100, grid),
    Format("mazes, movingai", "/mazes/import", 100, movingai),
    Format("mazes, map", "/mazes/import", 100, maze_map),
    Format("mazes, num", "/mazes/import", 100, num),
    Format("checkers, pdn", "/checkers/import", 10_000, pdn),
    Format("points, csv", "/quadtrees/import", 100_000, csv),
    Format("points, wkt", SKIPPING, 20_000, point_lines("a,POINT (%s %s)", "name,WKT\n")),
    Format("points, json", SKIPPING, 20_000, point_lines('{"lon":%s,"lat":%s}')),
    Format("points, geojson", SKIPPING, 20_000,
           point_lines('\x1e{"type":"Point","coordinates":[%s,%s]}')),
]


def cpu_seconds_at_rest(server: Server) -> float:
    time.sleep(SETTLING_SECONDS)
    return server.cpu_seconds()


def peak_megabytes(server: Server) -> float:
    status = Path(f"/proc/{server.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) * 1024 / 1e6


def cost_of(path: str, content: bytes) -> tuple[float, float]:
    """The seconds and megabytes that the import adds to a fresh server."""
    with serve() as server, closing(HTTPConnection(HOST, server.port, TIMEOUT_SECONDS)) as link:
        seconds, megabytes = cpu_seconds_at_rest(server), server.resident_megabytes()
        link.request("POST", path, content)
        reply = link.getresponse()
        body = reply.read()
        if reply.status != 201:
            raise Failure(f"{path} gave {body.decode()}")
        return cpu_seconds_at_rest(server) - seconds, peak_megabytes(server) - megabytes


def growth(work: str, unit: str, small: float, large: float) -> Row:
    return Row(work, f"{large:,.1f} / {small:,.1f} {unit} = {large / small:.1f}",
               f"under {TARGET_RATIO}", large < TARGET_RATIO * small)


def measure() -> Iterator[Row]:
    for each in FORMATS:
        files = [each.write(each.rows), each.write(GROWTH * each.rows)]
        rounds = [[cost_of(each.path, file) for file in files] for _ in range(ROUNDS)]
        sizes = list(zip(*rounds, strict=True))
        yield growth(f"{each.name}, from {each.rows:,} rows: time", "ms",
                     *(1000 * median(seconds for seconds, _ in costs) for costs in sizes))
        yield growth("  memory", "MB",
                     *(median(megabytes for _, megabytes in costs) for costs in sizes))
