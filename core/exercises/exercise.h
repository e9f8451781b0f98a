/* An exercise: a statement, cases to try a student's program on, and a judge of what it printed. */
#ifndef PZ_EXERCISE_H
#define PZ_EXERCISE_H

#include "core/base/rng.h"
#include "core/base/text.h"
#include "core/exercises/dialogue.h"

/* A generator need not check `input` for failure. Seeds are promised, so what it makes of a key
 * must never change. */
typedef struct {
    const char *name; /* in lower case, with hyphens */
    void (*generate)(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input);
    uint32_t size; /* whatever that means to the generator */
} pz_case;

/* Rows for six cases of one sort, from NAME-1 to NAME-6. */
#define PZ_SIX_CASES(name, generate, size)                                                         \
    {name "-1", generate, size}, {name "-2", generate, size}, {name "-3", generate, size},         \
        {name "-4", generate, size}, {name "-5", generate, size}, {                                \
        name "-6", generate, size                                                                  \
    }

/* No case or right output is larger, scale cases aside.
 * A whole assignment then fits a request. */
enum { PZ_MAX_CASE_SIZE = 1024 * 1024 };

typedef struct {
    const char *name;
    const char *title;
    const char *statement;      /* Markdown, less the samples and what all have in common */
    const char *const *samples; /* inputs, ending with NULL */
    const pz_case *cases;       /* from tiny to large, ending with {0} */

    /* Reads an input and writes a right output. It fails with PZ_NO_MEMORY, or by leaving a fault
     * in `in`. Its caller checks that the input ends there, and `output` for failure. */
    pz_status (*solve)(pz_allocator *scratch, pz_scanner *in, pz_text *output);
    /* NULL where only one output is right. It reads and fails like `solve`, whatever the output
     * holds, and leaves `judgement` alone to accept. */
    pz_status (*check)(pz_allocator *scratch, pz_scanner *in, pz_span output,
                       pz_judgement *judgement);

    /* Only for assignment files: cases named scale-..., which tell the real data structure from a
     * list that is searched or copied each time. NULL, or ends with {0}. */
    const pz_case *scale_cases;
    const char *scale_statement; /* Markdown that gives their larger bounds */

    /* Also only for files, and also named scale-...: cases of middling size that a bug fails on
     * every seed or on none. They outweigh the tiny cases, which a bug may pass by luck. */
    const pz_case *steady_cases;

    /* NULL unless the exercise is interactive. Then an input is a game that only the referee reads,
     * an output is a list of moves, and there is no `check`. */
    const pz_referee *referee;
} pz_exercise;

/* NULL past the last, or if there is none of that name. */
const pz_exercise *pz_exercise_at(size_t index);
const pz_exercise *pz_exercise_named(pz_span name);

/* Appends the whole statement, which ends with the rules that hold for every exercise. */
void pz_exercise_write_statement(const pz_exercise *exercise, pz_text *out);

/* The same for an assignment file, with the bounds of the scale cases. */
void pz_exercise_write_scaled_statement(const pz_exercise *exercise, pz_text *out);

/* Each takes an input up to the bounds of the scale cases, and fails with PZ_INVALID for a bad one,
 * or with PZ_NO_MEMORY. */
pz_status pz_exercise_solve(const pz_exercise *exercise, pz_allocator *scratch, pz_span input,
                            pz_text *output, pz_error *error);
pz_status pz_exercise_check(const pz_exercise *exercise, pz_allocator *scratch, pz_span input,
                            pz_span output, pz_judgement *judgement, pz_error *error);

/* Appends what a right program reads and prints for a sample. Fails like pz_exercise_solve. */
pz_status pz_exercise_show_sample(const pz_exercise *exercise, pz_allocator *scratch,
                                  const char *sample, pz_text *input, pz_text *output,
                                  pz_error *error);

/* For a stranger's input: it must keep to the plain statement's bounds, which bound the work. */
pz_status pz_exercise_check_unscaled(const pz_exercise *exercise, pz_allocator *scratch,
                                     pz_span input, pz_span output, pz_judgement *judgement,
                                     pz_error *error);

#endif
