/* Starting the student's command, which inherits only its three standard streams. */
#ifndef GRADER_LAUNCH_H
#define GRADER_LAUNCH_H

#include <sys/types.h>

#include "grader/process/request.h"

typedef struct {
    pid_t id;
    int output, errors; /* pipes that never block, or -1 */
} launched;

/* Runs it in a new session. Descriptors 0 to 2 must be open. In either case the caller closes the
 * pipes and reaps the child. */
pz_status launch(const run_request *request, launched *out, pz_error *error);

/* Closes it unless it is -1, and sets it to -1. */
void close_descriptor(int *descriptor);

#endif
