/* Keeps the room that deleting needs, however full the disk gets. A deletion is written to the
 * write-ahead log (WAL) like any change, so two things must hold: the WAL has room of its own, and
 * it can always be emptied into the database. */
#ifndef SERVER_STORE_SQLITE_ROOM_H
#define SERVER_STORE_SQLITE_ROOM_H

#include <stdatomic.h>

#include "server/store/sqlite/connection.h"

typedef struct {
    const database_file *file;
    int64_t max_size; /* of the pages in use; 0 is no limit */
    int64_t page_size;
    _Atomic int64_t used; /* the bytes of the pages in use, as of the last commit */
} database_room;

/* Gives the WAL its reserve and measures the database. Call it before anything is written. */
store_result room_prepare(database_room *self, sql_connection *connection);

/* Commits, unless the database's file cannot be made large enough to take the transaction in, or
 * one that `adds_records` has passed `max_size`. After a failure, roll back. */
store_result room_commit(database_room *self, sql_connection *connection, bool adds_records);

#endif
