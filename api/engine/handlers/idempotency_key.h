/* Idempotency-Key: a change is applied at most once, however often it is sent. */
#ifndef API_IDEMPOTENCY_KEY_H
#define API_IDEMPOTENCY_KEY_H

#include "api/engine/exchange.h"

/* Reads the request's key, if it has one, into `job->change`. False after a refusal. */
bool read_idempotency_key(exchange *job);

/* Whether the held session has had a change with the request's key. */
bool is_repeat(const exchange *job);

/* Answers a repeat with the session as it is now, and what the first request added to its reply. */
step answer_repeat;

/* Puts the key, if any, in the entry that has just been applied. False after a refusal. */
bool remember_idempotency_key(exchange *job);

#endif
