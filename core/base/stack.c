/* A stack in a growing array, with its top at the end so that no item ever shifts. */
#include "core/base/stack.h"

void pz_stack_free(pz_stack *stack) {
    pz_free(stack->memory, stack->items);
    *stack = (pz_stack){.memory = stack->memory};
}

bool pz_stack_is_empty(const pz_stack *stack) {
    return stack->count == 0;
}

pz_status pz_stack_push(pz_stack *stack, uint32_t item) {
    uint32_t *items =
        pz_grow(stack->memory, stack->items, &stack->capacity, stack->count + 1, sizeof *items);
    if (!items) {
        return PZ_NO_MEMORY;
    }
    stack->items = items;
    stack->items[stack->count++] = item;
    return PZ_OK;
}

bool pz_stack_peek(const pz_stack *stack, uint32_t *item) {
    if (pz_stack_is_empty(stack)) {
        return false;
    }
    *item = stack->items[stack->count - 1];
    return true;
}

bool pz_stack_pop(pz_stack *stack, uint32_t *item) {
    if (!pz_stack_peek(stack, item)) {
        return false;
    }
    stack->count--;
    return true;
}

uint32_t pz_stack_at(const pz_stack *stack, size_t position) {
    return stack->items[position];
}
