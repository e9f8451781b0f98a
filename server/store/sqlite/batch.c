/* A batch is one transaction. If that fails, each of its jobs is tried again in a transaction of
 * its own. Unlike a savepoint for each job, this costs the usual case nothing. */
#include "server/store/sqlite/batch.h"

/* A few milliseconds' work, which is how long players' changes may wait behind it. */
enum { LOGS_PER_EXPIRY = 128 };

/* Small records of this number about fill the WAL's reserve. */
enum { RECORDS_PER_PART = 16384 };

bool job_adds_record(const job *item) {
    return item->operation == logs_create || item->operation == logs_append;
}

static bool needs_rollback(store_result result) {
    return result != STORE_OK && result != STORE_NOT_FOUND && result != STORE_CONFLICT;
}

/* Commits the jobs from `first` up to `end`, or none of them. */
static store_result transact(sql_connection *connection, database_room *room, job *first,
                             const job *end) {
    bool adds_records = false;
    store_result result = run_named(connection, SQL_BEGIN_WRITING);
    for (job *item = first; result == STORE_OK && item != end; item = item->next) {
        item->result = item->operation(connection, item->request);
        adds_records |= item->result == STORE_OK && job_adds_record(item);
        result = needs_rollback(item->result) ? item->result : STORE_OK;
    }
    if (result == STORE_OK) {
        result = room_commit(room, connection, adds_records);
    }
    roll_back(connection);
    return result;
}

static store_result transact_alone(sql_connection *connection, database_room *room, job *item) {
    store_result result = transact(connection, room, item, item->next);
    return result == STORE_OK ? item->result : result;
}

/* Waits for readers to leave the WAL, so that the next transaction has all of it. */
static bool empty_wal(sql_connection *connection) {
    return sqlite3_wal_checkpoint_v2(connection->database, NULL, SQLITE_CHECKPOINT_RESTART, NULL,
                                     NULL) == SQLITE_OK;
}

/* Deleting writes each page of records that it empties, which for a long log is more than a full
 * disk's WAL holds. */
static store_result remove_in_parts(sql_connection *connection, database_room *room,
                                    const job *removal) {
    store_call rest = {.key = removal->request->key,
                       .expires_at =
                           removal->operation == logs_remove ? NEVER : removal->request->expires_at,
                       .most = RECORDS_PER_PART};
    store_result result = STORE_FULL;
    while (result == STORE_FULL && rest.most > 0 && empty_wal(connection)) {
        store_call part = rest;
        result = transact_alone(connection, room, &(job){NULL, logs_remove_part, &part});
        if (result == STORE_FULL) {
            rest.most /= 2;
        } else if (result == STORE_OK && part.length > 0) {
            rest = part;
            result = STORE_FULL;
        }
    }
    /* Once one part has gone, so has the log, and expiry removes whatever is left. */
    return rest.length > 0 ? STORE_OK : result;
}

void batch_commit(sql_connection *connection, database_room *room, job *first) {
    store_result together = transact(connection, room, first, NULL);
    if (together == STORE_OK) {
        return;
    }
    if (together == STORE_FULL) {
        /* A WAL that has been copied to the database is written again from its start. */
        sqlite3_wal_checkpoint(connection->database, NULL);
    }
    bool can_empty_wal = true; /* a backup that prevents it costs one wait, not one for each job */
    for (job *item = first; item; item = item->next) {
        /* When the disk or a lock is at fault, retrying each job would fail too, and only take
         * longer. */
        item->result =
            together == STORE_FAILED ? STORE_FAILED : transact_alone(connection, room, item);
        if (item->result == STORE_FULL && !job_adds_record(item) && can_empty_wal) {
            can_empty_wal = empty_wal(connection);
            item->result = can_empty_wal ? remove_in_parts(connection, room, item) : STORE_FULL;
        }
    }
}

bool batch_expire(sql_connection *connection, database_room *room, int64_t now) {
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
    batch_commit(connection, room, jobs);
    bool has_progressed = false;
    for (size_t i = 0; i < count; i++) {
        has_progressed |= jobs[i].result == STORE_OK;
    }
    return has_progressed && count == LOGS_PER_EXPIRY;
}
