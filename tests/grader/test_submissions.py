"""The grader finds and builds the program in what students hand in."""

import io
import os
import shutil
import tarfile
import unittest
import zipfile
from pathlib import Path

from tests.grader.submissions import PATH, SubmissionTestCase, write

PYTHON = "input()\nprint('empty')\n"
C = '#include <stdio.h>\nint main(void) { getchar(); puts("empty"); }\n'
USES_ANSWER = ('#include <stdio.h>\n#include "answer.h"\n'
               "int main(void) { getchar(); puts(answer()); }\n")
ANSWER_H = "const char *answer(void);\n"
ANSWER_C = '#include "answer.h"\nconst char *answer(void) { return "empty"; }\n'
BROKEN = "this does not compile\n"


class Finding(SubmissionTestCase):
    def test_cpp_in_several_files_leaves_out_its_test_suite(self):
        program = self.assert_accepted({
            "Makefile": "all:\n\tfalse\n", "solve.cpp": USES_ANSWER, "answer.h": ANSWER_H,
            "answer.cpp": ANSWER_C, "testsuite.cpp": USES_ANSWER + BROKEN})
        self.assertEqual(program, "C++, starting in solve.cpp, with answer.cpp")

    def test_c_finds_its_headers_among_litter(self):
        litter = {f"{folder}/main.c": C + BROKEN
                  for folder in ("cmake-build-debug", "__MACOSX", ".git")}
        self.assert_accepted({"src/-a b.c": USES_ANSWER, "src/answer.c": ANSWER_C,
                              "include/answer.h": ANSWER_H, **litter})

    def test_a_definition_may_be_in_a_file_of_any_name(self):
        program = self.assert_accepted({"a.c": USES_ANSWER, "answer.h": ANSWER_H, "b.c": ANSWER_C,
                                        "notes.c": BROKEN, "unused.c": "int unused;"})
        self.assertEqual(program, "C, starting in a.c, with b.c")

    def test_a_source_that_is_included_is_not_also_linked(self):
        self.assert_accepted({"a.c": USES_ANSWER + '#include "answer.c"\n', "answer.h": ANSWER_H,
                              "answer.c": ANSWER_C})

    def test_c_wins_over_the_script_that_made_its_data(self):
        self.assert_accepted({"tree.c": C, "numbers.py": "print(1)", "gen.py": "input()"})

    def test_python_runs_the_file_that_imports_the_other(self):
        self.assert_accepted({
            "checkers.py": "import stack\nprint(stack.answer())", "venv/lib/main.py": BROKEN,
            "stack.py": "def answer():\n    input()\n    return 'empty'",
            "test_checkers.py": "import checkers"})

    def test_a_main_in_a_comment_is_none(self):
        self.assert_accepted({"a.c": C, "b.c": "/*\nint main() { getchar(); }\n*/"})

    def test_source_may_have_any_usual_encoding(self):
        for encoding in ("utf-8-sig", "utf-16", "cp1252"):
            self.assert_accepted({"a.py": f"# café €\r\n{PYTHON}".encode(encoding)})

    def test_java_in_a_package_beside_junit_from_windows(self):
        driver = """package course; // café
            public class Driver { public static void main(String[] args) {
                System.out.println(Pile.top() + new Node()); } }"""
        pile = """package course; public class Pile { static String top() { return "em"; } }"""
        self.assert_accepted({
            "src/course/Driver.java": driver.encode("cp1252"),
            "src/course/Pile.java": pile.encode("utf-8-sig"),
            "src/course/Parts.java":
                'package course; class Node { public String toString() { return "pty"; } }',
            "src/course/PileTest.java": "import org.junit.Test; class PileTest { Pile pile; }"})

    def test_two_likely_programs_are_both_named(self):
        self.assert_refused({"a.py": PYTHON, "b.py": PYTHON}, "compile_error",
                            "a.py and b.py", "main.py")
        self.assert_refused({"a.c": C, "b.py": PYTHON}, "compile_error",
                            "a.c and b.py", "one language")
        self.assert_accepted({"a.py": "input()", "main.py": "print('empty')"})

    def test_no_program_is_explained(self):
        self.assert_refused({}, "compile_error", "no source", ".java")
        self.assert_refused({"a.c": ANSWER_C}, "compile_error", "no C file", "main")
        self.assert_refused({"a.py": PYTHON}, "compile_error", "a.py is Python", ".c or .go",
                            languages=["c", "go"])
        self.assert_refused({"week.zip": "PK"}, "compile_error", "week.zip is an archive")

    def test_each_part_has_its_own_folder_and_language(self):
        files = {"week 3/One/a.cpp": C, "week 3/two/src/a.py": PYTHON,
                 "x/twin/a": "", "y/twin/a": ""}
        self.assertIn("C++", self.assert_accepted(files, folder="one"))
        self.assertIn("Python", self.assert_accepted(files, folder="two/src/"))
        self.assert_refused(files, "compile_error", "no folder three", folder="three")
        self.assert_refused(files, "compile_error", "x/twin/ and y/twin/", folder="twin")

    def test_a_prompt_is_forgiven_or_pointed_at(self):
        files = {"a.py": PYTHON.replace("input()", "input('Enter N: ')")}
        self.assert_accepted(files, prompts="ignore")
        self.assert_refused(files, "wrong_answer", '"Enter N:', "prompt")

    def test_a_single_file_is_a_submission(self):
        write(self.root, {"one.py": PYTHON})
        self.assert_accepted(self.root / "one.py")

    def test_a_link_is_not_followed(self):
        write(self.root, {"solution/a.py": PYTHON})
        self.assert_refused({"a.py": self.root / "solution/a.py", "b": self.root / "solution"},
                            "compile_error", "no source")


class Archives(SubmissionTestCase):
    def zip(self, files):
        with zipfile.ZipFile(self.root / "a.zip", "w", zipfile.ZIP_DEFLATED) as out:
            for name, content in files.items():
                out.writestr(name, content)
        return self.root / "a.zip"

    def tar(self, files):
        with tarfile.open(self.root / "a.tar.gz", "w:gz") as out:
            for name, content in files.items():
                entry = tarfile.TarInfo(name)
                if isinstance(content, Path):
                    entry.type, entry.linkname, content = tarfile.SYMTYPE, str(content), ""
                entry.size = len(content)
                out.addfile(entry, io.BytesIO(content.encode()))
        return self.root / "a.tar.gz"

    def test_with_or_without_a_folder_around_everything(self):
        for pack in (self.zip, self.tar):
            for around in ("", "./", "José/", "windows\\"):
                program = self.assert_accepted(pack({f"{around}a.py": PYTHON, "__MACOSX/b.py": ""}))
                self.assertEqual(program, "Python, starting in a.py")

    def test_a_path_that_leads_outside_is_refused(self):
        for pack in (self.zip, self.tar):
            for name in ("a/../../../../outside", f"{self.root}/outside"):
                self.assert_refused(pack({"a.py": PYTHON, name: ""}),
                                    "compile_error", "lies outside")
                self.assertFalse((self.root / "outside").exists())

    def test_nothing_is_written_through_a_link(self):
        self.assert_accepted(self.tar({"a.py": PYTHON, "link": self.root, "link/outside": "text"}))
        self.assertFalse((self.root / "outside").exists())

    def test_size_and_entries_are_limited(self):
        self.assert_refused(self.zip({"big": bytes((64 << 20) + 1)}), "compile_error", "64 MiB")
        self.assert_refused(self.zip({str(n): "" for n in range(5001)}), "compile_error", "5000")
        self.assert_refused(self.zip({f"{n}.py": "" for n in range(501)}), "compile_error", "500 ")

    def test_a_damaged_archive_is_named(self):
        write(self.root, {"a.zip": "PK\3\4 and no more"})
        self.assert_refused(self.root / "a.zip", "compile_error", "cannot be read")


class Building(SubmissionTestCase):
    def test_a_compile_error_shows_the_compilers_message(self):
        part = self.assert_refused({"a.c": "int main(void) { return x; }"},
                                   "compile_error", "a.c:1")
        self.assertIn("return x;", part["build_log"])

    def test_a_missing_compiler_is_the_graders_error(self):
        self.assert_refused({"a.hs": "main = return ()"}, "grader_error", "package ghc",
                            path=str(self.root))
        self.assert_refused({"a.c": C}, "grader_error", "no-such-tool", build="no-such-tool a.c")

    def test_a_part_may_give_its_own_commands(self):
        files = {"hw/a.c": C, "hw/Makefile": "a:\n", "hw/a": b"\x7fELF of another machine"}
        self.assert_accepted(files, build="make", run="./a")
        self.assert_refused(files, "compile_error", "no ./a.out", build="true")
        self.assert_accepted({"a.sh": '[ "$1" = stack ] && echo empty'}, run="sh a.sh")

    def test_a_build_ends_with_the_time_budget(self):
        [part] = self.report({"a.c": C}, [{"build": "sleep 60"}], [], time_budget="1s")
        self.assertEqual({case["verdict"] for case in part["cases"]}, {"not_run"})

    @unittest.skipUnless(os.geteuid() == 0, "only root can build as another user")
    def test_the_user_builds_and_runs(self):
        self.assert_accepted({"a.c": C}, options=["--user", "nobody"])
        self.assert_accepted({"a.py": PYTHON}, options=["--user", "nobody"],
                             build='test "$(id -un)" = nobody')

    def test_the_driver_runs_in_place_of_the_students_main(self):
        write(self.root, {"drivers/grade.c": USES_ANSWER, "drivers/answer.h": ANSWER_H})
        program = self.assert_accepted(
            {"main.c": C + BROKEN, "src/answer.h": BROKEN,
             "src/answer.c": ANSWER_C + "int main(void) { return 1; }"}, include="drivers")
        self.assertEqual(program, "C, starting in the course's grade.c, with src/answer.c")

    def test_a_java_driver_follows_the_students_classes_into_their_package(self):
        write(self.root, {
            "drivers/Given.java": 'class Given { static String end = "ty"; }',
            "drivers/Grade.java": """public class Grade { public static void main(String[] args) {
                System.out.println(Pile.top() + Heap.top()); } }"""})
        files = {
            "src/hw/Pile.java": 'package hw; class Pile { static String top() { return "emp"; } }',
            "src/hw/Heap.java":
                "package hw; class Heap { static String top() { return Given.end; } }"}
        self.assert_accepted(files, include="drivers")
        files["src/hw/Heap.java"] = "class Heap {}"
        self.assert_refused(files, "compile_error", "Heap.java and src/hw/Pile.java",
                            "one package", include="drivers")

    def test_only_the_students_language_is_laid(self):
        write(self.root, {"drivers/c/grade.c": USES_ANSWER, "drivers/python/grade.py":
                          "import os, answer\nassert not os.path.exists('grade.c')\nanswer.say()"})
        self.assert_accepted({"answer.c": ANSWER_C, "answer.h": ANSWER_H}, include="drivers")
        self.assert_accepted({"src/answer.py": "def say(): print('empty')"}, include="drivers")

    def test_an_included_module_is_not_the_program(self):
        write(self.root, {"drivers/graphics.py": "def draw(): print('empty')"})
        self.assert_accepted({"a/b/draw.py": "import graphics\ngraphics.draw()",
                              "a/b/graphics.py": BROKEN}, include="drivers")

    def test_a_secret_case_is_never_laid_out(self):
        write(self.root, {"drivers/cases/secret.in": "1\npop\n"})
        [part] = self.report({"a.py": PYTHON},
                             [{"include": "drivers", "add_cases": "drivers/cases"}], [])
        self.assertEqual(part["cases"][0]["verdict"], "grader_error")
        self.assertIn("cases/secret.in", part["cases"][0]["message"])

    def test_parts_share_compiling_and_fail_alone(self):
        log = self.root / "log"
        write(self.root, {
            "one/one.c": USES_ANSWER, "two/two.c": USES_ANSWER,
            "three/three.c": USES_ANSWER.replace("answer()", "answer(3)"),
            "bin/gcc":
                f'#!/bin/sh\necho "$@" >> {log}\nexec {shutil.which("gcc", path=PATH)} "$@"'})
        (self.root / "bin/gcc").chmod(0o755)
        parts = [{"name": f"p{n}", "include": folder}
                 for n, folder in enumerate(["one", "three", "two", "one"])]
        report = self.report({"answer.c": ANSWER_C, "answer.h": ANSWER_H}, parts, [],
                             f"{self.root}/bin:{PATH}")
        self.assertEqual([part["cases"][0]["verdict"] == "compile_error" for part in report],
                         [False, True, False, False])
        self.assertIn("too many arguments", report[1]["build_log"])
        self.assertEqual([log.read_text().count(word) for word in ("answer.c", "a.out")], [1, 2])


class Forbidding(SubmissionTestCase):
    def test_a_forbidden_text_is_named_with_its_line(self):
        self.assert_refused({"a.c": USES_ANSWER,
                             "answer.h": '/* a\nb */ char *u = "//", q = \'"\'; qsort'},
                            "forbidden", "line 2 of answer.h", "qsort", forbid=["qsort"])
        self.assert_refused({"a.py": "x = '#'; import heapq"}, "forbidden", forbid=["heapq"])

    def test_comments_and_other_files_do_not_count(self):
        self.assert_accepted({"a.c": "// qsort\n/* qsort */\n" + C, "test.c": C + "qsort"},
                             forbid=["qsort"])
        self.assert_accepted({"a.py": '"""No\nheapq."""\n# heapq\n' + PYTHON}, forbid=["heapq"])

    def test_the_instructors_files_do_not_count(self):
        write(self.root, {"drivers/main.py": "import heapq, a"})
        self.assert_accepted({"a.py": PYTHON}, include="drivers", forbid=["heapq"])

    def test_a_file_that_only_the_linker_finds_counts(self):
        self.assert_refused({"a.c": USES_ANSWER, "answer.h": ANSWER_H, "b.c": ANSWER_C + "int qs;"},
                            "forbidden", "b.c", forbid=["qs"])


class Sanitizing(SubmissionTestCase):
    def program(self, ending):
        return {"tree.c": "#include <stdio.h>\n#include <stdlib.h>\n#include <unistd.h>\n"
                "int main(int count, char **words) {\n"
                "    char *volatile root = malloc(8);\n"
                f'    puts("empty"); fflush(stdout); {ending}\n}}\n'}

    def test_a_leak_is_found_however_the_program_ends(self):
        for ending in ("return 0;", "exit(0);", "_exit(0);"):
            self.assert_refused(self.program(ending), "crashed", "tree.c:5", sanitize=True)
        self.assert_accepted(self.program("free(root); _exit(0);"), sanitize=True)

    def test_a_crash_names_its_line_in_a_part_that_is_not_sanitized(self):
        part = self.assert_refused(self.program("root = words[2]; *root = 1;"), "crashed")
        self.assertRegex(part["example"]["message"], "null pointer .* at tree.c:6;")
        self.assertNotIn("Sanitizer", part["program"])

    def test_a_crash_keeps_its_message_where_the_sanitizer_knows_no_more(self):
        for ending in ("abort();", "\n#ifndef __SANITIZE_ADDRESS__\nabort();\n#endif"):
            part = self.assert_refused(self.program(ending), "crashed")
            self.assertIn("signal 6", part["example"]["message"])

    def test_undefined_behavior_counts_unless_only_addresses_are_asked_for(self):
        overflow = self.program('free(root); fprintf(stderr, "%d", 2147483647 + count);')
        self.assert_refused(overflow, "crashed", "tree.c:6", sanitize=True)
        self.assert_accepted(overflow, options=["--sanitize", "address"])
