/* Holds the example and the message that a student would get for each of a solution's mistakes.
 * With SHOW_EXAMPLES set, it prints them. */
#ifndef TESTS_FEEDBACK_H
#define TESTS_FEEDBACK_H

#include <stdio.h>

#include "core/exercises/explain.h"
#include "core/exercises/shrink.h"
#include "tests/core/exercises/try_solution.h"

enum {
    MOST_EXAMPLE_LINES = 12,
    SLOW_PROGRAM_RUNS = 6, /* what 3 s allow at half a second each */
};

typedef struct {
    const pz_exercise *exercise;
    solution_function *solution;
    int mistake;
    pz_verdict verdict; /* to keep */
    size_t runs_left;
} shrinking;

/* It also asserts that the input is valid. */
static inline pz_judgement explained(const pz_exercise *exercise, pz_attempt attempt) {
    pz_judgement judgement;
    assert_int_equal(pz_exercise_explain(exercise, NULL, attempt, &judgement, NULL), PZ_OK);
    return judgement;
}

static inline pz_judgement run_solution(const shrinking *run, pz_span input) {
    pz_text copy = {0};
    pz_text output = {0};
    pz_text_add_span(&copy, input);
    run->solution(copy.data, run->mistake, &output);
    pz_judgement judgement = explained(run->exercise, (pz_attempt){input, pz_text_span(&output)});
    pz_text_free(&copy);
    pz_text_free(&output);
    return judgement;
}

static inline pz_trial_result try_solution(void *context, pz_span input) {
    shrinking *run = context;
    if (run->runs_left == 0) {
        return PZ_TRIAL_STOP;
    }
    run->runs_left--;
    return run_solution(run, input).verdict == run->verdict ? PZ_TRIAL_FAILS_ALIKE
                                                            : PZ_TRIAL_DIFFERS;
}

static inline size_t count_lines(const pz_text *text) {
    size_t count = 0;
    for (size_t i = 0; i < text->size; i++) {
        count += text->data[i] == '\n';
    }
    return count;
}

/* Returns the lines of the example, which must still fail alike, with a message that is whole. */
static inline size_t shrink_case(shrinking run, size_t index, bool shows) {
    pz_text input = case_input(run.exercise, index, 0);
    size_t runs = run.runs_left;
    assert_int_equal(pz_exercise_shrink(run.exercise, NULL, &input, try_solution, &run), PZ_OK);
    pz_judgement judgement = run_solution(&run, pz_text_span(&input));
    assert_int_equal(judgement.verdict, run.verdict);
    assert_int_equal(judgement.message[strlen(judgement.message) - 1], '.');
    size_t lines = count_lines(&input);
    if (shows && getenv("SHOW_EXAMPLES")) {
        printf("-- %s, mistake %d: %zu lines in %zu runs\n%.200s%s\n", run.exercise->name,
               run.mistake, lines, runs - run.runs_left, input.data, judgement.message);
    }
    pz_text_free(&input);
    return lines;
}

/* From every case that it fails, each mistake from 1 to `mistakes` - 1 gets a short example within
 * the runs of a slow program. The first case is also shrunk to the end. */
static inline void assert_examples_are_short(const pz_exercise *exercise,
                                             solution_function *solution, int mistakes) {
    for (int mistake = 1; mistake < mistakes; mistake++) {
        size_t failures = 0;
        for (size_t i = 0; exercise->cases[i].name; i++) {
            shrinking run = {exercise, solution, mistake, .runs_left = SLOW_PROGRAM_RUNS};
            pz_text input = case_input(exercise, i, 0);
            run.verdict = run_solution(&run, pz_text_span(&input)).verdict;
            pz_text_free(&input);
            if (run.verdict == PZ_ACCEPTED) {
                continue;
            }
            size_t lines = shrink_case(run, i, false);
            if (lines > MOST_EXAMPLE_LINES) {
                fail_msg("%s, mistake %d: %s leaves %zu lines", exercise->name, mistake,
                         exercise->cases[i].name, lines);
            }
            if (failures++ == 0) {
                run.runs_left = PZ_MAX_TRIALS;
                assert_true(shrink_case(run, i, true) <= lines);
            }
        }
        assert_true(failures > 0);
    }
}

#endif
