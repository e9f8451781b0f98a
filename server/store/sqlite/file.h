/* The database's file: creating it, locking it and checking that it is ours. */
#ifndef SERVER_STORE_SQLITE_FILE_H
#define SERVER_STORE_SQLITE_FILE_H

#include <limits.h>
#include <sqlite3.h>

#include "core/base/status.h"

typedef struct {
    int descriptor;      /* holds the lock against other servers; -1 for none */
    char path[PATH_MAX]; /* absolute, so that SQLite cannot take it for a URI or for `:memory:` */
} database_file;

/* Creates the file if there is none, locks it, and leaves it in WAL mode with our tables. A file
 * that it refuses is not changed. Call file_close whether or not this succeeds. */
pz_status file_open(database_file *file, const char *path, pz_error *error);

/* Opens a store that a server may be using, without its lock. It refuses every user but root and
 * the file's owner. Call file_close whether or not this succeeds. */
pz_status file_open_existing(database_file *file, const char *path, pz_error *error);

/* Only once every connection is closed, since closing any descriptor of a file drops the locks
 * that SQLite holds on it. */
void file_close(database_file *file);

/* A connection for one thread at a time. The caller closes it, also after a failure. */
pz_status file_connect(const database_file *file, sqlite3 **database, pz_error *error);

/* Reports the last error of `database` as the reason why the server cannot start. */
pz_status file_report_error(const database_file *file, sqlite3 *database, pz_error *error);

#endif
