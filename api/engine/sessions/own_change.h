/* A change that the engine makes on the way to serving a request, such as that of a deadline. It
 * has no reply, and leaves the request's own `job->change` alone. */
#ifndef API_OWN_CHANGE_H
#define API_OWN_CHANGE_H

#include "api/engine/exchange.h"

typedef struct own_change {
    log_entry entry;
    pz_text head, payload;
    const action *performed; /* NULL for a creation */
    char name[MAX_PATTERN_SIZE];
    bool had_written; /* the request itself */
} own_change;

/* Sets up `job->own_change` for the held session. The caller may then fill the payload and the
 * entry's arguments. NULL after a refusal. */
own_change *begin_own_change(exchange *job, const action *performed, int64_t at);

/* A subroutine that applies, stores and publishes it. If another server came first, it returns with
 * the session released. */
step make_own_change;

/* Goes on once the action, which gets `args` to decide on, has been made, unless it changes
 * nothing. The first is dated now. */
next after_own_action(exchange *job, const action *performed, const void *args, step *following);
next after_own_action_at(exchange *job, const action *performed, const void *args, int64_t at,
                         step *following);

/* After any of these: another server came first, and the session has been released. */
static inline bool lost_the_race(const exchange *job) {
    return !job->session;
}

/* For a request that holds no session. Goes on once the one that it is aimed at exists, whoever
 * made it; it may then be held or not. The first entry has the kind's name and `suffix`, and that
 * payload, which it takes over. */
next after_own_session(exchange *job, const char *suffix, pz_text *payload, step *following);

/* Does nothing if there is none. */
void free_own_change(exchange *job);

#endif
