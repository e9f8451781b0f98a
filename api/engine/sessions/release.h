/* How an exchange lets go of its session, and takes back a change that was never stored. */
#ifndef API_RELEASE_H
#define API_RELEASE_H

#include "api/engine/exchange.h"

/* Now, unless the held session's deadline has passed while the request waited for a worker. */
int64_t time_for_change(const exchange *job);

/* Gives a new entry of the held session its time, which is never before the last, and its tag. */
void date_entry(exchange *job, log_entry *entry, int64_t at);

/* Gives the held session the version and time of `entry`, which has been applied but not stored.
 * Unless `mark_stored` follows, releasing the session takes it back with `job->inverse`. */
void advance_session(exchange *job, const action *applied, const log_entry *entry);
store_call call_to_store(const exchange *job, const log_entry *entry, const pz_text *head);
void mark_stored(exchange *job, const log_entry *entry, size_t record_size);

/* Also ends a replay that is under way. It does nothing if there is neither that nor a session. */
void release_session(exchange *job);

/* The work of `release_session`. */
size_t release_work(const exchange *job);

#endif
