/* Passes a block between a client and its exchanges. */
#include "api/engine/buffers/exchange_cache.h"

#include <string.h>

#include "api/engine/exchange.h"

/* A cached block is not freed, so AddressSanitizer must be told that to touch it is a fault. gcc
 * says that it is in use with a macro, and clang with a feature. */
#ifdef __has_feature
#if __has_feature(address_sanitizer)
#define WITH_ADDRESS_SANITIZER
#endif
#endif
#if defined(__SANITIZE_ADDRESS__) || defined(WITH_ADDRESS_SANITIZER)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

static exchange *take_cached(client *peer) {
    exchange *job = peer->cached;
    peer->cached = NULL;
    ASAN_UNPOISON_MEMORY_REGION(job, sizeof *job);
    return job;
}

exchange *exchange_allocate(api *service, client *peer) {
    memory_budget *budget = service->temporary.budget;
    exchange *job =
        peer->cached ? take_cached(peer) : pz_reallocate(budget->source, NULL, 1, sizeof *job);
    if (job) {
        budget->used += sizeof *job; /* first, as an atomic waits for the writes before it */
        /* Zeroed now and not when recycled, so that the processor has it cached for its use. */
        memset(job, 0, offsetof(exchange, arena.built_in));
        job->service = service;
        job->client = peer;
    }
    return job;
}

void exchange_recycle(exchange *job) {
    job->service->temporary.budget->used -= sizeof *job;
    job->client->cached = job;
    ASAN_POISON_MEMORY_REGION(job, sizeof *job);
}

void client_free_cache(client *peer) {
    if (peer->cached) {
        exchange *job = take_cached(peer);
        pz_free(job->service->temporary.budget->source, job);
    }
}
