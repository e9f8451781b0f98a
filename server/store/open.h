/* Opens the store that --store names. */
#ifndef SERVER_STORE_OPEN_H
#define SERVER_STORE_OPEN_H

#include "api/base/budget.h"
#include "api/store.h"

/* `place` is the option's value. Fails with PZ_INVALID if the value is at fault, PZ_SYSTEM_ERROR if
 * what it names is, and PZ_NO_MEMORY if memory, a thread or a descriptor could not be had. The
 * message never holds a password. */
pz_status store_open(const char *place, memory_budget *budget, store **opened, pz_error *error);

/* The same for one sort of store, given what follows its prefix. PZ_NO_MEMORY needs no message. */
typedef pz_status store_opener(const char *rest, memory_budget *budget, store **opened,
                               pz_error *error);

/* These exist only in a build that has their library. */
store_opener sqlite_store_open, redis_store_open;

#endif
