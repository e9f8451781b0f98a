/* Memory that is handed out piece by piece and freed all at once, when its request ends. */
#ifndef API_ARENA_H
#define API_ARENA_H

#include <stdalign.h>

#include "core/base/memory.h"

/* What a request with a few scalar fields needs, so that it allocates nothing. */
enum { ARENA_BUILT_IN = 512 };

/* Starts as `{.memory = memory}`, and must not be moved or copied. */
typedef struct {
    pz_allocator *memory;
    struct arena_block *blocks; /* newest first */
    size_t used;                /* of the newest block, or of `built_in` */
    alignas(max_align_t) char built_in[ARENA_BUILT_IN];
} arena;

/* Not zeroed. NULL if memory ran out. */
void *arena_take(arena *pool, size_t count, size_t size);

void arena_free(arena *pool);

#endif
