"""Clicks a second on one core, beside nginx, Fastify, and ourselves with the log and rate limit."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from statistics import mean, median

from bench.support.clicks import click_load, create_games, send_clicks
from bench.support.client import Client, encode
from bench.support.report import Failure, Row
from bench.support.server import HOST, Server, launch, puzzled, serve
from bench.support.wrk import Load

ROUNDS = 5
# A shared machine changes its pace from second to second, so in each round the servers take many
# short turns. A second is the least that wrk runs for.
TURNS_A_ROUND = 10
WARMING_TURNS = 4  # until then, Node is still compiling
GAMES = 4000  # a turn's, with 800,000 clicks

NGINX = """
daemon off; master_process off; pid {folder}/pid; events {{}}
http {{
    access_log off; keepalive_requests 100000000; default_type application/json;
    client_body_temp_path {folder}/body; proxy_temp_path {folder}/proxy;
    fastcgi_temp_path {folder}/fastcgi; uwsgi_temp_path {folder}/uwsgi;
    scgi_temp_path {folder}/scgi;
    server {{ listen {host}:{port}; location / {{ return 200 '{body}'; }} }}
}}
"""


@dataclass(frozen=True)
class Figures:
    per_second: float
    cpu_microseconds: float
    p99_ms: float
    megabytes: float


Turn = Callable[[], Figures]


@contextmanager
def on_cpu(index: int) -> Iterator[None]:
    """What is started meanwhile stays on that CPU."""
    allowed = os.sched_getaffinity(0)
    if len(allowed) < 2:
        raise Failure("this needs two CPUs")
    os.sched_setaffinity(0, {sorted(allowed)[index]})
    try:
        yield
    finally:
        os.sched_setaffinity(0, allowed)


def figures_of(load: Load, server: Server) -> Figures:
    return Figures(load.per_second, load.cpu_microseconds, load.p99_ms, server.resident_megabytes())


def play_turn(server: Server) -> Figures:
    games = create_games(server, GAMES)
    figures = figures_of(click_load(server, games, 1), server)
    with Client(server) as client:
        client.pipeline(encode("DELETE", game) for game in games)
    return figures


@contextmanager
def game_server(command: list[str]) -> Iterator[Turn]:
    with tempfile.TemporaryFile() as log, launch(command, log) as server:
        yield partial(play_turn, server)


def await_port(port: int) -> None:
    for _ in range(500):
        with socket.socket() as probe:
            if probe.connect_ex((HOST, port)) == 0:
                return
        time.sleep(0.01)
    raise Failure("nginx did not start")


@contextmanager
def nginx(games: list[str], body: str) -> Iterator[Turn]:
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "nginx.conf")
        config.write_text(NGINX.format(folder=folder, host=HOST, port=port, body=body))
        binary = shutil.which("nginx") or "/usr/sbin/nginx"
        with subprocess.Popen([binary, "-e", "stderr", "-c", str(config)]) as process:
            try:
                await_port(port)
                server = Server(process.pid, port)
                yield lambda: figures_of(send_clicks(server, games, 1), server)
            finally:
                process.kill()


def sample() -> tuple[list[str], str]:
    """Paths and a reply like those of the real work, for nginx."""
    with serve() as server, Client(server) as client:
        games = create_games(server, GAMES)
        client.request("POST", f"{games[0]}/mark", {"row": 10, "col": 10})
        reply = client.request("POST", f"{games[0]}/mark", {"row": 11, "col": 10})
    return games, json.dumps(reply.json, separators=(",", ":"))


def combine(many: list[Figures], average: Callable[[Sequence[float]], float]) -> Figures:
    return Figures(*map(average, zip(*map(astuple, many))))


def take_turns(turns: dict[str, Turn], count: int) -> dict[str, Figures]:
    laps = [{name: turn() for name, turn in turns.items()} for _ in range(count)]
    return {name: combine([lap[name] for lap in laps], mean) for name in turns}


def run_rounds(contenders: dict[str, AbstractContextManager[Turn]]) -> list[dict[str, Figures]]:
    with ExitStack() as stack:
        with on_cpu(0):
            turns = {name: stack.enter_context(server) for name, server in contenders.items()}
        with on_cpu(1):
            take_turns(turns, WARMING_TURNS)
            rounds = [take_turns(turns, TURNS_A_ROUND) for _ in range(ROUNDS)]
    return rounds


def describe(name: str, rounds: list[Figures]) -> Iterator[Row]:
    rates = [each.per_second for each in rounds]
    yield Row(name, f"{median(rates):,.0f}/s ({min(rates):,.0f} to {max(rates):,.0f})")
    middle = combine(rounds, median)
    yield Row("  CPU a request, 99th percentile, memory",
              f"{middle.cpu_microseconds:.1f} µs, {middle.p99_ms:.1f} ms, "
              f"{middle.megabytes:.0f} MB")


def at_least(work: str, ratios: list[float], target: float) -> Row:
    return Row(work, f"{median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})",
               f"at least {target}", median(ratios) >= target)


def measure() -> Iterator[Row]:
    rounds = run_rounds({
        "puzzled": game_server(puzzled()),
        "nginx": nginx(*sample()),
        "with the log": game_server(puzzled("--log", "text", "--rate-limit", "10000000")),
        "Fastify": game_server(["node", "bench/peers/fastify.js"]),
    })
    for name in rounds[0]:
        yield from describe(name, [each[name] for each in rounds])

    def rates(ours: str, theirs: str) -> list[float]:
        return [each[ours].per_second / each[theirs].per_second for each in rounds]

    memories = [each["Fastify"].megabytes / each["puzzled"].megabytes for each in rounds]
    yield at_least("our rate over nginx's", rates("puzzled", "nginx"), 0.6)
    yield at_least("our rate over Fastify's", rates("puzzled", "Fastify"), 2.5)
    yield at_least("Fastify's memory over ours", memories, 5)
    yield at_least("with the log over without", rates("with the log", "puzzled"), 0.85)
