"""The requests that both servers get. Only add what the release understands."""

from urllib.parse import urlencode

from tests.released.release import OPERATIONS, formats_of
from tests.released.sessions import cell, play_sessions, read_whole
from tests.support.server import query_value

# For each kind, a session on which the examples of the released openapi.yaml work.
STARTS = {
    "mines": ({"layout": ["*...", "....", "....", "..*."]}, "click", cell(1, 1)),
    "mazes": ({"cells": ["6c8", "5c8"], "goals": [[2, 1]]}, "step", {"algorithm": "bfs"}),
    "quadtrees": ({"bounds": [0, 0, 10, 10]}, "insert", {"points": [[3, 4], [1, 1], [9, 2]]}),
    "bsts": ({"values": [8, 3, 10]}, "insert", {"value": 6}),
}

MORE_READS = {
    "mines": [],
    "mazes": ["/exits"],
    "quadtrees": ["/query?box=0,0,5,5&trace=true", "/query?x=3&y=3&radius=2&shape=square",
                  "/query?box=0,0,10,10&limit=1&after=0", "/nodes?limit=2&after=0"],
    "bsts": ["/find?value=99"],
}


def start(recorder, kind):
    creation, action, body = STARTS[kind]
    session = recorder.create(f"/{kind}", creation)
    recorder.send("POST", f"{session}/{action}", body)
    return session


def send_example(recorder, operation, body, **query):
    path = operation.example_path
    if "{id}" in path:
        kind, _, rest = path[1:].partition("/{id}")
        path = start(recorder, kind) + rest
    if operation.path in ("/mines", "/mazes") and not {"layout", "cells"} & set(body):
        body = {"seed": "old", **body}
    values = {name: query_value(each) for name, each in (operation.example_query | query).items()}
    values.pop("version", None)
    recorder.send(operation.method, f"{path}?{urlencode(values)}".rstrip("?"), body)


def send_examples(recorder):
    for operation in OPERATIONS:
        for body in operation.example_bodies:
            send_example(recorder, operation, body)
        first = operation.example_bodies[0]
        for form in formats_of(operation):
            send_example(recorder, operation, first, format=form)
        if "brief" in operation.parameters:
            send_example(recorder, operation, first, brief=True)
        # A corrected result: the playground's pages refused the query that a shared link brings.
        if operation.path not in ("/", "/scripts/{name}", "/styles/{name}"):
            send_example(recorder, operation, first, nonesuch=1)
        if operation.body:
            send_example(recorder, operation, {**first, "nonesuch": 1})


def read_sessions(recorder):
    formats = {each.path: formats_of(each) for each in OPERATIONS if each.method == "GET"}
    for session, actions in play_sessions(recorder):
        read_whole(recorder, session, actions)
        for form in formats[session.rpartition("/")[0] + "/{id}"]:
            recorder.send("GET", f"{session}?format={form}")


def use_shared_routes(recorder, kind):
    """What all kinds have in common: conditions, keys, watchers, pages, undo and deletion."""
    send, session = recorder.send, start(recorder, kind)
    watched = f"/{kind}/" + send("GET", session).json["watch_id"]
    for view in ("?wait_after=0", "?wait_after=1&timeout=0.05", "?version=9", "?format=nonesuch",
                 "/history?limit=1", "/history?after=0", "/nonesuch", *MORE_READS[kind]):
        send("GET", session + view)
    for headers in ({"If-None-Match": '"1"'}, {"If-None-Match": '"0"'}, {"Accept": "text/plain"},
                    {"Accept": "image/svg+xml"}, {"Origin": "http://page.example"}):
        send("GET", session, None, headers)
    send("OPTIONS", session, None, {"Origin": "http://page.example",
                                    "Access-Control-Request-Method": "POST",
                                    "Access-Control-Request-Headers": "if-match"})
    send("HEAD", session)
    send("PUT", session)
    send("GET", watched)
    send("POST", f"{watched}/undo")
    send("DELETE", watched)
    for body in (b"{", b"[]", b'{"a": 1,}', b'{"a": 01}', b'{"a": "\xff"}', b" " * 2**10 + b"x"):
        send("POST", f"/{kind}", body)
    send("POST", f"{session}/undo", None, {"If-Match": '"0"'})
    send("POST", f"{session}/undo", None, {"If-Match": '"1"', "Idempotency-Key": "once"})
    send("POST", f"{session}/{STARTS[kind][1]}", STARTS[kind][2], {"Idempotency-Key": "once"})
    send("POST", f"{session}/undo")
    send("DELETE", session, None, {"If-Match": '"0"'})
    send("DELETE", session)
    send("GET", session)


def break_rules(recorder):
    send, game = recorder.send, start(recorder, "mines")
    for action, body in (("click", cell(9, 0)), ("click", {"row": 0}), ("click", cell("a", 0)),
                         ("click", b"row=0&col=1"), ("click", b'{"row": 0, "row": 0, "col": 0}'),
                         ("pause", None), ("click", cell(0, 0)), ("resume", None),
                         ("click", cell(0, 0)), ("click", cell(2, 2))):
        send("POST", f"{game}/{action}", body)
    send("POST", recorder.create("/mines", {"layout": ["*.."], "assists": False}) + "/hint")
    send("POST", "/mines/analyze", {"board": ["E3"], "mines": 1})
    send("POST", start(recorder, "mazes") + "/move", {"directions": "N"})
    send("POST", start(recorder, "quadtrees") + "/insert", {"x": 11, "y": 0})
    for kind in ("mines", "mazes", "quadtrees"):
        send("POST", f"/{kind}/import", b"not a file of this kind\n")
    send("GET", "/checkerboard?size=6&width=300&top=blue&bottom=ffcc00&format=svg")
    send("GET", "/exercises/nonesuch")
    send("POST", "/assignments/nonesuch/cases", {"seed": "old"})
    send("GET", "/nonesuch")


def run_script(recorder):
    send_examples(recorder)
    read_sessions(recorder)
    for kind in STARTS:
        use_shared_routes(recorder, kind)
    break_rules(recorder)
