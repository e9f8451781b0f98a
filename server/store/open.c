/* The table of stores. */
#include "server/store/open.h"

#include <sodium.h>
#include <string.h>

#include "server/store/memory.h"
#include "server/store/redis/store.h"
#include "server/store/sqlite/store.h"

#ifdef WITH_SQLITE
#define OPEN_SQLITE sqlite_store_open
#else
#define OPEN_SQLITE NULL
#endif

#ifdef WITH_REDIS
#define OPEN_REDIS redis_store_open
#else
#define OPEN_REDIS NULL
#endif

static pz_status open_memory(const char *rest, memory_budget *budget, store **opened,
                             pz_error *error) {
    if (*rest) {
        return pz_fail(error, PZ_INVALID, "--store memory takes nothing after it");
    }
    *opened = memory_store_open(budget);
    return *opened ? PZ_OK : PZ_NO_MEMORY;
}

/* As `store_open`, given what follows the prefix. PZ_NO_MEMORY needs no message. */
typedef pz_status store_opener(const char *rest, memory_budget *budget, store **opened,
                               pz_error *error);

typedef struct {
    const char *prefix; /* of the option's value */
    store_opener *open; /* NULL if the build lacks `library` */
    const char *library;
} store_sort;

static const store_sort sorts[] = {
    {"memory", open_memory},
    {"sqlite:", OPEN_SQLITE, "SQLite (libsqlite3-dev)"},
    {"redis://", OPEN_REDIS, "hiredis (libhiredis-dev)"},
};

static const store_sort *sort_of(const char *place) {
    for (size_t i = 0; i < PZ_COUNT(sorts); i++) {
        if (strncmp(place, sorts[i].prefix, strlen(sorts[i].prefix)) == 0) {
            return &sorts[i];
        }
    }
    return NULL;
}

pz_status store_open(const char *place, memory_budget *budget, store **opened, pz_error *error) {
    const store_sort *sort = sort_of(place);
    if (!sort) {
        return pz_fail(
            error, PZ_INVALID,
            "--store must be memory, sqlite:PATH or redis://[user:password@]host:port[/db]");
    }
    if (!sort->open) {
        return pz_fail(error, PZ_INVALID,
                       "--store %s is not in this build; install %s and build again", sort->prefix,
                       sort->library);
    }
    const char *rest = place + strlen(sort->prefix);
    pz_status status = sodium_init() < 0 ? PZ_NO_MEMORY : sort->open(rest, budget, opened, error);
    if (status == PZ_NO_MEMORY) {
        pz_fail(error, status, "too little memory, or too few threads or descriptors, for --store");
    }
    return status;
}
