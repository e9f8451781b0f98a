/* A batch is one transaction. If that fails, each of its jobs gets a transaction of its own, which
 * costs the usual case nothing, where a savepoint for each job would. */
#include "server/store/sqlite/batch.h"

/* A few milliseconds' work, which is how long players' changes may wait behind it. */
enum { LOGS_PER_EXPIRY = 128 };

static bool needs_rollback(store_result result) {
    return result != STORE_OK && result != STORE_NOT_FOUND && result != STORE_CONFLICT;
}

/* Commits the jobs from `first` up to `end`, or none of them. */
static store_result transact(sql_connection *connection, job *first, const job *end) {
    store_result result = run_named(connection, SQL_BEGIN_WRITING);
    for (job *item = first; result == STORE_OK && item != end; item = item->next) {
        item->result = item->operation(connection, item->request);
        result = needs_rollback(item->result) ? item->result : STORE_OK;
    }
    if (result == STORE_OK) {
        result = run_named(connection, SQL_COMMIT);
        /* SQLite can run out of memory after it has written the commit. */
        result = result == STORE_NO_MEMORY ? STORE_FAILED : result;
    }
    roll_back(connection);
    return result;
}

void batch_commit(sql_connection *connection, job *first) {
    store_result together = transact(connection, first, NULL);
    if (together == STORE_OK) {
        return;
    }
    if (together == STORE_FULL) {
        /* A WAL that has been copied to the database is written again from its start. */
        sqlite3_wal_checkpoint(connection->database, NULL);
    }
    for (job *item = first; item; item = item->next) {
        /* When the disk or a lock is at fault, a try for each job would only make all wait. */
        store_result alone =
            together == STORE_FAILED ? STORE_FAILED : transact(connection, item, item->next);
        item->result = alone == STORE_OK ? item->result : alone;
    }
}

bool batch_expire(sql_connection *connection, int64_t now) {
    session_key keys[LOGS_PER_EXPIRY];
    store_call calls[LOGS_PER_EXPIRY];
    job jobs[LOGS_PER_EXPIRY];
    size_t count = logs_find_due(connection, now, keys, LOGS_PER_EXPIRY);
    if (count == 0) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        calls[i] = (store_call){.key = keys[i], .expires_at = now};
        jobs[i] = (job){i + 1 < count ? &jobs[i + 1] : NULL, logs_expire_or_reschedule, &calls[i]};
    }
    batch_commit(connection, jobs);
    bool has_progressed = false;
    for (size_t i = 0; i < count; i++) {
        has_progressed |= jobs[i].result == STORE_OK;
    }
    return has_progressed && count == LOGS_PER_EXPIRY;
}
