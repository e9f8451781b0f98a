"""Long work keeps no one else waiting, and ends when its client has gone or the server stops."""

import json
import signal
import socket
import struct
import unittest
from pathlib import Path

from tests.support.server import Server, wait_until

SLOW_BOARD = {"rows": 1000, "cols": 1000, "mines": 400_000, "no_guess": True, "seed": 1}
SLOW_OPPONENT = {"size": 26, "piece_rows": 12, "level": 10}
# Long by its memory, though it takes only a moment.
QUICK_MAZE = {"width": 1000, "height": 1000, "generator": "kruskal"}


class OneWorker(unittest.TestCase):
    def setUp(self):
        self.server = self.enterContext(Server("--threads", "1", "--rate-limit", "0"))

    def post(self, path, body=None):
        return self.server.request("POST", path, body, {"brief": True})

    def version_of(self, game):
        return self.server.request("GET", game, query={"brief": True}).json["version"]

    def threads(self):
        return set(Path(f"/proc/{self.server.process.pid}/task").iterdir())

    def begin_long_work(self):
        """Gives a game and the connection of its first click, once that is in the long lane."""
        return self.begin("/mines", SLOW_BOARD, "click", {"row": 500, "col": 500})

    def begin(self, kind, creation, action, fields):
        game = self.post(kind, creation).headers["Location"]
        self.assertEqual(self.version_of(game), 0)
        before = self.threads()
        connection = self.server.connect()
        self.addCleanup(connection.close)
        connection.request("POST", f"{game}/{action}?brief=true", json.dumps(fields))
        wait_until(lambda: self.threads() - before)  # Not their number: others may end meanwhile.
        return game, connection

    def reset(self, connection):
        connection.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        connection.close()

    def assert_cancelled(self, connection, words):
        reply = connection.getresponse()
        self.assertEqual(reply.status, 503)
        self.assertIn(words, json.load(reply)["detail"])

    def test_a_reset_cancels_work_that_runs_or_waits_and_changes_nothing(self):
        for game, connection in reversed([self.begin_long_work(), self.begin_long_work()]):
            self.reset(connection)
            self.assertEqual(self.version_of(game), 0)

    def test_a_reset_cancels_the_computers_search_and_the_move_that_it_answers(self):
        _, ahead = self.begin_long_work()  # So the search, once begun, has to wait for its turn.
        game, connection = self.begin("/checkers", SLOW_OPPONENT, "move", {"move": "144-157"})
        self.reset(connection)
        self.assertEqual(self.version_of(game), 0)
        self.reset(ahead)
        self.assertEqual(self.post(f"{game}/move", {"move": "144-157"}).json["plies"], 2)

    def test_short_work_passes_long_work(self):
        game, connection = self.begin_long_work()
        self.assertEqual(self.post("/quadtrees/import", b"x,y\n1,2\n").status, 201)
        self.reset(connection)
        self.assertEqual(self.version_of(game), 0)

    def test_half_closed_work_is_answered_if_no_one_waits(self):
        connection = self.server.connect()
        self.addCleanup(connection.close)
        connection.request("POST", "/mazes?brief=true", json.dumps(QUICK_MAZE))
        connection.sock.shutdown(socket.SHUT_WR)
        self.assertEqual(connection.getresponse().status, 201)

    def test_half_closed_work_gives_way_to_work_that_waits(self):
        game, connection = self.begin_long_work()
        connection.sock.shutdown(socket.SHUT_WR)
        self.assertEqual(self.post("/mazes", QUICK_MAZE).status, 201)
        self.assert_cancelled(connection, "half closed")
        self.assertEqual(self.version_of(game), 0)

    def test_work_that_outlasts_the_grace_of_a_stop_is_cancelled(self):
        connections = [self.begin_long_work()[1] for _ in range(24)]
        self.server.process.send_signal(signal.SIGTERM)
        self.assert_cancelled(connections[-1], "stopping")
        self.assertEqual(self.server.process.wait(), 0)


if __name__ == "__main__":
    unittest.main()
