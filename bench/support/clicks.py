"""A load of clicks that each open a cell, on many expert games, with the whole board in replies."""

import random
from functools import cache
from itertools import cycle, islice

from bench.support.client import Client, encode
from bench.support.report import Failure
from bench.support.server import Server
from bench.support.wrk import Load, wrk

CONNECTIONS = 64
ROWS, COLS, MINES = 16, 30, 99
LAYOUTS = 16

# A numbered cell opens only itself, and every layout has this many. So in any order each click
# opens one cell, and none wins.
CLICKS_A_GAME = 200

# wrk has one thread, so one counter hands out the clicks, game after game and round after round.
# A response hook would slow wrk, and none is needed: it counts every status from 400 up, and the
# versions show that each other reply was the 200 of a click that opened a cell.
# wrk asks for one request only to check it, so the count starts below zero.
SCRIPT = """
local sent = -1
function request()
  local game, round = sent % #games, math.floor(sent / #games)
  local body = clicks[game % #clicks + 1][round + 1] or "no click is left"
  sent = sent + 1
  return "POST " .. games[game + 1] .. "/click HTTP/1.1\\r\\nHost: bench\\r\\n"
    .. "Content-Type: application/json\\r\\nContent-Length: "
    .. #body .. "\\r\\n\\r\\n" .. body
end
"""


@cache
def lay_out(seed: int) -> tuple[list[str], list[str]]:
    """A layout, and the bodies of its clicks."""
    chance = random.Random(seed)
    cells = [(row, col) for row in range(ROWS) for col in range(COLS)]
    mines = set(chance.sample(cells, MINES))
    near = {(row + down, col + right)
            for row, col in mines for down in (-1, 0, 1) for right in (-1, 0, 1)}
    numbered = [cell for cell in cells if cell in near and cell not in mines]
    layout = ["".join("*" if (row, col) in mines else "." for col in range(COLS))
              for row in range(ROWS)]
    return layout, [f'{{"row":{row},"col":{col}}}'
                    for row, col in chance.sample(numbered, CLICKS_A_GAME)]


def lua_list(texts: list[str]) -> str:
    return "{" + ",".join(f"'{text}'" for text in texts) + "}"


def create_games(server: Server, count: int) -> list[str]:
    """Game N has layout N modulo LAYOUTS."""
    creations = [encode("POST", "/mines?brief=true", {"layout": lay_out(seed)[0]})
                 for seed in range(LAYOUTS)]
    with Client(server) as client:
        return [reply.location for reply in client.pipeline(islice(cycle(creations), count))]


def count_changes(server: Server, games: list[str]) -> int:
    with Client(server) as client:
        replies = client.pipeline(encode("GET", f"{game}?brief=true") for game in games)
    return sum(reply.json["version"] for reply in replies)


def send_clicks(server: Server, games: list[str], seconds: int) -> Load:
    clicks = ",".join(lua_list(lay_out(seed)[1]) for seed in range(LAYOUTS))
    script = f"local games = {lua_list(games)}\nlocal clicks = {{{clicks}}}\n{SCRIPT}"
    return wrk(server, "/", CONNECTIONS, seconds, script)


def check_changes(load: Load, changes: int) -> None:
    # When wrk stops, each connection may have one request under way.
    if not load.replies <= changes <= load.replies + CONNECTIONS:
        raise Failure(f"{load.replies} replies, but the games have {changes} changes")


def click_load(server: Server, games: list[str], seconds: int) -> Load:
    """Plays fresh games from `create_games`. There must be enough for no click to repeat."""
    load = send_clicks(server, games, seconds)
    check_changes(load, count_changes(server, games))
    return load
