/* Requests to stop, like SIGTERM and Ctrl-C, which wait until the grader has tidied up. */
#ifndef GRADER_STOP_H
#define GRADER_STOP_H

#include <signal.h>
#include <stdbool.h>

/* The signals that ask us to stop, less those that we were started ignoring. */
sigset_t stop_signals(void);

/* From now on such a signal only ends the running command, and makes stop_is_requested() true. */
void stop_defer(void);
bool stop_is_requested(void);

/* Dies by the signal if one has come, and otherwise undoes stop_defer(). */
void stop_if_requested(void);

#endif
