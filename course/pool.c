/* Remembers each block that it hands out. */
#include "course/pool.h"

#include <string.h>

#include "core/base/memory.h"

void *pool_allocate(pool *memory, size_t count, size_t size) {
    void **blocks =
        pz_grow(NULL, memory->blocks, &memory->capacity, memory->count + 1, sizeof *blocks);
    if (!blocks) {
        return NULL;
    }
    memory->blocks = blocks;
    return blocks[memory->count++] = pz_allocate(NULL, count, size);
}

char *pool_copy(pool *memory, pz_span text) {
    char *copy = pool_allocate(memory, text.size + 1, 1);
    if (copy && text.size) {
        memcpy(copy, text.data, text.size);
    }
    return copy;
}

void pool_free(pool *memory) {
    for (size_t i = 0; i < memory->count; i++) {
        pz_free(NULL, memory->blocks[i]);
    }
    pz_free(NULL, memory->blocks);
    *memory = (pool){0};
}
