"""Moves a second between two people at checkers, over minesweeper clicks, on one core."""

import random
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from bench.clicks import Figures, Turn, at_least, describe, figures_of, game_server, run_rounds
from bench.support.clicks import CONNECTIONS, check_changes, count_changes, lua_list
from bench.support.client import Client, Fields, encode
from bench.support.report import Row
from bench.support.server import Server, puzzled, serve
from bench.support.wrk import wrk

LEAST_RATE = 0.7
GAMES = 4000  # a turn's, as for clicks
OPENINGS = 16
PLIES = 60
TIMED: Fields = {"opponent": "human", "clock_ms": 3_600_000, "name": "Grace"}

# As for clicks, one counter hands out the moves, and the seats take turns by the round. wrk asks
# for one request only to check it, and a game cannot skip a move, so the count starts below zero.
SCRIPT = """
local sent = -1
function request()
  local game, round = sent % #seats[1], math.floor(sent / #seats[1])
  local body = '{"move":"' .. (moves[game % #moves + 1][round + 1] or "none is left") .. '"}'
  sent = sent + 1
  return "POST " .. seats[round % 2 + 1][game + 1] .. "/move HTTP/1.1\\r\\nHost: bench\\r\\n"
    .. "Content-Type: application/json\\r\\nContent-Length: "
    .. #body .. "\\r\\n\\r\\n" .. body
end
"""


def random_game(client: Client, chance: random.Random) -> list[str]:
    """The first PLIES moves of a game that lasts so long."""
    while True:
        reply = client.request("POST", "/checkers", {"opponent": "self"})
        path, game = reply.location, reply.json
        moves: list[str] = []
        while game["status"] == "playing":
            if len(moves) == PLIES:
                return moves
            moves.append(chance.choice(game["legal_moves"])["move"])
            game = client.request("POST", f"{path}/move", {"move": moves[-1]}).json


def play_turn(server: Server, moves: str) -> Figures:
    with Client(server) as client:
        created = client.pipeline([encode("POST", "/checkers", TIMED)] * GAMES)
        creators = [reply.location for reply in created]
        joins = (encode("POST", "/checkers/join", {"code": each.json["code"]}) for each in created)
        guests = [reply.location for reply in client.pipeline(joins)]
        seats = f"{lua_list(creators)},{lua_list(guests)}"
        script = f"local seats = {{{seats}}}\nlocal moves = {{{moves}}}\n{SCRIPT}"
        load = wrk(server, "/", CONNECTIONS, 1, script)
        figures = figures_of(load, server)
        check_changes(load, count_changes(server, creators) - GAMES)
        client.pipeline(encode("POST", f"{game}/resign?brief=true") for game in creators)
        client.pipeline(encode("DELETE", game) for game in creators)
    return figures


@contextmanager
def checkers_server() -> Iterator[Turn]:
    with serve() as server:
        with Client(server) as client:
            games = [random_game(client, random.Random(seed)) for seed in range(OPENINGS)]
        yield partial(play_turn, server, ",".join(map(lua_list, games)))


def measure() -> Iterator[Row]:
    rounds = run_rounds({"moves": checkers_server(), "clicks": game_server(puzzled())})
    for name in rounds[0]:
        yield from describe(name, [each[name] for each in rounds])
    ratios = [each["moves"].per_second / each["clicks"].per_second for each in rounds]
    yield at_least("moves between two people over clicks", ratios, LEAST_RATE)
