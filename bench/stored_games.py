"""Start-up on a SQLite file of a million games, and the first read of one of them."""

import json
import time
from collections.abc import Iterator
from statistics import median

from bench.support.clicks import CLICKS_A_GAME, CONNECTIONS, LAYOUTS, create_games, lay_out
from bench.support.client import Client, encode
from bench.support.disk import drop_from_cache, scratch_folder
from bench.support.filling import many_clients, send_over
from bench.support.report import Failure, Row, at_most, percentile
from bench.support.server import Server, serve
from bench.support.wrk import wrk

STORED_GAMES = 1_000_000
PLAYED_GAMES = 10 * LAYOUTS
CREATION = 'wrk.method = "POST"\nwrk.body = "preset=classic-expert"\n'


def fill(server: Server) -> list[str]:
    """Stores the games through the API, and gives those that it has played."""
    games = create_games(server, PLAYED_GAMES)
    clicks = [lay_out(seed)[1] for seed in range(LAYOUTS)]
    with many_clients(server) as clients:
        for turn in range(CLICKS_A_GAME):
            send_over(clients, [
                encode("POST", f"{game}/click?brief=true", json.loads(clicks[i % LAYOUTS][turn]))
                for i, game in enumerate(games)])
    stored = len(games)
    while stored < STORED_GAMES:
        stored += wrk(server, "/mines?brief=true", 8 * CONNECTIONS, 2, CREATION).replies
    return games


def read_milliseconds(client: Client, game: str) -> float:
    reply, microseconds = client.timed("GET", game)
    if reply.json["version"] != CLICKS_A_GAME:
        raise Failure(f"a stored game came back at version {reply.json['version']}")
    return microseconds / 1e3


def restart_and_read(place: str, games: list[str], cache: str) -> Iterator[Row]:
    started = time.perf_counter()
    with serve("--store", place) as server, Client(server) as client:
        client.request("GET", "/readyz")
        start_up = (time.perf_counter() - started) * 1e3
        reads = [read_milliseconds(client, game) for game in games]
    yield at_most(f"start-up, {cache}", start_up, 1000, "ms")
    yield Row(f"first read, {cache}",
              f"median {median(reads):.2f}, p99 {percentile(reads, 99):.2f} ms",
              "median under 2 ms", median(reads) < 2)


def measure() -> Iterator[Row]:
    with scratch_folder() as folder:
        place = f"sqlite:{folder}/games.db"
        with serve("--store", place) as server:
            games = fill(server)
        yield Row("the file", f"{(folder / 'games.db').stat().st_size / 1e6:.0f} MB")
        yield from restart_and_read(place, games, "file cached")
        drop_from_cache(folder)
        yield from restart_and_read(place, games, "file not cached")
