/* A problem package in the Kattis format, as course/packages/ reads it into memory. Paths are
 * absolute, and lists of words end with NULL. */
#ifndef API_GRADING_PACKAGES_PACKAGE_H
#define API_GRADING_PACKAGES_PACKAGE_H

#include "core/exercises/exercise.h"

typedef struct {
    const char *name; /* its path within data/secret, less the ending; or sample-1 and so on */
    const char *input_path, *answer_path;
    pz_span input, answer;              /* each ends in an uncounted NUL */
    const char *const *validator_flags; /* never NULL */
} package_case;

/* Times are in milliseconds, and sizes in bytes. */
typedef struct {
    int64_t time, memory, output; /* for a student's program; 0 where the package gives none */
    int64_t validation_time, validation_memory, validation_output;
    /* The format derives a time limit: the slowest right solution's time by this factor, rounded up
     * to a multiple of the resolution. */
    double time_factor;
    int64_t time_resolution;
} package_limits;

typedef struct {
    /* Stands in for a built-in exercise, with a name, a title, the samples' inputs, and the
     * statement if that is in Markdown. It has no cases, and can neither solve nor check. */
    pz_exercise exercise;
    const char *folder;
    const char *statement_path;          /* Markdown, LaTeX or PDF; NULL if it has none */
    const package_case *samples, *cases; /* each ends with {0} */
    const char *const
        *validators;     /* files or folders, which must all accept; NULL for the default */
    bool is_interactive; /* so it has one validator, which talks with the program */
    package_limits limits;
    const char *const *languages; /* by our names; NULL for all */
    const char *include;          /* its include/, or NULL */
    const char *const *constants; /* a name, its value, the next name...; or NULL */
    /* NULL, or why nothing can be judged, such as a missing answer. It names the file. */
    const char *fault;
} problem_package;

#endif
