"""libpuzzled, installed in a staging folder and used from outside the checkout."""

import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from tests.support.server import BINARY

STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic-errors"]
LANGUAGES = {"c": ["cc", "-std=c11"], "cpp": ["c++", "-std=c++11"]}


def run(*command, cwd=None, **variables):
    environment = {"PATH": os.environ["PATH"], **variables}
    result = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    if result.returncode:
        raise AssertionError(f"{command} failed:\n{result.stderr}")
    return result.stdout


def make(target, stage):
    build = os.path.relpath(Path(BINARY).parent)
    run("make", target, f"BUILD={build}", "PREFIX=/opt/puzzled", f"DESTDIR={stage}")


def functions_in(header):
    code = re.sub(r"/\*.*?\*/|^typedef [^{\n]*;", "", header.read_text(), flags=re.S | re.M)
    return set(re.findall(r"\b(pz_\w+)\(", code))


def defined_in(library, which):
    rows = [line.split() for line in run("nm", which, "--defined-only", library).splitlines()]
    return {row[2].split("@")[0] for row in rows if len(row) == 3 and row[1] != "A"}


class InstalledLibrary(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.stage = Path(folder.name)
        make("install-library", cls.stage)
        cls.lib = cls.stage / "opt/puzzled/lib"
        cls.headers = sorted(cls.stage.glob("opt/puzzled/include/puzzled/*"))

    def build(self, language, source, static=False):
        flags = run("pkg-config", "--cflags", "--libs", *["--static"] * static, "puzzled",
                    PKG_CONFIG_LIBDIR=str(self.lib / "pkgconfig"),
                    PKG_CONFIG_SYSROOT_DIR=str(self.stage)).split()
        file = self.stage / f"program.{language}"
        file.write_text(source)
        run(*LANGUAGES[language], *STRICT, file, *["-static"] * static, *flags, cwd=self.stage)
        return self.stage / "a.out"

    def test_each_header_compiles_alone_and_its_functions_link_in_c_and_cpp(self):
        self.assertEqual([header.stem for header in self.headers],
                         ["base", "checkers", "maze", "mines", "quadtree"])
        for header in self.headers:
            uses = ", ".join(f"(void (*)(void)){name}" for name in functions_in(header))
            source = (f"#include <puzzled/{header.name}>\n" * 2
                      + f"void (*used[])(void) = {{{uses}}};\nint main(void) {{ return 0; }}\n")
            for language in LANGUAGES:
                with self.subTest(header=header.name, language=language):
                    self.build(language, source)

    def test_the_shared_library_exports_just_what_is_declared_and_promised(self):
        declared = set().union(*map(functions_in, self.headers))
        self.assertEqual(defined_in(self.lib / "libpuzzled.so", "--dynamic"), declared)
        self.assertEqual(set(re.findall(r"(\w+);", Path("core/public.map").read_text())), declared)

    def test_every_global_name_of_the_static_library_has_the_prefix(self):
        names = defined_in(self.lib / "libpuzzled.a", "--extern-only")
        self.assertIn("pz_mines_play", names)
        self.assertEqual({name for name in names if not name.startswith("pz_")}, set())

    def test_the_example_plays_with_either_library(self):
        for static, variables in [(True, {}), (False, {"LD_LIBRARY_PATH": str(self.lib)})]:
            program = self.build("c", Path("examples/library.c").read_text(), static)
            self.assertEqual("[libpuzzled.so.0]" in run("readelf", "-d", program), not static)
            self.assertRegex(run(program, **variables), r"\Aminesweeper: won\n"
                             r"maze: solved, by a path of \d+ cells\nquadtree: Ford is 5 away\n"
                             r"checkers: after 11-15 22-18 the only move is 15x22\n\Z")

    def test_uninstalling_leaves_no_file_and_can_be_repeated(self):
        with tempfile.TemporaryDirectory(suffix=" with spaces") as stage:
            for target in "install-library", "uninstall-library", "uninstall-library":
                make(target, stage)
            self.assertEqual([path for path in Path(stage).rglob("*") if not path.is_dir()], [])
