/* What lets a repeated request be answered without being applied again.
 *
 * A change that came with an Idempotency-Key has a record of it in its log entry. A session keeps
 * in memory only the keys, and the version at which to find each record. */
#ifndef API_IDEMPOTENCY_H
#define API_IDEMPOTENCY_H

#include "api/base/codec.h"

enum { DIGEST_SIZE = 16, REMEMBERED_CHANGES = 100 };

typedef struct {
    uint8_t bytes[DIGEST_SIZE];
} digest;

digest digest_of(pz_span bytes);

typedef struct {
    digest key;
    digest request;
    pz_span members, note; /* the first answer's extras, less the large ones */
} idempotency_record;

void idempotency_encode(const idempotency_record *given, pz_text *out);

/* The spans point into `bytes`. False if they are damaged. */
bool idempotency_decode(pz_span bytes, idempotency_record *out);

/* One block, which its owner frees. NULL is the empty list. */
typedef struct recent_keys recent_keys;

/* Adds the key of an encoded record, if it is not empty, and forgets those that are too old.
 * Versions must rise. Fails with PZ_NO_MEMORY, or PZ_INVALID for a damaged record. */
pz_status recent_keys_add(recent_keys **keys, pz_allocator *memory, uint64_t version,
                          pz_span encoded);

/* For changes that were not stored after all. */
void recent_keys_forget_after(recent_keys *keys, uint64_t version);

/* The version of the change that had this key, among those up to `present`, or 0. */
uint64_t recent_keys_find(const recent_keys *keys, const digest *key, uint64_t present);

#endif
