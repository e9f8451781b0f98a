"""The examples in C and Python play real games."""

import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.server import BINARY, TIMEOUT_SECONDS, ServerTestCase


class Example(ServerTestCase):
    def run_example(self, *arguments, typed="", url_end=""):
        return subprocess.run(
            [*self.command, self.server.url + url_end, *arguments], input=typed,
            capture_output=True, text=True, env={"no_proxy": "*"}, timeout=TIMEOUT_SECONDS)

    def game_of(self, result, **query):
        self.assertEqual(result.returncode, 0, result.stderr)
        return self.server.request("GET", re.search(r"/mines/\w+", result.stdout)[0], query=query)

    def assert_refuses_a_preset(self, result):
        detail = self.server.request("POST", "/mines", {"preset": "easy"}).json["detail"]
        self.assertEqual((result.returncode, result.stderr), (1, detail + "\n"))


class Minesweeper(Example):
    command = [Path(BINARY).parent / "examples/mines"]

    def test_typed_moves_win_a_game(self):
        result = self.run_example("rows=3&cols=3&mines=0", typed="mark 2 2\nundo\nclick 0 1\n")
        game = self.game_of(result).json
        self.assertEqual((game["status"], game["version"]), ("won", 3))
        self.assertIn(self.game_of(result, format="text").body.decode(), result.stdout)

    def test_play_goes_on_after_a_bad_line_and_stops_at_quit(self):
        result = self.run_example(typed="click 9 0\n?\n\nmark 0 1\r\nquit\nmark 0 2\n")
        self.assertRegex(result.stderr, r"\Arow is 9.*\n\Z")
        self.assertEqual(self.game_of(result).json["board"][0], "EFEEE")

    def test_a_negative_row_is_refused_as_such(self):
        self.assertRegex(self.run_example(typed="click -1 0\n").stderr, r"\Arow is -1")

    def test_a_refused_game_is_explained(self):
        self.assert_refuses_a_preset(self.run_example("preset=easy"))

    def test_the_url_may_end_in_a_slash(self):
        self.assertEqual(self.game_of(self.run_example(url_end="/")).json["status"], "ready")


class Bot(Example):
    command = [sys.executable, "examples/bot.py"]

    def test_it_wins_without_the_sessions_assists(self):
        result = self.run_example("--seed", "lecture")
        game = self.game_of(result).json
        self.assertEqual((game["status"], game["assisted"]), ("won", False))
        self.assertEqual(result.stdout.splitlines()[-10:], [*game["board"], "won"])

    def test_a_refused_game_is_explained(self):
        self.assert_refuses_a_preset(self.run_example("--preset", "easy"))

    def test_the_url_may_end_in_a_slash(self):
        result = self.run_example("--seed", "lecture", url_end="/")
        self.assertEqual(self.game_of(result).json["status"], "won")


class BotUnderARateLimit(Example):
    command = Bot.command
    flags = ("--rate-limit", "8")

    def test_it_waits_and_plays_on(self):
        result = self.run_example("--seed", "lecture")
        self.assertEqual(result.stdout.splitlines()[-1], "won", result.stderr)
        self.assertGreater(result.stdout.count("click"), 8, "too few requests to be refused")


class Checkers(Example):
    command = [sys.executable, "examples/checkers.py"]

    def play_first_legal_moves(self, path):
        game = self.server.request("GET", path).json
        while game["status"] != "over":
            if game["status"] == "playing" and game["turn"] == game["side"]:
                move = {"move": game["legal_moves"][0]["move"]}
                game = self.server.request("POST", path + "/move", move).json
            else:
                game = self.server.request("GET", path, query={"wait_after": game["version"]}).json
                self.assertNotEqual(game["status"], "waiting", "no one joined")
        return game

    def test_it_joins_beats_a_careless_player_and_can_come_back(self):
        created = self.server.request("POST", "/checkers", {"opponent": "human"})
        code = created.json["code"]
        with ThreadPoolExecutor() as pool:
            guest = pool.submit(self.run_example, code.lower(), "--name", "Ada")
            game = self.play_first_legal_moves(created.headers["Location"])
        lines = guest.result().stdout.splitlines()
        self.assertEqual(lines[-9:], [*game["board"], "bottom wins (no_moves)"])
        self.assertEqual(game["players"]["bottom"]["name"], "Ada")
        again = self.run_example(code, *lines[0].split()[-2:])
        self.assertEqual(again.stdout.splitlines(), [lines[0], *lines[-9:]])

    def test_an_unknown_code_is_explained(self):
        result = self.run_example("22222222")
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"\Anothing below /checkers has that code.*\n\Z")
