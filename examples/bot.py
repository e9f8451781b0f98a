"""Plays minesweeper by opening the cell that POST /mines/analyze finds safest."""

import argparse
import json
import sys
import time
import uuid
from typing import Any, TypedDict
from urllib.error import HTTPError
from urllib.request import Request, urlopen

# Seconds before each further try: long enough in all for a server to restart.
PAUSES = (0.25, 0.5, 1, 2)
PASSING_FAULTS = (429, 502, 503, 504)
TIMEOUT_SECONDS = 30


class Game(TypedDict):
    id: str
    status: str
    mines: int
    board: list[str]


class Hint(TypedDict):
    row: int
    col: int
    mine_probability: float


def post(url: str, **fields: object) -> Any:
    """Every try carries the same key, so a move whose reply was lost is not made twice."""
    headers = {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
    request = Request(url, json.dumps(fields).encode(), headers)
    for pause in PAUSES:
        try:
            return send(request)
        except HTTPError as error:
            if error.code not in PASSING_FAULTS:
                raise
            time.sleep(float(error.headers.get("Retry-After", pause)))
        except OSError:
            time.sleep(pause)
    return send(request)


def send(request: Request) -> Any:
    with urlopen(request, timeout=TIMEOUT_SECONDS) as reply:
        return json.load(reply)


def play(server: str, preset: str, seed: str | None) -> Game:
    seeded = {} if seed is None else {"seed": seed}
    game: Game = post(f"{server}/mines", preset=preset, **seeded)
    print(f"This game is {server}/mines/{game['id']}")
    while game["status"] not in ("won", "lost"):
        odds = post(f"{server}/mines/analyze", board=game["board"], mines=game["mines"])
        best: Hint = odds["best"]
        print(f"click {best['row']} {best['col']}, at a risk of {best['mine_probability']:.0%}")
        game = post(f"{server}/mines/{game['id']}/click", row=best["row"], col=best["col"])
    return game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", nargs="?", default="http://127.0.0.1:8080")
    parser.add_argument("--preset", default="classic-beginner")
    parser.add_argument("--seed")
    options = parser.parse_args()
    try:
        game = play(options.server.rstrip("/"), options.preset, options.seed)
    except HTTPError as error:
        is_problem = error.headers.get_content_type() == "application/problem+json"
        sys.exit(json.load(error)["detail"] if is_problem else str(error))
    except OSError as error:
        sys.exit(f"{options.server}: {error}")
    print(*game["board"], game["status"], sep="\n")


if __name__ == "__main__":
    main()
