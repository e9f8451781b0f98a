"""The real server's replies fit openapi.yaml."""

import json
import re

import yaml

from tests.contract.case import PAGES, SESSION_OPERATIONS, ContractTestCase
from tests.contract.document import DOCUMENT, OPERATIONS, SOURCE, fits
from tests.support.clock import avoid_midnight


def large_members(value, schema):
    """The names of the members of `value`, at any depth, that the document marks as large."""
    schema = next(each for each in schema["anyOf"] if fits(value, each)) \
        if "anyOf" in schema else schema.get("allOf", [schema])[0]
    for name, member in value.items() if isinstance(value, dict) and "properties" in schema else ():
        member_schema = schema["properties"][name]
        if member_schema.get("description", "").startswith("*Large.*"):
            yield name
        else:
            yield from large_members(member, member_schema)


class Replies(ContractTestCase):
    def call_example(self, operation, session=None, status=None, **query):
        session = self.session_for(operation) if session is None else session
        query = {**operation.example_query, **query}
        return self.call(operation, session, operation.example_bodies[0], status, **query)

    def reply_in(self, operation, form):
        """A game's files come only from reading it once it is over, and maz has but one size."""
        if form == "maz":
            self.call_example(operation, status=422, format=form)
            maze = self.create("mazes", {"width": 16, "height": 16})["id"]
            return self.call("GET /mazes/{id}", maze, format=form)
        if form not in ("layout", "mbf"):
            return self.call_example(operation, format=form)
        self.call_example(operation, status=409, format=form)
        game = self.create("mines", {"layout": ["*."]})["id"]
        self.call("POST /mines/{id}/click", game, {"row": 0, "col": 0})
        return self.call("GET /mines/{id}", game, format=form)

    def test_the_served_document_is_the_file(self):
        self.assertEqual(self.call("GET /openapi.yaml").body, SOURCE)

    def test_the_json_document_is_the_yaml_with_its_keys_in_order(self):
        served = self.call("GET /openapi.json").json
        self.assertEqual(json.dumps(served, indent=0).splitlines(),
                         json.dumps(yaml.safe_load(SOURCE), indent=0).splitlines())

    def test_the_document_of_json_replies_lacks_only_the_other_formats(self):
        def narrowed(node):
            if node.get("name") == "format":
                node["schema"]["enum"] = ["json"]
            return {"application/json": node["application/json"]} if "application/json" in node \
                else node

        whole = self.call("GET /openapi.json").body
        self.assertEqual(self.call("GET /openapi.json", replies="json").json,
                         json.loads(whole, object_hook=narrowed))

    def test_what_swagger_ui_fills_in_changes_no_reply(self):
        for name, operation in OPERATIONS.items():
            needed, filled = {}, {}
            for key, parameter in operation.parameters.items():
                schema = parameter["schema"]
                if parameter.get("required"):
                    needed[key] = parameter["example"]
                    continue
                self.assertFalse({"example", "examples"} & {*parameter, *schema}, (name, key))
                if "default" in schema:
                    filled[key] = schema["default"]
            if not filled:
                continue
            with self.subTest(name):
                session, body = self.session_for(operation), operation.example_bodies[0]
                reply = self.call(name, session, body, **needed, **filled)
                if operation.method == "GET":
                    self.assertEqual(reply.body, self.call(name, session, **needed).body)

    def test_the_document_has_the_version_of_the_build(self):
        with open("Makefile", encoding="utf-8") as makefile:
            version = re.search(r"^VERSION := (.*)", makefile.read(), re.MULTILINE)[1]
        self.assertEqual(DOCUMENT["info"]["version"], version)

    def test_every_request_example_works(self):
        for name, operation in OPERATIONS.items():
            for body in operation.example_bodies:
                with self.subTest(name, body=body):
                    self.call(name, self.session_for(operation), body, **operation.example_query)

    def test_every_format_has_its_documented_type(self):
        for name, operation in OPERATIONS.items():
            if "format" in operation.parameters:
                with self.subTest(name):
                    forms = operation.parameters["format"]["schema"]["enum"]
                    types = {self.reply_in(operation, form).media_type for form in forms}
                    self.assertEqual(types, set(operation.success["content"]))

    def test_brief_leaves_out_the_large_members_and_no_others(self):
        for name, operation in OPERATIONS.items():
            if "brief" in operation.parameters:
                with self.subTest(name):
                    shown = OPERATIONS[name.removesuffix("/events")]
                    schema = shown.success["content"]["application/json"]["schema"]
                    whole = self.call_example(operation).json
                    brief = self.call_example(operation, brief=True).json
                    self.assertEqual(list(large_members(brief, schema)), [])
                    self.assertLessEqual(set(whole) - set(brief), set(large_members(whole, schema)))

    def test_omit_leaves_out_each_large_member_alone(self):
        for name, operation in OPERATIONS.items():
            if "omit" in operation.parameters:
                shown = OPERATIONS[name.removesuffix("/events")]
                schema = shown.success["content"]["application/json"]["schema"]
                large = set(large_members(self.call_example(operation).json, schema))
                for member in large:
                    with self.subTest(name, omit=member):
                        reply = self.call_example(operation, omit=[member]).json
                        self.assertEqual(set(large_members(reply, schema)), large - {member})

    def test_a_watch_id_reads_everything_and_changes_nothing(self):
        for operation in SESSION_OPERATIONS:
            with self.subTest(str(operation)):
                watch_id = self.session_for(operation, "watch_id")
                if operation.method == "GET":
                    self.assertIsNone(self.call_example(operation, watch_id).json.get("id"))
                else:
                    self.call_example(operation, watch_id, 403)

    def test_an_unknown_session_is_a_problem(self):
        example_id = DOCUMENT["components"]["parameters"]["id"]["example"]
        for operation in SESSION_OPERATIONS:
            with self.subTest(str(operation)):
                self.call_example(operation, example_id, 404)

    def test_an_unknown_parameter_is_a_problem_except_on_a_page(self):
        for name, operation in OPERATIONS.items():
            with self.subTest(name):
                if name in PAGES:
                    self.call_example(operation, status=200, nonsense=1)
                    continue
                reply = self.call_example(operation, status=422, nonsense=1)
                self.assertEqual(reply.json["field"], "nonsense")

    def test_a_problems_type_explains_its_code(self):
        problem = self.call("GET /checkerboard", status=422, size="x").json
        explained = self.server.request("GET", problem["type"]).json
        for member in ("type", "title", "status", "code"):
            self.assertEqual(explained[member], problem[member])
        for code in DOCUMENT["components"]["schemas"]["Problem"]["properties"]["code"]["enum"]:
            explained = self.server.request("GET", f"/problems/{code}").json
            self.assertEqual(explained["type"], f"/problems/{code}")
            self.assertTrue(explained["description"])
        self.assertEqual(self.server.request("GET", "/problems/nonsense").status, 404)

    def test_a_bad_body_is_a_problem(self):
        for name, operation in OPERATIONS.items():
            if operation.body:
                with self.subTest(name):
                    session = self.session_for(operation)
                    self.call(name, session, b"{", 400)
                    self.call(name, session, {"nonsense": 1}, 422)
                    required = operation.spec["requestBody"].get("required")
                    self.call(name, session, None, 422 if required else None)

    def test_an_import_without_a_file_is_a_problem(self):
        for name, operation in OPERATIONS.items():
            if operation.file:
                with self.subTest(name):
                    self.assertIn("--data-binary", self.call(name, status=422).json["detail"])

    def test_a_problem_quotes_whole_characters(self):
        for word in ("a" * shift + "😀" * 30 for shift in range(4)):
            point = f'{{"type": "Point", "coordinates": ["{word}", 1]}}'
            submission = {"seed": "s", "outputs": [{"name": word, "output": ""}]}
            requests = [
                ("POST /mines", {word: 1}, {}),
                ("POST /mines", {"preset": word}, {}),
                ("POST /mines", {"rows": word}, {}),
                ("POST /mines", None, {"format": word}),
                ("POST /mines", None, {"brief": word}),
                ("GET /checkerboard", None, {"size": word}),
                ("GET /checkerboard", None, {"light": word[:15]}),
                ("POST /mines/import", b"*.\n", {"from": word}),
                ("POST /mines/import", f"*.\n{word}\n".encode(), {"from": "layout"}),
                ("POST /mazes/import", f"#.\n.{word}\n..\n".encode(), {"from": "grid"}),
                ("POST /quadtrees/import", f"x,y\n1,{word}\n".encode(), {}),
                ("POST /quadtrees/import", f"{word},y\n1,2\n".encode(), {"from": "csv"}),
                ("POST /quadtrees/import", b"x,y\n1,2\n", {"x_column": word}),
                ("POST /quadtrees/import", point.encode(), {}),
                ("POST /quadtrees/import", f'{{"type": {word}'.encode(), {"from": "geojson"}),
                ("POST /assignments/{name}/grade", submission, {}),
            ]
            for name, body, query in requests:
                with self.subTest(name, body=body, query=query):
                    problem = self.call(name, "", body, 422, **query).json
                    self.assertNotIn("\ufffd", f"{problem['detail']} {problem['field']}")

    def test_finished_games_fit(self):
        starts = [{"layout": ["*..", "...", "..."]}, {"rows": 3, "cols": 3, "mines": 8}]
        for start, cell, status in [(0, 2, "won"), (0, 0, "lost"), (1, 1, "won")]:
            with self.subTest(start=starts[start], status=status):
                game = self.create("mines", starts[start])["id"]
                click = {"row": cell, "col": cell}
                over = self.call("POST /mines/{id}/click", game, click).json
                self.assertEqual(over["status"], status)
                self.assertIsNotNone(over["stats"])
                self.call("POST /mines/{id}/click", game, click, 409)
                self.call("GET /mines/{id}/history", game)
                self.call("POST /mines/{id}/undo", game)
                self.call("POST /mines/{id}/undo", game, status=409)

    def test_a_paused_game_fits(self):
        game = self.create("mines", {"layout": ["*.."]})["id"]
        self.call("POST /mines/{id}/click", game, {"row": 0, "col": 1})
        self.assertEqual(self.call("POST /mines/{id}/pause", game).json["status"], "paused")
        self.call("GET /mines/{id}", game, status=409, version=0)

    def test_won_and_unsolvable_mazes_fit(self):
        maze = self.create("mazes", {"cells": ["48"]})["id"]
        self.call("POST /mazes/{id}/move", maze, {"directions": "N"}, 422)
        won = self.call("POST /mazes/{id}/move", maze, {"directions": "E"}).json
        self.assertEqual(won["status"], "won")
        walled = self.create("mazes", {"cells": ["00"]})["id"]
        search = self.call("POST /mazes/{id}/solve", walled).json["search"]
        self.assertEqual(search["status"], "unsolvable")

    def test_each_view_of_a_game_for_two_fits(self):
        game = self.create("checkers", {"opponent": "human", "clock_ms": 60000})
        self.call("POST /checkers/{id}/move", game["id"], {"move": "11-15"}, 409)
        join = {"code": game["code"], "player": "0123456789abcdef"}
        guest = self.call("POST /checkers/join", body=join, status=201).json["id"]
        self.call("POST /checkers/join", body=join, status=200)
        self.call("POST /checkers/join", body={"code": game["code"]}, status=409)
        self.call("POST /checkers/{id}/move", guest, {"move": "22-18"}, 409)
        self.call("POST /checkers/{id}/move", game["id"], {"move": "1-5"}, 422)
        self.call("DELETE /checkers/{id}", guest, status=403)
        for seat in (guest, game["id"]):
            self.call("POST /checkers/{id}/draw", seat)
        self.assertEqual(self.call("GET /checkers/{id}", game["watch_id"]).json["status"], "over")
        self.call("GET /checkers/{id}/history", guest)
        self.assertIsNone(self.call("POST /checkers/analyze", body={"fen": "B:W5:B"}).json["best"])

    def test_each_stage_of_a_contest_fits(self):
        avoid_midnight()
        for game, mode in [("mines", "race"), ("mazes", "anytime"), ("mazes", "daily")]:
            contest = self.create("contests", {"game": game, "mode": mode})
            join = {"code": contest["code"], "player": "0123456789abcdef"}
            self.call("POST /contests/join", body=join, status=201)
            self.call("POST /contests/{id}/close", contest["id"])
            self.call("POST /contests/join", body=join, status=200)
            self.call("POST /contests/join", body={"code": contest["code"]}, status=409)
            row, = self.call("GET /contests/{id}/standings", contest["watch_id"]).json["standings"]
            self.call(f"GET /{game}/{{id}}", row["replay"])
            self.call("GET /contests/{id}/history", contest["watch_id"])

    def test_a_traced_page_of_points_fits(self):
        tree = self.create("quadtrees")["id"]
        self.call("POST /quadtrees/{id}/insert", tree, {"random": 20, "seed": "page"})
        page = self.call("GET /quadtrees/{id}/query", tree, box=[0, 0, 10, 10], trace=True, limit=3)
        self.assertEqual((len(page.json["points"]), len(page.json["nodes"])), (3, 3))
        self.assertIsNotNone(page.json["next"])

    def test_a_body_past_its_limit_is_a_problem(self):
        game = self.create("mines")["id"]
        self.call("POST /mines/{id}/click", game, b" " * 10000, 413)
