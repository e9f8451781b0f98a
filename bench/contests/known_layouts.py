"""Contests on a known layout, so that their entrants can win."""

from collections.abc import Iterator
from dataclasses import dataclass

from bench.support.client import Client, Fields, encode


@dataclass(frozen=True)
class Contest:
    path: str
    code: str

    def join(self, name: str = "Anonymous") -> bytes:
        return encode("POST", "/contests/join?brief=true", {"code": self.code, "name": name})


def cells_of(layout: list[str], symbol: str) -> Iterator[Fields]:
    return ({"row": row, "col": col} for row, line in enumerate(layout)
            for col, cell in enumerate(line) if cell == symbol)


def create_contest(client: Client, layout: list[str], start: Fields,
                   mode: str = "anytime") -> Contest:
    """Makes it from a game that is lost at its second click."""
    game = client.request("POST", "/mines", {"layout": layout})
    for cell in start, next(cells_of(layout, "*")):
        client.request("POST", f"{game.location}/click", cell)
    contest = client.request("POST", "/contests", {"from": game.json["id"], "mode": mode})
    return Contest(contest.location, contest.json["code"])
