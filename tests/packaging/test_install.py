"""What `make install` puts in place agrees with the programs, and `make uninstall` removes it."""

import re
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAMS = ["puzzled", "puzzled-grade"]
PREFIX = "/opt/games"
OPTION = re.compile(r"--[a-z][a-z-]*")

# Calls a completion's function as bash does on a tab after the given words.
COMPLETE = r"""
source "$1" && shift
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
compopt() { :; } # works only at a real tab
"_${1//-/_}" "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[@]}"
"""


def output_of(*command):
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout


class Installed(unittest.TestCase):
    def setUp(self):
        self.stage = self.enterContext(tempfile.TemporaryDirectory(prefix="with a space "))
        self.root = Path(self.stage + PREFIX)
        self.make("install")

    def make(self, target):
        output_of("make", target, f"DESTDIR={self.stage}", f"PREFIX={PREFIX}")

    def files(self):
        return [path for path in Path(self.stage).rglob("*") if not path.is_dir()]

    def help_of(self, program):
        return output_of(self.root / "bin" / program, "--help")

    def completions(self, program, *words):
        script = self.root / "share/bash-completion/completions" / program
        return set(output_of("bash", "-c", COMPLETE, "bash", script, program, *words).split())

    def test_man_pages_have_the_options_and_defaults_of_help(self):
        for program in PROGRAMS:
            page = (self.root / f"share/man/man1/{program}.1").read_text().replace(r"\-", "-")
            entries = "\n".join(re.findall(r"^\.TP\n(.*)", page, re.MULTILINE))
            usage = self.help_of(program)
            self.assertEqual(set(OPTION.findall(entries)), set(OPTION.findall(usage)))
            default = re.compile(r"\(default: (.*?)\)")
            self.assertEqual(default.findall(page), default.findall(usage))
            self.assertIn(output_of(self.root / "bin" / program, "--version").split()[1], page)

    def test_completion_offers_the_options_and_assignments_of_help(self):
        for program in PROGRAMS:
            usage = self.help_of(program)
            assignments = re.findall(r"^  ([a-z-]+)$", usage, re.MULTILINE)
            commands = re.findall(r"^  ([a-z]+)  +[a-z]", usage, re.MULTILINE)
            self.assertEqual(self.completions(program, ""),
                             {*OPTION.findall(usage), *assignments, *commands})

    def test_each_command_has_its_options_in_the_man_page_and_the_completion(self):
        page = (self.root / "share/man/man1/puzzled-grade.1").read_text().replace(r"\-", "-")
        for command in re.findall(r"^\.SS (.*)", page, re.MULTILINE):
            usage = output_of(self.root / "bin/puzzled-grade", command, "--help")
            options = set(re.findall(r"^  (--[a-z-]+) [A-Z]", usage, re.MULTILINE))
            self.assertLessEqual(options, set(OPTION.findall(page)))
            self.assertEqual(self.completions("puzzled-grade", command, "--"), {*options, "--help"})

    def test_completion_offers_the_values_of_an_option(self):
        self.assertEqual(self.completions("puzzled", "--log", "j"), {"json"})
        self.assertEqual(self.completions("puzzled", "--port", ""), set())
        self.assertEqual(self.completions("puzzled-grade", "--format", "j"), {"json", "junit"})
        self.assertEqual(self.completions("puzzled-grade", "init", "--f"), {"--from"})
        self.assertEqual(self.completions("puzzled-grade", "init", "--from", ""),
                         {path.name for path in Path("grader/courses").iterdir() if path.is_dir()})

    def test_the_unit_starts_the_program_under_the_prefix(self):
        unit = (self.root / "lib/systemd/system/puzzled.service").read_text()
        self.assertIn(f"\nExecStart={PREFIX}/bin/puzzled\n", unit)

    def test_the_unit_and_its_recipe_use_no_specifier_that_an_older_systemd_drops(self):
        unit = (self.root / "lib/systemd/system/puzzled.service").read_text()
        recipe = re.search(r"```ini\n(.*?)```", Path("docs/installing.md").read_text(), re.DOTALL)
        self.assertEqual(set(re.findall("%.", unit + recipe[1])), {"%S"})

    def test_uninstall_leaves_no_file(self):
        self.assertIn(self.root / "lib/pkgconfig/puzzled.pc", self.files())
        self.make("uninstall")
        self.assertEqual(self.files(), [])
