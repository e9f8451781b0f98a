"""The server answers as the released one did."""

import tempfile
import unittest

from tests.released.compare import Comparison
from tests.released.recorder import Recorder, serve
from tests.released.release import NEW_SERVER, OLD_SERVER, OPERATIONS, SPEC, formats_of
from tests.released.script import run_script

# The refusals that take a broken store, a long wait or a huge session. Other tests have them.
UNSCRIPTED_CODES = {"internal", "unavailable", "session_full", "not_generated"}


def record(binary):
    with serve(binary) as server:
        recorder = Recorder(server)
        run_script(recorder)
    with tempfile.NamedTemporaryFile("w") as keys:
        print("a-key-for-this-test", file=keys, flush=True)
        with serve(binary, "--api-key-file", keys.name, "--max-body", "1K") as recorder.server:
            recorder.send("POST", "/bsts")
            key = {"Authorization": "Bearer a-key-for-this-test"}
            recorder.send("POST", "/bsts", None, key)
            recorder.send("POST", "/mines/import", b"." * 2000, key)
    with serve(binary, "--rate-limit", "1") as recorder.server:
        # How many requests pass first depends on the clock, so only the refusal is kept.
        for _ in range(100):
            if recorder.send("GET", "/exercises").status == 429:
                break
            recorder.exchanges.pop()
    return recorder.exchanges


class Replies(Comparison):
    @classmethod
    def setUpClass(cls):
        cls.old = record(OLD_SERVER)

    def test_every_reply_holds_what_the_released_one_did(self):
        self.assert_same_exchanges(self.old, record(NEW_SERVER))

    def test_the_script_succeeds_on_every_released_route(self):
        reached = {each.route for each in self.old if each.reply["status"] < 300}
        self.assertEqual(set(map(str, OPERATIONS)) - reached, set())

    def test_the_script_gets_every_format_of_every_read(self):
        reached = {(each.route, each.query.get("format"))
                   for each in self.old if each.reply["status"] < 300}
        offered = {(str(operation), form) for operation in OPERATIONS
                   for form in formats_of(operation) if operation.method == "GET"}
        self.assertEqual(offered - reached, set())

    def test_the_script_meets_every_usual_refusal(self):
        codes = SPEC["components"]["schemas"]["Problem"]["properties"]["code"]["enum"]
        met = {each.reply["body"]["code"]
               for each in self.old if each.reply["status"] >= 400 and each.reply["body"]}
        self.assertEqual(set(codes) - met, UNSCRIPTED_CODES)


if __name__ == "__main__":
    unittest.main()
