/* The table of platforms, which docs/platforms.md describes. A new platform is a row. */
#include "grader/platforms/platforms.h"

#include <string.h>

#include "core/base/memory.h"

static const platform platforms[] = {
    {
        "gradescope",
        .seconds = 600,
        .builds_runner = true,
        .scripts = {{"gradescope/setup.sh", "setup.sh"},
                    {"gradescope/run_autograder.sh", "run_autograder"}},
        .advice = "Upload it as the autograder. It holds the seed, so keep it from students.\n",
    },
    {
        "prairielearn",
        .seconds = 30,
        .image = "prairielearn/grader-c",
        .grader_path = "tests",
        .scripts = {{"prairielearn/run.sh", "run.sh"}},
        .settings = {{"prairielearn/info.json", "info.json"},
                     {"prairielearn/question.html", "question.html"},
                     {"Dockerfile.in", "Dockerfile"}},
        .advice = "Put it into questions/. It holds the seed, so keep it from students.\n"
                  "If the image in info.json lacks a compiler, build the Dockerfile.\n",
    },
    {
        "autolab",
        .seconds = 180,
        .image = "autograding_image",
        .grader_path = "autograde.tar",
        .scripts = {{"autolab/run.sh", "run.sh"}},
        .settings = {{"autolab/autograde-Makefile", "autograde-Makefile"},
                     {"autolab/student.rb", "student.rb"},
                     {"Dockerfile.in", "Dockerfile"}},
        .advice = "Upload autograde.tar, which holds the seed, and autograde-Makefile. Make a\n"
                  "problem named as each part. If the image lacks a compiler, build the\n"
                  "Dockerfile. A student's program runs as the grader's user there, so it can\n"
                  "read your own cases and their answers.\n",
    },
    {
        "actions",
        .seconds = 600,
        .grader_path = ".github/puzzled",
        .is_read_by_students = true,
        .scripts = {{"actions/setup.sh", "setup.sh"}, {"actions/run.sh", "run.sh"}},
        .settings = {{"actions/classroom.yml", ".github/workflows/classroom.yml"}},
        .advice = "Copy its .github into the students' repository. They can read all of it, with\n"
                  "your own cases and their answers, and can change the workflow.\n",
    },
};

const platform *platform_named(const char *name) {
    for (size_t i = 0; i < PZ_COUNT(platforms); i++) {
        if (strcmp(platforms[i].name, name) == 0) {
            return &platforms[i];
        }
    }
    return NULL;
}
