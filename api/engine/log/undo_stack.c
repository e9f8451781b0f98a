/* Items lie end to end, each an inverse and then a trailer that gives its size. */
#include "api/engine/log/undo_stack.h"

#include <string.h>

enum {
    LEAST_DEPTH = 16,
    VERSIONS_PER_ITEM = 16,
    /* Holds the removal of 100,000 points, and is small beside the session that had them. */
    MAX_KEPT_SIZE = 4 * 1024 * 1024,
};

typedef struct {
    uint64_t previous_tag;
    uint32_t version;
    uint32_t size : 31, is_move : 1;
} trailer;

struct undo_stack {
    size_t count, size, capacity;
    char bytes[];
};

size_t undo_depth(uint64_t version) {
    return LEAST_DEPTH + (size_t)version / VERSIONS_PER_ITEM;
}

void undo_stack_clear(undo_stack **stack, pz_allocator *memory) {
    pz_free(memory, *stack);
    *stack = NULL;
}

size_t undo_stack_top(const undo_stack *stack) {
    return stack ? stack->size : 0;
}

bool undo_stack_step_down(const undo_stack *stack, size_t *place, undo_item *item) {
    if (*place == 0) {
        return false;
    }
    trailer end;
    memcpy(&end, stack->bytes + *place - sizeof end, sizeof end);
    *place -= sizeof end + end.size;
    *item =
        (undo_item){end.version, end.previous_tag, end.is_move, {stack->bytes + *place, end.size}};
    return true;
}

void undo_stack_pop_to(undo_stack *stack, size_t place) {
    undo_item popped;
    while (stack->size > place && undo_stack_step_down(stack, &stack->size, &popped)) {
        stack->count--;
    }
}

/* Keeps the latest items, up to that many and that size. */
static void drop_oldest(undo_stack *stack, size_t most, size_t most_bytes) {
    size_t kept_from = stack->size;
    size_t place = stack->size;
    undo_item item;
    stack->count = 0;
    while (stack->count < most && undo_stack_step_down(stack, &place, &item) &&
           stack->size - place <= most_bytes) {
        kept_from = place;
        stack->count++;
    }
    stack->size -= kept_from;
    memmove(stack->bytes, stack->bytes + kept_from, stack->size);
}

static bool make_room(undo_stack **stack, pz_allocator *memory, size_t size, size_t depth) {
    undo_stack *old = *stack;
    /* It is trimmed by half at a time, so that a push is amortised O(1). */
    if (old && (old->count >= 2 * depth || old->size + size > MAX_KEPT_SIZE)) {
        drop_oldest(old, depth, (MAX_KEPT_SIZE - size) / 2);
    }
    size_t needed = undo_stack_top(old) + size;
    if (old && needed <= old->capacity) {
        return true;
    }
    size_t capacity = needed + needed / 2 < MAX_KEPT_SIZE ? needed + needed / 2 : MAX_KEPT_SIZE;
    undo_stack *grown = pz_reallocate(memory, old, sizeof *grown + capacity, 1);
    if (!grown) {
        return false;
    }
    if (!old) {
        *grown = (undo_stack){0};
    }
    grown->capacity = capacity;
    *stack = grown;
    return true;
}

void undo_stack_push(undo_stack **stack, pz_allocator *memory, const undo_item *item) {
    size_t size = item->inverse.size + sizeof(trailer);
    if (size > MAX_KEPT_SIZE || !make_room(stack, memory, size, undo_depth(item->version))) {
        undo_stack_clear(stack, memory);
        return;
    }
    undo_stack *self = *stack;
    trailer end = {item->previous_tag, (uint32_t)item->version, item->inverse.size & INT32_MAX,
                   item->is_move};
    if (item->inverse.size) {
        memcpy(self->bytes + self->size, item->inverse.data, item->inverse.size);
    }
    memcpy(self->bytes + self->size + item->inverse.size, &end, sizeof end);
    self->size += size;
    self->count++;
}
