/* A sliding window: each client has a count for every second of the last minute, in a ring. */
#include "server/net/minute_limit.h"

#include <pthread.h>

#include "core/base/memory.h"
#include "server/net/client_hash.h"

enum {
    SLOT_COUNT = 1 << 15,
    RING_SIZE = 61, /* a minute can touch this many of the clock's seconds */
    MICROSECONDS_A_SECOND = 1000000,
};

typedef struct {
    uint32_t latest; /* the second up to which the ring has turned */
    uint16_t total;
    uint16_t counts[RING_SIZE];
} window;

struct minute_limit {
    uint16_t most;
    client_hash_key key;
    pthread_mutex_t lock;
    window windows[SLOT_COUNT];
};

minute_limit *minute_limit_create(uint16_t per_minute) {
    client_hash_key key;
    minute_limit *limit = client_hash_key_init(&key) ? pz_allocate(NULL, 1, sizeof *limit) : NULL;
    if (limit) {
        limit->most = per_minute;
        limit->key = key;
        pthread_mutex_init(&limit->lock, NULL);
    }
    return limit;
}

void minute_limit_destroy(minute_limit *limit) {
    if (limit) {
        pthread_mutex_destroy(&limit->lock);
        pz_free(NULL, limit);
    }
}

/* Forgets the counts that are over a minute old. The window never moves back, though threads may
 * arrive with their times out of order. */
static void slide_to(window *own, uint32_t second) {
    while (own->latest < second && own->total > 0) {
        uint16_t *oldest = &own->counts[++own->latest % RING_SIZE];
        own->total -= *oldest;
        *oldest = 0;
    }
    own->latest = own->latest < second ? second : own->latest;
}

/* The window must not be empty. */
static unsigned seconds_until_oldest_leaves(const window *own) {
    unsigned seconds = 1;
    while (own->counts[(own->latest + seconds) % RING_SIZE] == 0) {
        seconds++;
    }
    return seconds;
}

unsigned minute_limit_wait(minute_limit *limit, const address *client, int64_t now, bool counts) {
    window *own = &limit->windows[client_hash(&limit->key, client) % SLOT_COUNT];
    pthread_mutex_lock(&limit->lock);
    slide_to(own, (uint32_t)(now / MICROSECONDS_A_SECOND));
    unsigned seconds = own->total < limit->most ? 0 : seconds_until_oldest_leaves(own);
    if (seconds == 0 && counts) {
        own->counts[own->latest % RING_SIZE]++;
        own->total++;
    }
    pthread_mutex_unlock(&limit->lock);
    return seconds;
}
