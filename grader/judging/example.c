/* Finds a failure that may be shown, and runs the program on smaller inputs to shrink it. */
#include "grader/judging/example.h"

#include <stdio.h>
#include <string.h>

#include "core/exercises/shrink.h"
#include "grader/process/clock.h"
#include "grader/process/shell_words.h"
#include "grader/process/stop.h"

enum {
    /* With the end of the last run, shrinking then stays within 3 s. */
    SHRINK_MILLISECONDS = 2800,
    /* A trial that hangs must not use all the time. */
    TRIAL_MILLISECONDS = 1000,
    /* While a hang is shrunk, a run counts as hanging after 1.5 times the quickest, plus this. */
    HANG_EXTRA_MILLISECONDS = 15,
    /* Stands for the quickest run while none has ended: time for an interpreter to start. */
    UNKNOWN_START_MILLISECONDS = 100,
    /* The trial that confirms a hang lasts for this many quickest runs, and this much more. */
    CONFIRM_FACTOR = 4,
    CONFIRM_EXTRA_MILLISECONDS = 300,
    /* Only a hang keeps a program busy for that long on an input of at most this size. */
    SMALL_INPUT_BYTES = 16 * 1024,
    /* This is short enough to read, and not worth seconds of hanging. */
    TINY_INPUT_BYTES = 40,
};

static void replace(pz_text *text, pz_span content) {
    pz_text_clear(text);
    pz_text_add_span(text, content);
}

void example_keep_errors(failure_example *example, const char *folder, pz_span errors) {
    pz_text_clear(&example->errors);
    pz_span rest = errors;
    const char *found;
    while (folder && rest.size > 0 &&
           (found = memmem(rest.data, rest.size, folder, strlen(folder)))) {
        size_t before = (size_t)(found - rest.data), end = before + strlen(folder);
        bool slash_follows = end < rest.size && rest.data[end] == '/';
        bool is_prefix = slash_follows || rest.data[end - 1] == '/';
        pz_text_add_span(&example->errors, (pz_span){rest.data, is_prefix ? before : end});
        rest = pz_span_after(rest, end + slash_follows);
    }
    pz_text_add_span(&example->errors, rest);
}

static void keep_run(part_runner *runner, const run_result *result) {
    failure_example *example = &runner->part->example;
    replace(&example->output, pz_text_span(&result->output));
    replace(&example->exchanges, pz_text_span(&result->exchanges));
    example_keep_errors(example, runner->request.folder, pz_text_span(&result->errors));
    runner->example_ended_by_signal =
        result->judgement.verdict == PZ_CRASHED && result->exit_status < 0;
}

static void write_command(const judging_options *options, const char *case_name, pz_span seed,
                          pz_text *out) {
    pz_text_printf(out, "%s %s --feedback full --case", options->rerun_start,
                   pz_span_is(seed, PRACTICE_SEED) ? "--seed " PRACTICE_SEED : options->rerun_seed);
    shell_add_word(out, case_name);
    pz_text_add(out, options->command ? " --" : "");
    for (char *const *word = options->command; word && *word; word++) {
        shell_add_word(out, *word);
    }
}

void example_record(part_runner *runner, const graded_case *one, pz_span seed, pz_span input,
                    const run_result *result) {
    failure_example *example = &runner->part->example;
    example->is_present = true;
    example->judgement = result->judgement;
    runner->example_case = one->packaged;
    replace(&example->input, input);
    if (one->packaged) {
        replace(&example->expected, one->packaged->answer);
    }
    keep_run(runner, result);
    if (runner->options->rerun_start) {
        write_command(runner->options, one->name, seed, &example->command);
    }
}

/* True if the search should go on. */
static bool passes(part_runner *runner, graded_case *one, pz_span input, int64_t deadline) {
    run_result result = {0};
    part_runner_try(runner, one->packaged, input, deadline, &result);
    if (is_program_failure(result.judgement.verdict)) {
        example_record(runner, one, pz_span_of(PRACTICE_SEED), input, &result);
    } else if (result.judgement.verdict == PZ_ACCEPTED) {
        part_runner_record(runner, &result, one);
    }
    run_result_free(&result);
    return result.judgement.verdict == PZ_ACCEPTED;
}

void example_search(part_runner *runner, const grading *practice, const graded_part *cases,
                    int64_t deadline) {
    const char *const *samples = exercise_of(cases->rules)->samples;
    const problem_package *package = cases->rules->package;
    bool goes_on = true;
    for (size_t i = 0; goes_on && samples[i]; i++) {
        graded_case sample = {.packaged = package ? &package->samples[i] : NULL};
        snprintf(sample.name, sizeof sample.name, SAMPLE_NAME_FORMAT, part_name(cases->rules),
                 i + 1);
        goes_on = passes(runner, &sample, package ? sample.packaged->input : pz_span_of(samples[i]),
                         deadline);
    }
    for (size_t i = 0; goes_on && i < cases->count; i++) {
        graded_case *each = &cases->cases[i];
        pz_text input = {0};
        /* The instructor's own cases are the same for every seed, and so are secret. */
        if (each->recipe) {
            goes_on = grading_input(practice, (size_t)(each - practice->cases), &input) == PZ_OK &&
                      passes(runner, each, pz_text_span(&input), deadline);
        }
        pz_text_free(&input);
    }
}

typedef struct {
    part_runner *runner;
    failure_example *example;
    int64_t deadline;
    run_result result;
} shrinker;

static int64_t earlier(int64_t first, int64_t second) {
    return first < second ? first : second;
}

/* PZ_NOT_RUN if the program was still running after `milliseconds`. */
static pz_verdict run_trial(shrinker *self, pz_span input, int64_t milliseconds) {
    part_runner_try(self->runner, NULL, input,
                    earlier(self->deadline, steady_milliseconds() + milliseconds), &self->result);
    return self->result.judgement.verdict;
}

static bool must_stop(const shrinker *self) {
    return steady_milliseconds() >= self->deadline || stop_is_requested();
}

static pz_trial_result try_for_same_verdict(void *context, pz_span input) {
    shrinker *self = context;
    if (run_trial(self, input, TRIAL_MILLISECONDS) != self->example->judgement.verdict) {
        return must_stop(self) ? PZ_TRIAL_STOP : PZ_TRIAL_DIFFERS;
    }
    self->example->judgement = self->result.judgement;
    replace(&self->example->input, input);
    keep_run(self->runner, &self->result);
    return PZ_TRIAL_FAILS_ALIKE;
}

static int64_t quickest_run(const shrinker *self) {
    return self->runner->fastest ? self->runner->fastest : UNKNOWN_START_MILLISECONDS;
}

static pz_trial_result try_for_hang(void *context, pz_span input) {
    shrinker *self = context;
    pz_verdict verdict =
        run_trial(self, input, quickest_run(self) * 3 / 2 + HANG_EXTRA_MILLISECONDS);
    if (must_stop(self)) {
        return PZ_TRIAL_STOP;
    }
    return verdict == PZ_NOT_RUN || verdict == PZ_TIME_LIMIT ? PZ_TRIAL_FAILS_ALIKE
                                                             : PZ_TRIAL_DIFFERS;
}

/* There is no time to wait out the limit in each trial. So short trials find a candidate, and one
 * long trial tells a hang from a program that is merely slow, whose input must stay large. */
static void shrink_hang(shrinker *self, const pz_exercise *exercise, pz_text *input) {
    int64_t confirming = CONFIRM_FACTOR * quickest_run(self) + CONFIRM_EXTRA_MILLISECONDS;
    self->deadline -= confirming;
    pz_exercise_shrink(exercise, NULL, input, try_for_hang, self);
    self->deadline = NO_DEADLINE; /* Its time was set aside. */
    if (input->size >= self->example->input.size || input->size > SMALL_INPUT_BYTES) {
        return;
    }
    pz_verdict verdict = run_trial(self, pz_text_span(input), confirming);
    if (verdict == PZ_TIME_LIMIT || (verdict == PZ_NOT_RUN && !stop_is_requested())) {
        replace(&self->example->input, pz_text_span(input));
        keep_run(self->runner, &self->result);
    }
}

static void shrink(part_runner *runner, const pz_exercise *exercise, int64_t deadline) {
    failure_example *example = &runner->part->example;
    shrinker self = {runner, example,
                     earlier(deadline, steady_milliseconds() + SHRINK_MILLISECONDS)};
    pz_text input = {0};
    pz_text_add_span(&input, pz_text_span(&example->input));
    if (input.failed || must_stop(&self)) {
        /* The example stays as it is. */
    } else if (example->judgement.verdict != PZ_TIME_LIMIT) {
        pz_exercise_shrink(exercise, NULL, &input, try_for_same_verdict, &self);
    } else if (input.size > TINY_INPUT_BYTES) {
        shrink_hang(&self, exercise, &input);
    }
    pz_text_free(&input);
    run_result_free(&self.result);
}

void example_finish(part_runner *runner, int64_t deadline) {
    failure_example *example = &runner->part->example;
    /* Nothing can tell a package's answer to a smaller input. */
    if (!example->is_present || runner->part->rules->package) {
        return;
    }
    const pz_exercise *exercise = exercise_of(runner->part->rules);
    if (!part_is_interactive(runner->part->rules)) {
        shrink(runner, exercise, deadline);
    }
    pz_error error;
    pz_status status = pz_exercise_solve(exercise, NULL, pz_text_span(&example->input),
                                         &example->expected, &error);
    example->is_present = status == PZ_OK && !example->input.failed && !example->output.failed;
}
