/* What lets a repeated request be answered without being applied again.
 *
 * A change that came with an Idempotency-Key has a receipt in its log entry. A session keeps in
 * memory only the keys, and the version at which to find each receipt. */
#ifndef API_RECEIPTS_H
#define API_RECEIPTS_H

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
} receipt;

void receipt_encode(const receipt *given, pz_text *out);

/* The spans point into `bytes`. False if they are damaged. */
bool receipt_decode(pz_span bytes, receipt *out);

/* One block, which its owner frees. NULL is the empty list. */
typedef struct key_list key_list;

/* Adds the key of an encoded receipt, if it is not empty, and forgets those that are too old.
 * Versions must rise. Fails with PZ_NO_MEMORY, or PZ_INVALID for a damaged receipt. */
pz_status key_list_add(key_list **keys, pz_allocator *memory, uint64_t version, pz_span encoded);

/* The version of the change that had this key, among those up to `present`, or 0. */
uint64_t key_list_find(const key_list *keys, const digest *key, uint64_t present);

#endif
