/* The limits of a read, which mean the same in every store. */
#ifndef SERVER_STORE_PAGE_H
#define SERVER_STORE_PAGE_H

#include "api/store.h"

/* Whether a read that has given that many records wants another. */
static inline bool page_has_room(const store_call *request, uint64_t given) {
    return given < request->most &&
           (given == 0 || !request->most_bytes || request->records->size < request->most_bytes);
}

/* How much the read wants of a record of that size. */
static inline size_t page_cut_size(const store_call *request, size_t size) {
    return request->cut_at && request->cut_at < size ? request->cut_at : size;
}

#endif
