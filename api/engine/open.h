/* How a handler gets the session that its request names. */
#ifndef API_OPEN_H
#define API_OPEN_H

#include "api/engine/exchange.h"

step open_session, open_log;

/* Like `with_state`, and a contest and its games have told each other what they must. For a daily,
 * the session is the round that serves the request. What an entrant's game forbids is refused. */
static inline next with_session(step *following) {
    return after(open_session, following);
}

/* Goes on once `job->session` is held, is known to exist, and its log ends at `job->log_version`.
 * For most sessions it builds no state, so it works however large or damaged that is. Those with
 * seats, deadlines, a rule on deleting or a contest are opened as by `with_session`. */
static inline next with_log(step *following) {
    return after(open_log, following);
}

/* For a held session that is about to change. An entrant's game refuses while its contest is not
 * open. */
bool is_open_for_moves(exchange *job);

#endif
