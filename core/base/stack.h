/* A stack: the last item in is the first out. Items are numbers, such as the cells of a maze. */
#ifndef PZ_STACK_H
#define PZ_STACK_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/memory.h"
#include "core/base/status.h"

/* Starts as `{.memory = memory}`. Callers may read `count`, and leave the rest alone. */
typedef struct {
    pz_allocator *memory;
    uint32_t *items;
    size_t count;
    size_t capacity;
} pz_stack;

/* Frees the items and leaves the stack as new. */
void pz_stack_free(pz_stack *stack);

bool pz_stack_is_empty(const pz_stack *stack);

/* Adds an item on top in amortised O(1). Fails with PZ_NO_MEMORY, leaving the stack as it was. */
pz_status pz_stack_push(pz_stack *stack, uint32_t item);

/* These give the top item in O(1), and `pop` removes it. They return false if there is none. */
bool pz_stack_peek(const pz_stack *stack, uint32_t *item);
bool pz_stack_pop(pz_stack *stack, uint32_t *item);

/* The item `position` places above the bottom, which must exist. O(1). */
uint32_t pz_stack_at(const pz_stack *stack, size_t position);

#endif
