"""Links between the pages lead somewhere, and the README lists every page."""

import re
import unittest
from pathlib import Path

PAGES = [*Path().glob("*.md"), *Path("docs").glob("*.md")]


def prose_of(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


class Links(unittest.TestCase):
    def test_each_names_a_file_and_a_heading_that_exist(self):
        for page in PAGES:
            for path, anchor in re.findall(r"\]\((?!\w+:)([^)#]*)#?([^)]*)\)", prose_of(page)):
                with self.subTest(page=str(page), link=f"{path}#{anchor}"):
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors_of(target))

    def test_the_readme_has_a_row_for_each_page(self):
        listed = re.findall(r"(?m)^\| \[(\S+\.md)\]", prose_of(Path("README.md")))
        self.assertCountEqual([*listed, "README.md"], map(str, PAGES))
