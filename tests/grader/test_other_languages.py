"""Haskell, JavaScript, Rust and Go, each with its real compiler."""

from tests.grader.submissions import SubmissionTestCase


class OtherLanguages(SubmissionTestCase):
    def check(self, files, helper):
        """The helper's file says "empty", and has the word "banned" in a comment."""
        self.assertIn(helper, self.assert_accepted(files, forbid=["banned"]))
        self.assert_refused(files, "forbidden", helper, forbid=['"empty"'])
        start = next(iter(files))
        part = self.assert_refused({**files, start: files[start] + "\n)("}, "compile_error")
        self.assertIn(start, part["build_log"])

    def test_haskell(self):
        self.check({
            "Solve.hs": "module Solve where\nimport Lib.Answer\nmain :: IO ()\nmain = putStrLn it'",
            "Lib/Answer.hs":
                "module Lib.Answer where\n{- {- -} banned -}\nit' = \"empty\" -- banned",
            "Tests.hs": "main = broken"}, "Lib/Answer.hs")

    def test_javascript(self):
        self.check({"solve.js": "console.log(require('./answer'));",
                    "answer.js": 'module.exports = "empty"; // banned',
                    "node_modules/x/main.js": ")("}, "answer.js")

    def test_rust(self):
        self.check({"src/main.rs": 'mod answer;\nfn main() { println!("{}", answer::it()); }',
                    "src/answer.rs": "pub fn it() -> &'static str { \"empty\" } /* /* */ banned */",
                    "Cargo.toml": ""}, "src/answer.rs")

    def test_go(self):
        self.check({"solve.go": 'package main\nimport "fmt"\nfunc main() { fmt.Println(it()) }',
                    "answer.go": 'package main\nfunc it() string { return "empty" } // banned',
                    "answer_test.go": "broken"}, "answer.go")
