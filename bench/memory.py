"""The resident memory of many games under way."""

from collections.abc import Iterator

from bench.support.client import Client, encode
from bench.support.games import Game, find_safe_clicks
from bench.support.report import Failure, Row, at_most
from bench.support.server import serve

BOARDS = 500
GAMES_A_BOARD = 200
GAMES = BOARDS * GAMES_A_BOARD
MOVES = 10
TARGET_BYTES = 1000


def play_copies(client: Client, game: Game) -> list[str]:
    created = client.pipeline([encode("POST", "/mines?brief=true", game.creation)] * GAMES_A_BOARD)
    sessions = [reply.location for reply in created]
    for click in game.clicks:
        request = encode("POST", "PATH/click?brief=true", click)  # encoding costs more than a click
        client.pipeline(request.replace(b"PATH", path.encode(), 1) for path in sessions)
    return sessions


def check_live(client: Client, sessions: list[str]) -> None:
    for reply in client.pipeline(encode("GET", f"{path}?brief=true") for path in sessions):
        state = reply.json
        if (state["status"], state["version"]) != ("playing", MOVES):
            raise Failure(f"a game is {state['status']} at version {state['version']}")


def measure() -> Iterator[Row]:
    with serve() as server, Client(server) as client:
        idle = server.resident_megabytes()
        batches = [play_copies(client, find_safe_clicks(client, seed, MOVES))
                   for seed in range(BOARDS)]
        for sessions in batches:
            check_live(client, sessions)
        full = server.resident_megabytes()
    yield at_most(f"an expert game with {MOVES} clicks", (full - idle) * 1e6 / GAMES, TARGET_BYTES,
                  "bytes")
    yield Row(f"  the server with {GAMES:,} of them", f"{full:.1f} MB")
    yield Row("  the idle server", f"{idle:.1f} MB")
