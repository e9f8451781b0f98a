/* The course platforms that `pack` writes for. */
#ifndef GRADER_PLATFORMS_H
#define GRADER_PLATFORMS_H

#include <stdbool.h>
#include <stddef.h>

#define PLATFORM_NAMES "gradescope, prairielearn, autolab or actions"

/* A file of grader/platforms/, whose @NAME@ words are filled in, and its name in the pack. */
typedef struct {
    const char *source, *name;
} platform_file;

enum { MAX_PLATFORM_FILES = 4 };

typedef struct {
    const char *name;
    int seconds;       /* after which it stops a run, unless the instructor changes that */
    const char *image; /* that the Dockerfile starts from */
    /* Where the runner, the assignment and `scripts` go within the output: a folder, or a file
     * that ends with .tar. NULL if the output is a zip of them. */
    const char *grader_path;
    bool is_read_by_students; /* so the seed goes beside the output, and not into it */
    bool builds_runner;       /* Its setup.sh can build the runner from source. */
    /* Each list ends with {0}. `settings` go at the top of the output. */
    platform_file scripts[MAX_PLATFORM_FILES], settings[MAX_PLATFORM_FILES];
    const char *advice; /* whole lines, printed after packing */
} platform;

/* NULL if there is none of that name. */
const platform *platform_named(const char *name);

#endif
