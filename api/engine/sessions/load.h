/* Finds the session that a request names, and brings its state up to date with the log. */
#ifndef API_LOAD_H
#define API_LOAD_H

#include "api/engine/exchange.h"

step load_session, find_log;

/* Goes on once `job->session` is held, is known to exist, and has its present state, with
 * every deadline that has passed. A guest has been found to hold its seat. */
static inline next with_session(step *following) {
    return after(load_session, following);
}

/* Goes on once `job->session` is held, is known to exist, and its log ends at `job->log_version`.
 * It builds no state, so it works however large or damaged that is, unless the kind has seats,
 * deadlines or a rule on deleting. */
static inline next with_log(step *following) {
    return after(find_log, following);
}

#endif
