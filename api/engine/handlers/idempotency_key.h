/* Idempotency-Key: a change is applied at most once, however often it is sent. */
#ifndef API_REPEAT_H
#define API_REPEAT_H

#include "api/engine/exchange.h"

/* Reads the request's key, if it has one, into `job->change`. False after a refusal. */
bool read_idempotency_key(exchange *job);

/* If the held session knows the key, takes the exchange over, answers it and returns true. */
bool answer_repeat(exchange *job);

/* Puts a receipt in the entry that has just been applied, if its request had a key. */
pz_status write_receipt(exchange *job);

#endif
