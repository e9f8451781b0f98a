/* A state that is not in memory is replayed. One that may be behind its log then catches up: with
 * what other servers have appended, or with what a failed undo had taken back. */
#include "api/engine/sessions/load.h"

#include "api/engine/events/subscription.h"
#include "api/engine/sessions/own_change.h"
#include "api/engine/sessions/replay.h"
#include "api/engine/store_errors.h"

/* More changes at once than a stream's backlog holds would make even a fast reader skip some. */
enum { CHANGES_AT_ONCE = MAX_BACKLOG_FRAMES / 2 };

static step check_cache, adopt_replay;
static step catch_up, forget_lost_entries, estimate_new_entries, apply_new_entries,
    catch_up_further;
static step check_exists, meet_deadline, check_again;

static bool may_be_behind(const exchange *job) {
    return job->session->may_be_behind || has_shared_store(job->service);
}

next load_session(exchange *job) {
    (void)job;
    return after_holding(check_cache);
}

/* Subscribers must hear of each change, so for them it stops at `version` and then catches up. */
static next start_over(exchange *job, uint64_t version) {
    session *held = job->session;
    cache_drop_state(&held->cache);
    version = version > held->known.version ? version : held->known.version;
    return after_replay(job, REPLAY_TO_LOAD, session_has_subscribers(held) ? version : WHOLE_LOG,
                        adopt_replay);
}

static next check_cache(exchange *job) {
    session *held = job->session;
    if (held->subscribers) {
        subscribers_mark_fresh(held->subscribers); /* first, so that a later notice counts */
    }
    if (!held->cache.now.state) {
        return start_over(job, 0);
    }
    if (!may_be_behind(job)) {
        return check_exists(job);
    }
    bool was_rewound = held->cache.now.version < held->known.version;
    return after_work(was_rewound ? SIZE_MAX : 0, catch_up);
}

/* The state has come to the end of the log as far as it is known, or beyond. */
static void publish_if_new(exchange *job) {
    session *held = job->session;
    const snapshot *now = &held->cache.now;
    if (now->version != held->known.version || now->tag != held->known.tag) {
        held->known.version = (uint32_t)now->version;
        held->known.tag = now->tag;
        publish_change(job);
    }
}

static next adopt_replay(exchange *job) {
    session *held = job->session;
    replay *result = job->replay;
    if (held->cache.kind && held->cache.kind != result->built.kind) {
        log_succeeded(job, LOG_DAMAGED);
        return done();
    }
    session_begin(&job->service->sessions, held, result->built.kind);
    session_give_up_room(held);
    cache_take_over(&held->cache, &result->built);
    pz_free(&held->cache.memory->allocator, held->keys);
    held->keys = result->keys;
    result->keys = NULL;
    held->known.log_size = (uint32_t)result->log_size;
    held->may_be_behind = held->cache.now.version + 1 < job->store_call.length;
    end_replay(job);
    publish_if_new(job);
    /* Other servers went on during the replay, and a change built on its result would conflict. */
    return then(may_be_behind(job) ? catch_up_further : check_exists);
}

/* Catching up */

static next catch_up(exchange *job) {
    const snapshot *now = &job->session->cache.now;
    uint64_t most = session_has_subscribers(job->session) ? CHANGES_AT_ONCE : WHOLE_LOG;
    next reading = after_reading(job, now->version + 1, most, estimate_new_entries);
    job->store_call.follows = now->tag;
    job->store_call.most_bytes = LOG_PAGE_SIZE;
    return or_on_conflict(reading, forget_lost_entries);
}

/* The store has lost entries that the state was built on, so it is rebuilt from what is left. */
static next forget_lost_entries(exchange *job) {
    return start_over(job, WHOLE_LOG);
}

static next estimate_new_entries(exchange *job) {
    job->session->cache.now.expires_at = job->store_call.expires_at;
    return after_work(job->records.size ? SIZE_MAX : 0, apply_new_entries);
}

/* For an undo, the state has been rewound already. */
static log_result apply_new_entry(exchange *job, uint64_t version, const log_entry *entry) {
    session *held = job->session;
    session_cache *cache = &held->cache;
    const action *performed = action_of(cache->kind, entry);
    if (!performed) {
        return entry->type == ENTRY_CREATE ? LOG_DAMAGED : LOG_TOO_NEW;
    }
    change stored = {{entry->payload}, entry->at, .inverse = &job->inverse};
    memory_use usual = budget_count_as(USE_RESTORING);
    pz_status status = PZ_OK;
    if (version > held->known.version) {
        status =
            recent_keys_add(&held->keys, &cache->memory->allocator, version, entry->idempotency);
    }
    status = status == PZ_OK ? cache_apply(cache, performed, &stored) : status;
    budget_count_as(usual);
    if (status != PZ_OK) {
        recent_keys_forget_after(held->keys, held->known.version);
        return log_result_of(status);
    }
    undo_item item = {version, cache->now.tag, entry->type == ENTRY_MOVE,
                      pz_text_span(&job->inverse)};
    cache_note_change(cache, &item, can_revert(cache, performed, &job->inverse));
    cache_move_to(cache, version, entry);
    return LOG_OK;
}

/* False if that takes a replay. */
static bool rewind_for(session_cache *cache, const log_entry *undo) {
    size_t work = 0;
    uint64_t move = cache_find_move(cache, &work);
    if (move == 0 || move - 1 != undo->back_to) {
        return false;
    }
    cache_rewind(cache);
    return cache->now.state != NULL;
}

static next apply_new_entries(exchange *job) {
    session *held = job->session;
    uint64_t version = job->store_call.version;
    held->may_be_behind = true;
    for (decoder in = {pz_text_span(&job->records)}; in.rest.size; version++) {
        pz_span record = take_span(&in);
        log_entry entry;
        if (!log_succeeded(job, entry_decode(record, &entry))) {
            return done();
        }
        if (entry.type == ENTRY_UNDO && !rewind_for(&held->cache, &entry)) {
            return start_over(job, version);
        }
        if (!log_succeeded(job, apply_new_entry(job, version, &entry))) {
            return done();
        }
        if (version == held->known.version && entry.tag != held->known.tag) {
            return then(forget_lost_entries);
        }
        if (version > held->known.version) {
            held->known.log_size += (uint32_t)record.size;
            publish_if_new(job);
        }
    }
    pz_text_free(&job->records);
    if (version < job->store_call.length) {
        return then(catch_up_further);
    }
    held->may_be_behind = false;
    return then(version > held->known.version ? check_exists : forget_lost_entries);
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

static bool has_its_seat(const exchange *job) {
    if (job->ticket.who != VIEWER_GUEST) {
        return true;
    }
    const seats *present = seats_in(&job->session->cache);
    return present && present->has_guest && is_same_seat(&present->guest, &job->ticket.seat);
}

static next check_exists(exchange *job) {
    session *held = job->session;
    int64_t now = job->service->setup.now();
    if (held->cache.now.expires_at <= now) {
        session_end(&job->service->sessions, held);
    }
    if (!held->cache.kind || (job->kind && held->cache.kind != job->kind) || !has_its_seat(job)) {
        refuse_missing_session(job);
        return done();
    }
    return deadline_time(&held->cache) <= now ? then(meet_deadline) : back_to_caller();
}

/* Deadlines */

static next meet_deadline(exchange *job) {
    deadline passed = deadline_in(&job->session->cache);
    return after_own_action_at(job, passed.due, NULL, passed.at, check_again);
}

/* Another server may have come first, and another deadline may have passed. */
static next check_again(exchange *job) {
    return then(lost_the_race(job) ? load_session : check_exists);
}

/* Without the state */

static step ask_for_log, check_log;

next find_log(exchange *job) {
    (void)job;
    return after_holding(ask_for_log);
}

static next ask_for_log(exchange *job) {
    const session *held = job->session;
    if (held->cache.now.state && !may_be_behind(job)) {
        job->log_version = held->known.version;
        job->is_entrants_log = held->cache.now.entrance != NULL;
        return check_exists(job);
    }
    /* The first entry names the kind. */
    next reading = after_reading(job, 0, held->cache.now.state ? 0 : 1, check_log);
    job->store_call.cut_at = ENTRY_START_SIZE;
    return reading;
}

static next check_log(exchange *job) {
    const session_cache *cache = &job->session->cache;
    const kind *found = cache->kind;
    job->is_entrants_log = cache->now.entrance != NULL;
    if (!cache->now.state) {
        log_entry first;
        pz_span record = take_span(&(decoder){pz_text_span(&job->records)});
        if (!log_succeeded(job, entry_decode_start(record, &first))) {
            return done();
        }
        found = kind_created_by(job->service->setup.catalog, first.name);
        job->is_entrants_log = creates_entrants_game(first.name);
    }
    if (job->store_call.expires_at <= job->service->setup.now()) {
        refuse_for_store(job, STORE_NOT_FOUND);
    } else if (found != kind_of(job)) {
        refuse_missing_session(job);
    }
    job->log_version = job->store_call.length - 1;
    return back_to_caller();
}
