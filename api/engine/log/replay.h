/* Rebuilds a state from its log. */
#ifndef API_REPLAY_H
#define API_REPLAY_H

#include "api/engine/log/entry.h"
#include "api/kind.h"

/* The records of a log from version 0, found and checked. They stay where they were read. */
typedef struct {
    pz_allocator *memory;
    const kind *kind;
    pz_span *records;
    size_t count; /* at least 1 */
    size_t size;  /* of all records together */
} log_index;

/* `records` is what a store's `read` gave. Free the index, whatever the result. */
log_result log_index_build(pz_allocator *memory, const catalog *offered, pz_span records,
                           log_index *index);
void log_index_free(log_index *index);

log_entry log_entry_at(const log_index *index, uint64_t version);

/* The version of the latest move that no undo has taken back, or 0 if there is none. */
uint64_t latest_move(const log_index *index);

/* Applies one stored entry; for an undo, to the state that it goes back to. `is_replaying` lets the
 * kind put off work until its `settle`. */
log_result entry_apply(const kind *session_kind, const log_entry *entry, bool is_replaying,
                       pz_allocator *memory, void **state);

/* Makes the state after `last`, which is the entry of `version`: one of the index, or the next. No
 * entry is applied twice, however many undos there are. On failure `*state` is NULL. */
log_result replay(const log_index *index, uint64_t version, const log_entry *last,
                  pz_allocator *memory, void **state);

#endif
