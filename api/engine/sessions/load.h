/* Finds the session that a request names, and brings its state up to date with the log. */
#ifndef API_LOAD_H
#define API_LOAD_H

#include "api/engine/exchange.h"

step load_session;

/* Goes on once `job->session` is held, is known to exist, and has its present state. */
static inline next with_session(step *following) {
    return after(load_session, following);
}

/* The work of replaying a session that has its state. */
size_t replay_work(const session *held);

#endif
