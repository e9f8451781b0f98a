/* A change is taken back with the inverse that its kind wrote. Where there is none, or it fails,
 * the state is dropped, and the log gives it again. */
#include "api/engine/sessions/cache.h"

#include <string.h>

/* Up to this version, a small state is replayed in about the time of a request. So the many short
 * games keep no undo stack. */
enum { SHORT_LOG = 32 };

/* Freeing a state is this much quicker than drawing it. */
enum { DRAWN_PER_FREED = 16 };

bool creates_entrants_game(pz_span entry_name) {
    size_t size = strlen(ENTRANT_SUFFIX);
    return entry_name.size > size &&
           pz_span_is(pz_span_after(entry_name, entry_name.size - size), ENTRANT_SUFFIX);
}

const kind *kind_created_by(const catalog *offered, pz_span entry_name) {
    if (!creates_entrants_game(entry_name)) {
        return kind_named(offered, entry_name);
    }
    const kind *game =
        kind_named(offered, (pz_span){entry_name.data, entry_name.size - strlen(ENTRANT_SUFFIX)});
    return game && game->in_contests ? game : NULL;
}

static void hand_over_rules(session_cache *cache) {
    cache->kind->in_contests->set_rules(cache->now.state, rules_for(cache->now.entrance));
}

pz_status cache_start(session_cache *cache, pz_span entry_name, change *entry) {
    pz_allocator *memory = &cache->memory->allocator;
    if (!creates_entrants_game(entry_name)) {
        return cache->kind->start(memory, entry, &cache->now.state);
    }
    entrance taken = take_entrance(&entry->payload);
    if (entry->payload.failed) {
        return PZ_INVALID;
    }
    cache->now.entrance = pz_allocate(memory, 1, sizeof taken);
    if (!cache->now.entrance) {
        return PZ_NO_MEMORY;
    }
    *cache->now.entrance = taken;
    pz_status status = cache->kind->start(memory, entry, &cache->now.state);
    if (status == PZ_OK) {
        hand_over_rules(cache);
    }
    return status;
}

void cache_drop_state(session_cache *cache) {
    pz_free(&cache->memory->allocator, cache->now.entrance);
    cache->now.entrance = NULL;
    if (cache->now.state) {
        size_t freed = budget_freed_by_thread();
        cache->kind->destroy(cache->now.state);
        cache->dropped_kilobytes = (uint32_t)((budget_freed_by_thread() - freed + 1023) / 1024);
        cache->now.state = NULL;
    }
    undo_stack_clear(&cache->undo, &cache->memory->allocator);
    cache->moves = 0;
}

size_t cache_drop_work(const session_cache *cache) {
    return cache->now.state ? cache->kind->size(cache->now.state) / DRAWN_PER_FREED : 0;
}

void cache_take_over(session_cache *cache, session_cache *source) {
    *cache = *source;
    source->now.state = NULL;
    source->now.entrance = NULL;
    source->undo = NULL;
}

static const action *action_named(const action *found, pz_span name) {
    while (found->name && !pz_span_is(name, found->name)) {
        found++;
    }
    return found->name ? found : NULL;
}

const action *action_of(const kind *session_kind, const log_entry *entry) {
    if (entry->type == ENTRY_UNDO) {
        return &session_kind->undo;
    }
    const action *found = action_named(session_kind->actions, entry->name);
    return found || !session_kind->in_contests ? found
                                               : action_named(entrance_actions, entry->name);
}

static pz_status apply_to_its_state(session_cache *cache, const action *performed, change *entry) {
    if (!is_entrance_action(performed)) {
        return performed->apply ? performed->apply(cache->now.state, entry) : PZ_OK;
    }
    pz_status status =
        cache->now.entrance ? performed->apply(cache->now.entrance, entry) : PZ_INVALID;
    if (status == PZ_OK) {
        hand_over_rules(cache);
    }
    return status;
}

pz_status cache_apply(session_cache *cache, const action *performed, change *entry) {
    if (entry->inverse) {
        pz_text_clear(entry->inverse);
    }
    pz_status status = apply_to_its_state(cache, performed, entry);
    if (status != PZ_OK &&
        (status != PZ_NO_MEMORY || entry->is_state_lost || !cache->kind->revert)) {
        cache_drop_state(cache);
    }
    return status;
}

bool can_revert(const session_cache *cache, const action *performed, const pz_text *inverse) {
    return !performed->apply || (cache->kind->revert && inverse->size > 0 && !inverse->failed);
}

void cache_revert(session_cache *cache, pz_span inverse) {
    if (inverse.size == 0) {
        return;
    }
    memory_use usual = budget_count_as(USE_RESTORING);
    pz_status status = cache->kind->revert(cache->now.state, &(decoder){inverse});
    budget_count_as(usual);
    if (status != PZ_OK) {
        cache_drop_state(cache);
    }
}

size_t revert_work(const session_cache *cache, pz_span inverse) {
    bool is_estimated = inverse.size > 0 && cache->kind->revert_work;
    return is_estimated ? cache->kind->revert_work(cache->now.state, (decoder){inverse}) : 0;
}

void cache_note_change(session_cache *cache, const undo_item *item, bool can_be_reverted) {
    cache->moves += item->is_move;
    if (!cache->undo && item->version <= SHORT_LOG &&
        cache->kind->size(cache->now.state) <= SHORT_WORK) {
        return;
    }
    /* The stack is optional, so it never takes memory that only a load or a reply may have. */
    memory_use usual = budget_count_as(USE_GROWTH);
    if (can_be_reverted) {
        undo_stack_push(&cache->undo, &cache->memory->allocator, item);
    } else {
        undo_stack_clear(&cache->undo, &cache->memory->allocator);
    }
    budget_count_as(usual);
}

uint64_t cache_find_move(const session_cache *cache, size_t *work) {
    undo_item item;
    *work = 0;
    for (size_t place = undo_stack_top(cache->undo);
         undo_stack_step_down(cache->undo, &place, &item);) {
        *work += 1 + revert_work(cache, item.inverse);
        if (item.is_move) {
            return item.version;
        }
    }
    return 0;
}

void cache_rewind(session_cache *cache) {
    undo_item item = {0};
    size_t place = undo_stack_top(cache->undo);
    while (!item.is_move && undo_stack_step_down(cache->undo, &place, &item)) {
        cache_revert(cache, item.inverse);
        if (!cache->now.state) {
            return;
        }
    }
    undo_stack_pop_to(cache->undo, place);
    cache->moves--;
    cache->now.version = item.version - 1;
    cache->now.tag = item.previous_tag;
}
