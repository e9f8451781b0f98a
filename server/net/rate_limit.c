/* The generic cell rate algorithm: each request moves its client's `busy_until` on by a fixed cost,
 * and is refused if that would be more than a second ahead.
 *
 * Clients are hashed to slots and never stored, so no number of addresses can fill the table. Two
 * that hash to one slot share an allowance; the hash has a secret key, so no one can arrange that.
 */
#include "server/net/rate_limit.h"

#include <sodium.h>
#include <stdatomic.h>
#include <string.h>

#include "core/base/memory.h"

enum { SLOT_COUNT = 1 << 18, NETWORK_SIZE = 8, SECOND = 1000000000 };

struct rate_limit {
    int64_t cost; /* of a request, in nanoseconds like the slots */
    unsigned char key[crypto_shorthash_KEYBYTES];
    _Atomic int64_t busy_until[SLOT_COUNT];
};

rate_limit *rate_limit_create(int64_t per_second) {
    rate_limit *limit = sodium_init() < 0 ? NULL : pz_allocate(NULL, 1, sizeof *limit);
    if (limit) {
        limit->cost = SECOND / per_second;
        crypto_shorthash_keygen(limit->key);
    }
    return limit;
}

void rate_limit_destroy(rate_limit *limit) {
    pz_free(NULL, limit);
}

static size_t slot_of(const rate_limit *limit, const address *client) {
    unsigned char bytes[crypto_shorthash_BYTES];
    crypto_shorthash(bytes, client->s6_addr,
                     IN6_IS_ADDR_V4MAPPED(client) ? sizeof *client : NETWORK_SIZE, limit->key);
    uint32_t hash = 0;
    memcpy(&hash, bytes, sizeof hash);
    return hash % SLOT_COUNT;
}

bool rate_limit_admits(rate_limit *limit, const address *client, int64_t now) {
    now *= 1000;
    _Atomic int64_t *slot = &limit->busy_until[slot_of(limit, client)];
    int64_t before = *slot;
    int64_t after = 0;
    do {
        after = (before > now ? before : now) + limit->cost;
        if (after > now + SECOND) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(slot, &before, after));
    return true;
}
