"""What an app key may do, and where the server finds its keys."""

import tempfile
import unittest

from tests.contract.document import OPERATIONS
from tests.support.server import Server, failed_start

BOTH = {"PUZZLED_API_KEYS": "secret-1, secret-2", "PUZZLED_APP_KEYS": "public-1,public-2"}
WALLED = "0"
GAMES = ("mines", "mazes", "checkers", "contests")


def sized_creations(width):
    """Each way to make a puzzle of 100 rows."""
    field = ["*" + "." * (width - 1)] * 100
    return [
        ("/mines", {"rows": 100, "cols": width, "mines": 9}),
        ("/mines", {"layout": field}),
        ("/mines/import", "\n".join(field).encode()),
        ("/mazes", {"height": 100, "width": width}),
        ("/mazes", {"cells": [WALLED * width] * 100}),
        ("/mazes/import?from=grid", "\n".join(["." * width] * 100).encode()),
    ]


class Keys(unittest.TestCase):
    def start(self, *flags, variables=BOTH, stderr=None):
        self.server = self.enterContext(Server(*flags, variables=variables, stderr=stderr))

    def ask(self, key, path, body=None, method="POST", **headers):
        if key:
            headers["Authorization"] = f"Bearer {key}"
        return self.server.request(method, path, body, headers=headers)

    def file_of(self, text):
        file = self.enterContext(tempfile.NamedTemporaryFile("w", newline=""))
        print(text, file=file, flush=True)
        return file.name

    def test_an_app_key_creates_games_and_is_forbidden_all_else_that_needs_a_key(self):
        self.start()
        tree = self.ask("secret-1", "/quadtrees").json["id"]
        seen = set()
        for name in OPERATIONS:
            method, pattern = name.split()
            path = pattern.replace("{id}", tree).replace("{name}", "stack")
            if method != "DELETE" and self.ask(None, path, method=method).status == 401:
                with self.subTest(name):
                    is_game = path.split("/")[1] in GAMES
                    seen.add(is_game)
                    self.assertEqual(self.ask("public-2", path, method=method).status == 403,
                                     not is_game)
                    self.assertNotIn(self.ask("secret-2", path, method=method).status, (401, 403))
        self.assertEqual(seen, {True, False})
        self.assertEqual(self.ask("public-1", "/checkers", {"size": 26}).status, 201)

    def test_an_app_key_creates_up_to_10000_cells_by_any_route(self):
        self.start()
        for path, body in sized_creations(100):
            self.assertEqual(self.ask("public-1", path, body).status, 201, path)
        for path, body in sized_creations(101):
            refusal = self.ask("public-1", path, body).json
            self.assertEqual(refusal["code"], "forbidden", path)
            self.assertIn("this has 10100", refusal["detail"])
            self.assertEqual(self.ask("secret-1", path, body).status, 201, path)
        refusal = self.ask("public-1", "/checkers/import", b" " * (2**20 + 1)).json
        self.assertIn("an app key sends at most", refusal["detail"])

    def test_play_and_joins_refuse_no_key(self):
        self.start()
        for key in (None, "wrong", "public-1"):
            game = self.ask("public-1", "/checkers", {"opponent": "human"}).json
            self.assertEqual(self.ask(key, "/checkers/join", {"code": game["code"]}).status, 201)
            self.assertEqual(self.ask(key, f"/checkers/{game['id']}/resign").status, 200)

    def test_only_an_api_key_joins_a_contest_whose_entry_is_key(self):
        self.start()
        contest = self.ask("secret-1", "/contests", {"entry": "key"}).json
        statuses = [self.ask(key, "/contests/join", {"code": contest["code"]}).status
                    for key in (None, "wrong", "public-1", "secret-1")]
        self.assertEqual(statuses, [401, 401, 403, 201])
        contest = self.ask("public-1", "/contests").json
        self.assertEqual(self.ask("wrong", "/contests/join", {"code": contest["code"]}).status, 201)

    def test_app_keys_alone_close_the_server_too(self):
        self.start("--app-key-file", self.file_of("# the web app\r\nfrom-a-file\r"),
                   variables={"PUZZLED_API_KEYS": "", "PUZZLED_APP_KEYS": "public-1"})
        statuses = [self.ask(key, "/mines").status
                    for key in (None, "wrong", "from-a-file", "public-1")]
        self.assertEqual(statuses, [401, 401, 201, 201])
        self.assertEqual(self.ask("public-1", "/mazes", {"width": 999}).status, 403)
        self.assertEqual(self.ask("public-1", "/contests", {"entry": "key"}).status, 422)
        self.assertEqual(self.ask("public-1", "/metrics", method="GET").status, 403)

    def test_the_rate_is_for_each_address_and_only_for_app_keys(self):
        self.start("--app-key-rate", "2", "--trust-proxy", "127.0.0.1")
        replies = [self.ask(key, "/mines") for key in ("public-1", "public-2", "public-1")]
        self.assertEqual([reply.status for reply in replies], [201, 201, 429])
        self.assertIn(int(replies[2].headers["Retry-After"]), range(30, 62))
        self.assertEqual(self.ask("secret-1", "/mines").status, 201)
        self.assertEqual(self.ask("public-1", f"/mines/{replies[0].json['id']}/hint").status, 200)
        # Two clients may by rare chance share a slot.
        others = [self.ask("public-1", "/mines", **{"X-Forwarded-For": f"192.0.2.{last}"}).status
                  for last in (1, 2)]
        self.assertIn(201, others)

    def test_a_rate_of_0_is_off(self):
        self.start("--app-key-rate", "0")
        self.assertEqual({self.ask("public-1", "/mines").status for _ in range(601)}, {201})

    def test_no_key_reaches_the_log(self):
        log = self.enterContext(tempfile.TemporaryFile("w+"))
        with Server("--log", "json", variables=BOTH, stderr=log) as self.server:
            for key in ("secret-1", "public-1", "secret-3"):
                self.ask(key, "/bsts")
        log.seek(0)
        lines = log.read()
        self.assertEqual(lines.count("/bsts"), 3)
        self.assertNotRegex(lines, "secret|public")

    def test_bad_keys_stop_the_start_and_are_not_quoted(self):
        for variables, words in [
            ({"PUZZLED_API_KEYS": "secret-1,secret-2 secret-3"}, "PUZZLED_API_KEYS: item 2"),
            ({"PUZZLED_APP_KEYS": " , "}, "PUZZLED_APP_KEYS: it holds no key"),
            ({"PUZZLED_APP_KEYS": ",".join(f"secret-{n}" for n in range(65))}, "more than 64"),
            ({**BOTH, "PUZZLED_APP_KEYS": "secret-2"}, "both an API key and an app key"),
            ({"PUZZLED_APP_KEY_FILE": "no/such/file"}, "--app-key-file no/such/file: No such"),
            ({"PUZZLED_APP_KEY_RATE": "65536"}, "from 0 to 65535"),
        ]:
            status, message = failed_start(variables=variables)
            self.assertEqual(status, 2)
            self.assertIn(words, message)
            self.assertNotIn("secret", message)


if __name__ == "__main__":
    unittest.main()
