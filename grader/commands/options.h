/* The options of the command that grades. */
#ifndef GRADER_OPTIONS_H
#define GRADER_OPTIONS_H

#include "api/grading/reports.h"
#include "cli/command_line.h"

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

extern const option grade_option_table[];

#endif
