/* puzzled-grade: runs a student's command on each case of an assignment, and writes the report. */
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "api/base/seed.h"
#include "grader/commands/files.h"
#include "grader/commands/options.h"
#include "grader/process/process_tree.h"
#include "grader/process/run.h"

enum { EXIT_USAGE = 2 };

typedef struct {
    options chosen;
    const run_as_user *student; /* NULL without --user */
    pz_text seed;
    report_file destination;
    grading results;
    char **words; /* the command, an exercise's name and NULL */
    size_t name_at;
    pz_text input, report;
    run_result run;
} grader;

static int report_failure(const char *message, int exit_status) {
    fprintf(stderr, "puzzled-grade: %s\n", message);
    return exit_status;
}

static int report_errno(const char *what) {
    fprintf(stderr, "puzzled-grade: could not %s: %s\n", what, strerror(errno));
    return EXIT_FAILURE;
}

/* Undoes two things that a parent may have left us: SIGCHLD ignored, which discards exit statuses,
 * and a closed standard stream, whose number the next file would take. */
static void prepare_process(void) {
    signal(SIGCHLD, SIG_DFL);
    int descriptor;
    do {
        descriptor = open("/dev/null", O_RDONLY);
    } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0) {
        close(descriptor);
    }
}

static pz_status read_seed(grader *self, pz_error *error) {
    const options *chosen = &self->chosen;
    if (chosen->seed) {
        pz_text_add(&self->seed, chosen->seed);
    } else if (seed_file_read(chosen->seed_file, self->student, &self->seed, error) != PZ_OK) {
        return PZ_INVALID;
    }
    if (self->seed.size > MAX_SEED_SIZE || !pz_span_is_text(pz_text_span(&self->seed))) {
        return pz_fail(error, PZ_INVALID, "%s must give UTF-8 text of at most %d bytes",
                       chosen->seed ? "--seed" : "--seed-file", MAX_SEED_SIZE);
    }
    return PZ_OK;
}

/* The report comes last, so that a bad option leaves an old one alone. */
static bool apply_options(grader *self, pz_error *error) {
    if (self->chosen.user) {
        self->student = run_as_user_find(self->chosen.user, error);
    }
    return (self->student || !self->chosen.user) && read_seed(self, error) == PZ_OK &&
           report_file_open(&self->destination, self->chosen.output, self->student, error) == PZ_OK;
}

static bool copy_command(grader *self) {
    while (self->chosen.command[self->name_at]) {
        self->name_at++;
    }
    self->words = pz_allocate(NULL, self->name_at + 2, sizeof(char *));
    if (self->words) {
        memcpy(self->words, self->chosen.command, self->name_at * sizeof(char *));
    }
    return self->words != NULL;
}

static void grade_case(grader *self, size_t index) {
    graded_case *each = &self->results.cases[index];
    pz_text_clear(&self->input);
    self->words[self->name_at] = (char *)each->exercise->name; /* exec leaves it unchanged */
    pz_status status = grading_input(&self->results, index, &self->input);
    pz_span input = pz_text_span(&self->input);
    run_request request = {self->words, .user = self->student, .input = input,
                           .limits = self->chosen.limits};
    if (status == PZ_OK && run_command(&request, &self->run)) {
        status = grading_check(&self->results, index, input, pz_text_span(&self->run.output));
    } else {
        each->judgement = self->run.judgement;
    }
    if (status != PZ_OK) {
        pz_judge(&each->judgement, PZ_GRADER_ERROR, "the grader ran out of memory");
    }
}

/* Returns the message of the first grader_error, or NULL. */
static const char *grade_cases(grader *self) {
    static const char erase_line[] = "\r\033[K";
    bool shows_progress = isatty(STDERR_FILENO);
    const char *failure = NULL;
    for (size_t i = 0; i < self->results.count; i++) {
        const graded_case *each = &self->results.cases[i];
        if (shows_progress) {
            fprintf(stderr, "%scase %zu of %zu: %s", erase_line, i + 1, self->results.count,
                    each->name);
        }
        grade_case(self, i);
        if (!failure && each->judgement.verdict == PZ_GRADER_ERROR) {
            failure = each->judgement.message;
        }
    }
    if (shows_progress) {
        fputs(erase_line, stderr);
    }
    return failure;
}

static int grade(grader *self) {
    pz_error error;
    prepare_process();
    if (!apply_options(self, &error)) {
        return report_failure(error.message, EXIT_USAGE);
    }
    if (!process_tree_prepare()) {
        return report_errno("start a process to watch the command");
    }
    if (sodium_init() < 0 || self->seed.failed || !copy_command(self) ||
        grading_init(&self->results, NULL, self->chosen.task, pz_text_span(&self->seed)) != PZ_OK) {
        return report_failure("too little memory to start", EXIT_FAILURE);
    }
    const char *failure = grade_cases(self);
    report_write_document(self->chosen.format, &self->results, &self->report);
    if (self->report.failed) {
        return report_failure("too little memory for the report", EXIT_FAILURE);
    }
    if (!report_file_finish(&self->destination, pz_text_span(&self->report))) {
        return report_errno("write the report");
    }
    return failure ? report_failure(failure, EXIT_FAILURE) : EXIT_SUCCESS;
}

int main(int count, char **words) {
    grader self = {0};
    pz_error error;
    switch (options_read(words + (count > 0), &self.chosen, &error)) {
    case OPTIONS_HELP:
        options_print_help(stdout);
        return EXIT_SUCCESS;
    case OPTIONS_VERSION:
        puts("puzzled-grade " PUZZLED_VERSION);
        return EXIT_SUCCESS;
    case OPTIONS_BAD:
        return report_failure(error.message, EXIT_USAGE);
    case OPTIONS_RUN:
        break;
    }
    int exit_status = grade(&self);
    grading_free(&self.results);
    pz_free(NULL, self.words);
    pz_text_free(&self.seed);
    pz_text_free(&self.input);
    run_result_free(&self.run);
    pz_text_free(&self.report);
    return exit_status;
}
