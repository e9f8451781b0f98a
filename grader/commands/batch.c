/* Checks all that it can before the first student, has the class graded, and writes the scores. */
#include "grader/commands/batch.h"

#include <errno.h>
#include <inttypes.h>
#include <sodium.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "grader/batch/class_page.h"
#include "grader/batch/gradebook.h"
#include "grader/batch/scheduler.h"
#include "grader/batch/scores_csv.h"
#include "grader/commands/chosen_assignment.h"
#include "grader/commands/options.h"
#include "grader/files/plain_files.h"
#include "grader/files/report_file.h"
#include "grader/submission/files/paths.h"

typedef struct {
    const batch_options *given;
    chosen_assignment chosen;
    class_run run;
    gradebook *book; /* NULL without --gradebook */
    const char *scores_path;
    report_file scores;
    pz_text seed, book_text, document, remarks;
} batch;

static pz_status check_words(const batch_options *given, operands others, pz_error *error) {
    if (!others.subject || !others.second || others.command[0]) {
        return pz_fail(error, PZ_INVALID,
                       "give an assignment and a folder, like: batch week-1.yaml submissions");
    }
    if (given->column && !given->gradebook) {
        return pz_fail(error, PZ_INVALID, "--column needs --gradebook");
    }
    return given->csv || given->gradebook ? PZ_OK
                                          : pz_fail(error, PZ_INVALID, "give --csv or --gradebook");
}

static pz_status choose_cases(batch *self, pz_error *error) {
    const grade_options *given = &self->given->grading;
    const assignment *task = &self->chosen.task;
    if (chosen_assignment_open(&self->chosen, self->run.file, error) != PZ_OK) {
        return PZ_INVALID;
    }
    options_override(given, &self->chosen.task, self->chosen.parts);
    const run_as_user *user = given->user ? run_as_user_find(given->user, error) : NULL;
    if ((given->user && !user) ||
        options_read_seed(given, task, user, &self->seed, error) != PZ_OK) {
        return PZ_INVALID;
    }
    self->run.limits = options_for_judging(given, user);
    return grading_init(&self->run.blank, NULL, task, pz_text_span(&self->seed)) == PZ_OK
               ? PZ_OK
               : pz_fail(error, PZ_NO_MEMORY, "too little memory to start");
}

static pz_status read_gradebook(batch *self, pz_error *error) {
    const char *path = self->given->gradebook;
    pz_error cause;
    if (!path) {
        return PZ_OK;
    }
    if (!file_read(path, (size_t)MAX_GRADEBOOK_MIB << 20, &self->book_text)) {
        pz_fail(&cause, PZ_INVALID, "%s", strerror(errno));
    } else if (gradebook_read(&self->run.memory, pz_text_span(&self->book_text), &self->chosen.task,
                              self->given->column, &self->book, &cause) == PZ_OK) {
        return PZ_OK;
    }
    return pz_fail(error, PZ_INVALID, "--gradebook %.60s: %s", path, cause.message);
}

/* An instructor may keep the command's own files among the submissions. */
static pz_status read_roster(batch *self, const char *folder, pz_error *error) {
    const batch_options *given = self->given;
    const char *paths[] = {given->csv, given->gradebook, given->reports, given->grading.seed_file,
                           self->chosen.file ? self->run.file : NULL};
    word_list ours = {0};
    for (size_t i = 0; i < PZ_COUNT(paths); i++) {
        words_add(&self->run.memory, &ours, paths[i] ? paths[i] : "");
    }
    return roster_read(&self->run.memory, folder, ours.items ? ours.items : WORDS(""),
                       &self->run.class, error);
}

/* For its owner alone, since it will hold scores and secret cases. */
static pz_status make_private_folder(const batch *self, const char *flag, const char *path,
                                     pz_error *error) {
    const run_as_user *user = self->run.limits.user;
    if (user && check_out_of_reach(flag, path, user, error) != PZ_OK) {
        return PZ_INVALID;
    }
    if ((mkdir(path, S_IRWXU) != 0 && errno != EEXIST) || access(path, W_OK) != 0) {
        return pz_fail(error, PZ_INVALID, "--%s: %.120s: %s", flag, path, strerror(errno));
    }
    if (user && run_as_user_can_access(user, path, R_OK)) {
        return pz_fail(error, PZ_INVALID,
                       "--%s: --user can read %.120s; give it to root, and chmod 700 it", flag,
                       path);
    }
    return PZ_OK;
}

static pz_status prepare_outputs(batch *self, pz_error *error) {
    class_run *run = &self->run;
    const char *flag = self->given->csv ? "csv" : "gradebook", *path = self->scores_path;
    if ((run->limits.user && check_out_of_reach(flag, path, run->limits.user, error) != PZ_OK) ||
        report_file_open_for(&self->scores, flag, path, error) != PZ_OK) {
        return PZ_INVALID;
    }
    if (run->reports) {
        run->results = in_reports(run, ".results");
        return make_private_folder(self, "reports", run->reports, error) == PZ_OK
                   ? make_private_folder(self, "reports", run->results, error)
                   : PZ_INVALID;
    }
    if (self->scores.stream) {
        return pz_fail(error, PZ_INVALID,
                       "--%s is no plain file to keep results beside, so give --reports too", flag);
    }
    run->results = scratch_printf(&run->memory, "%s.%s.results", path_folder(&run->memory, path),
                                  path_name(path));
    return make_private_folder(self, flag, run->results, error);
}

/* Every option that can change a score or a report. */
static const char *describe_settings(batch *self) {
    const grade_options *given = &self->given->grading;
    return scratch_printf(
        &self->run.memory, "%s %d %" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 " %s:%s",
        given->format->name, (int)given->feedback, given->milliseconds, given->output_bytes,
        given->memory_bytes, given->time_budget, given->user ? given->user : "", self->seed.data);
}

static bool write_scores(batch *self) {
    if (self->book) {
        gradebook_fill(self->book, &self->run.class, &self->document, &self->remarks);
    } else {
        scores_csv_write(&self->chosen.task, &self->run.class, &self->document);
    }
    return !self->document.failed && !self->run.memory.failed &&
           report_file_finish(&self->scores, pz_text_span(&self->document));
}

static bool write_page(batch *self) {
    pz_text_clear(&self->document);
    class_page_write(&self->run, &self->document);
    return !self->document.failed && !self->run.memory.failed &&
           file_replace(in_reports(&self->run, "index.html"), pz_text_span(&self->document),
                        S_IRUSR | S_IWUSR);
}

static int summarize(batch *self, size_t graded) {
    const roster *class = &self->run.class;
    int exit_status = EXIT_SUCCESS;
    fprintf(stderr, "%zu graded, %zu unchanged. The scores are in %s.\n%s", graded,
            class->count - graded, self->scores_path, self->remarks.size ? self->remarks.data : "");
    for (const student *one = class->students; one < class->students + class->count; one++) {
        if (!one->has_score) {
            exit_status = command_fail(EXIT_FAILURE, "%s has no score: %s",
                                       student_shown(&self->run.memory, one), one->note);
        }
    }
    return exit_status;
}

static int grade_class(batch *self, operands others) {
    pz_error error;
    if (sodium_init() < 0) {
        return command_fail(EXIT_FAILURE, "could not start libsodium");
    }
    if (check_words(self->given, others, &error) != PZ_OK || choose_cases(self, &error) != PZ_OK ||
        read_gradebook(self, &error) != PZ_OK ||
        read_roster(self, others.second, &error) != PZ_OK ||
        prepare_outputs(self, &error) != PZ_OK) {
        return command_fail(EXIT_USAGE, "%s", error.message);
    }
    class_run *run = &self->run;
    run->fingerprint = fingerprint_of_run(&self->chosen.task, run->file, describe_settings(self));
    if (run->memory.failed) {
        return command_fail(EXIT_FAILURE, "too little memory to start");
    }
    size_t graded = scheduler_run(run, (size_t)self->given->jobs);
    if (!write_scores(self)) {
        return command_fail(EXIT_FAILURE, "could not write the scores: %s", strerror(errno));
    }
    if (run->reports && !write_page(self)) {
        return command_fail(EXIT_FAILURE, "could not write index.html: %s", strerror(errno));
    }
    return summarize(self, graded);
}

static int run(const void *values, operands others) {
    const batch_options *given = values;
    batch self = {
        .given = given,
        .run = {.file = others.subject, .reports = given->reports, .format = given->grading.format},
        .scores_path = given->csv ? given->csv : given->gradebook,
    };
    int exit_status = grade_class(&self, others);
    grading_free(&self.run.blank);
    scratch_free(&self.run.memory);
    chosen_assignment_free(&self.chosen);
    pz_text_free(&self.seed);
    pz_text_free(&self.book_text);
    pz_text_free(&self.document);
    pz_text_free(&self.remarks);
    return exit_status;
}

static void finish_help(FILE *out) {
    fputs("Exits 0 whatever the scores, 1 if a student has none, and 2 for a bad option or file.\n",
          out);
}

const grader_command batch_command = {
    .name = "batch",
    .arguments = "ASSIGNMENT FOLDER --csv FILE --seed-file FILE [OPTION]...",
    .summary = "grades a folder of submissions into a CSV file or a gradebook",
    .about = "Grades each folder, file and archive in FOLDER, named for its student or as Canvas\n"
             "and Moodle name their downloads. A second run grades only what changed, or what an\n"
             "interrupted one left. It is not a sandbox: use a container.\n",
    .options = batch_option_table,
    .values_size = sizeof(batch_options),
    .takes_second_operand = true,
    .run = run,
    .finish_help = finish_help,
};
