/* Tries a test's own solution, right or with a mistake, on an exercise's cases. */
#ifndef TESTS_TRY_SOLUTION_H
#define TESTS_TRY_SOLUTION_H

#include <stdlib.h>
#include <string.h>

#include "core/exercises/table.h"
#include "tests/support/testing.h"

enum { NO_MISTAKE, SEEDS_TRIED = 50, STEADY_SEEDS = 20, MAX_MISTAKES = 16 };

typedef void solution_function(char *input, int mistake, pz_text *output);

/* Reads the next number of an input that is known to be right. */
static inline long take_number(char **input) {
    return strtol(*input, input, 10);
}

static inline int take_int(char **input) {
    return (int)take_number(input);
}

/* Skips the next word of such an input, and returns where it starts. */
static inline const char *take_word(char **input) {
    char *word = *input + strspn(*input, " \n");
    *input = word + strcspn(word, " \n");
    return word;
}

static inline pz_judgement judged(const pz_exercise *exercise, pz_span input, pz_span output) {
    pz_judgement judgement;
    assert_int_equal(pz_exercise_check(exercise, NULL, input, output, &judgement, NULL), PZ_OK);
    return judgement;
}

static inline pz_text case_input(const pz_exercise *exercise, size_t index, uint64_t seed) {
    pz_rng rng = pz_rng_from_number(seed * 1000 + index);
    pz_text input = {0};
    exercise->cases[index].generate(NULL, &rng, exercise->cases[index].size, &input);
    return input;
}

static inline bool passes_every_case(const pz_exercise *exercise, solution_function *solution,
                                     int mistake, uint64_t seed) {
    pz_judgement judgement = {PZ_ACCEPTED, ""};
    for (size_t i = 0; exercise->cases[i].name && judgement.verdict == PZ_ACCEPTED; i++) {
        pz_text input = case_input(exercise, i, seed);
        pz_text output = {0};
        solution(input.data, mistake, &output);
        judgement = judged(exercise, pz_text_span(&input), pz_text_span(&output));
        pz_text_free(&input);
        pz_text_free(&output);
    }
    return judgement.verdict == PZ_ACCEPTED;
}

/* Adds one to `passed[mistake]` for each case that it passes. Returns how many cases there are. */
static inline int count_passes(const pz_exercise *exercise, const pz_case *cases,
                               solution_function *solution, int mistakes, pz_rng *rng,
                               int *passed) {
    int count = 0;
    for (; cases && cases[count].name; count++) {
        pz_text input = {0};
        cases[count].generate(NULL, rng, cases[count].size, &input);
        for (int mistake = NO_MISTAKE; mistake < mistakes; mistake++) {
            pz_text output = {0};
            solution(input.data, mistake, &output);
            pz_judgement judgement = judged(exercise, pz_text_span(&input), pz_text_span(&output));
            passed[mistake] += judgement.verdict == PZ_ACCEPTED;
            pz_text_free(&output);
        }
        pz_text_free(&input);
    }
    return count;
}

/* In an assignment file, no mistake's score moves by more than 15 points of 100 with the seed. The
 * one huge case is left out, since these solutions have the very structures that it rules out. */
static inline void assert_scores_are_steady(const pz_exercise *exercise,
                                            solution_function *solution, int mistakes) {
    int passed[STEADY_SEEDS][MAX_MISTAKES] = {{0}};
    assert_in_range(mistakes, 1, MAX_MISTAKES);
    for (unsigned seed = 0; seed < STEADY_SEEDS; seed++) {
        pz_rng rng = pz_rng_from_number(seed);
        int *now = passed[seed];
        int count = count_passes(exercise, exercise->cases, solution, mistakes, &rng, now);
        count += count_passes(exercise, exercise->steady_cases, solution, mistakes, &rng, now);
        assert_int_equal(now[NO_MISTAKE], count);
        for (unsigned earlier = 0; earlier < seed; earlier++) {
            for (int mistake = 1; mistake < mistakes; mistake++) {
                if (100 * abs(now[mistake] - passed[earlier][mistake]) > 15 * count) {
                    fail_msg("%s: mistake %d passes %d of %d cases on seed %u, but %d on seed %u",
                             exercise->name, mistake, now[mistake], count, seed,
                             passed[earlier][mistake], earlier);
                }
            }
        }
    }
}

/* On every seed, each mistake from 1 to `mistakes` - 1 loses a case, and the right solution
 * loses none. */
static inline void assert_only_mistakes_lose(const pz_exercise *exercise,
                                             solution_function *solution, int mistakes) {
    for (int mistake = NO_MISTAKE; mistake < mistakes; mistake++) {
        for (unsigned seed = 0; seed < SEEDS_TRIED; seed++) {
            if (passes_every_case(exercise, solution, mistake, seed) != (mistake == NO_MISTAKE)) {
                fail_msg("%s misjudges mistake %d on seed %u", exercise->name, mistake, seed);
            }
        }
    }
}

static inline void assert_solution(const pz_exercise *exercise, const char *input,
                                   const char *expected) {
    pz_text output = {0};
    assert_int_equal(pz_exercise_solve(exercise, NULL, pz_span_of(input), &output, NULL), PZ_OK);
    assert_string_equal(output.data, expected);
    pz_text_free(&output);
}

static inline void assert_judged(const pz_exercise *exercise, const char *input, const char *output,
                                 const char *words) {
    pz_judgement judgement = judged(exercise, pz_span_of(input), pz_span_of(output));
    assert_contains(judgement.message, words);
}

static inline void assert_input_refused(const pz_exercise *exercise, const char *input,
                                        const char *words) {
    pz_judgement judgement;
    pz_error error;
    assert_int_equal(pz_exercise_check_unscaled(exercise, NULL, pz_span_of(input), pz_span_of(""),
                                                &judgement, &error),
                     PZ_INVALID);
    assert_contains(error.message, words);
}

#endif
