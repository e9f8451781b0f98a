/* The default store: logs in this process's memory. Every call completes before it returns. */
#ifndef SERVER_STORE_MEMORY_H
#define SERVER_STORE_MEMORY_H

#include "api/base/budget.h"
#include "api/store.h"

/* NULL if memory ran out. */
store *memory_store_open(memory_budget *budget);

#endif
