"""Temporary durable stores, whose whole content can be written out as text and read back."""

import contextlib
import json
import sqlite3
import tempfile

from tests.support.redis import Redis
from tests.support.server import Server


class SqliteStore(tempfile.TemporaryDirectory):
    dump_name = "sqlite.sql"
    replies_name = "sqlite-replies.jsonl"

    def __enter__(self):
        self.url = f"sqlite:{self.name}/games.db"
        return self

    def connect(self):
        return contextlib.closing(sqlite3.connect(self.url.removeprefix("sqlite:")))

    def dump(self):
        with self.connect() as database:
            marks = [f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};"
                     for name in ("auto_vacuum", "application_id", "user_version")]
            return "\n".join([*marks, *database.iterdump(), ""])

    def load(self, dump):
        with self.connect() as database:
            database.executescript(dump)


class RedisStore(Redis):
    """A dump is a command a line, as a JSON array of strings whose characters stand for bytes."""

    dump_name = "redis.jsonl"
    replies_name = "redis-replies.jsonl"

    def dump(self):
        keys = sorted(self.command("KEYS", "*"))
        commands = ([b"RPUSH", key, *self.command("LRANGE", key, 0, -1)] for key in keys)
        return "".join(json.dumps([word.decode("latin-1") for word in words]) + "\n"
                       for words in commands)

    def load(self, dump):
        for line in dump.splitlines():
            self.command(*(word.encode("latin-1") for word in json.loads(line)))


STORES = [SqliteStore, RedisStore]


def serve(store):
    return Server("--store", store.url, "--session-ttl", "0")
