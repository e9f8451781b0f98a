/* The options of the commands that grade. */
#ifndef GRADER_OPTIONS_H
#define GRADER_OPTIONS_H

#include "api/grading/reports.h"
#include "cli/command_line.h"
#include "grader/judging/options.h"

/* The strings belong to the command line or the environment. What is not given is zero. */
typedef struct {
    const char *submission;
    const char *seed, *seed_file, *student;
    const report_format *format;
    const char *output;
    const char *only_case;
    feedback_level feedback;
    bool sanitizes_addresses;
    const char *failures_folder;
    int64_t milliseconds, output_bytes, memory_bytes;
    int64_t time_budget;
    const char *user;
} grade_options;

typedef struct {
    grade_options grading; /* first, so that a row can stand in both tables */
    const char *csv, *gradebook, *column, *reports;
    int64_t jobs;
} batch_options;

extern const option grade_option_table[], batch_option_table[];

/* Those that bear on the assignment: --time-budget, --feedback and --sanitize. `parts` are its own.
 */
void options_override(const grade_options *given, assignment *task, assignment_part *parts);

/* Those that bear on each run: the limits, and `user`, which may be NULL. */
judging_options options_for_judging(const grade_options *given, const run_as_user *user);

/* Appends the course's seed. `user`, if not NULL, must not be able to read its file. */
pz_status options_read_seed(const grade_options *given, const assignment *task,
                            const run_as_user *user, pz_text *seed, pz_error *error);

#endif
