/* How an exchange lets go of its session, and takes back a change that was never stored. */
#ifndef API_RELEASE_H
#define API_RELEASE_H

#include "api/engine/exchange.h"

/* Gives the held session the version and time of `entry`, which has been applied but not stored.
 * Unless `mark_stored` follows, releasing the session takes it back with `job->inverse`. */
void advance_session(exchange *job, const log_entry *entry);
void mark_stored(exchange *job, const log_entry *entry, size_t record_size);

/* Also ends a replay that is under way. It does nothing if there is neither that nor a session. */
void release_session(exchange *job);

/* The work of `release_session`. */
size_t release_work(const exchange *job);

#endif
