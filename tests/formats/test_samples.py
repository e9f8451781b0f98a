"""Sessions that were stored once open to the same replies for ever."""

import json
import subprocess
import unittest
from pathlib import Path

from tests.formats.record import note
from tests.formats.stores import RedisStore, SqliteStore, serve
from tests.support.server import ROUTE_LISTER

SAMPLES = sorted(Path("tests/fixtures").glob("format-*/*/"))


def as_far_as(recorded, got):
    """`got` without the members that were added after the recording."""
    if isinstance(recorded, dict) and isinstance(got, dict):
        return {name: as_far_as(recorded[name], got[name]) for name in recorded if name in got}
    if isinstance(recorded, list) and isinstance(got, list) and len(recorded) == len(got):
        return list(map(as_far_as, recorded, got))
    return got


def has_running_clock(noted):
    reply = noted["reply"]
    is_present = "?version=" not in noted["request"]["path"]
    return is_present and "elapsed_ms" in reply and reply["status"] == "playing"


class Samples(unittest.TestCase):
    maxDiff = None

    def assert_same_replies(self, sort):
        self.assertTrue(SAMPLES)
        for sample in SAMPLES:
            lines = (sample / sort.replies_name).read_text().splitlines()
            with sort() as store:
                store.load((sample / sort.dump_name).read_text())
                with serve(store) as server:
                    for recorded in map(json.loads, lines):
                        got = note(server, **recorded["request"])
                        if has_running_clock(recorded):
                            elapsed = recorded["reply"].pop("elapsed_ms")
                            self.assertGreaterEqual(got["reply"].get("elapsed_ms", -1), elapsed)
                        self.assertEqual(as_far_as(recorded, got), recorded)

    def test_sqlite_opens_to_the_same_replies(self):
        self.assert_same_replies(SqliteStore)

    def test_redis_opens_to_the_same_replies(self):
        self.assert_same_replies(RedisStore)

    def test_every_route_that_stores_something_is_in_a_sample(self):
        routes = json.loads(subprocess.check_output([ROUTE_LISTER]))
        posts = {route["pattern"] for route in routes if route["method"] == "POST"}
        actions = {pattern for pattern in posts if "/{id}/" in pattern}
        kinds = {pattern.partition("/{id}/")[0] for pattern in actions}
        others = posts & {f"{kind}/{name}" for kind in kinds for name in ("import", "join")}
        held = {line for sample in SAMPLES for line in (sample / "routes.txt").read_text().split()}
        self.assertEqual(actions | kinds | others, held, "CONTRIBUTING.md says how to add one")
