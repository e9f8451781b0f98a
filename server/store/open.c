/* The table of stores. */
#include "server/store/open.h"

#include <sodium.h>
#include <string.h>

#include "server/store/memory.h"
#include "server/store/redis/store.h"
#include "server/store/sqlite/backup.h"
#include "server/store/sqlite/store.h"

#ifdef WITH_SQLITE
#define OPEN_SQLITE sqlite_store_open
#define BACK_UP_SQLITE sqlite_store_backup
#else
#define OPEN_SQLITE NULL
#define BACK_UP_SQLITE NULL
#endif

#ifdef WITH_REDIS
#define IF_REDIS(opener) opener
#else
#define IF_REDIS(opener) NULL
#endif

#define REDIS_LIBRARIES "hiredis and OpenSSL (libhiredis-dev, libssl-dev)"
#define REDIS_BOUND "Redis's maxmemory setting"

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
    pz_status (*back_up)(const char *rest, const char *target, pz_error *error); /* may be NULL */
    bool has_tls;
} store_type;

static const store_type store_types[] = {
    {"memory", open_memory, .bounded_by = "--max-memory"},
    {"sqlite:", OPEN_SQLITE, "SQLite (libsqlite3-dev)", .back_up = BACK_UP_SQLITE},
    {"redis://", IF_REDIS(redis_store_open), REDIS_LIBRARIES, REDIS_BOUND},
    {"valkey://", IF_REDIS(redis_store_open), REDIS_LIBRARIES, REDIS_BOUND},
    {"rediss://", IF_REDIS(redis_tls_store_open), REDIS_LIBRARIES, REDIS_BOUND, .has_tls = true},
    {"valkeys://", IF_REDIS(redis_tls_store_open), REDIS_LIBRARIES, REDIS_BOUND, .has_tls = true},
    {"unix://", IF_REDIS(redis_socket_store_open), REDIS_LIBRARIES, REDIS_BOUND},
};

static const store_type *store_type_of(const char *location) {
    for (size_t i = 0; i < PZ_COUNT(store_types); i++) {
        if (strncmp(location, store_types[i].prefix, strlen(store_types[i].prefix)) == 0) {
            return &store_types[i];
        }
    }
    return NULL;
}

static bool is_built_in(const store_type *type, pz_error *error) {
    if (!type) {
        pz_fail(error, PZ_INVALID,
                "--store must be memory, sqlite:PATH or redis://[user:password@]host:port[/db]; "
                "rediss://, valkey://, valkeys:// and unix:// name a Redis too");
        return false;
    }
    if (!type->open) {
        pz_fail(error, PZ_INVALID, "--store %s is not in this build; install %s and build again",
                type->prefix, type->library);
        return false;
    }
    return true;
}

pz_status store_open(const char *location, store_limits limits, store **opened, pz_error *error) {
    const store_type *type = store_type_of(location);
    if (!is_built_in(type, error)) {
        return PZ_INVALID;
    }
    if (limits.max_size && type->bounded_by) {
        return pz_fail(error, PZ_INVALID,
                       "--max-store-size is for --store sqlite:PATH; bound this store with %s",
                       type->bounded_by);
    }
    if (limits.ca_file && !type->has_tls) {
        return pz_fail(error, PZ_INVALID,
                       "--store-ca-file is for --store rediss://; this store would not use TLS");
    }
    const char *rest = location + strlen(type->prefix);
    pz_status status = sodium_init() < 0 ? PZ_NO_MEMORY : type->open(rest, limits, opened, error);
    if (status == PZ_NO_MEMORY) {
        pz_fail(error, status, "too little memory, or too few threads or descriptors, for --store");
    }
    return status;
}

pz_status store_backup(const char *location, const char *target, pz_error *error) {
    const store_type *type = store_type_of(location);
    if (!is_built_in(type, error)) {
        return PZ_INVALID;
    }
    if (type->back_up) {
        return type->back_up(location + strlen(type->prefix), target, error);
    }
    return pz_fail(error, PZ_INVALID, "--backup copies only --store sqlite:PATH; %s",
                   type->open == open_memory
                       ? "name the server's file, or if it keeps its sessions in memory, export "
                         "them through the API"
                       : "copy Redis with redis-cli --rdb FILE, or with your host's snapshots");
}
