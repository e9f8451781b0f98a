/* The table of sessions. */
#include "api/engine/sessions/sessions.h"

void sessions_init(session_table *sessions, memory_budget *budget) {
    /* Not growth: even a full server must be able to look for a session. */
    sessions->memory = counted_allocator_on(budget, USE_TEMPORARY);
    table_init(&sessions->cached, &sessions->memory.allocator);
}

void sessions_destroy(session_table *sessions) {
    sessions_sweep(sessions, (sweep_rules){.now = INT64_MAX}, 0, TABLE_SHARDS);
    table_destroy(&sessions->cached);
}

static session *add_empty(session_table *sessions, shard *part, const session_key *key) {
    session *empty = pz_allocate(&sessions->memory.allocator, 1, sizeof *empty);
    if (!empty) {
        return NULL;
    }
    empty->node.key = *key;
    empty->memory = counted_allocator_on(sessions->memory.budget, USE_GROWTH);
    if (!shard_insert(part, &empty->node)) {
        pz_free(&sessions->memory.allocator, empty);
        return NULL;
    }
    return empty;
}

turn_result session_hold(session_table *sessions, const session_key *key, turn *place) {
    shard *part = table_lock(&sessions->cached, key);
    session *found = (session *)shard_find(part, key);
    found = found ? found : add_empty(sessions, part, key);
    turn_result result = !found ? TURN_NO_MEMORY : found->held ? TURN_LATER : TURN_NOW;
    place->held = found;
    if (result == TURN_LATER) {
        task_queue_add(&found->parked, &place->wake);
    } else if (result == TURN_NOW) {
        found->held = true;
    }
    shard_unlock(part);
    return result;
}

void session_release(session_table *sessions, session *held) {
    shard *part = table_lock(&sessions->cached, &held->node.key);
    task *next = task_queue_take(&held->parked);
    held->held = next != NULL;
    bool is_unwanted = !next && !held->owner;
    if (is_unwanted) {
        shard_remove(part, &held->node);
    }
    shard_unlock(part);
    if (next) {
        executor *home = CONTAINER_OF(next, turn, wake)->home;
        home->post(home, next);
    } else if (is_unwanted) {
        pz_free(&sessions->memory.allocator, held);
    }
}

void session_drop_cache(session *held) {
    if (held->now.state) {
        held->owner->destroy(held->now.state);
        held->now.state = NULL;
    }
    pz_free(&held->memory.allocator, held->keys);
    held->keys = NULL;
}

static atomic_size_t *count_of(session_table *sessions, const kind *owner) {
    size_t place = 0;
    while (kinds[place] != owner) {
        place++;
    }
    return &sessions->counts[place];
}

void session_begin(session_table *sessions, session *held, const kind *owner) {
    if (!held->owner) {
        ++*count_of(sessions, owner);
        held->owner = owner;
        held->now = (snapshot){0};
    }
}

void session_end(session_table *sessions, session *held) {
    session_drop_cache(held);
    audience *crowd = held->listeners;
    if (crowd) {
        session_set_audience(sessions, held, NULL);
        audience_end(crowd);
    }
    if (held->owner) {
        --*count_of(sessions, held->owner);
        held->owner = NULL;
    }
    held->log_size = 0;
}

void session_set_audience(session_table *sessions, session *held, audience *crowd) {
    shard *part = table_lock(&sessions->cached, &held->node.key);
    held->listeners = crowd;
    shard_unlock(part);
}

bool session_has_listeners(const session *held) {
    return held->listeners && !audience_is_empty(held->listeners);
}

void session_doubt(session_table *sessions, const session_key *key) {
    shard *part = table_lock(&sessions->cached, key);
    const session *found = (session *)shard_find(part, key);
    if (found && found->listeners) {
        audience_doubt(found->listeners);
    }
    shard_unlock(part);
}

typedef struct {
    session_table *sessions;
    sweep_rules rules;
} sweep;

static bool is_due(const table_node *node, void *context) {
    const session *each = (const session *)node;
    const sweep_rules *rules = &((const sweep *)context)->rules;
    if (each->held) {
        return false;
    }
    bool has_expired = each->now.expires_at <= rules->now;
    if (!session_has_listeners(each)) {
        return has_expired || each->used_at <= rules->unused_since;
    }
    /* Without a state, its last append failed, and may have been stored even so. */
    if (rules->doubts && (rules->is_shared || !each->now.state)) {
        audience_doubt(each->listeners);
    }
    return has_expired && !rules->is_shared;
}

static void free_due(table_node *node, void *context) {
    session_table *sessions = ((sweep *)context)->sessions;
    session_end(sessions, (session *)node);
    pz_free(&sessions->memory.allocator, node);
}

size_t sessions_sweep(session_table *sessions, sweep_rules rules, size_t first, size_t count) {
    return table_sweep(&sessions->cached, first, count, is_due, free_due,
                       &(sweep){sessions, rules});
}
