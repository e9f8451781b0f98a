/* Which entries of a log are in force: those that no undo has taken back.
 *
 * Each version is built on one other: the one before it or, for an undo, the one that it goes back
 * to. A replay applies only that chain, so it never builds what an undo would throw away. */
#ifndef API_CHAIN_H
#define API_CHAIN_H

#include "api/engine/log/entry.h"
#include "core/base/array.h"

/* Consecutive versions that are alike in these two ways. Most logs have only a few runs. */
typedef struct {
    uint32_t first, last;
    bool is_move, clears;
} chain_run;

/* Starts as `{memory}`. */
typedef struct {
    pz_allocator *memory;
    PZ_ARRAY(chain_run) runs;
} entry_chain;

void chain_free(entry_chain *chain);

/* Takes a log's entries in order, each in amortised O(1). `clears` is that of its action. */
log_result chain_add(entry_chain *chain, uint64_t version, const log_entry *entry, bool clears);

/* Takes all entries up to `last` unseen, where none can be an undo. There must be one already. */
void chain_extend(entry_chain *chain, uint32_t last);

/* Drops what follows that version. False if the version is not in force. */
bool chain_go_back(entry_chain *chain, uint64_t version);

/* O(log runs). */
bool chain_holds(const entry_chain *chain, uint64_t version);

/* These are O(runs). The first two give 0 where there is none. */
uint64_t chain_latest_move(const entry_chain *chain);
uint64_t chain_latest_clear(const entry_chain *chain);
size_t chain_length(const entry_chain *chain);

#endif
