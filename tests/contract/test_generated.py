"""Requests generated from openapi.yaml, valid and invalid, get the replies that it documents."""

import json
from random import Random

from tests.contract.case import PAGES, ContractTestCase, kind_of
from tests.contract.document import OPERATIONS, fits
from tests.contract.generate import invalid, valid
from tests.support.server import query_value

ROUNDS = 9


def query_schema(operation):
    """The query string, as if it were an object."""
    parameters = operation.parameters
    return {
        "type": "object",
        "additionalProperties": False,
        "required": [name for name in parameters if parameters[name].get("required")],
        "properties": {name: parameters[name]["schema"] for name in parameters},
    }


def valid_requests(operation, chance):
    """Bodies and queries. A schema cannot say which fields go together, so a third of the rounds
    keep the example's query and a third its body, to get past the server's own checks."""
    for turn in range(ROUNDS if operation.body or operation.parameters else 1):
        body, query = chance.choice(operation.example_bodies), operation.example_query
        if operation.body and turn % 3 != 0:
            body = valid(operation.body["schema"], chance)
        if turn % 3 != 1:
            query = valid(query_schema(operation), chance)
        yield body, {**query, "timeout": 0} if "wait_after" in query else query


def readings_of(value):
    """A query string has no types or nesting: there, 7 is also a string and a list of one, and
    [[]] is the empty list."""
    text = query_value(value)
    return value, text, [value], text.split(",") if text else []


def could_be_read_as_valid(query, schema):
    return all(name in query for name in schema["required"]) and all(
        name in schema["properties"]
        and any(fits(form, schema["properties"][name]) for form in readings_of(v))
        for name, v in query.items()
    )


def as_understood(body, schema):
    """Applies two rules that openapi.yaml states in words: a null field is one left out, and an
    integer seed is its digits."""
    if isinstance(body, list):
        return [as_understood(item, schema.get("items", {})) for item in body]
    if not isinstance(body, dict):
        return body
    fields = schema.get("properties", {})
    return {
        name: str(value) if name == "seed" and type(value) is int
        else as_understood(value, fields.get(name, {}))
        for name, value in body.items()
        if value is not None or name not in fields
    }


class Generated(ContractTestCase):
    flags = ("--rate-limit", "0")

    def send(self, operation, session, body, query):
        reply = self.request(operation, session, body, query)
        self.assertLess(reply.status, 500, reply.body)
        return self.held_to(operation, reply, query)

    def assert_refused(self, operation, session, body, query):
        with self.subTest(str(operation), body=repr(body)[:200], query=repr(query)[:200]):
            reply = self.send(operation, session, body, query)
            self.assertIn(reply.status, (400, 413, 422))
            self.assertEqual(reply.json["status"], reply.status)

    def test_a_valid_request_gets_a_documented_reply(self):
        for name, operation in OPERATIONS.items():
            statuses = set()
            for body, query in valid_requests(operation, Random(name)):
                with self.subTest(name, body=body, query=query):
                    session = self.session_for(operation)
                    statuses.add(self.send(operation, session, body, query).status)
            with self.subTest(name):
                unknown_code = {404} if operation.path.endswith("/join") else set()
                self.assertLessEqual(statuses, {200, 201, 204, 409, 422} | unknown_code)
                self.assertTrue(statuses & {200, 201, 204}, "only refusals were checked")

    def test_an_invalid_body_is_refused_and_changes_nothing(self):
        for name, operation in OPERATIONS.items():
            if not operation.body:
                continue
            schema, session = operation.body["schema"], self.session_for(operation)
            before = self.state_of(operation, session)
            for good in operation.example_bodies:
                for body in invalid(schema, good, Random(name)):
                    if not fits(as_understood(body, schema), schema):
                        self.assert_refused(operation, session, json.dumps(body).encode(), {})
            self.assertEqual(self.state_of(operation, session), before, name)

    def test_an_invalid_query_is_refused_and_changes_nothing(self):
        for name, operation in OPERATIONS.items():
            if name in PAGES:
                continue
            schema, session = query_schema(operation), self.session_for(operation)
            before = self.state_of(operation, session)
            for query in invalid(schema, operation.example_query, Random(name)):
                if isinstance(query, dict) and not could_be_read_as_valid(query, schema):
                    self.assert_refused(operation, session, operation.example_bodies[0], query)
            self.assertEqual(self.state_of(operation, session), before, name)

    def state_of(self, operation, session):
        return session and self.call(f"GET /{kind_of(operation)}/{{id}}", session).json
