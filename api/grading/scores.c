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

subtotal score_of_part(const graded_part *part) {
    subtotal sum = {
        .cases = part->cases, .count = part->count, .max_marks = marks_of(part->rules->points)};
    for (size_t i = 0; i < sum.count; i++) {
        add_earned(&sum, score_of_case(&sum, i));
    }
    return sum;
}

subtotal score_of_whole(const grading *submission) {
    subtotal whole = {.cases = submission->cases, .count = submission->count};
    for (size_t i = 0; i < submission->part_count; i++) {
        subtotal part = score_of_part(&submission->parts[i]);
        add_earned(&whole, part);
        whole.max_marks += submission->parts[i].rules->is_bonus ? 0 : part.max_marks;
    }
    return whole;
}
