/* Refuses every submission, in a grader that is linked without grader/submission/. */
#include "grader/submission/submission.h"

__attribute__((weak)) submission *submission_open(const char *path, const run_as_user *user,
                                                  pz_judgement *refusal) {
    (void)user;
    pz_judge(refusal, PZ_GRADER_ERROR, "this grader cannot build %s", path);
    return NULL;
}

__attribute__((weak)) void submission_close(submission *handed_in) {
    (void)handed_in;
}

__attribute__((weak)) bool submission_build(submission *handed_in, graded_part *part,
                                            int64_t milliseconds, student_program *out,
                                            pz_judgement *refusal) {
    (void)handed_in, (void)part, (void)milliseconds, (void)out;
    return pz_judge(refusal, PZ_GRADER_ERROR, "this grader cannot build");
}
