"""The rate of clicks on SQLite and on Redis, against the memory store in the same run."""

from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from bench.support.clicks import click_load, create_games
from bench.support.disk import scratch_folder, sync_milliseconds
from bench.support.redis import info, serve_redis
from bench.support.report import Row
from bench.support.server import serve

GAMES = 8000  # enough for 500,000 clicks a second
SECONDS = 3
ROUNDS = 3
TARGET_SHARES = {"SQLite": 1 / 2, "Redis, everysec": 1 / 3}

Figures = dict[str, float]


def on_store(place: str) -> Figures:
    with serve("--store", place) as server:
        load = click_load(server, create_games(server, GAMES), SECONDS)
    return {"rate": load.per_second, "server": load.cpu_microseconds}


def on_sqlite() -> Figures:
    with scratch_folder() as folder:
        return on_store(f"sqlite:{folder}/games.db")


def on_redis(appendfsync: str) -> Figures:
    with scratch_folder() as folder, serve_redis(folder, appendfsync) as redis:
        with serve("--store", f"redis://127.0.0.1:{redis.port}") as server:
            empty = int(info(redis)["used_memory"])
            games = create_games(server, GAMES)
            created = int(info(redis)["used_memory"])
            cpu_before = redis.cpu_seconds()
            load = click_load(server, games, SECONDS)
            cpu = redis.cpu_seconds() - cpu_before
            played = int(info(redis)["used_memory"])
    return {"rate": load.per_second, "server": load.cpu_microseconds,
            "redis": cpu / load.replies * 1e6, "game": (created - empty) / GAMES,
            "click": (played - created) / load.replies}


def measure() -> Iterator[Row]:
    stores: dict[str, Callable[[], Figures]] = {
        "memory": partial(on_store, "memory"),
        "SQLite": on_sqlite,
        "Redis, everysec": partial(on_redis, "everysec"),
        "Redis, always": partial(on_redis, "always"),
    }
    rounds = [{name: run() for name, run in stores.items()} for _ in range(ROUNDS)]
    for name in stores:
        middle = {figure: median(each[name][figure] for each in rounds)
                  for figure in rounds[0][name]}
        share = median(each[name]["rate"] / each["memory"]["rate"] for each in rounds)
        target = TARGET_SHARES.get(name, 0)
        yield Row(f"clicks, {name}", f"{middle['rate']:,.0f} a second, {share:.2f} of memory",
                  f"at least {target:.2f}" if target else "", share >= target)
        yield Row("  the server's CPU for one", f"{middle['server']:.1f} µs")
        if "redis" in middle:
            yield Row("  Redis's CPU for one", f"{middle['redis']:.1f} µs")
            yield Row("  Redis's memory for a game, and for a click",
                      f"{middle['game']:.0f} and {middle['click']:.0f} bytes")
    yield Row("one sync of the disk", f"{sync_milliseconds():.2f} ms")
