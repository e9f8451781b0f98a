"""Sends requests, and keeps the replies in a form that does not depend on the ids."""

import re
from dataclasses import dataclass
from urllib.parse import parse_qsl, urlsplit

from tests.released.compare import parse
from tests.released.release import OPERATIONS
from tests.support.server import Server

HEADERS = ("Content-Type", "Content-Disposition", "Content-Security-Policy", "Cache-Control",
           "ETag", "Location", "WWW-Authenticate", "X-Accel-Buffering", "X-Content-Type-Options",
           "Access-Control-Allow-Origin")
LIST_HEADERS = ("Allow", "Vary", "Access-Control-Allow-Methods", "Access-Control-Allow-Headers",
                "Access-Control-Expose-Headers")

# Of these, only the status and the headers are promised.
FREE_CONTENT = ("GET /", "GET /scripts/{name}", "GET /styles/{name}", "GET /openapi.yaml")


@dataclass
class Exchange:
    route: str
    query: dict
    request: str
    reply: dict


def serve(binary, *flags):
    return Server("--rate-limit", "0", *flags, binary=binary)


def route_of(method, path):
    """The released operation that a request is for, such as "GET /mines/{id}"."""
    for operation in OPERATIONS:
        pattern = re.sub(r"{\w+}", "[^/]+", operation.path)
        if operation.method == method and re.fullmatch(pattern, path):
            return str(operation)
    return "no route"


def headers_of(reply):
    found = {name: reply.headers[name] for name in HEADERS if name in reply.headers}
    found |= {name: sorted(reply.headers[name].split(", "))
              for name in LIST_HEADERS if name in reply.headers}
    return found | ({"Retry-After": "SECONDS"} if "Retry-After" in reply.headers else {})


def content_of(reply, text, route, form):
    if reply.status >= 400:
        return parse(text, "json") if text and reply.media_type.endswith("json") else None
    if route in FREE_CONTENT:
        return bool(text)
    if route == "GET /metrics":
        return {"offered": sorted(re.findall(r"(?m)^# TYPE (.*)", text))}
    if reply.media_type == "text/event-stream":
        event = dict(line.split(": ", 1) for line in text.splitlines())
        return event | {"data": parse(event["data"], "json")}
    return parse(text, form)


class Recorder:
    def __init__(self, server):
        self.server = server
        self.exchanges = []
        self.aliases = {}

    def without_ids(self, text):
        for name, alias in self.aliases.items():
            text = text.replace(name, alias)
        return text

    def send(self, method, target, body=None, headers=None):
        reply = self.server.request(method, target, body, headers=headers)
        if reply.status == 201 and reply.media_type == "application/json":
            self.aliases.setdefault(reply.json["watch_id"], f"WATCH{len(self.aliases)}")
        if reply.status == 201:
            session_id = reply.headers["Location"].rpartition("/")[2]
            self.aliases.setdefault(session_id, f"ID{len(self.aliases)}")

        url = urlsplit(target)
        route, query = route_of(method, url.path), dict(parse_qsl(url.query))
        # Latin-1 keeps every byte, of a binary file too.
        text = self.without_ids(reply.body.decode("latin-1"))
        kept = {"status": reply.status, "headers": headers_of(reply),
                "body": content_of(reply, text, route, query.get("format"))}
        if "Location" in kept["headers"]:
            kept["headers"]["Location"] = self.without_ids(reply.headers["Location"])
        request = self.without_ids(f"{method} {target} {body!r:.200} {headers or ''}")
        self.exchanges.append(Exchange(route, query, request, kept))
        return reply

    def create(self, target, body):
        """Gives the path of the new session."""
        reply = self.send("POST", target, body)
        assert reply.status == 201, f"{target} {body!r}: {reply.body}"
        return reply.headers["Location"]
