"""The scale cases fail a program whose only fault is its data structure."""

import json
import subprocess

from tests.grader.runner import RUNNER
from tests.grader.submissions import SubmissionTestCase, write

WRONG_STRUCTURES = RUNNER.parent / "bench/scale"
FIXED_QUEUE = r"""#include <stdio.h>
enum { SLOTS = 10000 };
static int rows[SLOTS], columns[SLOTS], first, end;
int main(void) {
    char word[16];
    for (scanf("%15s", word); scanf("%15s", word) == 1;) {
        if (*word == 'e') scanf("%d %d", rows + end % SLOTS, columns + end % SLOTS), end++;
        else if (*word == 'i') puts(first == end ? "true" : "false");
        else if (first == end) puts("empty");
        else printf("%d %d\n", rows[first % SLOTS], columns[first % SLOTS]), first += *word == 'd';
    }
}
"""


class Structures(SubmissionTestCase):
    def verify(self, part, files):
        """Unlike grading, verify stops at the first failure and looks for no example."""
        write(self.root, {"a.yaml": json.dumps({"parts": [part]}), **files})
        return subprocess.check_output([RUNNER, "verify", self.root / "a.yaml"], text=True)

    def test_a_list_a_copy_and_a_scan_exceed_a_limit_that_is_enough_for_python(self):
        """These programs know only the scale case. `make bench` holds them to the default limit."""
        for exercise, case in [("bst", "scale-many-values"), ("stack", "scale-many-pairs"),
                               ("quadtree", "scale-many-queries")]:
            [listed] = self.report({}, [{"exercise": exercise}], [])
            others = {each["name"].split("/")[1] for each in listed["cases"]} - {case}
            part = {"exercise": exercise, "skip": sorted(others), "time_limit": "1s",
                    "run": str(WRONG_STRUCTURES)}
            self.assertIn(f"time_limit on {exercise}/{case}",
                          self.verify(part, {"submissions/time_limit_exceeded/a.txt": ""}))

    def test_a_queue_of_fixed_slots_first_fails_on_the_scale_case(self):
        self.assertIn("wrong_answer on queue/scale-many-pairs", self.verify(
            {"exercise": "queue"}, {"submissions/wrong_answer/a.c": FIXED_QUEUE}))
