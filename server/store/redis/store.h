/* The Redis store, which several servers can share. Only a build with hiredis has it. */
#ifndef SERVER_STORE_REDIS_STORE_H
#define SERVER_STORE_REDIS_STORE_H

#include "api/base/budget.h"
#include "api/store.h"

/* `rest` is what follows "redis://" in --store. Fails as `store_open` does, but may leave
 * PZ_NO_MEMORY without a message. */
pz_status redis_store_open(const char *rest, memory_budget *budget, store **opened,
                           pz_error *error);

#endif
