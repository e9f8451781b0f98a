/* One submission to an assignment: its cases and their verdicts. The server and
 * puzzled-grade both use it, so their reports are the same. */
#ifndef API_GRADING_GRADING_H
#define API_GRADING_GRADING_H

#include "api/grading/assignments.h"

typedef struct {
    char name[64]; /* like "bst/one-value", and unique in the assignment */
    const pz_exercise *exercise;
    const pz_case *recipe;
    pz_judgement judgement; /* starts as PZ_MALFORMED_OUTPUT: no output was given */
} graded_case;

typedef struct {
    pz_allocator *memory;
    const assignment *task;
    pz_span seed; /* not copied */
    graded_case *cases;
    size_t count;
} grading;

/* Fails with PZ_NO_MEMORY. Free it in either case. */
pz_status grading_init(grading *submission, pz_allocator *memory, const assignment *task,
                       pz_span seed);
void grading_free(grading *submission);

/* Appends a case's input. Each has a key of its own, hashed from the seed and its name, so knowing
 * some cases tells nothing of the others. Fails with PZ_NO_MEMORY. */
pz_status grading_input(const grading *submission, size_t index, pz_text *input);

/* Judges the output for that input. Fails with PZ_NO_MEMORY. */
pz_status grading_check(grading *submission, size_t index, pz_span input, pz_span output);

#endif
