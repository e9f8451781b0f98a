/* Which sessions leave memory, and when subscribers look for what other servers have done. */
#ifndef API_EVICTION_H
#define API_EVICTION_H

#include "api/engine/service.h"

/* With a durable store and little memory left, frees some idle sessions. */
void evict_if_memory_is_short(api *service);

/* Does that first. If not, refuses. */
bool has_room_for_a_session(api *service, problem *fault);

/* With a durable store, frees every session that is not in use, and returns how many. */
size_t evict_idle_sessions(api *service);

/* Its context is the `api`. */
store_observer on_remote_change;

#endif
