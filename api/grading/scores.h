/* From verdicts to scores. They are counted in whole marks, so that they add up exactly. */
#ifndef API_GRADING_SCORES_H
#define API_GRADING_SCORES_H

#include "api/grading/grading.h"

/* The sum over a run of cases. */
typedef struct {
    const graded_case *cases;
    size_t count;
    size_t accepted;
    size_t errors; /* of the grader's own */
    uint64_t marks, max_marks;
} subtotal;

/* A bonus part adds to the whole's marks, and not to its maximum. */
subtotal score_of_whole(const grading *submission);
subtotal score_of_part(const graded_part *part);

/* One case of an exercise. */
subtotal score_of_case(const subtotal *part, size_t index);

#endif
