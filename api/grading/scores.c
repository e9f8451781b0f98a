/* Shares out each exercise's points among its cases, and adds up those that were earned. */
#include "api/grading/scores.h"

/* Rounding the running total, and not each share, makes the shares reach the maximum. */
subtotal score_of_case(const subtotal *part, size_t index) {
    const graded_case *one = &part->cases[index];
    uint64_t share =
        part->max_marks * (index + 1) / part->count - part->max_marks * index / part->count;
    bool is_accepted = one->judgement.verdict == PZ_ACCEPTED;
    return (subtotal){.cases = one,
                      .count = 1,
                      .accepted = is_accepted,
                      .errors = one->judgement.verdict == PZ_GRADER_ERROR,
                      .marks = is_accepted ? share : 0,
                      .max_marks = share};
}

static void add_earned(subtotal *sum, subtotal more) {
    sum->accepted += more.accepted;
    sum->errors += more.errors;
    sum->marks += more.marks;
}

scores scores_of(const grading *submission) {
    scores all = {.whole = {.cases = submission->cases, .count = submission->count}};
    subtotal *part = all.parts;
    const graded_case *next = submission->cases;
    for (const assignment_part *row = submission->task->parts; row->exercise; row++, part++) {
        *part = (subtotal){.cases = next, .max_marks = (uint64_t)row->points * MARKS_PER_POINT};
        while (exercise_of(row)->cases[part->count].name) {
            part->count++;
        }
        for (size_t i = 0; i < part->count; i++) {
            add_earned(part, score_of_case(part, i));
        }
        add_earned(&all.whole, *part);
        all.whole.max_marks += part->max_marks;
        next += part->count;
    }
    return all;
}

double points_of(uint64_t marks) {
    return (double)marks / MARKS_PER_POINT;
}
