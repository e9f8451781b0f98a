/* A state is rebuilt from the start of its log if it is not in memory. With a shared store it then
 * catches up with what other servers have appended. */
#include "api/engine/sessions/load.h"

#include "api/engine/events/subscription.h"
#include "api/engine/log/replay.h"
#include "api/engine/store_errors.h"

#define WHOLE_LOG UINT64_MAX

/* More changes at once than a stream's backlog holds would make even a fast reader skip some. */
enum { CHANGES_AT_ONCE = MAX_BACKLOG_FRAMES / 2 };

static step check_cache, read_whole_log, estimate_rebuild, rebuild;
static step catch_up, estimate_new_entries, apply_new_entries, catch_up_further,
    forget_lost_entries;
static step check_exists;

next load_session(exchange *job) {
    (void)job;
    return after_holding(check_cache);
}

/* Subscribers must hear of each change, so for them it stops at `version` and then catches up. */
static next start_over(exchange *job, uint64_t version) {
    session *held = job->session;
    session_drop_cache(held);
    job->store_call.most =
        version != WHOLE_LOG && session_has_subscribers(held) ? version + 1 : WHOLE_LOG;
    return after_work(held->log_size, read_whole_log);
}

static next check_cache(exchange *job) {
    session *held = job->session;
    if (held->subscribers) {
        subscribers_mark_fresh(held->subscribers); /* first, so that a later notice counts */
    }
    if (!held->now.state) {
        return start_over(job, held->now.version);
    }
    return then(has_shared_store(job->service) ? catch_up : check_exists);
}

/* Rebuilding */

static next read_whole_log(exchange *job) {
    return after_reading(job, 0, job->store_call.most, estimate_rebuild);
}

static next estimate_rebuild(exchange *job) {
    (void)job;
    return after_work(SIZE_MAX, rebuild); /* even a short log can describe a large state */
}

static log_result fill_cache(session *held, const log_index *index, const log_entry *last) {
    pz_allocator *memory = &held->memory.allocator;
    log_result result = replay(index, index->count - 1, last, memory, &held->now.state);
    size_t first = index->count > REMEMBERED_CHANGES ? index->count - REMEMBERED_CHANGES : 0;
    for (size_t version = first; version < index->count && result == LOG_OK; version++) {
        pz_span record = log_entry_at(index, version).idempotency;
        result = log_result_of(recent_keys_add(&held->keys, memory, version, record));
    }
    if (result != LOG_OK) {
        session_drop_cache(held);
    }
    return result;
}

/* The cached state has come to that version. */
static void arrive_at(exchange *job, uint64_t version, const log_entry *entry) {
    snapshot *now = &job->session->now;
    bool is_new = now->version != version || now->tag != entry->tag;
    *now = (snapshot){now->state, version, entry->at, job->store_call.expires_at, entry->tag};
    if (is_new) {
        publish_change(job);
    }
}

static next rebuild(exchange *job) {
    session *held = job->session;
    log_index index;
    log_result result = log_index_build(job->memory, job->service->setup.catalog,
                                        pz_text_span(&job->records), &index);
    if (result == LOG_OK) {
        log_entry last = log_entry_at(&index, index.count - 1);
        session_begin(&job->service->sessions, held, index.kind);
        held->log_size = index.size;
        held->memory.use = USE_TEMPORARY; /* it had this much before, so this is no growth */
        result = held->kind == index.kind ? fill_cache(held, &index, &last) : LOG_DAMAGED;
        held->memory.use = USE_GROWTH;
        if (result == LOG_OK) {
            arrive_at(job, index.count - 1, &last);
        }
    }
    log_index_free(&index);
    pz_text_free(&job->records);
    log_succeeded(job, result);
    /* Other servers went on during the replay, and a change built on its result would conflict. */
    bool may_be_behind = job->store_call.most != WHOLE_LOG || has_shared_store(job->service);
    return then(may_be_behind ? catch_up_further : check_exists);
}

/* Catching up */

static next catch_up(exchange *job) {
    const session *held = job->session;
    uint64_t most = session_has_subscribers(held) ? CHANGES_AT_ONCE : WHOLE_LOG;
    next reading = after_reading(job, held->now.version + 1, most, estimate_new_entries);
    job->store_call.follows = held->now.tag;
    return or_on_conflict(reading, forget_lost_entries);
}

/* The store has lost entries that the state was built on, so the state is rebuilt from what is
 * left. */
static next forget_lost_entries(exchange *job) {
    return start_over(job, WHOLE_LOG);
}

static next estimate_new_entries(exchange *job) {
    job->session->now.expires_at = job->store_call.expires_at;
    return after_work(job->records.size ? SIZE_MAX : 0, apply_new_entries);
}

static log_result apply_new_entry(session *held, const log_entry *entry) {
    pz_allocator *memory = &held->memory.allocator;
    held->memory.use = USE_TEMPORARY; /* it is stored, so it cannot be refused */
    log_result result = entry->type == ENTRY_CREATE
                            ? LOG_DAMAGED
                            : entry_apply(held->kind, entry, false, memory, &held->now.state);
    if (result == LOG_OK) {
        result = log_result_of(
            recent_keys_add(&held->keys, memory, held->now.version + 1, entry->idempotency));
    }
    held->memory.use = USE_GROWTH;
    return result;
}

static next apply_new_entries(exchange *job) {
    session *held = job->session;
    uint64_t count = 0;
    for (decoder in = {pz_text_span(&job->records)}; in.rest.size; count++) {
        pz_span record = take_span(&in);
        log_entry entry;
        log_result result = entry_decode(record, &entry);
        if (result == LOG_OK && entry.type == ENTRY_UNDO) {
            return start_over(job, held->now.version + 1);
        }
        if (!log_succeeded(job, result == LOG_OK ? apply_new_entry(held, &entry) : result)) {
            session_drop_cache(held);
            return done();
        }
        held->log_size += record.size;
        arrive_at(job, held->now.version + 1, &entry);
    }
    pz_text_free(&job->records);
    return then(count == job->store_call.most ? catch_up_further : check_exists);
}

/* A stream cannot send while it loads, so it stops to send what it has so far. */
static next catch_up_further(exchange *job) {
    subscription *own = job->subscription;
    if (own && own->is_refreshing && subscriber_update(&own->subscriber) == UPDATE_FRAME) {
        subscribers_mark_stale(job->session->subscribers);
        return then(check_exists);
    }
    return then(catch_up);
}

static next check_exists(exchange *job) {
    session *held = job->session;
    if (held->now.expires_at <= job->service->setup.now()) {
        session_end(&job->service->sessions, held);
    }
    if (held->kind != kind_of(job)) {
        refuse_missing_session(job);
    }
    return back_to_caller();
}

size_t replay_work(const session *held) {
    /* At worst, each entry touches the whole state. */
    return held->log_size + (held->now.version + 1) * held->kind->size(held->now.state);
}
