/* A session's state in memory, which is only a cache of its log: applying entries to it, and taking
 * them back. */
#ifndef API_CACHE_H
#define API_CACHE_H

#include "api/base/budget.h"
#include "api/engine/log/entry.h"
#include "api/engine/log/undo_stack.h"
#include "api/engine/sessions/entrance.h"
#include "api/store.h"

/* A session at one version. */
typedef struct {
    void *state;
    uint64_t version;
    int64_t updated_at;
    int64_t expires_at; /* or NEVER */
    uint64_t tag;       /* of its entry */
    entrance *entrance; /* NULL but in an entrant's game; it comes and goes with the state */
} snapshot;

typedef struct {
    const kind *kind; /* NULL until the session is known to exist, and once it is gone */
    snapshot now;     /* with no state while that is dropped */
    undo_stack *undo;
    counted_allocator *memory;
    uint32_t dropped_kilobytes; /* of the state that was dropped last */
    uint32_t moves;             /* in force */
} session_cache;

/* NULL for a session that no one can join. */
static inline const seats *seats_in(const session_cache *cache) {
    return cache->kind->seats ? cache->kind->seats(cache->now.state) : NULL;
}

static inline uint64_t first_version_of(const kind *session_kind, const void *state) {
    return session_kind->first_version ? session_kind->first_version(state) : 0;
}

/* The version that clients see. */
static inline uint64_t shown_version(const kind *session_kind, const snapshot *shown) {
    return first_version_of(session_kind, shown->state) + shown->version;
}

static inline deadline deadline_in(const session_cache *cache) {
    const entrance *ties = cache->now.entrance;
    if (ties && !ties->is_closed) {
        return (deadline){&entrance_actions[CLOSE_ENTRANCE], ties->schedule.closes_at};
    }
    return cache->kind->next_deadline ? cache->kind->next_deadline(cache->now.state)
                                      : (deadline){0};
}

static inline int64_t deadline_time(const session_cache *cache) {
    deadline coming = deadline_in(cache);
    return coming.due ? coming.at : NEVER;
}

/* The kind that a first entry names, or NULL if this release has none. */
const kind *kind_created_by(const catalog *offered, pz_span entry_name);
bool creates_entrants_game(pz_span entry_name);

/* Makes the state of `cache->kind` from its first entry. */
pz_status cache_start(session_cache *cache, pz_span entry_name, change *entry);

/* Frees the state and the undo stack. The next request rebuilds them from the log. */
void cache_drop_state(session_cache *cache);
size_t cache_drop_work(const session_cache *cache);

/* Moves all of `source` into `cache`, which has no state. */
void cache_take_over(session_cache *cache, session_cache *source);

/* The start of an entry for that action. */
static inline log_entry entry_for(const action *performed) {
    return (log_entry){performed->not_a_move ? ENTRY_NOT_A_MOVE : ENTRY_MOVE,
                       .name = pz_span_of(performed->name)};
}

/* The action that applies an entry other than a creation, or NULL if this release has none. */
const action *action_of(const kind *session_kind, const log_entry *entry);

/* Runs the action's `apply`, if it has one, with `entry->inverse` emptied first. After a failure
 * the state is as it was, or else is dropped. */
pz_status cache_apply(session_cache *cache, const action *performed, change *entry);

/* Dates the cache by a stored entry that it has applied. */
static inline void cache_move_to(session_cache *cache, uint64_t version, const log_entry *entry) {
    cache->now.version = version;
    cache->now.updated_at = entry->at;
    cache->now.tag = entry->tag;
}

/* Whether `cache_revert` can take back what `cache_apply` just did. */
bool can_revert(const session_cache *cache, const action *performed, const pz_text *inverse);

/* If the kind fails at it, the state is dropped. */
void cache_revert(session_cache *cache, pz_span inverse);
size_t revert_work(const session_cache *cache, pz_span inverse);

/* Notes a stored change for a later undo. `can_be_reverted` tells whether its inverse is whole. */
void cache_note_change(session_cache *cache, const undo_item *item, bool can_be_reverted);

/* The version of the latest move in force if the undo stack reaches it, or else 0. If so, `*work`
 * is that of `cache_rewind`. */
uint64_t cache_find_move(const session_cache *cache, size_t *work);

/* Takes back that move and all after it. The cache is then at the version before the move, or its
 * state is dropped. */
void cache_rewind(session_cache *cache);

#endif
