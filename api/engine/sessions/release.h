/* How an exchange lets go of its session, and takes back a change that was never stored. */
#ifndef API_RELEASE_H
#define API_RELEASE_H

#include "api/engine/exchange.h"

/* Gives the held session the version and time of `entry`, before the store has it. Unless
 * `mark_stored` follows, releasing the session takes the change back. */
void advance_session(exchange *job, const log_entry *entry);
void mark_stored(exchange *job);

/* Does nothing if no session is held. */
void release_session(exchange *job);

#endif
