"""What the server exports it imports under the same limits, or it names the option to raise."""

import unittest

from tests.support.server import Server


class RoundTrips(unittest.TestCase):
    def start(self, path, creation, *flags):
        self.server = self.enterContext(Server(*flags))
        self.kind = path
        return self.server.request("POST", path, creation, {"brief": True}).headers["Location"]

    def import_again(self, session, form):
        exported = self.server.request("GET", session, query={"format": form})
        self.assertEqual(exported.status, 200)
        return self.server.request("POST", f"{self.kind}/import", exported.body, {"brief": True})

    def test_the_largest_maze_of_each_format(self):
        for side, forms in [(2000, ["map", "num"]), (16, ["maz"])]:
            maze = self.start("/mazes", {"width": side, "height": side, "generator": "sidewinder"})
            for form in forms:
                self.assertEqual(self.import_again(maze, form).json.get("width"), side, form)

    def test_the_largest_board_of_each_format(self):
        for side, form in [(1000, "layout"), (255, "mbf")]:
            mines = side * side - 9  # So the first click wins.
            game = self.start("/mines", {"rows": side, "cols": side, "mines": mines})
            self.server.request("POST", f"{game}/click?brief=true", {"row": 1, "col": 1})
            self.assertEqual(self.import_again(game, form).json.get("mines"), mines, form)

    def test_a_tree_comes_back_until_its_file_is_past_the_limit(self):
        tree = self.start("/quadtrees", {}, "--max-body", "64K")
        self.server.request("POST", f"{tree}/insert", {"random": 400})
        for form in ("csv", "geojson"):
            self.assertEqual(self.import_again(tree, form).json.get("count"), 400, form)
        self.server.request("POST", f"{tree}/insert", {"random": 1200})
        for form in ("csv", "geojson"):
            self.assertIn("--max-body", self.import_again(tree, form).json["detail"])
