/* Each round expires sessions, and trims the heap if that freed much. */
#include "server/threads/expiry_timer.h"

#include "server/threads/background.h"
#include "server/threads/process.h"

enum {
    ROUND_MILLISECONDS = 1000,
    /* Connections and replies free memory between rounds, so now and then it trims anyway. */
    MAX_ROUNDS_UNTRIMMED = 30,
    WORTH_TRIMMING = 1024 * 1024,
};

struct expiry_timer {
    api *service;
    const memory_budget *budget;
    background thread;
};

static void *run_timer(void *context) {
    const expiry_timer *timer = context;
    size_t peak = 0; /* since the last trim */
    int rounds = 0;
    while (background_sleep(&timer->thread, ROUND_MILLISECONDS)) {
        size_t before = timer->budget->used;
        peak = before > peak ? before : peak;
        api_expire(timer->service);
        if (timer->budget->used + WORTH_TRIMMING < peak || ++rounds == MAX_ROUNDS_UNTRIMMED) {
            process_trim_memory();
            peak = 0;
            rounds = 0;
        }
    }
    return NULL;
}

expiry_timer *expiry_timer_start(api *service, const memory_budget *budget) {
    expiry_timer *timer = pz_allocate(NULL, 1, sizeof *timer);
    if (!timer) {
        return NULL;
    }
    *timer = (expiry_timer){service, budget};
    if (!background_start(&timer->thread, run_timer, timer)) {
        pz_free(NULL, timer);
        return NULL;
    }
    return timer;
}

void expiry_timer_stop(expiry_timer *timer) {
    if (timer) {
        background_stop(&timer->thread);
        pz_free(NULL, timer);
    }
}
