/* Every process that the command started, including those that detached from it. */
#ifndef GRADER_PROCESS_TREE_H
#define GRADER_PROCESS_TREE_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

/* Returns in a new process, which has no children yet, adopts its orphaned descendants, and gets
 * SIGTERM if the first is killed. The first only passes signals on, and ends as the new one does.
 * False, with errno set, on failure. */
bool process_tree_prepare(void);

typedef struct {
    int64_t resident_bytes, cpu_milliseconds;
    bool is_busy; /* some thread runs, or waits for a core or a disk */
} process_usage;

/* Sums over the descendants that we have not reaped. False if they cannot be listed. Those in the
 * session of `partner`, which may be -1, are summed apart. */
bool process_tree_measure(pid_t partner, process_usage *out, process_usage *of_partner);

/* The CPU time of all that we have ever reaped. */
int64_t process_tree_reaped_milliseconds(void);

/* Kills and reaps them all. False if some were left, which happens only if we may not signal one.
 */
bool process_tree_kill(void);

#endif
