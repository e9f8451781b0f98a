/* Checks the options, has the submission judged, and writes the report. */
#include "grader/commands/grade.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/seed.h"
#include "grader/commands/chosen_assignment.h"
#include "grader/commands/options.h"
#include "grader/commands/saved_failures.h"
#include "grader/files/report_file.h"
#include "grader/judging/judging.h"
#include "grader/process/shell_words.h"
#include "grader/process/stop.h"

typedef struct {
    const grade_options *given;
    operands others;
    chosen_assignment chosen;
    const run_as_user *user; /* NULL without --user */
    pz_text seed;
    report_file destination;
    grading results;
    pz_text rerun_start, rerun_seed, report;
    pz_status saving; /* of failures */
    pz_error saving_error;
} grader;

static pz_status choose_assignment(grader *self, pz_error *error) {
    const grade_options *given = self->given;
    pz_status status = chosen_assignment_open(&self->chosen, self->others.subject, error);
    if (status != PZ_OK) {
        return status;
    }
    options_override(given, &self->chosen.task, self->chosen.parts);
    return given->only_case ? chosen_assignment_keep_case(&self->chosen, given->only_case, error)
                            : PZ_OK;
}

static pz_status check_program(const grader *self, pz_error *error) {
    const char *submission = self->given->submission;
    if (!submission == !self->others.command[0]) {
        return pz_fail(error, PZ_INVALID, "%s",
                       submission ? "give --submission or a command after --, but not both"
                                  : "give the command after --, like: -- python3 main.py; or "
                                    "give --submission PATH");
    }
    if (!submission && self->given->sanitizes_addresses) {
        return pz_fail(error, PZ_INVALID, "--sanitize needs --submission, which it builds");
    }
    if (submission && access(submission, R_OK) != 0) {
        return pz_fail(error, PZ_INVALID, "--submission %.120s: %s", submission, strerror(errno));
    }
    return PZ_OK;
}

/* The practice seed needs no student, so that anyone can run an example again. */
static pz_status mix_in_student(grader *self, pz_error *error) {
    if (self->chosen.task.seed != SEED_PER_STUDENT) {
        return PZ_OK;
    }
    if (self->given->student) {
        seed_add_student(&self->seed, pz_span_of(self->given->student));
    } else if (!pz_span_is(pz_text_span(&self->seed), PRACTICE_SEED)) {
        return pz_fail(error, PZ_INVALID, "the file says seed: per-student, so give --student ID");
    }
    return PZ_OK;
}

/* The report comes last, so that a bad option leaves an old one alone. */
static bool apply_options(grader *self, pz_error *error) {
    const grade_options *given = self->given;
    if (choose_assignment(self, error) != PZ_OK) {
        return false;
    }
    if (given->user) {
        self->user = run_as_user_find(given->user, error);
    }
    return (self->user || !given->user) &&
           options_read_seed(given, &self->chosen.task, self->user, &self->seed, error) == PZ_OK &&
           mix_in_student(self, error) == PZ_OK && check_program(self, error) == PZ_OK &&
           (!given->failures_folder ||
            saved_failures_prepare(given->failures_folder, error) == PZ_OK) &&
           report_file_open(&self->destination, given->output, self->user, error) == PZ_OK;
}

static void add_option(pz_text *out, const char *name, const char *given) {
    if (given) {
        shell_add_word(out, name);
        shell_add_word(out, given);
    }
}

static void add_limit(pz_text *out, const char *name, int64_t given, const char *unit) {
    if (given) {
        pz_text_printf(out, " %s %" PRId64 "%s", name, given, unit);
    }
}

/* No report holds the seed, so a word stands in for it. */
static void describe_rerun(grader *self) {
    const grade_options *given = self->given;
    pz_text_add(&self->rerun_start, "puzzled-grade");
    shell_add_word(&self->rerun_start, self->others.subject);
    add_option(&self->rerun_start, "--submission", given->submission);
    add_option(&self->rerun_start, "--sanitize", given->sanitizes_addresses ? "address" : NULL);
    add_limit(&self->rerun_start, "--time-limit", given->milliseconds, "ms");
    add_limit(&self->rerun_start, "--output-limit", given->output_bytes, "");
    add_limit(&self->rerun_start, "--memory-limit", given->memory_bytes, "");
    pz_text_add(&self->rerun_seed, given->seed_file ? "--seed-file" : "--seed");
    shell_add_word(&self->rerun_seed, given->seed_file ? given->seed_file : "SEED");
    add_option(&self->rerun_seed, "--student", given->student);
}

static void show_progress(void *context, const char *step) {
    (void)context;
    if (isatty(STDERR_FILENO)) {
        fprintf(stderr, "\r\033[K%s", step); /* over the last one */
    }
}

static void save_failure(void *context, const graded_case *failed, pz_span input, pz_span output) {
    grader *self = context;
    if (self->given->failures_folder && self->saving == PZ_OK) {
        self->saving = saved_failures_add(self->given->failures_folder, failed, input, output,
                                          &self->saving_error);
    }
}

static void judge(grader *self) {
    const grade_options *given = self->given;
    judging_options options = options_for_judging(given, self->user);
    options.submission = given->submission;
    options.command = given->submission ? NULL : self->others.command;
    options.rerun_start = self->rerun_start.data;
    options.rerun_seed = self->rerun_seed.data;
    options.context = self;
    options.on_progress = show_progress;
    options.on_failure = save_failure;
    judging_run(&self->results, &options);
    show_progress(self, "");
}

static int write_report(grader *self) {
    if (self->destination.stream) {
        stop_if_requested(); /* A pipe could keep us waiting for ever. */
    }
    report_write_document(self->given->format, &self->results, &self->report);
    if (self->report.failed) {
        return command_fail(EXIT_FAILURE, "too little memory for the report");
    }
    if (!report_file_finish(&self->destination, pz_text_span(&self->report))) {
        return command_fail(EXIT_FAILURE, "could not write the report: %s", strerror(errno));
    }
    const char *failure =
        self->saving != PZ_OK ? self->saving_error.message : judging_first_error(&self->results);
    return failure ? command_fail(EXIT_FAILURE, "%s", failure) : EXIT_SUCCESS;
}

static int grade(grader *self) {
    pz_error error;
    if (judging_prepare(&error) != PZ_OK) {
        return command_fail(EXIT_FAILURE, "%s", error.message);
    }
    stop_if_requested(); /* Opening a pipe could keep us waiting for ever. */
    if (!apply_options(self, &error)) {
        return command_fail(EXIT_USAGE, "%s", error.message);
    }
    stop_defer();
    describe_rerun(self);
    if (self->seed.failed || self->rerun_start.failed || self->rerun_seed.failed ||
        grading_init(&self->results, NULL, &self->chosen.task, pz_text_span(&self->seed)) !=
            PZ_OK) {
        return command_fail(EXIT_FAILURE, "too little memory to start");
    }
    judge(self);
    return write_report(self);
}

static int run(const void *values, operands others) {
    grader self = {.given = values, .others = others};
    int exit_status = grade(&self);
    grading_free(&self.results);
    chosen_assignment_free(&self.chosen);
    pz_text_free(&self.seed);
    pz_text_free(&self.rerun_start);
    pz_text_free(&self.rerun_seed);
    pz_text_free(&self.report);
    return exit_status;
}

static void finish_help(FILE *out) {
    fputs("Exits 0 whatever the score, 1 after a grader_error, and 2 for a bad option or file.\n\n"
          "Built-in assignments:\n",
          out);
    for (size_t i = 0; assignment_at(i); i++) {
        fprintf(out, "  %s\n", assignment_at(i)->name);
    }
}

const grader_command grade_command = {
    .arguments = "ASSIGNMENT --submission PATH --seed SEED [OPTION]...\n"
                 "       puzzled-grade ASSIGNMENT --seed SEED [OPTION]... -- COMMAND...",
    .about =
        "Builds the submission, or takes COMMAND, and runs it once a case, with the exercise's\n"
        "name as its last argument and the case on standard input. Then it prints a report.\n"
        "ASSIGNMENT is a built-in name, or the path of an assignment file or problem package.\n"
        "It is not a sandbox: use a container.\n",
    .options = grade_option_table,
    .values_size = sizeof(grade_options),
    .run = run,
    .finish_help = finish_help,
};
