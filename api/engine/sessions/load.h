/* Finds the session that a request names, and brings its state up to date with the log. */
#ifndef API_LOAD_H
#define API_LOAD_H

#include "api/engine/exchange.h"

step load_session;

/* Goes on once `job->session` is held, is known to exist, and has its present state, with every
 * deadline that has passed. A guest has been found to hold its seat. Handlers want `with_session`.
 */
static inline next with_state(step *following) {
    return after(load_session, following);
}

/* A subroutine that holds the session and builds no state. It sets `job->log_version` and
 * `job->is_entrants_log`. Handlers want `with_log`. */
step find_log;

#endif
