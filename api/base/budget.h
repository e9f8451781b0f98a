/* Counts the server's memory against one limit, and decides who goes without. */
#ifndef API_BUDGET_H
#define API_BUDGET_H

#include <stdbool.h>

#include "core/base/memory.h"

typedef struct {
    size_t limit;
    _Atomic size_t used;
    pz_allocator *source;     /* NULL, or a test's; its blocks must come from malloc */
    _Atomic size_t set_aside; /* free, but not for growth: states that must be built again */
} memory_budget;

/* What memory is for. Each use stops at its own share of the limit, so that the server refuses
 * large growth first and new sessions next, while games under way go on. */
typedef enum {
    USE_GROWTH,    /* sessions and their logs */
    USE_TEMPORARY, /* bodies, replies and scratch */
    USE_RESTORING, /* a state that was accepted before, and is loaded or reverted to */
} memory_use;

/* An allocator that draws on a budget. Any allocator of the budget may free the others' blocks. */
typedef struct {
    pz_allocator allocator;
    memory_budget *budget;
    memory_use use;
} counted_allocator;

counted_allocator counted_allocator_on(memory_budget *budget, memory_use use);

/* From now on, all that this thread allocates counts as that use at least. Returns the former, with
 * which the caller ends it before the thread goes on to other work. */
memory_use budget_count_as(memory_use use);

/* Whether `size` more bytes in one block would be granted now. */
bool budget_allows(memory_budget *budget, memory_use use, size_t size);

/* The same for a log's next entry, where `log_size` bytes of that log are in memory. */
bool budget_allows_entry(memory_budget *budget, size_t log_size, size_t size);

bool budget_allows_new_session(memory_budget *budget);

/* Whether a request for a new session, which takes memory itself, may be refused. */
bool budget_is_full(memory_budget *budget);

/* A running total, so that the difference of two calls measures what was freed between them. */
size_t budget_freed_by_thread(void);

#endif
