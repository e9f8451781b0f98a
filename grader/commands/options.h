/* The command line of puzzled-grade. */
#ifndef GRADER_OPTIONS_H
#define GRADER_OPTIONS_H

#include "api/grading/reports.h"
#include "cli/command_line.h"
#include "grader/process/run.h"

/* The strings belong to the command line or the environment. Those not given are NULL. */
typedef struct {
    const assignment *task;
    const char *seed, *seed_file; /* exactly one is set */
    const report_format *format;
    const char *output;
    run_limits limits;
    const char *user;
    char *const *command; /* at least one word, and then NULL */
} options;

/* As `command_line_read`. */
options_outcome options_read(char *const *words, options *out, pz_error *error);

void options_print_help(FILE *out);

#endif
