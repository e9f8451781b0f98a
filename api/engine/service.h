/* The inside of the API: what all exchanges share. */
#ifndef API_SERVICE_H
#define API_SERVICE_H

#include <stdatomic.h>

#include "api/api.h"
#include "api/engine/buffers/reply_buffer.h"
#include "api/engine/sessions/sessions.h"
#include "api/http/routes.h"

struct api {
    api_setup setup;
    counted_allocator temporary;
    reply_space replies;
    route_table routes;
    session_table sessions;
    atomic_size_t streams, long_polls;
    _Atomic uint64_t contest_news; /* rises whenever a contest here may have started or closed */
    atomic_size_t next_shard_to_evict;
    _Atomic int64_t next_refresh_at; /* when subscribers next look for changes that they missed */
};

static inline bool has_shared_store(const api *service) {
    return service->setup.logs->observe != NULL;
}

/* When a session that last changed at that time expires, or NEVER. */
static inline int64_t expiry_of(const api *service, int64_t updated_at) {
    return service->setup.session_ttl ? updated_at + service->setup.session_ttl : NEVER;
}

#endif
