/* Passes a block between a client and its exchanges. */
#include "api/engine/exchange_cache.h"

#include "api/engine/exchange.h"

/* A spare is not freed, so AddressSanitizer must be told that to touch it is a fault. */
#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

static exchange *detach_spare(client *peer) {
    exchange *job = peer->spare;
    peer->spare = NULL;
    ASAN_UNPOISON_MEMORY_REGION(job, sizeof *job);
    return job;
}

exchange *spare_take(api *service, client *peer) {
    memory_budget *budget = service->passing.budget;
    exchange *job = peer->spare ? detach_spare(peer) : pz_allocate(budget->source, 1, sizeof *job);
    if (job) {
        budget->used += sizeof *job;
        job->service = service;
        job->peer = peer;
    }
    return job;
}

void spare_leave(exchange *job) {
    job->service->passing.budget->used -= sizeof *job;
    job->peer->spare = job;
    *job = (exchange){.service = job->service};
    ASAN_POISON_MEMORY_REGION(job, sizeof *job);
}

void client_drop_spare(client *peer) {
    if (peer->spare) {
        exchange *job = detach_spare(peer);
        pz_free(job->service->passing.budget->source, job);
    }
}
