"""The curl commands of the docs work, and the README's print what it says that they print."""

import re
import subprocess
import tempfile
from pathlib import Path

from tests.support.server import TIMEOUT_SECONDS, ServerTestCase

STEP = re.compile(r"```sh\n([^`]*\bcurl [^`]*)```\n\n```text\n([^`]*)```")
COMMANDS = re.compile(r"```sh\n([^`]*\bcurl [^`]*)```")
PAGES = ["checkers", "contests", "mazes", "minesweeper", "multiplayer", "quadtrees", "search-trees"]


def without_times(text):
    return re.sub(r"\d+\.\d s\b", "0.0 s", text)


class Commands(ServerTestCase):
    def output_of(self, script):
        script = script.replace("localhost:8080", self.server.address)
        with tempfile.TemporaryDirectory() as folder:
            return subprocess.check_output(
                ["sh", "-ec", "export no_proxy='*'\n" + script],
                cwd=folder, text=True, timeout=TIMEOUT_SECONDS)

    def test_no_command_of_a_page_is_refused(self):
        for page in PAGES:
            with self.subTest(page):
                blocks = COMMANDS.findall(Path(f"docs/{page}.md").read_text(encoding="utf-8"))
                self.assertTrue(self.output_of("".join(blocks).replace("curl -", "curl --fail -")))

    def test_each_step_of_the_readme_prints_what_follows_it(self):
        readme = Path("README.md").read_text(encoding="utf-8")
        steps = STEP.findall(readme)
        self.assertEqual(sum(commands.count("curl -") for commands, _ in steps),
                         readme.count("curl -"), "a command has no output beside it")
        printed = self.output_of("printf '\\0'\n".join(commands for commands, _ in steps))
        for (_, expected), output in zip(steps, printed.split("\0"), strict=True):
            self.assertIn(expected, without_times(output))
