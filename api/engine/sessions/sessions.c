/* The table of sessions. */
#include "api/engine/sessions/sessions.h"

#include "core/base/prefetch.h"

bool sessions_init(session_table *sessions, const catalog *offered, memory_budget *budget) {
    size_t kinds = 0;
    while (offered->kinds[kinds]) {
        kinds++;
    }
    sessions->catalog = offered;
    sessions->counts = pz_allocate(NULL, kinds, sizeof *sessions->counts);
    if (!sessions->counts) {
        return false;
    }
    /* Not growth: even a full server must be able to look for a session. */
    sessions->memory = counted_allocator_on(budget, USE_TEMPORARY);
    sessions->growth = counted_allocator_on(budget, USE_GROWTH);
    table_init(&sessions->cached, &sessions->memory.allocator);
    return true;
}

void sessions_destroy(session_table *sessions) {
    sessions_sweep(sessions, (sweep_rules){.now = INT64_MAX}, 0, TABLE_SHARDS);
    table_destroy(&sessions->cached);
    pz_free(NULL, sessions->counts);
}

size_t sessions_count(const session_table *sessions) {
    size_t count = 0;
    for (size_t i = 0; sessions->catalog->kinds[i]; i++) {
        count += sessions->counts[i];
    }
    return count;
}

static session *add_empty(session_table *sessions, shard *part, const session_key *key) {
    session *empty = pz_allocate(&sessions->memory.allocator, 1, sizeof *empty);
    if (!empty) {
        return NULL;
    }
    empty->node.key = *key;
    empty->cache.memory = &sessions->growth;
    if (!shard_insert(part, &empty->node)) {
        pz_free(&sessions->memory.allocator, empty);
        return NULL;
    }
    return empty;
}

/* A session that waited for its player has left the processor's cache. */
static void prefetch_parts(const session_cache *cache) {
    enum { USUAL_STATE_SIZE = 400 }; /* an expert game */
    pz_prefetch_bytes(cache->now.state, USUAL_STATE_SIZE);
    pz_prefetch(cache->now.entrance);
    pz_prefetch(cache->undo);
}

hold_result session_hold(session_table *sessions, const session_key *key, session_waiter *waiter,
                         session **held) {
    shard *part = table_lock(&sessions->cached, key);
    session *found = (session *)shard_find(part, key);
    found = found ? found : add_empty(sessions, part, key);
    hold_result result = !found ? HOLD_NO_MEMORY : found->is_held ? HOLD_QUEUED : HOLD_GRANTED;
    *held = found;
    if (result == HOLD_QUEUED) {
        task_queue_add(&found->waiting, &waiter->wake);
        waiter->awaited = found;
        waiter->queued_in = part;
    } else if (result == HOLD_GRANTED) {
        found->is_held = true;
        prefetch_parts(&found->cache);
    }
    shard_unlock(part);
    return result;
}

bool session_withdraw(session_waiter *waiter) {
    shard *part = waiter->queued_in;
    if (!part) {
        return false;
    }
    shard_lock(part);
    bool is_queued = waiter->queued_in == part;
    if (is_queued) {
        task_queue_remove(&waiter->awaited->waiting, &waiter->wake);
        waiter->queued_in = NULL;
    }
    shard_unlock(part);
    return is_queued;
}

void session_release(session_table *sessions, session *held) {
    shard *part = table_lock(&sessions->cached, &held->node.key);
    task *following = task_queue_take(&held->waiting);
    held->is_held = following != NULL;
    if (following) {
        CONTAINER_OF(following, session_waiter, wake)->queued_in = NULL;
    }
    bool is_unwanted = !following && !held->cache.kind;
    if (is_unwanted) {
        shard_remove(part, &held->node);
    }
    shard_unlock(part);
    if (following) {
        executor *home = CONTAINER_OF(following, session_waiter, wake)->home;
        home->post(home, following);
    } else if (is_unwanted) {
        pz_free(&sessions->memory.allocator, held);
    }
}

static atomic_size_t *count_of(session_table *sessions, const kind *session_kind) {
    size_t index = 0;
    while (sessions->catalog->kinds[index] != session_kind) {
        index++;
    }
    return &sessions->counts[index];
}

void session_begin(session_table *sessions, session *held, const kind *session_kind) {
    if (!held->cache.kind) {
        ++*count_of(sessions, session_kind);
        held->cache.kind = session_kind;
        held->cache.now = (snapshot){0};
    }
}

static size_t room_of(const session *held) {
    return (size_t)held->cache.dropped_kilobytes * 1024;
}

void session_keep_room(session *held) {
    if (held->cache.kind && !held->cache.now.state && !held->keeps_room) {
        held->cache.memory->budget->set_aside += room_of(held);
        held->keeps_room = true;
    }
}

void session_give_up_room(session *held) {
    if (held->keeps_room) {
        held->cache.memory->budget->set_aside -= room_of(held);
        held->keeps_room = false;
    }
}

void session_end(session_table *sessions, session *held) {
    cache_drop_state(&held->cache);
    session_give_up_room(held);
    pz_free(&sessions->growth.allocator, held->keys);
    held->keys = NULL;
    subscriber_list *list = held->subscribers;
    if (list) {
        session_set_subscribers(sessions, held, NULL);
        subscribers_end(list);
    }
    if (held->cache.kind) {
        --*count_of(sessions, held->cache.kind);
        held->cache.kind = NULL;
    }
    held->code_expires_at = 0;
    held->known = (log_position){0};
    held->may_be_behind = false;
}

void session_set_subscribers(session_table *sessions, session *held, subscriber_list *list) {
    shard *part = table_lock(&sessions->cached, &held->node.key);
    held->subscribers = list;
    shard_unlock(part);
}

bool session_has_subscribers(const session *held) {
    return held->subscribers && !subscribers_are_none(held->subscribers);
}

void session_mark_stale(session_table *sessions, const session_key *key) {
    shard *part = table_lock(&sessions->cached, key);
    const session *found = (session *)shard_find(part, key);
    if (found && found->subscribers) {
        subscribers_mark_stale(found->subscribers);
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
    if (each->is_held) {
        return false;
    }
    bool has_expired = each->cache.now.expires_at <= rules->now;
    if (!session_has_subscribers(each)) {
        return has_expired || each->used_at <= rules->unused_since;
    }
    const entrance *ties = each->cache.now.entrance;
    bool lags_contest =
        ties && (awaits_news(ties, rules->contest_news) || (rules->is_shared && !ties->is_closed));
    if (lags_contest || (rules->marks_stale && (rules->is_shared || each->may_be_behind))) {
        subscribers_mark_stale(each->subscribers);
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
