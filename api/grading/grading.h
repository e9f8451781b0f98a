/* One submission to an assignment: its cases and their verdicts. The server and
 * puzzled-grade both use it, so their reports are the same. */
#ifndef API_GRADING_GRADING_H
#define API_GRADING_GRADING_H

#include "api/grading/assignments.h"

enum { MAX_CASE_NAME = 160 };

#define NO_OUTPUT_MESSAGE "no output was given"

typedef struct {
    char name[MAX_CASE_NAME]; /* like "bst/one-value", and unique in the assignment */
    const assignment_part *part;
    const pz_exercise *exercise;
    const pz_case *recipe;        /* NULL for a fixed case */
    pz_span fixed_input;          /* not copied */
    const package_case *packaged; /* NULL unless its part is a package */
    pz_judgement judgement;       /* starts as PZ_MALFORMED_OUTPUT, with NO_OUTPUT_MESSAGE */
    int64_t milliseconds;         /* that the program took, where it was timed */
} graded_case;

/* A failure that the student may see in full. Its texts are whole, and may hold any bytes. */
typedef struct {
    bool is_present;
    pz_text input, expected, output, errors;
    pz_text exchanges; /* the last lines of an interactive run, each after its speaker */
    pz_text command;   /* that runs it again */
    pz_judgement judgement;
} failure_example;

typedef struct {
    const assignment_part *rules;
    graded_case *cases;
    size_t count;
    pz_text program;   /* a sentence on what was built and run; empty if nothing was */
    pz_text build_log; /* the compiler's message, if it failed; any bytes */
    failure_example example;
} graded_part;

typedef struct {
    pz_allocator *memory;
    const assignment *task;
    pz_span seed;       /* not copied */
    graded_case *cases; /* of all parts, in their order */
    size_t count;
    graded_part *parts;
    size_t part_count;
} grading;

/* Fails with PZ_NO_MEMORY. Free it in either case. */
pz_status grading_init(grading *submission, pz_allocator *memory, const assignment *task,
                       pz_span seed);
void grading_free(grading *submission);

/* Appends a case's input. Each has a key of its own, hashed from the seed and its name, so knowing
 * some cases tells nothing of the others. Fails with PZ_NO_MEMORY. */
pz_status grading_input(const grading *submission, size_t index, pz_text *input);

/* Judges the output for any input, such as one that is being shrunk, by a part's rules. An input
 * that is not valid, or a part that is a package, gets PZ_GRADER_ERROR. Fails with PZ_NO_MEMORY. */
pz_status grading_judge(const grading *submission, const assignment_part *part, pz_span input,
                        pz_span output, pz_judgement *judgement);

/* Judges the output for a package's case with the default validator. A package that has a fault or
 * needs its own validator gets PZ_GRADER_ERROR. Fails with PZ_NO_MEMORY. */
pz_status grading_judge_packaged(const grading *submission, const assignment_part *part,
                                 const package_case *one, pz_span output, pz_judgement *judgement);

/* Appends a right output for a case's input, and fails like pz_exercise_solve(). */
pz_status grading_expected(const graded_case *one, pz_span input, pz_text *expected,
                           pz_error *error);

/* Judges a case by the output for its input. Fails with PZ_NO_MEMORY. */
pz_status grading_check(grading *submission, size_t index, pz_span input, pz_span output);

#endif
