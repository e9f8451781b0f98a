"""Joins a game of checkers by its code, and plays the moves that POST /checkers/analyze likes."""

import argparse
import json
import sys
import uuid
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen

TIMEOUT_SECONDS = 60  # more than a long poll lasts


def ask(url: str, **fields: object) -> Any:
    """A POST if there are fields, and otherwise a GET."""
    body = json.dumps(fields).encode() if fields else None
    with urlopen(url, body, TIMEOUT_SECONDS) as reply:
        return json.load(reply)


def play(checkers: str, code: str, name: str, player: str, level: int) -> None:
    game = ask(f"{checkers}/join", code=code, name=name, player=player)
    seat = f"{checkers}/{game['id']}"
    print(f"Playing {game['side']}. To come back to this seat, add --player {player}", flush=True)
    while game["status"] != "over":
        if game["turn"] != game["side"]:
            game = ask(f"{seat}?wait_after={game['version']}")
            continue
        best = ask(f"{checkers}/analyze", fen=game["fen"], size=game["size"], level=level)["best"]
        try:
            game = ask(f"{seat}/move", move=best["move"])
            print(best["move"], flush=True)
        except HTTPError as error:
            if error.code != 409:
                raise
            game = ask(seat)  # Meanwhile the other side resigned, or the time ran out.
    print(*game["board"], f"{game['winner'] or 'no one'} wins ({game['reason']})", sep="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", nargs="?", default="http://127.0.0.1:8080")
    parser.add_argument("code")
    parser.add_argument("--name", default="Example")
    parser.add_argument("--player", default=str(uuid.uuid4()), help="the secret of an earlier run")
    parser.add_argument("--level", type=int, default=3)
    options = parser.parse_args()
    try:
        play(options.server.rstrip("/") + "/checkers", options.code, options.name, options.player,
             options.level)
    except HTTPError as error:
        is_problem = error.headers.get_content_type() == "application/problem+json"
        sys.exit(json.load(error)["detail"] if is_problem else str(error))
    except OSError as error:
        sys.exit(f"{options.server}: {error}")


if __name__ == "__main__":
    main()
