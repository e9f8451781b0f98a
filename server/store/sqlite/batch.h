/* Commits many calls with one sync. */
#ifndef SERVER_STORE_SQLITE_BATCH_H
#define SERVER_STORE_SQLITE_BATCH_H

#include "server/store/sqlite/logs.h"
#include "server/store/sqlite/room.h"

typedef struct job {
    struct job *next;
    log_operation *operation;
    store_call *request;
    store_result result;
} job;

/* Whether it is a create or an append. */
bool job_adds_record(const job *item);

/* Runs a list of jobs in order and sets their results. A job's STORE_OK means that it is on disk,
 * and its failure is never due to another job. */
void batch_commit(sql_connection *connection, database_room *room, job *first);

/* Expires or reschedules a bounded number of the logs that are due by `now`. Returns whether more
 * may wait. */
bool batch_expire(sql_connection *connection, database_room *room, int64_t now);

#endif
