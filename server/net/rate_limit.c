/* The generic cell rate algorithm: each request moves its client's `busy_until` on by a fixed cost,
 * and is refused if that would be more than a second ahead. */
#include "server/net/rate_limit.h"

#include <stdatomic.h>

#include "core/base/memory.h"
#include "server/net/client_hash.h"

enum { SLOT_COUNT = 1 << 18, NANOSECONDS_A_SECOND = 1000000000 };

struct rate_limit {
    int64_t cost; /* of a request, in nanoseconds like the slots */
    client_hash_key key;
    _Atomic int64_t busy_until[SLOT_COUNT];
};

rate_limit *rate_limit_create(int64_t per_second) {
    client_hash_key key;
    rate_limit *limit = client_hash_key_init(&key) ? pz_allocate(NULL, 1, sizeof *limit) : NULL;
    if (limit) {
        limit->cost = NANOSECONDS_A_SECOND / per_second;
        limit->key = key;
    }
    return limit;
}

void rate_limit_destroy(rate_limit *limit) {
    pz_free(NULL, limit);
}

bool rate_limit_admits(rate_limit *limit, const address *client, int64_t now) {
    now *= 1000;
    _Atomic int64_t *slot = &limit->busy_until[client_hash(&limit->key, client) % SLOT_COUNT];
    int64_t before = *slot;
    int64_t after = 0;
    do {
        after = (before > now ? before : now) + limit->cost;
        if (after > now + NANOSECONDS_A_SECOND) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(slot, &before, after));
    return true;
}
