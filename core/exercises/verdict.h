/* What a student is told of one case: a verdict, and a message that is safe to show anywhere. */
#ifndef PZ_EXERCISES_VERDICT_H
#define PZ_EXERCISES_VERDICT_H

#include "core/base/span.h"
#include "core/base/status.h"

/* A checker gives the first three, and a runner the rest. */
typedef enum {
    PZ_ACCEPTED,
    PZ_WRONG_ANSWER,
    PZ_MALFORMED_OUTPUT,
    PZ_TIME_LIMIT,
    PZ_MEMORY_LIMIT,
    PZ_OUTPUT_LIMIT,
    PZ_CRASHED,
    PZ_GRADER_ERROR,
    PZ_COMPILE_ERROR,
    PZ_FORBIDDEN,
    PZ_NOT_RUN, /* past the time budget, or after a signal */
} pz_verdict;

typedef struct {
    pz_verdict verdict;
    char message[512]; /* UTF-8 on one line, with no control character */
} pz_judgement;

/* Like "wrong_answer". */
const char *pz_verdict_name(pz_verdict verdict);

/* Records a verdict, and returns false. The message may quote untrusted bytes. */
bool pz_judge(pz_judgement *judgement, pz_verdict verdict, const char *format, ...) PZ_PRINTF(3, 4);

/* The same, for a grader that has run out of memory. */
bool pz_judge_out_of_memory(pz_judgement *judgement);

enum { PZ_QUOTED_BYTES = 60 };

typedef struct {
    char text[PZ_QUOTED_BYTES + sizeof "\"...\""];
} pz_quotation;

/* The start of the text in quotes, for a message, or "nothing". */
pz_quotation pz_quote(pz_span text);

#endif
