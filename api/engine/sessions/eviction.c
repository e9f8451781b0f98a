/* Which sessions leave memory, and when listeners look for what other servers have done. */
#include "api/engine/exchange.h"

enum {
    /* Hints can be lost, so this often a session with listeners asks its store anyway. */
    DOUBT_MILLISECONDS = 2000,
    /* From this share of the memory on, each request makes room: in a few shards if there are many
     * sessions, so that it stays short. It is below the share at which anything is refused. */
    PRESSING_PERCENT = 60,
    SHARDS_PER_REQUEST = 8,
    FEW_SESSIONS = 2000,
};

/* With a durable store, how long a session may stay unused: the fuller the memory, the less. */
static const struct {
    size_t from_percent;
    int64_t milliseconds;
} patience[] = {{66, 0}, {PRESSING_PERCENT, 500}, {50, 2000}, {0, 300000}};

static size_t percent_used(const api *service) {
    return service->setup.memory->used / (service->setup.memory->limit / 100 + 1);
}

static sweep_rules rules_now(const api *service) {
    sweep_rules rules = {service->setup.now(), INT64_MIN, is_shared(service)};
    size_t percent = percent_used(service);
    size_t row = 0;
    while (percent < patience[row].from_percent) {
        row++;
    }
    if (service->setup.logs->is_durable) {
        rules.unused_since = rules.now - patience[row].milliseconds;
    }
    return rules;
}

size_t api_expire(api *service) {
    sweep_rules rules = rules_now(service);
    service->setup.logs->expire(service->setup.logs, rules.now);
    rules.doubts = rules.now >= service->doubts_at;
    if (rules.doubts) {
        service->doubts_at = rules.now + DOUBT_MILLISECONDS;
    }
    return sessions_sweep(&service->sessions, rules, 0, TABLE_SHARDS);
}

void make_room(api *service) {
    if (!service->setup.logs->is_durable || percent_used(service) < PRESSING_PERCENT) {
        return;
    }
    size_t sessions = 0;
    for (size_t i = 0; i < MAX_KINDS; i++) {
        sessions += service->sessions.counts[i];
    }
    size_t first = atomic_fetch_add(&service->next_shard, SHARDS_PER_REQUEST) % TABLE_SHARDS;
    bool are_few = sessions <= FEW_SESSIONS;
    sessions_sweep(&service->sessions, rules_now(service), are_few ? 0 : first,
                   are_few ? TABLE_SHARDS : SHARDS_PER_REQUEST);
}

void notice_change(void *context, const session_key *key) {
    api *service = context;
    if (key) {
        session_doubt(&service->sessions, key);
    } else {
        service->doubts_at = 0;
    }
}
