"""Sessions that use every released kind and action. Only add what the release understands."""

GENERATORS = ("backtracker kruskal prim wilson aldous-broder eller hunt-and-kill growing-tree "
              "sidewinder binary-tree division").split()
SEARCHES = ("dfs", "bfs", "astar", "greedy", "wall-follower")
PLACES = "x;y;label\r\n1,5;2;Zo\u00eb\r\n-3;4;<\u20ac>\r\n"
GEOJSON = (b'{"type": "FeatureCollection", "features": [{"type": "Feature", "properties": '
           b'{"name": "a"}, "geometry": {"type": "Point", "coordinates": [1.5, 2]}}]}')


def cell(row, col, **more):
    return {"row": row, "col": col, **more}


# Each is where to create a session, with what, and its actions. Every action makes a version.
SESSIONS = [
    ("/mines", {"layout": ["*..*", "....", ".*..", "...*"]}, [
        ("click", cell(0, 1)), ("mark", cell(0, 0)), ("chord", cell(0, 1)), ("pause", {}),
        ("resume", {}), ("mark", cell(3, 0, mark="question")), ("click", cell(2, 1)),
        ("undo", {}), ("click", cell(3, 3))]),
    ("/mines", {"preset": "classic-expert", "seed": "old", "no_guess": True}, [
        ("click", cell(8, 8)), ("hint", {}), ("step", {"count": 4}), ("solve", {})]),
    *(("/mines", {"rows": 9, "cols": 8, "mines": 14, "seed": 7, "first_click": rule}, [
        ("click", cell(4, 4))]) for rule in ("any", "safe")),
    ("/mines/import?from=layout&assists=false", b"\xef\xbb\xbf*..\r\n...\r\n", [
        ("click", cell(0, 0))]),
    ("/mines/import?from=mbf", bytes([3, 2, 0, 1, 2, 1]), [("click", cell(0, 0))]),
    ("/mazes", {"width": 16, "height": 16, "seed": "old", "loops": 0.2}, [
        *(("step", {"algorithm": name, "count": 3}) for name in SEARCHES),
        *(("solve", {"algorithm": name}) for name in SEARCHES), ("reset", {}), ("undo", {})]),
    *(("/mazes", {"width": 7, "height": 5, "seed": "old", "generator": name}, [])
      for name in GENERATORS),
    ("/mazes", {"cells": ["6c8", "5c8"], "start": [0, 0], "goals": [[2, 1]]}, [
        ("move", {"directions": "S"}), ("move", {"directions": "EE"})]),
    ("/mazes/import", b"S#.\n..G\n", [("solve", {"algorithm": "astar"})]),
    ("/quadtrees", {"bounds": [0, 0, 10, 10], "capacity": 2}, [
        ("insert", {"x": 0.1, "y": 1e-7, "label": "a,\"b\" <\u00e9>"}), ("reset", {}),
        ("undo", {}), ("insert", {"points": [[3, 3], [3, 3], [10, 10]]}),
        ("insert", {"random": 40, "seed": "old"}), ("remove", {"ids": [2, 9]})]),
    *(("/quadtrees/import?separator=semicolon&decimal=comma", PLACES.encode(charset), [])
      for charset in ("utf-8", "utf-16", "utf-16-be", "cp1252")),
    ("/quadtrees/import", b"x,y,label\n1,2,undefined \x81\n", []),
    ("/quadtrees/import", GEOJSON, [("remove", {"ids": [0]})]),
    ("/bsts", {"values": [8, 3, 10, 6, -1]}, [
        ("insert", {"value": 7}), ("remove", {"value": 8}), ("undo", {}),
        ("remove", {"value": 3})]),
]


def keyed_actions(session, actions):
    """The arguments of `Recorder.send` for each action."""
    return [("POST", f"{session}/{action}", body, {"Idempotency-Key": f"key-{version}"})
            for version, (action, body) in enumerate(actions, 1)]


def play_sessions(recorder):
    """Gives each session's path with its actions."""
    played = []
    for target, creation, actions in SESSIONS:
        session = recorder.create(target, creation)
        for version, request in enumerate(keyed_actions(session, actions), 1):
            reply = recorder.send(*request)
            assert reply.json.get("version") == version, f"{request}: {reply.body}"
        played.append((session, actions))
    return played


def read_whole(recorder, session, actions):
    """Reads the state, the history and every version, and repeats each action under its key."""
    views = ["", "/history", *(f"?version={number}" for number in range(len(actions) + 1))]
    if session.startswith("/quadtrees"):
        views += ["?format=csv", "/nodes"]
    requests = [("GET", session + view) for view in views] + keyed_actions(session, actions)
    return [recorder.send(*request) for request in requests]
