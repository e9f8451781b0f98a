"""Expert minesweeper games whose every click opens a cell and none loses."""

import random
from dataclasses import dataclass

from bench.support.client import Client, Fields


@dataclass(frozen=True)
class Game:
    creation: Fields
    clicks: list[Fields]


def find_safe_clicks(client: Client, seed: int, click_count: int) -> Game:
    """Finds safe clicks by undoing the fatal ones. The seed gives the same board again."""
    chance = random.Random(seed)
    # As long as the seed that the server draws for a game without one.
    creation: Fields = {"preset": "classic-expert", "seed": f"{seed:032}"}
    created = client.request("POST", "/mines", creation)
    board = created.json["board"]
    clicks: list[Fields] = []
    while len(clicks) < click_count:
        row, col = chance.randrange(len(board)), chance.randrange(len(board[0]))
        if board[row][col] != "E":
            continue
        click: Fields = {"row": row, "col": col}
        state = client.request("POST", f"{created.location}/click", click).json
        if state["status"] == "lost":
            client.request("POST", f"{created.location}/undo")
        else:
            board = state["board"]
            clicks.append(click)
    client.request("DELETE", created.location)
    return Game(creation, clicks)
