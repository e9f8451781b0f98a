/* The alarm for a full store. */
#include "server/store/fullness.h"

#include <stdio.h>

#include "server/monitoring/log.h"
#include "server/threads/clock.h"

enum {
    /* A store that is nearly full takes small changes between the large ones that it refuses, which
     * should not end the alarm each time. */
    QUIET_MICROSECONDS = 2 * 1000 * 1000,
    NOTICE_SIZE = 256,
};

void fullness_note(fullness *self, store_result result, const char *cause) {
    if (result == STORE_OK && self->is_full) {
        self->has_grown = true;
    }
    if (result != STORE_FULL && result != STORE_AT_LIMIT) {
        return;
    }
    self->has_grown = false;
    self->refused_at = steady_microseconds();
    if (!atomic_exchange(&self->is_full, true)) {
        char notice[NOTICE_SIZE];
        snprintf(notice, sizeof notice,
                 "the store is full: %s; growth gets 503, while reading, deleting and expiry go on",
                 result == STORE_AT_LIMIT ? "it has reached --max-store-size" : cause);
        log_notice(notice);
    }
}

void fullness_review(fullness *self) {
    if (self->has_grown && steady_microseconds() - self->refused_at >= QUIET_MICROSECONDS &&
        atomic_exchange(&self->is_full, false)) {
        log_notice("the store has room again");
    }
}
