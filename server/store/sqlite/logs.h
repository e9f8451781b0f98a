/* What the store's calls do to the tables. Each runs inside its caller's transaction. After
 * STORE_NOT_FOUND or STORE_CONFLICT nothing was written; after any other failure, roll back. */
#ifndef SERVER_STORE_SQLITE_LOGS_H
#define SERVER_STORE_SQLITE_LOGS_H

#include "server/store/sqlite/connection.h"

typedef store_result log_operation(sql_connection *connection, store_call *request);

log_operation logs_create, logs_append, logs_read, logs_remove, logs_ping;

/* Gives the keys of up to `most` logs that may have expired by `now`, and returns how many. */
size_t logs_find_due(sql_connection *connection, int64_t now, session_key *keys, size_t most);

/* Removes the log if it has expired by the call's `expires_at`, or else notes when it will. */
log_operation logs_expire_or_reschedule;

/* Removes the last `most` records of a log that has expired by the call's `expires_at`, and sets
 * `length` to how many are left. Those become an expired log under a new `key`, so no one finds
 * half a log, and after a crash expiry removes the rest. STORE_CONFLICT if it has not expired. */
log_operation logs_remove_part;

#endif
