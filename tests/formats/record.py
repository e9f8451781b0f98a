"""Records a sample of stored sessions, with the replies that they must always give.

    python3 -m tests.formats.record tests/fixtures/format-1/NAME [ROUTE]

It plays GAMES on each durable store, and never writes over a sample. With a ROUTE, such as
/quadtrees/{id}/copy, it plays only the games that use it.
"""

import json
import sys
from pathlib import Path

from tests.formats.stores import STORES, serve

MAZE = {"width": 4, "height": 3, "seed": "sample"}
GENERATORS = ["backtracker", "kruskal", "prim", "wilson", "aldous-broder", "eller",
              "hunt-and-kill", "growing-tree", "sidewinder", "binary-tree", "division"]
CORNER = {"row": 0, "col": 0}

# Each is a path, the body that creates a session there, and its actions with their bodies.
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
    ("/mines/import", b"*..\n..*\n", [("click", {"row": 1, "col": 0})]),
    ("/mazes", MAZE, [
        *(("step", {"algorithm": name, "count": 2})
          for name in ("dfs", "bfs", "astar", "greedy", "wall-follower")),
        ("solve", {"algorithm": "bfs"}), ("undo", {}), ("reset", {})]),
    *(("/mazes", {**MAZE, "generator": name, "loops": 0.5}, [])
      for name in GENERATORS),
    ("/mazes", {"cells": ["4a", "49"]}, [("move", {"directions": "ES"}), ("undo", {})]),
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
    ("/bsts", {"values": [5, -2, 8, 7]}, [
        ("insert", {"value": 6}), ("remove", {"value": 5}), ("undo", {}), ("undo", {}),
        ("insert", {"value": 9})]),
]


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
    repeats, version = [], 0
    for action, body in actions:
        if action == "copy":
            session = server.request("POST", f"{session}/copy").headers["Location"]
            version = 0
            continue
        version += 1
        headers = {"Idempotency-Key": f"key-{version}"} if version % 2 else None
        request = ("POST", f"{session}/{action}", body, headers)
        answered = note(server, *request)
        assert answered["reply"].get("version") == version, answered
        repeats += [request] if headers else []
    views = ["", "/history", *(f"?version={number}" for number in range(version + 1))]
    if path.startswith("/quadtrees"):
        views.append("?format=csv")
    return [("GET", session + view) for view in views] + repeats


def write_lines(path, items):
    with path.open("x") as file:
        file.writelines(json.dumps(item, separators=(",", ":")) + "\n" for item in items)


def routes_of(game):
    path, _, actions = game
    return {path, *(f"/{path.split('/')[1]}/{{id}}/{action}" for action, _ in actions)}


def record(folder, only=None):
    games = [game for game in GAMES if only is None or only in routes_of(game)]
    assert games, f"no game uses {only}"
    folder.mkdir(parents=True)
    for sort in STORES:
        with sort() as store:
            with serve(store) as server:
                requests = [request for game in games for request in play(server, *game)]
                notes = [note(server, *request) for request in requests]
            (folder / sort.dump_name).write_text(store.dump())
            write_lines(folder / sort.replies_name, notes)
    routes = set().union(*map(routes_of, games))
    (folder / "routes.txt").write_text("".join(f"{route}\n" for route in sorted(routes)))


if __name__ == "__main__":
    record(Path(sys.argv[1]), *sys.argv[2:])
