/* Blocks of memory that are freed together. */
#ifndef COURSE_POOL_H
#define COURSE_POOL_H

#include "core/base/span.h"

/* Starts as {0}. */
typedef struct {
    void **blocks;
    size_t count, capacity;
} pool;

/* Each returns NULL if memory is short. Items are zeroed, and a copy ends with a NUL. */
void *pool_allocate(pool *memory, size_t count, size_t size);
char *pool_copy(pool *memory, pz_span text);

void pool_free(pool *memory);

#endif
