"""An empty store of each sort, for the topics that measure the same work on all of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from bench.support.disk import scratch_folder
from bench.support.redis import serve_redis
from bench.support.server import HOST


@contextmanager
def empty_stores() -> Iterator[dict[str, str]]:
    """Gives each store's name, and its value for --store."""
    with scratch_folder() as folder, serve_redis(folder, "everysec") as redis:
        yield {"memory": "memory", "SQLite": f"sqlite:{folder}/games.db",
               "Redis": f"redis://{HOST}:{redis.port}"}
