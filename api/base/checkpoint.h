/* Where work on a worker can be slowed down or cancelled: at each allocation.
 *
 * All long functions are handed an allocator and fail cleanly when it does, so they need no other
 * way out. A loop that allocates nothing calls `pz_may_continue`. A checkpoint may wait, so no lock
 * may be held at one. */
#ifndef API_CHECKPOINT_H
#define API_CHECKPOINT_H

#include <stdatomic.h>

#include "api/base/task.h"

typedef enum {
    NOT_CANCELLED,
    CANCELLED_BY_RESET,
    CANCELLED_BY_STOP,
    CANCELLED_FOR_OTHERS, /* its client had hung up, and other work waited */
    CANCELLED_BY_FULL_QUEUE,
} cancel_reason;

/* Whether a request's work is still wanted. Any thread may set either, and none clears them. */
typedef struct {
    _Atomic cancel_reason reason;
    atomic_bool has_hung_up; /* its client has closed, or perhaps only its sending side */
} cancellation;

/* The threads for work that is too long for an event loop. */
typedef struct worker_pool {
    executor queue;
    /* For work that has been cancelled. True if `item` was still queued, and so will not run;
     * otherwise it ends any wait at a checkpoint. */
    bool (*withdraw)(struct worker_pool *self, task *item);
    /* Called on a worker that is about to take `bytes` more. It may wait, and may cancel. */
    void (*pace)(struct worker_pool *self, cancellation *work, size_t bytes);
} worker_pool;

typedef struct {
    worker_pool *pool;
    cancellation *work;
} checkpoints;

/* NULL while this thread's work must be neither held up nor cancelled. */
extern _Thread_local const checkpoints *current_checkpoints;

/* Sets this thread's, and returns those to put back afterwards. */
static inline const checkpoints *checkpoints_swap(const checkpoints *wanted) {
    const checkpoints *before = current_checkpoints;
    current_checkpoints = wanted;
    return before;
}

/* For a thread that has `current_checkpoints`. False if its work is cancelled. */
bool checkpoint_passes(size_t bytes);

/* Tells an allocation that failed for this reason from one that found no memory. */
static inline bool work_is_cancelled(void) {
    return current_checkpoints && current_checkpoints->work->reason;
}

#endif
