/* The inverses of a session's latest changes in force, with which an undo needs no replay.
 *
 * It lives only in memory and may be lost at any time: an undo that reaches below it replays the
 * log, which fills it again. Its depth grows with the log, so that those replays cost a constant
 * for each undo. */
#ifndef API_UNDO_STACK_H
#define API_UNDO_STACK_H

#include "api/base/codec.h"

/* One block, which its owner frees. NULL is the empty stack. */
typedef struct undo_stack undo_stack;

typedef struct {
    uint64_t version;
    uint64_t previous_tag; /* of the entry that it was built on */
    bool is_move;
    pz_span inverse; /* empty if the change left the state as it was */
} undo_item;

/* How many of the latest changes the stack of a log at that version keeps, unless they are large.
 */
size_t undo_depth(uint64_t version);

/* If the item is too large, or memory is short, this empties the stack instead. */
void undo_stack_push(undo_stack **stack, pz_allocator *memory, const undo_item *item);
void undo_stack_clear(undo_stack **stack, pz_allocator *memory);

/* A place between items, for walking down from the top. */
size_t undo_stack_top(const undo_stack *stack);

/* Reads the item below `*place`, and moves that below it. False at the bottom. The inverse lasts
 * until the next push. */
bool undo_stack_step_down(const undo_stack *stack, size_t *place, undo_item *item);

/* Drops the items above that place. */
void undo_stack_pop_to(undo_stack *stack, size_t place);

#endif
