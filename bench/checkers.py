"""How well the computer plays checkers: against a peer, against itself, and in won endings."""

import os
import subprocess
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bench.support.report import Failure, Row
from bench.support.server import BUILD

PEER = Path(__file__).parent / "peers/draughts_player.js"
GAMES = 200
ENDINGS = 50


def run(program: str, *arguments: int) -> list[int]:
    command = [str(BUILD / "bench" / program), *map(str, arguments)]
    return [int(word) for word in subprocess.check_output(command).split()]


def start(*command: str) -> "subprocess.Popen[str]":
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def share(won: int, drawn: int, lost: int) -> tuple[float, str]:
    """The share of the points, and that in words."""
    points = (won + drawn / 2) / (won + drawn + lost)
    return points, f"{points:.1%} (+{won} ={drawn} -{lost})"


def against_peer() -> Iterator[Row]:
    half_points: list[int] = []
    peer_seconds: list[float] = []
    our_moves, our_seconds = 0, 0.0
    with start(str(BUILD / "bench/checkers_match")) as referee, start("node", str(PEER)) as peer:
        assert referee.stdin and referee.stdout and peer.stdin and peer.stdout
        for line in referee.stdout:
            if line.startswith("ask"):
                print(line, end="", file=peer.stdin, flush=True)
                seconds, move = peer.stdout.readline().split(" ", 1)
                peer_seconds.append(float(seconds))
                print(move, end="", file=referee.stdin, flush=True)
            else:
                _, result, moves, seconds = line.split()
                half_points.append(int(result))
                our_moves += int(moves)
                our_seconds += float(seconds)
    if referee.returncode:
        raise Failure(f"the referee stopped after {len(half_points)} games")

    won, drawn, lost = (half_points.count(result) for result in (2, 1, 0))
    points, words = share(won, drawn, lost)
    yield Row("level 10 against rapid-draughts at depth 7", words, "at least 80 %", points >= 0.8)
    yield Row("  games lost", str(lost), "at most 2", lost <= 2)
    ours, theirs = our_seconds / our_moves, sum(peer_seconds) / len(peer_seconds)
    yield Row("  CPU a move, ours over the peer's",
              f"{ours * 1000:.1f} ms / {theirs * 1000:.1f} ms = {ours / theirs:.2f}",
              "at most 2", ours <= 2 * theirs)


def against_level_below(level: int) -> Iterator[Row]:
    points, words = share(*run("checkers_levels", level, level - 1, GAMES)[:3])
    yield Row(f"level {level} against level {level - 1}", words, "over 50 %", points > 0.5)


def against_random_moves() -> Iterator[Row]:
    won, drawn, lost, careless = run("checkers_levels", 1, 0, GAMES)
    yield Row("level 1 against random moves", share(won, drawn, lost)[1], "wins most",
              won > GAMES / 2)
    yield Row("  games in which it gives a piece away", f"{careless} of {GAMES}", "most",
              careless > GAMES / 2)


def in_ending(kings: int) -> Iterator[Row]:
    won, longest, perfect = run("checkers_endgames", kings, ENDINGS)
    yield Row(f"level 10 with {kings} kings against one", f"won {won} of {ENDINGS}", "all",
              won == ENDINGS)
    yield Row("  longest game, and with perfect play", f"{longest} plies, {perfect} plies")


def measure() -> Iterator[Row]:
    """The games are seeded and their only times are the CPU's, so the matches share the cores. The
    longest start first, so that the cores finish together."""
    matches = [against_peer(), *map(against_level_below, range(10, 1, -1)), against_random_moves(),
               in_ending(2), in_ending(3)]
    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        for rows in pool.map(lambda match: list(match), matches):
            yield from rows
