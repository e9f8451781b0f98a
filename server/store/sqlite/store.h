/* The SQLite store: one file, for one server. Only a build with SQLite has it. */
#ifndef SERVER_STORE_SQLITE_STORE_H
#define SERVER_STORE_SQLITE_STORE_H

#include "server/store/limits.h"

/* `path` is what follows "sqlite:" in --store. Fails as `store_open` does, but may leave
 * PZ_NO_MEMORY without a message. */
pz_status sqlite_store_open(const char *path, store_limits limits, store **opened, pz_error *error);

#endif
