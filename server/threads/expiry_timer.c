/* The housekeeper's thread. */
#include "server/threads/expiry_timer.h"

#include "server/threads/background.h"
#include "server/threads/process.h"

enum {
    ROUND_MILLISECONDS = 1000,
    /* Connections and replies free memory that no round sees, so now and then it tries anyway. */
    MOST_ROUNDS_UNTRIMMED = 30,
    WORTH_TRIMMING = 1024 * 1024,
};

struct housekeeper {
    api *service;
    const memory_budget *budget;
    background thread;
};

static void *keep_house(void *context) {
    const housekeeper *keeper = context;
    size_t peak = 0; /* since the last trim */
    int rounds = 0;
    while (background_rest(&keeper->thread, ROUND_MILLISECONDS)) {
        size_t before = keeper->budget->used;
        peak = before > peak ? before : peak;
        api_expire(keeper->service);
        if (keeper->budget->used + WORTH_TRIMMING < peak || ++rounds == MOST_ROUNDS_UNTRIMMED) {
            process_trim_memory();
            peak = 0;
            rounds = 0;
        }
    }
    return NULL;
}

housekeeper *housekeeper_start(api *service, const memory_budget *budget) {
    housekeeper *keeper = pz_allocate(NULL, 1, sizeof *keeper);
    if (!keeper) {
        return NULL;
    }
    *keeper = (housekeeper){service, budget};
    if (!background_start(&keeper->thread, keep_house, keeper)) {
        pz_free(NULL, keeper);
        return NULL;
    }
    return keeper;
}

void housekeeper_stop(housekeeper *keeper) {
    if (keeper) {
        background_stop(&keeper->thread);
        pz_free(NULL, keeper);
    }
}
