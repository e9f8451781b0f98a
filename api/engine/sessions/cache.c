/* A change is taken back with the inverse that its kind wrote. Where there is none, or it fails,
 * the state is dropped, and the log gives it again. */
#include "api/engine/sessions/cache.h"

/* Up to this version, a small state is replayed in about the time of a request. So the many short
 * games keep no undo stack. */
enum { SHORT_LOG = 32 };

/* Freeing a state is this much quicker than drawing it. */
enum { DRAWN_PER_FREED = 16 };

void cache_drop_state(session_cache *cache) {
    if (cache->now.state) {
        size_t freed = budget_freed_by_thread();
        cache->kind->destroy(cache->now.state);
        cache->dropped_size = budget_freed_by_thread() - freed;
        cache->now.state = NULL;
    }
    undo_stack_clear(&cache->undo, &cache->memory->allocator);
    cache->moves = 0;
}

size_t cache_drop_work(const session_cache *cache) {
    return cache->now.state ? cache->kind->size(cache->now.state) / DRAWN_PER_FREED : 0;
}

void cache_keep_room(session_cache *cache) {
    if (cache->kind && !cache->now.state && !cache->keeps_room) {
        cache->memory->budget->set_aside += cache->dropped_size;
        cache->keeps_room = true;
    }
}

void cache_give_up_room(session_cache *cache) {
    if (cache->keeps_room) {
        cache->memory->budget->set_aside -= cache->dropped_size;
        cache->keeps_room = false;
    }
}

void cache_take_over(session_cache *cache, session_cache *source) {
    cache_give_up_room(cache);
    *cache = *source;
    source->now.state = NULL;
    source->undo = NULL;
}

const action *action_of(const kind *session_kind, const log_entry *entry) {
    if (entry->type == ENTRY_UNDO) {
        return &session_kind->undo;
    }
    const action *found = session_kind->actions;
    while (found->name && !pz_span_is(entry->name, found->name)) {
        found++;
    }
    return found->name ? found : NULL;
}

pz_status cache_apply(session_cache *cache, const action *performed, change *entry) {
    if (entry->inverse) {
        pz_text_clear(entry->inverse);
    }
    pz_status status = performed->apply ? performed->apply(cache->now.state, entry) : PZ_OK;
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
    memory_use use = cache->memory->use;
    cache->memory->use = USE_RESTORING;
    pz_status status = cache->kind->revert(cache->now.state, &(decoder){inverse});
    cache->memory->use = use;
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
    counted_allocator growth = counted_allocator_on(cache->memory->budget, USE_GROWTH);
    if (can_be_reverted) {
        undo_stack_push(&cache->undo, &growth.allocator, item);
    } else {
        undo_stack_clear(&cache->undo, &growth.allocator);
    }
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
