/* What bounds a store, and whom it trusts. */
#ifndef SERVER_STORE_LIMITS_H
#define SERVER_STORE_LIMITS_H

#include "api/base/budget.h"
#include "api/store.h"

typedef struct {
    memory_budget *memory; /* only the memory store draws on it */
    int64_t max_size;      /* the bytes of --max-store-size, or 0 */
    const char *ca_file;   /* of --store-ca-file, or NULL */
} store_limits;

/* Redis drops a client that sends a string of over 512M, and an element has a head besides. SQLite
 * has the same limit, so that what works on one durable store works on the other. */
enum { MAX_DURABLE_RECORD = 512 * 1024 * 1024 - 1024 };

/* Of a create or an append. */
static inline size_t record_size_of(const store_call *request) {
    return request->record[0].size + request->record[1].size;
}

#endif
