/* The arena: a list of blocks, of which only the newest has room. */
#include "api/http/input/arena.h"

#include <stdint.h>

/* Blocks double up to this, which bounds what the last one wastes. */
enum { LARGEST_STEP = 1024 * 1024 };

struct arena_block {
    struct arena_block *next;
    size_t size;
    alignas(max_align_t) char bytes[];
};

void *arena_take(arena *pool, size_t count, size_t size) {
    if (size && count > SIZE_MAX / 2 / size) {
        return NULL;
    }
    size_t align = alignof(max_align_t);
    size_t needed = (count * size + align - 1) / align * align;
    size_t room = pool->blocks ? pool->blocks->size : ARENA_BUILT_IN;
    if (needed > room - pool->used) {
        size_t step = room < LARGEST_STEP ? 2 * room : LARGEST_STEP;
        room = needed > step ? needed : step;
        struct arena_block *block = pz_reallocate(pool->memory, NULL, sizeof *block + room, 1);
        if (!block) {
            return NULL;
        }
        block->next = pool->blocks;
        block->size = room;
        pool->blocks = block;
        pool->used = 0;
    }
    char *piece = (pool->blocks ? pool->blocks->bytes : pool->built_in) + pool->used;
    pool->used += needed;
    return piece;
}

void arena_free(arena *pool) {
    while (pool->blocks) {
        struct arena_block *next = pool->blocks->next;
        pz_free(pool->memory, pool->blocks);
        pool->blocks = next;
    }
    pool->used = 0;
}
