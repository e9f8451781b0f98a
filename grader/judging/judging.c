/* The order of the work, and each step's share of the time budget.
 *
 * A program can keep what it reads in a file, and print it in a later run. So all that a report
 * quotes under `feedback: practice` happens before the first secret case: every build, and the
 * search for each example. An example is dropped if its part then passes. */
#include "grader/judging/judging.h"

#include <errno.h>
#include <fcntl.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "grader/judging/crash_line.h"
#include "grader/judging/example.h"
#include "grader/process/clock.h"
#include "grader/process/process_tree.h"
#include "grader/process/stop.h"

/* Of the time that is left, one build may take a half, and all practice runs a quarter. */
enum { BUILD_SHARES = 2, PRACTICE_SHARES = 4 };

typedef struct {
    grading *results;
    const judging_options *options;
    part_runner *runners; /* one a part */
    int64_t deadline;
    validator_cache *validators;
    submission *handed_in; /* NULL for a command */
} judge;

/* Undoes two things that a parent may have left us: SIGCHLD ignored, which discards exit statuses,
 * and a closed standard stream, whose number the next file would take. */
static void reset_inheritance(void) {
    signal(SIGCHLD, SIG_DFL);
    int descriptor;
    do {
        descriptor = open("/dev/null", O_RDONLY);
    } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    if (descriptor >= 0) {
        close(descriptor);
    }
}

pz_status judging_prepare(pz_error *error) {
    reset_inheritance();
    if (!process_tree_prepare()) {
        return pz_fail(error, PZ_SYSTEM_ERROR, "could not start a process to watch the command: %s",
                       strerror(errno));
    }
    stop_defer();
    return sodium_init() < 0 ? pz_fail(error, PZ_SYSTEM_ERROR, "could not start libsodium") : PZ_OK;
}

/* The end of the first of so many equal shares of the time until `deadline`. */
static int64_t share_until(int64_t deadline, size_t shares) {
    int64_t now = steady_milliseconds();
    return deadline == NO_DEADLINE ? deadline : now + (deadline - now) / (int64_t)shares;
}

/* Those from the part at `first` on, whose programs are ready. */
static size_t count_ready(const judge *self, size_t first) {
    size_t count = 0;
    for (size_t i = first; i < self->results->part_count; i++) {
        count += self->runners[i].words != NULL;
    }
    return count;
}

static void show_progress(const judge *self, const char *step, const char *name) {
    if (self->options->on_progress) {
        char line[2 * MAX_CASE_NAME];
        snprintf(line, sizeof line, "%s: %s", step, name);
        self->options->on_progress(self->options->context, line);
    }
}

static void judge_all(graded_case *cases, size_t count, const pz_judgement *judgement) {
    for (size_t i = 0; i < count; i++) {
        cases[i].judgement = *judgement;
    }
}

static bool build(const judge *self, graded_part *part, student_program *program,
                  pz_judgement *refusal) {
    int64_t milliseconds = 0;
    if (self->deadline != NO_DEADLINE) {
        milliseconds = (self->deadline - steady_milliseconds()) / BUILD_SHARES;
        milliseconds = milliseconds > 0 ? milliseconds : 1;
    }
    show_progress(self, "building", part_name(part->rules));
    return submission_build(self->handed_in, part, milliseconds, program, refusal);
}

/* Leaves its cases PZ_NOT_RUN, or with the reason why there is no program. */
static void prepare_part(const judge *self, size_t index) {
    graded_part *part = &self->results->parts[index];
    part_runner *runner = &self->runners[index];
    *runner = (part_runner){self->results, part, self->options};
    student_program program = {.words = self->options->command};
    pz_judgement judgement;
    if (part_runner_open_package(runner, self->validators, &judgement) &&
        (!self->handed_in || build(self, part, &program, &judgement))) {
        pz_judge(&judgement, PZ_NOT_RUN, "the grader was told to stop");
        if (!part_runner_prepare(runner, &program)) {
            pz_judge_out_of_memory(&judgement);
        }
    }
    judge_all(part->cases, part->count, &judgement);
}

typedef enum { EXAMPLE_NONE, EXAMPLE_FROM_PRACTICE, EXAMPLE_FROM_CASES } example_source;

static example_source source_of_example(const part_runner *runner) {
    feedback_level feedback = runner->part->rules->feedback;
    if (!runner->words || runner->options->skips_examples || feedback == FEEDBACK_MESSAGE) {
        return EXAMPLE_NONE;
    }
    return feedback == FEEDBACK_FULL ? EXAMPLE_FROM_CASES : EXAMPLE_FROM_PRACTICE;
}

static void find_examples(const judge *self, const grading *practice) {
    int64_t deadline = share_until(self->deadline, PRACTICE_SHARES);
    for (size_t i = 0; i < practice->part_count; i++) {
        part_runner *runner = &self->runners[i];
        if (source_of_example(runner) == EXAMPLE_FROM_PRACTICE) {
            int64_t share = share_until(deadline, count_ready(self, i));
            show_progress(self, "practice", part_name(runner->part->rules));
            example_search(runner, practice, &practice->parts[i], share);
            example_finish(runner, share);
            crash_line_find(runner, self->handed_in, share);
        }
    }
}

static void run_practice(const judge *self) {
    grading practice = {0};
    if (pz_span_is(self->results->seed, PRACTICE_SEED)) {
        find_examples(self, self->results); /* so a case that passes need not run again */
    } else if (grading_init(&practice, NULL, self->results->task, pz_span_of(PRACTICE_SEED)) ==
               PZ_OK) {
        find_examples(self, &practice);
    }
    grading_free(&practice);
}

static void note_failure(part_runner *runner, const graded_case *failed, pz_span input,
                         const run_result *result) {
    const judging_options *options = runner->options;
    if (options->on_failure) {
        options->on_failure(options->context, failed, input, pz_text_span(&result->output));
    }
    if (source_of_example(runner) == EXAMPLE_FROM_CASES && !runner->part->example.is_present) {
        example_record(runner, failed, runner->results->seed, input, result);
    }
}

static void run_case(const judge *self, part_runner *runner, graded_case *one, int64_t deadline) {
    size_t index = (size_t)(one - self->results->cases);
    char step[64];
    snprintf(step, sizeof step, "case %zu of %zu", index + 1, self->results->count);
    show_progress(self, step, one->name);

    pz_text input = {0};
    run_result result = {0};
    bool has_time = steady_milliseconds() < deadline; /* A large input takes time to make. */
    if (has_time && grading_input(self->results, index, &input) != PZ_OK) {
        pz_judge_out_of_memory(&result.judgement);
    } else {
        part_runner_try(runner, one->packaged, pz_text_span(&input), has_time ? deadline : 0,
                        &result);
    }
    part_runner_record(runner, &result, one);
    if (is_program_failure(one->judgement.verdict)) {
        note_failure(runner, one, pz_text_span(&input), &result);
    }
    run_result_free(&result);
    pz_text_free(&input);
}

static bool should_stop(const judge *self) {
    const bool *has_seen_enough = self->options->has_seen_enough;
    return stop_is_requested() || (has_seen_enough && *has_seen_enough);
}

/* Runs the cases that have no verdict yet. */
static void run_part(const judge *self, part_runner *runner, int64_t deadline) {
    for (size_t i = 0; i < runner->part->count && !should_stop(self); i++) {
        if (runner->part->cases[i].judgement.verdict == PZ_NOT_RUN) {
            run_case(self, runner, &runner->part->cases[i], deadline);
        }
    }
}

/* First each part has an equal share, so that one that hangs cannot starve the next. Then the time
 * that is left goes to the cases that were cut off. */
static void run_cases(const judge *self) {
    for (size_t i = 0; i < self->results->part_count; i++) {
        if (self->runners[i].words) {
            run_part(self, &self->runners[i], share_until(self->deadline, count_ready(self, i)));
        }
    }
    for (size_t i = 0; i < self->results->part_count; i++) {
        if (self->runners[i].words) {
            run_part(self, &self->runners[i], self->deadline);
        }
    }
}

static bool has_failure(const graded_part *part) {
    for (size_t i = 0; i < part->count; i++) {
        if (is_program_failure(part->cases[i].judgement.verdict)) {
            return true;
        }
    }
    return false;
}

static void finish_part(const judge *self, part_runner *runner) {
    if (!has_failure(runner->part)) {
        runner->part->example.is_present = false;
    } else if (source_of_example(runner) == EXAMPLE_FROM_CASES) {
        show_progress(self, "shrinking", part_name(runner->part->rules));
        example_finish(runner, self->deadline);
        crash_line_find(runner, self->handed_in, self->deadline);
    }
    part_runner_free(runner);
}

static void judge_parts(const judge *self) {
    for (size_t i = 0; i < self->results->part_count; i++) {
        prepare_part(self, i);
    }
    run_practice(self);
    run_cases(self);
    for (size_t i = 0; i < self->results->part_count; i++) {
        finish_part(self, &self->runners[i]);
    }
}

void judging_run(grading *results, const judging_options *options) {
    int64_t budget = results->task->time_budget;
    validator_cache own_validators = {0};
    judge self = {results, options, pz_allocate(NULL, results->part_count, sizeof *self.runners),
                  budget ? steady_milliseconds() + budget : NO_DEADLINE,
                  options->validators ? options->validators : &own_validators};
    pz_judgement refusal;
    pz_judge_out_of_memory(&refusal);
    if (self.runners && options->submission) {
        self.handed_in = options->solution_of
                             ? submission_open_solution(options->submission,
                                                        options->solution_of->constants, &refusal)
                             : submission_open(options->submission, options->user, &refusal);
    }
    if (self.runners && (self.handed_in || !options->submission)) {
        judge_parts(&self);
    } else {
        judge_all(results->cases, results->count, &refusal);
    }
    submission_close(self.handed_in);
    validator_cache_free(&own_validators);
    pz_free(NULL, self.runners);
}

const char *judging_first_error(const grading *results) {
    for (size_t i = 0; i < results->count; i++) {
        if (results->cases[i].judgement.verdict == PZ_GRADER_ERROR) {
            return results->cases[i].judgement.message;
        }
    }
    return NULL;
}
