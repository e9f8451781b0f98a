/* What a student handed in, and the program that each part of an assignment makes of it. */
#ifndef GRADER_SUBMISSION_H
#define GRADER_SUBMISSION_H

#include "api/grading/grading.h"
#include "grader/process/run_as_user.h"
#include "grader/submission/student_program.h"

/* A private copy in a temporary folder. It owns every program that is built from it. */
typedef struct submission submission;

/* Takes a folder, a file, a .zip or a .tar.gz; `user` may be NULL. NULL on failure: `refusal` then
 * has PZ_COMPILE_ERROR if the student can mend it, or else PZ_GRADER_ERROR. */
submission *submission_open(const char *path, const run_as_user *user, pz_judgement *refusal);

/* The same for a package's own program. Its links are followed, its `constants` filled in, and no
 * other user can enter its folder. */
submission *submission_open_instructors(const char *path, const char *const *constants,
                                        pz_judgement *refusal);

/* The same for a package's example solution, whose files then count as a student's. */
submission *submission_open_solution(const char *path, const char *const *constants,
                                     pz_judgement *refusal);

/* Removes the temporary folder. It takes NULL. */
void submission_close(submission *handed_in);

/* Finds, checks and builds the part's program within `milliseconds` by the clock (0: only a build's
 * own limit), and writes the part's `program` and `build_log`. Parts with the same rules share a
 * build. On failure `refusal` has PZ_COMPILE_ERROR, PZ_FORBIDDEN, PZ_NOT_RUN or PZ_GRADER_ERROR. */
bool submission_build(submission *handed_in, graded_part *part, int64_t milliseconds,
                      student_program *out, pz_judgement *refusal);

#endif
