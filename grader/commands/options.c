/* The options of grading and of batch: their tables, and what both commands do with them. */
#include "grader/commands/options.h"

#include <string.h>

#include "api/base/seed.h"
#include "core/formats/units.h"
#include "grader/batch/scheduler.h"
#include "grader/files/seed_file.h"

static bool read_size(const char *text, void *out) {
    return pz_size_read(pz_span_of(text), out) && *(int64_t *)out > 0;
}

static bool read_format(const char *text, void *out) {
    const report_format *report = report_named(text);
    *(const report_format **)out = report;
    return report != NULL;
}

static bool read_feedback(const char *text, void *out) {
    bool is_full = strcmp(text, "full") == 0;
    *(feedback_level *)out = is_full ? FEEDBACK_FULL : FEEDBACK_PRACTICE;
    return is_full || strcmp(text, "practice") == 0;
}

static bool read_sanitizer(const char *text, void *out) {
    return *(bool *)out = strcmp(text, "address") == 0;
}

static bool read_jobs(const char *text, void *out) {
    int64_t *jobs = out;
    return pz_span_to_integer(pz_span_of(text), jobs) && *jobs >= 1 && *jobs <= MAX_JOBS;
}

#define FORMATS "text, json, gradescope, prairielearn, autolab, junit or tap"

static const option_type seed_option = {"SEED", "some text", option_read_text};
static const option_type format_option = {"FORMAT", FORMATS, read_format};
static const option_type time_option = {"DURATION", "a duration above 0, like 2s or 0.5s",
                                        option_read_duration};
static const option_type size_option = {"SIZE", "a size above 0, like 8M or 512M", read_size};
static const option_type user_option = {"NAME", "a user's name", option_read_text};
static const option_type submission_option = {"PATH", "the path of a folder or a file",
                                              option_read_text};
static const option_type student_option = {"ID", "some text", option_read_text};
static const option_type case_option = {"NAME", "a case's name", option_read_text};
static const option_type feedback_option = {"LEVEL", "practice or full", read_feedback};
static const option_type sanitizer_option = {"KIND", "address", read_sanitizer};
static const option_type folder_option = {"DIR", "the path of a folder", option_read_text};
static const option_type jobs_option = {"N", "a number from 1 to 256", read_jobs};
static const option_type column_option = {"HEADING", "some text", option_read_text};

/* Rows that both tables have. */
#define SEED_ROWS                                                                                  \
    {"seed",                                                                                       \
     &seed_option,                                                                                 \
     offsetof(grade_options, seed),                                                                \
     NULL,                                                                                         \
     "what the cases follow from; the student's program can see a command line",                   \
     .overruled_by = "seed-file"},                                                                 \
    {                                                                                              \
        "seed-file", &path_option, offsetof(grade_options, seed_file), NULL,                       \
            "holds the seed on one line; use this for real grading", .overruled_by = "seed"        \
    }

#define FEEDBACK_ROW                                                                               \
    {                                                                                              \
        "feedback", &feedback_option, offsetof(grade_options, feedback), NULL,                     \
            "practice or full, in place of the assignment's own"                                   \
    }

#define LIMIT_ROWS                                                                                 \
    {"time-limit",                                                                                 \
     &time_option,                                                                                 \
     offsetof(grade_options, milliseconds),                                                        \
     "2s",                                                                                         \
     "for one case, in place of a part's own: CPU time in a file, else by the clock",              \
     .leaves_fallback = true},                                                                     \
        {"time-budget", &time_option, offsetof(grade_options, time_budget), NULL,                  \
         "for the whole submission, by the clock, in place of the assignment's own"},              \
        {"output-limit",                                                                           \
         &size_option,                                                                             \
         offsetof(grade_options, output_bytes),                                                    \
         "8M",                                                                                     \
         "for one case's standard output",                                                         \
         .leaves_fallback = true},                                                                 \
        {"memory-limit",                                                                           \
         &size_option,                                                                             \
         offsetof(grade_options, memory_bytes),                                                    \
         "512M",                                                                                   \
         "resident, over all the command's processes, in place of a part's own",                   \
         .leaves_fallback = true},                                                                 \
    {                                                                                              \
        "user", &user_option, offsetof(grade_options, user), NULL,                                 \
            "for root: builds and runs as this user, who must not reach the seed file or the "     \
            "report"                                                                               \
    }

const option grade_option_table[] = {
    SEED_ROWS,
    {"student", &student_option, offsetof(grade_options, student), NULL,
     "is mixed into the seed, if the file says seed: per-student"},
    {"submission", &submission_option, offsetof(grade_options, submission), NULL,
     "the folder, source file, .zip or .tar.gz to build and grade"},
    {"format", &format_option, offsetof(grade_options, format), "text", FORMATS},
    {"output", &path_option, offsetof(grade_options, output), NULL,
     "takes the report in place of standard output"},
    {"case", &case_option, offsetof(grade_options, only_case), NULL,
     "runs only this case, like bst/one-value or bst/sample-1"},
    FEEDBACK_ROW,
    {"sanitize", &sanitizer_option, offsetof(grade_options, sanitizes_addresses), NULL,
     "address builds the submission under AddressSanitizer, and takes only C and C++"},
    {"save-failures", &folder_option, offsetof(grade_options, failures_folder), NULL,
     "takes each failed case's input, expected output and actual output"},
    LIMIT_ROWS,
    {0},
};
_Static_assert(PZ_COUNT(grade_option_table) <= MAX_OPTIONS,
               "the parser must have room for every option");

const option batch_option_table[] = {
    SEED_ROWS,
    {"csv", &path_option, offsetof(batch_options, csv), NULL,
     "takes the scores: a row a student, and a column a part"},
    {"gradebook", &path_option, offsetof(batch_options, gradebook), NULL,
     "a Canvas or Moodle export to fill in; with --csv the filled copy goes there"},
    {"column", &column_option, offsetof(batch_options, column), NULL,
     "the gradebook's column, if it does not have the assignment's name or title"},
    {"jobs", &jobs_option, offsetof(batch_options, jobs), "1",
     "how many students are graded at a time"},
    {"reports", &folder_option, offsetof(batch_options, reports), NULL,
     "takes each report, pictures of wrong answers, and index.html for the class"},
    {"format", &format_option, offsetof(grade_options, format), "text", "of the reports: " FORMATS},
    FEEDBACK_ROW,
    LIMIT_ROWS,
    {0},
};

/* A part that names its languages keeps them, and one that has `sanitize` keeps UBSan. */
static void sanitize_addresses(program_rules *rules) {
    static const char *const languages[] = {"c", "c++", NULL};
    rules->languages = rules->languages ? rules->languages : languages;
    rules->allows_undefined_behavior = !rules->sanitize;
    rules->sanitize = true;
}

void options_override(const grade_options *given, assignment *task, assignment_part *parts) {
    task->time_budget = given->time_budget ? given->time_budget : task->time_budget;
    for (assignment_part *part = parts; part->exercise; part++) {
        part->feedback = given->feedback ? given->feedback : part->feedback;
        if (given->sanitizes_addresses) {
            sanitize_addresses(&part->program);
        }
    }
}

judging_options options_for_judging(const grade_options *given, const run_as_user *user) {
    return (judging_options){.user = user,
                             .milliseconds = given->milliseconds,
                             .output_bytes = given->output_bytes,
                             .memory_bytes = given->memory_bytes};
}

pz_status options_read_seed(const grade_options *given, const assignment *task,
                            const run_as_user *user, pz_text *seed, pz_error *error) {
    if (!given->seed && !given->seed_file && task->seed == SEED_PRACTICE) {
        pz_text_add(seed, PRACTICE_SEED);
    } else if (!given->seed == !given->seed_file) {
        return pz_fail(error, PZ_INVALID, "give exactly one of --seed and --seed-file");
    } else if (given->seed) {
        pz_text_add(seed, given->seed);
    } else if (seed_file_read(given->seed_file, user, seed, error) != PZ_OK) {
        return PZ_INVALID;
    }
    if (seed->size > MAX_SEED_SIZE || !pz_span_is_text(pz_text_span(seed))) {
        return pz_fail(error, PZ_INVALID, "%s must give UTF-8 text of at most %d bytes",
                       given->seed ? "--seed" : "--seed-file", MAX_SEED_SIZE);
    }
    return PZ_OK;
}
