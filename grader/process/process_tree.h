/* Every process that the command started, including those that detached from it. */
#ifndef GRADER_PROCESS_TREE_H
#define GRADER_PROCESS_TREE_H

#include <signal.h>
#include <stdbool.h>
#include <stdint.h>

/* The signals that ask us to stop, less those that we were started ignoring. */
sigset_t stop_signals(void);

/* Returns in a new process, which has no children yet, adopts its orphaned descendants, and gets
 * SIGTERM if the first is killed. The first only passes signals on, and ends as the new one does.
 * False, with errno set, on failure. */
bool process_tree_prepare(void);

/* The resident bytes of all our descendants, or -1 if they cannot be listed. */
int64_t process_tree_resident_bytes(void);

/* Kills and reaps them all. False if some were left, which happens only if we may not signal one.
 */
bool process_tree_kill(void);

#endif
