"""A store that the released server wrote opens whole."""

import unittest

from tests.formats.stores import RedisStore, SqliteStore
from tests.released.compare import Comparison
from tests.released.recorder import Recorder, serve
from tests.released.release import NEW_SERVER, OLD_SERVER
from tests.released.sessions import play_sessions, read_whole


def read_all(recorder, played):
    """Gives the exchanges, and the stored times, which a comparison of replies leaves aside."""
    recorder.exchanges = []
    replies = [reply for each in played for reply in read_whole(recorder, *each)]
    assert all(reply.status == 200 for reply in replies), "a stored session did not open"
    bodies = [reply.json for reply in replies if reply.media_type == "application/json"]
    times = [[body.get("updated_at"), *(entry["at"] for entry in body.get("entries", []))]
             for body in bodies]
    return recorder.exchanges, times


def undo_all(recorder, played):
    recorder.exchanges = []
    for session, actions in played:
        for _ in range(len(actions) + 1):
            recorder.send("POST", f"{session}/undo")
        recorder.send("GET", f"{session}/history")
    return recorder.exchanges


class Stores(Comparison):
    def reopen(self, sort, binary):
        """Has `binary` read what the released server wrote, and gives its replies to undo."""
        with sort() as store:
            with serve(OLD_SERVER, "--store", store.url) as server:
                recorder = Recorder(server)
                played = play_sessions(recorder)
                before, times_before = read_all(recorder, played)
            with serve(binary, "--store", store.url) as recorder.server:
                after, times_after = read_all(recorder, played)
                self.assert_same_exchanges(before, after)
                self.assertEqual(times_before, times_after)
                return undo_all(recorder, played)

    def check(self, sort):
        self.assert_same_exchanges(self.reopen(sort, OLD_SERVER), self.reopen(sort, NEW_SERVER))

    def test_sqlite_opens_whole(self):
        self.check(SqliteStore)

    def test_redis_opens_whole(self):
        self.check(RedisStore)


if __name__ == "__main__":
    unittest.main()
