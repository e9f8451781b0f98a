/* Starting the student's command, which inherits only its three standard streams. */
#ifndef GRADER_LAUNCH_H
#define GRADER_LAUNCH_H

#include <sys/types.h>

#include "grader/process/request.h"

typedef struct {
    pid_t id;
    int input, output, errors; /* pipes that never block, or -1 */
} launched;

#define NOT_LAUNCHED ((launched){-1, -1, -1, -1})

/* Runs it in a new session. Descriptors 0 to 2 must be open. In either case the caller closes the
 * pipes and reaps the child. With `pipes_input` the caller writes its input, and not the request.
 */
pz_status launch(const run_request *request, bool pipes_input, launched *out, pz_error *error);

/* Closes it unless it is -1, and sets it to -1. */
void close_descriptor(int *descriptor);
void close_pipes(launched *child);

/* Appends one chunk, and tells whether there was one. It closes a pipe that has ended. */
bool read_chunk(int *pipe, pz_text *text);

/* Once the text is twice that long, drops all but its last `size` bytes. */
void keep_end(pz_text *text, size_t size);

#endif
