"""openapi.yaml and the server's route table say the same."""

import json
import re
import subprocess
import unittest
from pathlib import Path

from tests.contract.document import DOCUMENT, OPERATIONS
from tests.support.server import ROUTE_LISTER, query_value

ROUTES = {
    f"{route['method']} {route['pattern']}": route
    for route in json.loads(subprocess.check_output([ROUTE_LISTER]))
}

# What a schema means by leaving a keyword out. Every whole number must be a safe one.
UNSTATED = {"minItems": 0, "nullable": False, "maximum": 2**53 - 1}


def documented_fields(operation):
    """Each field of the body or else of the query, as its schema and whether it is required."""
    if operation.body:
        schema = operation.body["schema"]
        required = schema.get("required", [])
        return {name: (field, name in required) for name, field in schema["properties"].items()}
    return {
        name: (parameter["schema"], parameter.get("required", False))
        for name, parameter in operation.parameters.items()
        if name not in ("format", "brief", "omit", "from", "charset")
    }


def as_in_a_query(schema):
    """A query string holds a list of pairs as one flat list."""
    inner = schema.get("items", {})
    if inner.get("type") != "array":
        return schema
    return {**inner, **{limit: schema[limit] * inner[limit] for limit in ("minItems", "maxItems")}}


class Routes(unittest.TestCase):
    maxDiff = None

    def for_each_route(self, check):
        for name in sorted(ROUTES.keys() & OPERATIONS.keys()):
            with self.subTest(route=name):
                check(ROUTES[name], OPERATIONS[name])

    def for_each_field(self, check):
        def check_route(route, operation):
            for name, (schema, required) in documented_fields(operation).items():
                with self.subTest(field=name):
                    field = route["fields"][name]
                    if not operation.body:
                        field = {**field, "schema": as_in_a_query(field["schema"])}
                    check(field, schema, required)

        self.for_each_route(check_route)

    def assert_states(self, documented, enforced):
        """The document may add a limit that the table leaves to a handler, but change none."""
        self.assertEqual("enum" in documented, "enum" in enforced)
        for keyword, value in enforced.items():
            if keyword == "items":
                self.assert_states(documented["items"], value)
            else:
                self.assertEqual(documented.get(keyword, UNSTATED.get(keyword)), value, keyword)

    def test_both_have_the_same_problem_codes(self):
        source = Path("api/http/problem.c").read_text(encoding="utf-8")
        table = list(dict.fromkeys(re.findall(r'=\s+\{(\d+),\s+"(\w+)"', source)))
        documented = DOCUMENT["components"]["schemas"]["Problem"]["properties"]["code"]
        self.assertEqual(documented["enum"], [code for _, code in table])
        for status, code in table:
            self.assertRegex(documented["description"], rf"\| {status} \|.*`{code}`")

    def test_both_have_the_same_routes(self):
        self.assertEqual(set(OPERATIONS), set(ROUTES))

    def test_both_have_the_same_fields_in_the_same_place(self):
        def check(route, operation):
            in_body = set(route["fields"]) if route["takes_body"] else set()
            in_query = set(route["fields"]) - in_body
            in_query |= {"format"} if len(route["formats"]) > 1 else set()
            in_query |= {"brief", "omit"} if route["takes_brief"] else set()
            in_query |= {"from", "charset"} if route["readers"] else set()
            self.assertEqual(set(operation.parameters), in_query)
            properties = operation.body["schema"]["properties"] if operation.body else {}
            self.assertEqual(set(properties), in_body)

        self.for_each_route(check)

    def test_both_have_the_same_formats(self):
        def check(route, operation):
            types = {media_type.split(";")[0] for media_type in route["formats"].values()}
            self.assertEqual(set(operation.success.get("content", {})), types)
            if "format" in operation.parameters:
                schema = operation.parameters["format"]["schema"]
                self.assertEqual(schema["enum"], list(route["formats"]))
                self.assertEqual(schema["x-default"], schema["enum"][0])

        self.for_each_route(check)

    def test_both_import_the_same_formats(self):
        def check(route, operation):
            names = operation.parameters["from"]["schema"]["enum"] if operation.file else []
            self.assertCountEqual(names, route["readers"])

        self.for_each_route(check)

    def test_both_require_the_same_fields(self):
        self.for_each_field(lambda field, _, needed: self.assertEqual(needed, field["required"]))

    def test_both_have_the_same_types_ranges_and_choices(self):
        self.for_each_field(lambda field, schema, _: self.assert_states(schema, field["schema"]))

    def test_both_have_the_same_defaults(self):
        def check(field, schema, _):
            default = schema.get("default", schema.get("x-default"))
            self.assertEqual(None if default is None else query_value(default), field["fallback"])

        self.for_each_field(check)
