/* Checks that an assignment's cases can be solved, and that its solutions get their verdicts. */
#include "grader/commands/verify.h"

#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "grader/commands/chosen_assignment.h"
#include "grader/commands/verify_notes.h"
#include "grader/judging/judging.h"
#include "grader/judging/part_runner.h"
#include "grader/process/stop.h"

/* Sets of verdicts, a bit each. */
enum {
    RIGHT = 1 << PZ_ACCEPTED,
    WRONG = 1 << PZ_WRONG_ANSWER | 1 << PZ_MALFORMED_OUTPUT,
    SLOW = 1 << PZ_TIME_LIMIT,
    BROKEN = 1 << PZ_CRASHED | 1 << PZ_MEMORY_LIMIT | 1 << PZ_OUTPUT_LIMIT,
};

/* A right solution that is too slow is timed again at this many times the limit. */
enum { RETIMING_FACTOR = 10 };

/* A folder of submissions/, and what it promises of the solutions in it. */
typedef struct {
    const char *folder;
    int wanted;    /* one case must get one of these; 0 for a right solution */
    int tolerated; /* what the cases before that one may get */
} expectation;

static const expectation expectations[] = {
    {"accepted", 0, RIGHT},
    {"wrong_answer", WRONG, RIGHT},
    {"time_limit_exceeded", SLOW, RIGHT | WRONG},
    {"run_time_error", BROKEN, RIGHT | WRONG | SLOW},
};

typedef struct {
    chosen_assignment chosen;
    assignment_part *tried_parts; /* room for all parts, and {0} */
    bool *is_solved;              /* for each part: whether a right solution tries it */
    size_t right_solutions, faults;
    const expectation *expected; /* of the solutions that are being graded */
    bool is_decided;             /* for the one that is running */
    validator_cache validators;
    const assignment_part *packaged; /* while its package's own solutions are graded */
    int64_t slowest;                 /* milliseconds of a right one of those; -1 before one */
    char prefix[MAX_CASE_NAME];      /* of a solution's name: that part's, if there are others */
} verifier;

static bool is_among(pz_verdict verdict, int verdicts) {
    return verdicts >> verdict & 1;
}

/* Starts a line of the output, and counts a fault. */
static void mark(verifier *self, bool is_good) {
    self->faults += !is_good;
    fputs(is_good ? "ok      " : "FAILED  ", stdout);
}

/* False for a path that is too long. `out` has PATH_MAX bytes. */
static bool join(char *out, const char *parent, const char *child) {
    errno = ENAMETOOLONG;
    return snprintf(out, PATH_MAX, "%s/%s", parent, child) < PATH_MAX;
}

static pz_status solve_case(const grading *practice, size_t index, pz_error *error) {
    pz_text input = {0}, answer = {0};
    pz_fail(error, PZ_NO_MEMORY, "too little memory");
    pz_status status = grading_input(practice, index, &input);
    if (status == PZ_OK) {
        status = grading_expected(&practice->cases[index], pz_text_span(&input), &answer, error);
    }
    pz_text_free(&input);
    pz_text_free(&answer);
    return status;
}

static bool start_grading(verifier *self, grading *practice, const assignment *task) {
    if (grading_init(practice, NULL, task, pz_span_of(PRACTICE_SEED)) == PZ_OK) {
        return true;
    }
    mark(self, false);
    puts("too little memory");
    return false;
}

static void check_cases(verifier *self) {
    grading practice;
    if (start_grading(self, &practice, &self->chosen.task)) {
        pz_error error;
        size_t solved = 0;
        while (solved < practice.count && solve_case(&practice, solved, &error) == PZ_OK) {
            solved++;
        }
        mark(self, solved == practice.count);
        if (solved < practice.count) {
            printf("%s: %s\n", practice.cases[solved].name, error.message);
        } else {
            printf("%s: %zu case%s in %zu part%s, for %g points\n", practice.task->name, solved,
                   pz_plural(solved), practice.part_count, pz_plural(practice.part_count),
                   assignment_points(practice.task));
        }
    }
    grading_free(&practice);
}

static bool check_package(verifier *self, const assignment_part *part) {
    part_runner runner = {.part = &(graded_part){part}, .options = &(judging_options){0}};
    pz_judgement refusal;
    bool is_sound = part_runner_open_package(&runner, &self->validators, &refusal);
    if (!is_sound && !stop_is_requested()) {
        mark(self, false);
        puts(refusal.message);
    }
    return is_sound;
}

static bool holds_part(const char *solution, const assignment_part *part) {
    char path[PATH_MAX];
    const char *folder = part->program.folder;
    return !folder || (join(path, solution, folder) && access(path, F_OK) == 0);
}

/* The parts whose folders the solution has. One with none of them, like an archive, gets all. */
static assignment parts_to_try(verifier *self, const char *solution) {
    assignment task = self->chosen.task;
    bool holds_some = false;
    for (const assignment_part *part = task.parts; part->exercise; part++) {
        holds_some |= part->program.folder && holds_part(solution, part);
    }
    size_t count = 0;
    for (size_t i = 0; task.parts[i].exercise; i++) {
        if (self->packaged ? self->packaged == &task.parts[i]
                           : !holds_some || holds_part(solution, &task.parts[i])) {
            assignment_part *tried = &self->tried_parts[count++];
            *tried = task.parts[i];
            tried->grades_samples = true;
            tried->feedback = FEEDBACK_FULL; /* so that a validator's error is quoted */
            tried->program.folder = self->packaged ? NULL : tried->program.folder;
            self->is_solved[i] |= !self->expected->wanted;
        }
    }
    self->tried_parts[count] = (assignment_part){0};
    task.parts = self->tried_parts;
    return task;
}

static void note_failure(void *context, const graded_case *failed, pz_span input, pz_span output) {
    (void)input, (void)output;
    verifier *self = context;
    self->is_decided = !is_among(failed->judgement.verdict, self->expected->tolerated);
}

static void print_outcome(verifier *self, const char *name, const grading *results) {
    const expectation *expected = self->expected;
    for (size_t i = 0; i < results->count; i++) {
        const graded_case *each = &results->cases[i];
        pz_verdict verdict = each->judgement.verdict;
        if (is_among(verdict, expected->tolerated)) {
            continue;
        }
        bool is_wanted = is_among(verdict, expected->wanted);
        mark(self, is_wanted);
        printf("%s: %s on %s\n", name, pz_verdict_name(verdict), each->name);
        if (!is_wanted) {
            const pz_text *log = &results->parts[each->part - results->task->parts].build_log;
            printf("        %s\n%s", each->judgement.message, log->size ? log->data : "");
        }
        return;
    }
    mark(self, !expected->wanted);
    printf("%s: ", name);
    if (expected->wanted) {
        printf("none of %zu cases gives that verdict\n", results->count);
    } else {
        printf("passes %zu case%s\n", results->count, pz_plural(results->count));
    }
}

/* False if it did not get to the end. Free `results` in either case. */
static bool grade_solution(verifier *self, const char *path, const assignment *task,
                           int64_t milliseconds, grading *results) {
    self->is_decided = false;
    if (!start_grading(self, results, task)) {
        return false;
    }
    fflush(stdout);
    judging_run(results,
                &(judging_options){.submission = path,
                                   .solution_of = self->packaged ? self->packaged->package : NULL,
                                   .milliseconds = milliseconds,
                                   .validators = &self->validators,
                                   .skips_examples = true,
                                   .has_seen_enough = &self->is_decided,
                                   .context = self,
                                   .on_failure = note_failure});
    return !stop_is_requested();
}

/* False if the time limit cut a case short. */
static bool note_times(verifier *self, const grading *results) {
    bool is_whole = true;
    for (const graded_case *each = results->cases; each < results->cases + results->count; each++) {
        is_whole &= each->judgement.verdict != PZ_TIME_LIMIT;
        if (each->judgement.verdict == PZ_ACCEPTED && each->milliseconds > self->slowest) {
            self->slowest = each->milliseconds;
        }
    }
    return is_whole;
}

static void check_solution(verifier *self, const char *path, const char *name) {
    char shown[PATH_MAX];
    snprintf(shown, sizeof shown, "%s%s/%s", self->prefix, self->expected->folder, name);
    if (self->packaged && !self->packaged->program.run && !note_unless_buildable(path, shown)) {
        return;
    }
    assignment task = parts_to_try(self, path);
    bool is_right = !self->expected->wanted;
    self->right_solutions += is_right;
    grading results, again = {0};
    if (grade_solution(self, path, &task, 0, &results)) {
        print_outcome(self, shown, &results);
        if (self->packaged && is_right && !note_times(self, &results) &&
            grade_solution(self, path, &task, RETIMING_FACTOR * part_time_limit(self->packaged),
                           &again)) {
            note_times(self, &again);
        }
    }
    grading_free(&results);
    grading_free(&again);
}

static int is_visible(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

/* Visits a folder's entries in the order of their names. A folder that is not there has none. */
static void for_each_entry(verifier *self, const char *folder,
                           void (*visit)(verifier *, const char *path, const char *name)) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_visible, alphasort);
    int failure = count < 0 && errno != ENOENT ? errno : 0;
    for (int i = 0; i < count; i++) {
        char path[PATH_MAX];
        if (!join(path, folder, entries[i]->d_name)) {
            failure = errno;
        } else if (!stop_is_requested()) {
            visit(self, path, entries[i]->d_name);
        }
        free(entries[i]);
    }
    free(entries);
    if (failure) {
        mark(self, false);
        printf("could not read %s: %s\n", folder, strerror(failure));
    }
}

static void check_folder(verifier *self, const char *path, const char *name) {
    for (size_t i = 0; i < PZ_COUNT(expectations); i++) {
        if (strcmp(name, expectations[i].folder) == 0) {
            self->expected = &expectations[i];
            for_each_entry(self, path, check_solution);
            return;
        }
    }
    printf("note    %ssubmissions/%s is not tried: verify --help names the folders\n", self->prefix,
           name);
}

static void check_submissions_in(verifier *self, const char *folder) {
    char path[PATH_MAX];
    if (join(path, folder, "submissions")) {
        for_each_entry(self, path, check_folder);
    }
}

static void check_own_solutions(verifier *self, const assignment_part *part) {
    self->packaged = part;
    self->slowest = -1;
    if (assignment_part_count(&self->chosen.task) > 1) {
        snprintf(self->prefix, sizeof self->prefix, "%s: ", part_name(part));
    }
    check_submissions_in(self, part->package->folder);
    if (self->slowest >= 0 && !stop_is_requested()) {
        note_time_limit(part, self->slowest);
    }
    self->packaged = NULL;
    self->prefix[0] = '\0';
}

static void check_solutions(verifier *self) {
    const char *folder = assignment_file_folder(self->chosen.file);
    bool is_package = false, is_sound = true;
    for (const assignment_part *part = self->chosen.parts; part->exercise; part++) {
        note_included_languages(part);
        is_sound &= check_package(self, part);
    }
    if (!is_sound) {
        return;
    }
    for (const assignment_part *part = self->chosen.parts; part->exercise; part++) {
        if (part->package) {
            check_own_solutions(self, part);
            is_package |= strcmp(part->package->folder, folder) == 0;
        }
    }
    size_t of_packages = self->right_solutions;
    if (!is_package) {
        check_submissions_in(self, folder);
    }
    if (stop_is_requested()) {
        return;
    }
    if (!self->right_solutions) {
        puts("note    no right solution was tried: put one in submissions/accepted/");
        return;
    }
    for (size_t i = 0; self->chosen.parts[i].exercise; i++) {
        const assignment_part *part = &self->chosen.parts[i];
        if (!self->is_solved[i] && self->right_solutions == of_packages) {
            printf("note    %s: no right solution was tried\n", part_name(part));
        } else if (!self->is_solved[i]) {
            mark(self, false);
            printf("%s: no solution in accepted/ has its folder, %s\n", part_name(part),
                   part->program.folder);
        }
    }
}

static int verify(verifier *self, operands others) {
    pz_error error;
    if (others.command[0]) {
        return command_fail(EXIT_USAGE, "verify takes one assignment, and no command");
    }
    if (chosen_assignment_open(&self->chosen, others.subject, &error) != PZ_OK) {
        return command_fail(EXIT_USAGE, "%s", error.message);
    }
    if (judging_prepare(&error) != PZ_OK) {
        return command_fail(EXIT_FAILURE, "%s", error.message);
    }
    size_t count = assignment_part_count(&self->chosen.task);
    self->tried_parts = pz_allocate(NULL, count + 1, sizeof *self->tried_parts);
    self->is_solved = pz_allocate(NULL, count, sizeof *self->is_solved);
    if (!self->tried_parts || !self->is_solved) {
        return command_fail(EXIT_FAILURE, "too little memory to start");
    }
    check_cases(self);
    if (self->chosen.file) {
        check_solutions(self);
    }
    fflush(stdout);
    return self->faults ? command_fail(EXIT_FAILURE, "%zu check%s failed", self->faults,
                                       pz_plural(self->faults))
                        : EXIT_SUCCESS;
}

static int run(const void *values, operands others) {
    (void)values;
    verifier self = {0};
    int exit_status = verify(&self, others);
    validator_cache_free(&self.validators);
    chosen_assignment_free(&self.chosen);
    pz_free(NULL, self.tried_parts);
    pz_free(NULL, self.is_solved);
    return exit_status;
}

const grader_command verify_command = {
    .name = "verify",
    .arguments = "ASSIGNMENT",
    .summary = "checks an assignment file, and the solutions beside it",
    .about = "Checks the assignment and its cases, on the seed \"practice\". Then it grades the\n"
             "solutions in submissions/ beside the file. Each must get the verdict that its\n"
             "folder names: accepted, wrong_answer, time_limit_exceeded or run_time_error.\n"
             "A problem package is checked with its own submissions/, and may be ASSIGNMENT.\n"
             "Exits 1 if a check fails, and 2 for a bad file.\n",
    .options = (const option[]){{0}},
    .run = run,
};
