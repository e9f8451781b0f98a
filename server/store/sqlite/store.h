/* The SQLite store: one file, for one server. Only a build with SQLite has it. */
#ifndef SERVER_STORE_SQLITE_STORE_H
#define SERVER_STORE_SQLITE_STORE_H

#include "api/base/budget.h"
#include "api/store.h"

/* `path` is what follows "sqlite:" in --store. Fails as `store_open` does, but may leave
 * PZ_NO_MEMORY without a message. */
pz_status sqlite_store_open(const char *path, memory_budget *budget, store **opened,
                            pz_error *error);

#endif
