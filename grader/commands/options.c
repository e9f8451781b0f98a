/* The grader's table of options, and the assignment and command that stand beside them. */
#include "grader/commands/options.h"

#include "core/formats/units.h"

static bool read_size(const char *text, void *out) {
    return pz_size_read(pz_span_of(text), out) && *(int64_t *)out > 0;
}

static bool read_format(const char *text, void *out) {
    const report_format *report = report_named(text);
    *(const report_format **)out = report;
    return report != NULL;
}

#define FORMATS "text, json, gradescope, prairielearn, autolab, junit or tap"

static const option_type seed_option = {"SEED", "some text", option_read_text};
static const option_type format_option = {"FORMAT", FORMATS, read_format};
static const option_type time_option = {"DURATION", "a duration above 0, like 2s or 0.5s",
                                        option_read_duration};
static const option_type size_option = {"SIZE", "a size above 0, like 8M or 512M", read_size};
static const option_type user_option = {"NAME", "a user's name", option_read_text};

static const option table[] = {
    {"seed", &seed_option, offsetof(options, seed), NULL,
     "what the cases follow from; the student's program can see a command line",
     .rival = "seed-file"},
    {"seed-file", &path_option, offsetof(options, seed_file), NULL,
     "holds the seed on one line; use this for real grading", .rival = "seed"},
    {"format", &format_option, offsetof(options, format), "text", FORMATS},
    {"output", &path_option, offsetof(options, output), NULL,
     "takes the report in place of standard output"},
    {"time-limit", &time_option, offsetof(options, limits.milliseconds), "2s",
     "for one case, by the clock"},
    {"output-limit", &size_option, offsetof(options, limits.output_bytes), "8M",
     "for one case's standard output"},
    {"memory-limit", &size_option, offsetof(options, limits.memory_bytes), "512M",
     "resident, over all the command's processes"},
    {"user", &user_option, offsetof(options, user), NULL,
     "for root: runs the command as this user, who must not reach the seed file or the report"},
    {0},
};
_Static_assert(PZ_COUNT(table) <= MAX_OPTIONS, "the parser must have room for every option");

static pz_status complete(options *out, operands others, pz_error *error) {
    if (!others.subject) {
        return pz_fail(error, PZ_INVALID, "name an assignment; --help lists them");
    }
    out->task = assignment_named(pz_span_of(others.subject));
    if (!out->task) {
        return pz_fail(error, PZ_INVALID, "there is no assignment \"%.60s\"; --help lists them",
                       others.subject);
    }
    if (!out->seed == !out->seed_file) {
        return pz_fail(error, PZ_INVALID, "give exactly one of --seed and --seed-file");
    }
    out->command = others.command;
    if (!out->command[0]) {
        return pz_fail(error, PZ_INVALID, "give the command after --, like: -- python3 main.py");
    }
    return PZ_OK;
}

options_outcome options_read(char *const *words, options *out, pz_error *error) {
    *out = (options){0};
    operands others;
    options_outcome outcome = command_line_read(table, words, out, &others, error);
    return outcome == OPTIONS_RUN && complete(out, others, error) != PZ_OK ? OPTIONS_BAD : outcome;
}

void options_print_help(FILE *out) {
    fputs("Usage: puzzled-grade ASSIGNMENT --seed SEED [OPTION]... -- COMMAND...\n"
          "Runs COMMAND once a case, with the exercise's name as its last argument and the case\n"
          "on standard input, and prints a report. It is not a sandbox: use a container.\n\n",
          out);
    command_line_describe(table, "time-limit", out);
    fputs("Exits 0 whatever the score, 1 after a grader_error, and 2 for a bad option.\n\n"
          "Assignments:\n",
          out);
    for (size_t i = 0; assignment_at(i); i++) {
        fprintf(out, "  %s\n", assignment_at(i)->name);
    }
}
