/* The counting allocator. */
#include "api/base/budget.h"

#include <malloc.h>
#include <stdatomic.h>

#include "api/base/checkpoint.h"

enum {
    LARGE_BLOCK = 128 * 1024, /* no game of an ordinary size needs one */
    BLOCK_OVERHEAD = 8,       /* malloc's own header */
    NEW_SESSION_PERCENT = 90,
    REQUEST_SIZE = 32 * 1024, /* more than an ordinary request holds */
    /* A larger log grows only as far as a large block would. That leaves room to replay it, which
     * takes a copy of its largest entry. */
    LARGE_LOG_PERCENT = 10,
};

/* Growth stops short of the limit, so that a session can always be read and deleted. */
static const struct {
    size_t small_percent;
    size_t large_percent;
} shares[] = {
    [USE_GROWTH] = {97, 70},
    [USE_TEMPORARY] = {100, 95},
    [USE_RESTORING] = {100, 99},
};

static size_t ceiling(const memory_budget *budget, memory_use use, size_t size) {
    size_t percent = size < LARGE_BLOCK ? shares[use].small_percent : shares[use].large_percent;
    size_t most = budget->limit / 100 * percent;
    size_t kept = use == USE_GROWTH ? budget->set_aside : 0;
    return most > kept ? most - kept : 0;
}

bool budget_allows(memory_budget *budget, memory_use use, size_t size) {
    return budget->used + size <= ceiling(budget, use, size);
}

bool budget_allows_entry(memory_budget *budget, size_t log_size, size_t size) {
    bool is_large = log_size > budget->limit / 100 * LARGE_LOG_PERCENT;
    return budget->used + size <= ceiling(budget, USE_GROWTH, is_large ? LARGE_BLOCK : size);
}

static bool allows_new_session(memory_budget *budget, size_t more) {
    return budget->used + budget->set_aside + more < budget->limit / 100 * NEW_SESSION_PERCENT;
}

bool budget_allows_new_session(memory_budget *budget) {
    return allows_new_session(budget, 0);
}

bool budget_is_full(memory_budget *budget) {
    return !allows_new_session(budget, REQUEST_SIZE);
}

static _Thread_local size_t freed_by_thread;

size_t budget_freed_by_thread(void) {
    return freed_by_thread;
}

static _Thread_local memory_use least_use = USE_GROWTH;

memory_use budget_count_as(memory_use use) {
    memory_use former = least_use;
    least_use = use;
    return former;
}

static size_t cost_of(void *block) {
    return block ? malloc_usable_size(block) + BLOCK_OVERHEAD : 0;
}

/* Takes the bytes before they are allocated, so that two threads cannot both take the last. */
static bool reserve(memory_budget *budget, size_t bytes, size_t most) {
    size_t used = budget->used;
    do {
        if (used > most || bytes > most - used) {
            return false;
        }
    } while (!atomic_compare_exchange_weak(&budget->used, &used, used + bytes));
    return true;
}

static void *resize(pz_allocator *self, void *block, size_t size) {
    const counted_allocator *holder = (const counted_allocator *)self;
    memory_budget *budget = holder->budget;
    size_t before = cost_of(block);
    if (size == 0) {
        pz_free(budget->source, block);
        budget->used -= before;
        freed_by_thread += before;
        return NULL;
    }
    size_t reserved = size > before ? size - before : 0;
    if (current_checkpoints && reserved && !checkpoint_passes(reserved)) {
        return NULL;
    }
    memory_use use = holder->use > least_use ? holder->use : least_use;
    if (reserved && !reserve(budget, reserved, ceiling(budget, use, size))) {
        return NULL;
    }
    void *resized = pz_reallocate(budget->source, block, size, 1);
    budget->used += (resized ? cost_of(resized) : before) - before - reserved;
    return resized;
}

counted_allocator counted_allocator_on(memory_budget *budget, memory_use use) {
    return (counted_allocator){{resize}, budget, use};
}
