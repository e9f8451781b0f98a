"""A test case that holds each reply of the real server to openapi.yaml."""

from xml.etree import ElementTree

from tests.contract.document import DOCUMENT, OPERATIONS, validate
from tests.support.server import ServerTestCase

SESSION_OPERATIONS = [operation for operation in OPERATIONS.values() if "{id}" in operation.path]

# The playground's files, which take any query.
PAGES = ("GET /", "GET /scripts/{name}", "GET /scripts/{folder}/{name}", "GET /styles/{name}")

# Reports that share a media type with our own, but not its schema.
PLATFORM_SCHEMAS = {
    "gradescope": DOCUMENT["components"]["schemas"]["GradescopeResults"],
    "prairielearn": DOCUMENT["components"]["schemas"]["PrairieLearnResults"],
}


def kind_of(operation):
    return operation.path.split("/")[1]


class ContractTestCase(ServerTestCase):
    def call(self, name, session="", body=None, status=None, **query):
        """Sends a request and holds its reply to the document. No `status` means any success."""
        operation = OPERATIONS[str(name)]
        reply = self.request(operation, session, body, query)
        self.assertIn(reply.status, [status] if status else range(200, 300), reply.body)
        return self.held_to(operation, reply, query)

    def request(self, operation, session, body, query):
        """The example of a join gets the code of a session that has room."""
        if operation.path.endswith("/join") and body in operation.example_bodies:
            creation = {"opponent": "human"} if kind_of(operation) == "checkers" else None
            body = {**body, "code": self.create(kind_of(operation), creation)["code"]}
        path = operation.example_path.replace("{id}", session)
        return self.server.request(operation.method, path, body, query)

    def held_to(self, operation, reply, query):
        response = operation.response(reply.status)
        for header, rule in response.get("headers", {}).items():
            if rule.get("required") or header in reply.headers:
                validate(reply.headers[header], rule["schema"])
        if "content" not in response:
            self.assertEqual(reply.body, b"")
            return reply
        self.assertIn(reply.media_type, response["content"])
        if reply.media_type.endswith("json"):
            schema = response["content"][reply.media_type]["schema"]
            if reply.status == 200:
                schema = PLATFORM_SCHEMAS.get(query.get("format"), schema)
            validate(reply.json, schema)
        if reply.media_type.endswith("xml"):
            ElementTree.fromstring(reply.body)
        return reply

    def create(self, kind, body=None):
        operation = OPERATIONS[f"POST /{kind}"]
        return self.call(operation, body=body or operation.example_bodies[0]).json

    def session_for(self, operation, key="id"):
        """A session made from the examples, with a move in it unless `operation` can be first."""
        if "{id}" not in operation.path:
            return ""
        session = self.create(kind_of(operation))
        if kind_of(operation) == "contests":
            self.call("POST /contests/join", body={"code": session["code"]})
        elif not operation.body or operation.path.endswith(("/remove", "/quadtrees/{id}/move")):
            actions = (other for other in SESSION_OPERATIONS if other.body)
            move = next(action for action in actions if kind_of(action) == kind_of(operation))
            self.call(move, session["id"], move.example_bodies[0])
        return session[key]
