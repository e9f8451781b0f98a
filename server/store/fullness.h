/* Keeps track of whether a store is full, and logs one notice when it fills up and one when it has
 * room again. Any thread may call these. */
#ifndef SERVER_STORE_FULLNESS_H
#define SERVER_STORE_FULLNESS_H

#include <stdatomic.h>

#include "api/store.h"

/* Starts as zeros. */
typedef struct {
    atomic_bool is_full;
    atomic_bool has_grown;      /* since the last refusal */
    _Atomic int64_t refused_at; /* microseconds on the steady clock */
} fullness;

/* Takes the result of a create or an append. `cause` says what STORE_FULL means in this store. */
void fullness_note(fullness *self, store_result result, const char *cause);

/* Call it about once a second. It ends the alarm once the store has grown again, and has refused
 * nothing for a while. */
void fullness_review(fullness *self);

#endif
