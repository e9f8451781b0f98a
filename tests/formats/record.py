"""Records a sample of stored sessions, with the replies that they must always give.

    python3 -m tests.formats.record tests/fixtures/format-1/NAME [ROUTE]

It plays GAMES on each durable store, and never writes over a sample. With a ROUTE, such as
/quadtrees/{id}/copy, it plays only the games that use it or one below it.
"""

import json
import sys
import time
from pathlib import Path

from tests.formats.stores import STORES, serve

MAZE = {"width": 4, "height": 3, "seed": "sample"}
GENERATORS = ["backtracker", "kruskal", "prim", "wilson", "aldous-broder", "eller",
              "hunt-and-kill", "growing-tree", "sidewinder", "binary-tree", "division"]
CORNER = {"row": 0, "col": 0}
GUEST = {"name": "Zo\u00eb", "player": "the-secret-of-the-sample"}
SHUFFLE = "1. 1-5 32-28 2. 5-1 28-32 3. 1-5 32-28 4. 5-1 28-32 5. 1-6 32-27"

# Each is a path, the body that creates a session there, and its actions with their bodies. "guest"
# before an action sends it from the second seat. No game may be left with a deadline to come.
GAMES = [
    ("/mines", {"layout": ["*...", "..*.", "....", "*..."]}, [
        ("click", {"row": 1, "col": 0}), ("mark", CORNER), ("chord", {"row": 1, "col": 0}),
        ("mark", {"row": 3, "col": 3, "mark": "question"}), ("pause", {}), ("resume", {}),
        ("click", {"row": 1, "col": 2}), ("undo", {}), ("click", {"row": 3, "col": 0})]),
    ("/mines", {"preset": "intermediate", "seed": "sample", "no_guess": True}, [
        ("click", {"row": 3, "col": 3}), ("hint", {}), ("step", {"count": 2}), ("undo", {}),
        ("solve", {})]),
    ("/mines", {"rows": 6, "cols": 7, "mines": 12, "seed": "sample"}, [
        ("click", CORNER), ("pause", {})]),
    ("/mines", {"rows": 6, "cols": 7, "mines": 9, "seed": "sample", "start": [2, 3]}, [
        ("moves", {"moves": [{"action": "mark", **CORNER}, {"action": "mark", **CORNER},
                             {"action": "click", "row": 2, "col": 3}]}),
        ("odds", {}), ("moves", {"moves": [{"action": "mark", "row": 5, "col": 6, "mark": "flag"},
                                           {"action": "chord", "row": 2, "col": 3}]}),
        ("pause", {}), ("resume", {}), ("undo", {})]),
    ("/mines/import", b"*..\n..*\n", [("click", {"row": 1, "col": 0})]),
    ("/mazes", MAZE, [
        *(("step", {"algorithm": name, "count": 2})
          for name in ("dfs", "bfs", "astar", "greedy", "wall-follower")),
        ("solve", {"algorithm": "bfs"}), ("undo", {}), ("reset", {})]),
    *(("/mazes", {**MAZE, "generator": name, "loops": 0.5}, [])
      for name in GENERATORS),
    ("/mazes", {"cells": ["4a", "49"]}, [("move", {"directions": "ES"}), ("undo", {})]),
    ("/mazes", {**MAZE, "fog": True}, [("move", {"directions": "N"})]),
    ("/mazes", {"cells": ["4ca", "4c9"], "goals": [[0, 1]], "fog": True}, [
        ("move", {"directions": "eSE"}), ("move", {"directions": "ESWW"}), ("undo", {}),
        ("move", {"directions": "N"}), ("reset", {})]),
    ("/mazes/import", b"+---+---+\n| S     |\n+   +---+\n|     G |\n+---+---+\n", [("solve", {})]),
    ("/quadtrees", {"bounds": [-1, -1, 1, 1], "capacity": 2}, [
        ("insert", {"x": 0.1, "y": -0.25, "label": "Zo\u00eb"}),
        ("insert", {"points": [[0, 0], [0.5, 1]], "labels": ["a<b", None]}),
        ("insert", {"random": 5, "seed": "sample"}), ("remove", {"ids": [3, 0]}), ("reset", {}),
        ("undo", {})]),
    ("/quadtrees/import", b"x,y,label\n1.5,-2,a\n3,4,b\n", [("remove", {"ids": [0]})]),
    ("/quadtrees", {"bounds": [-1, -1, 1, 1], "capacity": 2}, [
        ("insert", {"points": [[0, 0], [0.5, 1], [0, 0]], "labels": ["Zo\u00eb", None, ""]}),
        ("insert", {"random": 200, "seed": "sample"}),
        ("remove", {"ids": [1, *range(4, 200), 202]}), ("copy", {}),
        ("insert", {"x": 1, "y": 1}), ("remove", {"ids": [0]}), ("undo", {})]),
    ("/quadtrees", {"metric": "earth", "capacity": 2}, [
        ("insert", {"points": [[179.9, 0], [-179.9, 0], [0, 90]], "labels": ["a", None, "b"]}),
        ("move", {"ids": [2, 0], "points": [[-179.9, 0], [10.5, -60]]}),
        ("move", {"ids": [1], "points": [[1, 1]]}), ("undo", {})]),
    ("/quadtrees", {"metric": "earth", "bounds": [-10, 40, 20, 60]}, [
        ("insert", {"random": 3, "seed": "sample"}), ("copy", {}),
        ("move", {"ids": [1], "points": [[2.35, 48.86]]})]),
    ("/bsts", {"values": [5, -2, 8, 7]}, [
        ("insert", {"value": 6}), ("remove", {"value": 5}), ("undo", {}), ("undo", {}),
        ("insert", {"value": 9})]),
    ("/checkers", {"level": 2, "seed": "sample", "name": "Ada"}, [
        ("move", {"move": "11-15"}), ("hint", {"level": 1}), ("undo", {}),
        ("move", {"move": "9-13"}), ("resign", {})]),
    ("/checkers", {"size": 26, "piece_rows": 1, "side": "bottom", "level": 1, "seed": "a"}, []),
    ("/checkers", {"opponent": "self", "fen": "B:W6,7,14,15:BK2"}, [
        ("move", {"move": "2x9x18x11x2"})]),
    ("/checkers", {"opponent": "human", "size": 6}, []),
    ("/checkers", {"opponent": "human", "side": "bottom", "clock_ms": 60000, "increment_ms": 500}, [
        ("join", GUEST), ("guest move", {"move": "11-15"}), ("guest draw", {}),
        ("move", {"move": "22-18"}), ("draw", {}), ("guest draw", {})]),
    ("/checkers", {"opponent": "human", "clock_ms": 50}, [("join", GUEST), ("timeout", {})]),
    ("/checkers/import", f'[Black "Ada"]\n[FEN "B:WK32:BK1"]\n{SHUFFLE} 0-1\n'.encode(), []),
]

# A contest is played with its entrants' games. Each is the body that creates it, and the moves of
# each entrant. The first entrant is removed, and every contest ends closed.
WIN = [("click", CORNER), ("click", {"row": 0, "col": 2})]
NEXT_MONTH = time.strftime("%Y-%m-%dT00:00:00Z", time.gmtime(time.time() + 30 * 24 * 60 * 60))
CONTESTS = [
    ({"from": {"layout": [".*."]}, "title": "Zo\u00eb's", "closes_at": NEXT_MONTH},
     [[], WIN, [WIN[0], ("click", {"row": 0, "col": 1})], WIN[:1]]),
    ({"settings": {"preset": "intermediate"}, "max_entrants": 5},
     [[], [("click", {"row": 4, "col": 4})]]),
    ({"mode": "race", "game": "mazes", "settings": {"width": 3, "height": 1}, "rank_by": "moves"},
     [[], [("move", {"directions": steps}) for steps in "NEE"]]),
    ({"mode": "daily", "game": "mazes", "settings": {"width": 2, "height": 1, "loops": 0.5}},
     [[], [("move", {"directions": "E"})], []]),
]
CONTEST_ROUTES = {"/contests", "/contests/join",
                  *(f"/contests/{{id}}/{name}" for name in ("start", "close", "remove"))}


def note(server, method, path, body=None, headers=None):
    reply = server.request(method, path, body, headers=headers)
    is_json = reply.media_type.endswith("json")
    request = {"method": method, "path": path, "body": body, "headers": headers}
    content = reply.json if is_json else reply.body.decode()
    return {"request": request, "status": reply.status, "reply": content}


def play(server, path, creation, actions):
    """Every second action has a key, and play goes on in a copy. Gives the requests that are to
    be asked again."""
    created = server.request("POST", path, creation)
    assert created.status == 201, created.body
    session = created.headers["Location"]
    repeats, version, guest = [], created.json["version"], None
    for action, body in actions:
        if action == "copy":
            session = server.request("POST", f"{session}/copy").headers["Location"]
            version = 0
            continue
        is_stored = (path, action) != ("/checkers", "hint")
        version += is_stored
        headers = {"Idempotency-Key": f"key-{version}"} if is_stored and version % 2 else None
        if action == "join":
            request = ("POST", f"{path}/join", {**body, "code": created.json["code"]})
            guest = server.request(*request).headers["Location"]
            repeats += [request, ("GET", guest)]
            continue
        if action == "timeout":
            request, headers = ("GET", f"{session}?wait_after={version - 1}"), None
        else:
            seat = guest if action.startswith("guest ") else session
            request = ("POST", f"{seat}/{action.split()[-1]}", body, headers)
        answered = note(server, *request)
        assert answered["reply"].get("version") == version, answered
        repeats += [request] if headers else []
    views = ["", "/history", *(f"?version={number}" for number in range(version + 1))]
    if path.startswith("/quadtrees"):
        views.append("?format=csv")
    return [("GET", session + view) for view in views] + repeats


def post(server, path, body=None):
    reply = server.request("POST", path, body)
    assert reply.status in (200, 201), reply.body
    return reply


def play_contest(server, creation, entrants):
    """Gives the requests that are to be asked again."""
    if "from" in creation:
        game = post(server, "/mines", creation["from"]).json["id"]
        for action, body in WIN:
            post(server, f"/mines/{game}/{action}", body)
        creation = {**creation, "from": game}
    created = post(server, "/contests", creation).json
    contest = f"/contests/{created['id']}"
    joins = [{"code": created["code"], "name": f"Zo\u00eb {number}",
              "player": f"{GUEST['player']}-{number}"} for number in range(len(entrants))]
    games = [post(server, "/contests/join", join).headers["Location"] for join in joins]
    post(server, f"{contest}/remove", {"entrant": 1})
    if created["mode"] == "race":
        version = post(server, f"{contest}/start").json["version"]
        server.request("GET", f"{contest}?wait_after={version}")
    for game, moves in zip(games, entrants):
        for action, body in moves:
            post(server, f"{game}/{action}", body)
    post(server, f"{contest}/close")
    reads = [session + view for session in [contest, *games] for view in ("", "/history")]
    for path in reads:  # the close reaches each game, and the contest, at its next read
        server.request("GET", path)
    return [*(("GET", path) for path in [*reads, f"{contest}/standings"]),
            ("POST", "/contests/join", joins[1])]


def write_lines(path, items):
    with path.open("x") as file:
        file.writelines(json.dumps(item, separators=(",", ":")) + "\n" for item in items)


def routes_of(game):
    path, _, actions = game
    kind = path.split("/")[1]
    names = {action.split()[-1] for action, _ in actions} - {"timeout"}
    return {path, *(f"/{kind}/join" if name == "join" else f"/{kind}/{{id}}/{name}"
                    for name in names)}


def record(folder, only=""):
    games = [game for game in GAMES if any(route.startswith(only) for route in routes_of(game))]
    contests = CONTESTS if "/contests".startswith(only) else []
    assert games or contests, f"no game uses {only}"
    folder.mkdir(parents=True)
    for sort in STORES:
        with sort() as store:
            with serve(store) as server:
                requests = [request for game in games for request in play(server, *game)]
                requests += [request for contest in contests
                             for request in play_contest(server, *contest)]
                notes = [note(server, *request) for request in requests]
            (folder / sort.dump_name).write_text(store.dump())
            write_lines(folder / sort.replies_name, notes)
    routes = set().union(*map(routes_of, games), CONTEST_ROUTES if contests else ())
    (folder / "routes.txt").write_text("".join(f"{route}\n" for route in sorted(routes)))


if __name__ == "__main__":
    record(Path(sys.argv[1]), *sys.argv[2:])
