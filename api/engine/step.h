/* How a handler is written: as steps, none of which waits or changes threads.
 *
 * A step returns what it needs and which step follows, and the driver (driver.c) sees to it. Once
 * a step has recorded a refusal in `job->fault`, the driver answers with that, whatever the step
 * returned. So a step starts only if all before it went well, its store call included.
 *
 * A request may be cancelled before any step, and on a worker also within one, whose allocations
 * then fail. Neither happens once the store has been asked to write.
 *
 * A step that no longer needs its session may call `release_session`; the driver does at the end.
 */
#ifndef API_STEP_H
#define API_STEP_H

#include "api/api.h"
#include "api/kind.h"

typedef struct next next;
typedef next step(exchange *job);

typedef enum {
    NEED_NOTHING,
    NEED_WORKER,
    NEED_SESSION,
    NEED_STORE,
    NEED_RECORD,
    NEED_UPDATE,
    NEED_SUBROUTINE,
    NEED_RETURN,
    NEED_ANSWER,
} need;

struct next {
    need need;
    step *then;
    union {
        store_operation *operation;
        int64_t wake_at;
        step *subroutine;
    };
    step *otherwise; /* on a conflict, or for what is missing */
};

static inline next then(step *following) {
    return (next){NEED_NOTHING, following};
}

/* Goes on at a worker if `work`, in the units of SHORT_WORK, is too much for an event loop. */
static inline next after_work(size_t work, step *following) {
    return (next){work > SHORT_WORK ? NEED_WORKER : NEED_NOTHING, following};
}

/* Goes on once `job->session` is the one of `job->ticket`, and no other request holds it. It may
 * be empty or out of date; most handlers want `with_session`. */
static inline next after_holding(step *following) {
    return (next){NEED_SESSION, following};
}

/* Goes on once the store has carried out `job->store_call`. */
static inline next after_store(store_operation *operation, step *following) {
    return (next){NEED_STORE, following, .operation = operation};
}

/* For a store call: on STORE_CONFLICT, takes that step instead of refusing. */
static inline next or_on_conflict(next wanted, step *instead) {
    wanted.otherwise = instead;
    return wanted;
}

/* Like `after_store`, but for a log that is not the session's, such as a join code's. Its key is
 * `job->store_call.key`. If that log is missing, or the call conflicts, it takes `otherwise`. */
static inline next after_record(store_operation *operation, step *following, step *otherwise) {
    return (next){NEED_RECORD, following, .operation = operation, .otherwise = otherwise};
}

/* Releases the session, and sleeps until `job->subscription` has an update, the steady clock
 * reaches `wake_at`, or the host stops the wait. */
static inline next after_update(int64_t wake_at, step *following) {
    return (next){NEED_UPDATE, following, .wake_at = wake_at};
}

/* Takes the steps from `subroutine` on, and goes on when one of them returns `back_to_caller`. */
static inline next after(step *subroutine, step *following) {
    return (next){NEED_SUBROUTINE, following, .subroutine = subroutine};
}

/* For a subroutine that loads a session: if there is none, takes that step instead of refusing.
 * These do not nest. */
static inline next or_if_missing(next wanted, step *instead) {
    wanted.otherwise = instead;
    return wanted;
}

static inline next back_to_caller(void) {
    return (next){NEED_RETURN};
}

/* Releases the session and answers: with `job->fault` if there is one, or else with `job->out`.
 * For a stream that is under way, it tells the host to read on. */
static inline next done(void) {
    return (next){NEED_ANSWER};
}

#endif
