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

static pz_status open_memory(const char *rest, store_limits limits, store **opened,
                             pz_error *error) {
    if (*rest) {
        return pz_fail(error, PZ_INVALID, "--store memory takes nothing after it");
    }
    *opened = memory_store_open(limits.memory);
    return *opened ? PZ_OK : PZ_NO_MEMORY;
}

/* As `store_open`, given what follows the prefix. PZ_NO_MEMORY needs no message. */
typedef pz_status store_opener(const char *rest, store_limits limits, store **opened,
                               pz_error *error);

typedef struct {
    const char *prefix; /* of the option's value */
    store_opener *open; /* NULL if the build lacks `library` */
    const char *library;
    const char *bounded_by; /* in place of --max-store-size; NULL if it takes that */
} store_type;

static const store_type store_types[] = {
    {"memory", open_memory, .bounded_by = "--max-memory"},
    {"sqlite:", OPEN_SQLITE, "SQLite (libsqlite3-dev)"},
    {"redis://", OPEN_REDIS, "hiredis (libhiredis-dev)", "Redis's maxmemory setting"},
};

static const store_type *store_type_of(const char *location) {
    for (size_t i = 0; i < PZ_COUNT(store_types); i++) {
        if (strncmp(location, store_types[i].prefix, strlen(store_types[i].prefix)) == 0) {
            return &store_types[i];
        }
    }
    return NULL;
}

pz_status store_open(const char *location, store_limits limits, store **opened, pz_error *error) {
    const store_type *type = store_type_of(location);
    if (!type) {
        return pz_fail(
            error, PZ_INVALID,
            "--store must be memory, sqlite:PATH or redis://[user:password@]host:port[/db]");
    }
    if (!type->open) {
        return pz_fail(error, PZ_INVALID,
                       "--store %s is not in this build; install %s and build again", type->prefix,
                       type->library);
    }
    if (limits.max_size && type->bounded_by) {
        return pz_fail(error, PZ_INVALID,
                       "--max-store-size is for --store sqlite:PATH; bound this store with %s",
                       type->bounded_by);
    }
    const char *rest = location + strlen(type->prefix);
    pz_status status = sodium_init() < 0 ? PZ_NO_MEMORY : type->open(rest, limits, opened, error);
    if (status == PZ_NO_MEMORY) {
        pz_fail(error, status, "too little memory, or too few threads or descriptors, for --store");
    }
    return status;
}
