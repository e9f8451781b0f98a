/* Sweeps the table of sessions: once a second, and during requests when memory is short. */
#include "api/engine/sessions/eviction.h"

enum {
    /* A store's notices can be lost, so this often a session with subscribers asks its store
       anyway. */
    REFRESH_MILLISECONDS = 2000,
    /* From this share of the memory on, each request evicts: in a few shards if there are many
     * sessions, so that it stays short. It is below the share at which anything is refused. */
    EVICTION_PERCENT = 60,
    SHARDS_PER_REQUEST = 8,
    FEW_SESSIONS = 2000,
};

/* With a durable store, how long a session may stay unused: the fuller the memory, the less. */
static const struct {
    size_t from_percent;
    int64_t milliseconds;
} idle_limits[] = {{66, 0}, {EVICTION_PERCENT, 500}, {50, 2000}, {0, 300000}};

static size_t percent_used(const api *service) {
    return service->setup.memory->used / (service->setup.memory->limit / 100 + 1);
}

static sweep_rules rules_now(const api *service) {
    sweep_rules rules = {service->setup.now(), INT64_MIN, has_shared_store(service),
                         .contest_news = service->contest_news};
    size_t percent = percent_used(service);
    size_t row = 0;
    while (percent < idle_limits[row].from_percent) {
        row++;
    }
    if (service->setup.logs->is_durable) {
        rules.unused_since = service->setup.steady_now() - idle_limits[row].milliseconds;
    }
    return rules;
}

size_t api_expire(api *service) {
    sweep_rules rules = rules_now(service);
    service->setup.logs->expire(service->setup.logs, rules.now);
    int64_t steady_now = service->setup.steady_now();
    rules.marks_stale = steady_now >= service->next_refresh_at;
    if (rules.marks_stale) {
        service->next_refresh_at = steady_now + REFRESH_MILLISECONDS;
    }
    return sessions_sweep(&service->sessions, rules, 0, TABLE_SHARDS);
}

void evict_if_memory_is_short(api *service) {
    if (!service->setup.logs->is_durable || percent_used(service) < EVICTION_PERCENT) {
        return;
    }
    size_t first =
        atomic_fetch_add(&service->next_shard_to_evict, SHARDS_PER_REQUEST) % TABLE_SHARDS;
    bool are_few = sessions_count(&service->sessions) <= FEW_SESSIONS;
    sessions_sweep(&service->sessions, rules_now(service), are_few ? 0 : first,
                   are_few ? TABLE_SHARDS : SHARDS_PER_REQUEST);
}

bool has_room_for_a_session(api *service, problem *fault) {
    evict_if_memory_is_short(service);
    return budget_allows_new_session(service->setup.memory) ||
           refuse(fault, PROBLEM_UNAVAILABLE, NULL,
                  "the server has no memory for a new session (--max-memory); delete one, or try "
                  "again later");
}

size_t evict_idle_sessions(api *service) {
    if (!service->setup.logs->is_durable) {
        return 0;
    }
    sweep_rules rules = rules_now(service);
    rules.unused_since = INT64_MAX;
    return sessions_sweep(&service->sessions, rules, 0, TABLE_SHARDS);
}

void on_remote_change(void *context, const session_key *key) {
    api *service = context;
    if (key) {
        session_mark_stale(&service->sessions, key);
    } else {
        service->next_refresh_at = 0;
    }
}
