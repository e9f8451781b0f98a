/* Starting the student's command, which inherits only its three standard streams. */
#ifndef GRADER_LAUNCH_H
#define GRADER_LAUNCH_H

#include <sys/types.h>

#include "core/base/span.h"
#include "grader/process/run_as_user.h"

typedef struct {
    pid_t id;
    int output, errors; /* pipes that never block, or -1 */
} launched;

/* Runs `words` in a new session, as `user` unless that is NULL. Descriptors 0 to 2 must be open.
 * In either case the caller closes the pipes and reaps the child. */
pz_status launch(char *const *words, const run_as_user *user, pz_span input, launched *out,
                 pz_error *error);

/* Closes it unless it is -1, and sets it to -1. */
void close_descriptor(int *descriptor);

#endif
