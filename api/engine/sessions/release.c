/* A change that was not stored is taken back with its inverse, as an undo would. */
#include "api/engine/sessions/release.h"

#include <sodium.h>

#include "api/engine/sessions/replay.h"

int64_t time_for_change(const exchange *job) {
    const session_cache *cache = &job->session->cache;
    int64_t now = job->service->setup.now();
    int64_t too_late = cache->now.state ? deadline_time(cache) : NEVER;
    return now < too_late ? now : too_late - 1;
}

void date_entry(exchange *job, log_entry *entry, int64_t at) {
    int64_t previous = job->session->cache.now.updated_at;
    entry->at = at > previous ? at : previous;
    if (has_shared_store(job->service)) {
        randombytes_buf(&entry->tag, sizeof entry->tag);
        entry->tag |= 1;
    }
}

static int64_t kept_from(const session_cache *cache, int64_t changed_at) {
    if (cache->now.entrance) {
        return entrance_kept_from(cache->now.entrance, changed_at);
    }
    int64_t named =
        cache->now.state && cache->kind->kept_from ? cache->kind->kept_from(cache->now.state) : 0;
    return named ? named : changed_at;
}

void advance_session(exchange *job, const action *applied, const log_entry *entry) {
    session *held = job->session;
    snapshot *now = &held->cache.now;
    job->is_ahead_of_log = true;
    job->applied = applied;
    job->before_change = *now;
    now->tag = entry->tag;
    now->version = entry->type == ENTRY_CREATE ? 0 : held->known.version + 1;
    now->updated_at = entry->at;
    now->expires_at = expiry_of(job->service, kept_from(&held->cache, entry->at));
}

static bool has_inverse(const exchange *job) {
    return can_revert(&job->session->cache, job->applied, &job->inverse);
}

store_call call_to_store(const exchange *job, const log_entry *entry, const pz_text *head) {
    const snapshot *now = &job->session->cache.now;
    return (store_call){.version = now->version,
                        .tag = now->tag,
                        .follows = job->session->known.tag,
                        .record = {pz_text_span(head), entry->payload},
                        .expires_at = now->expires_at};
}

/* Joins and reports are many, and only the last report of a race closes it. */
static bool is_contest_news(const session_cache *cache, const action *applied) {
    const contest_host *host = cache->kind->hosts_contests;
    return host && applied->caller != BY_JOINING &&
           (applied != host->report ||
            host->schedule(cache->now.state).closes_at <= cache->now.updated_at);
}

void mark_stored(exchange *job, const log_entry *entry, size_t record_size) {
    session *held = job->session;
    const snapshot *now = &held->cache.now;
    job->is_ahead_of_log = false;
    held->may_be_behind = false;
    held->known.version = (uint32_t)now->version;
    held->known.tag = now->tag;
    if (entry->type != ENTRY_CREATE) {
        undo_item item = {now->version, job->before_change.tag, entry->type == ENTRY_MOVE,
                          pz_text_span(&job->inverse)};
        cache_note_change(&held->cache, &item, has_inverse(job));
        held->known.log_size += (uint32_t)record_size;
        if (is_contest_news(&held->cache, job->applied)) {
            job->service->contest_news++;
        }
    }
}

static void take_back_change(exchange *job) {
    session *held = job->session;
    session_cache *cache = &held->cache;
    if (cache->now.version == 0) {
        session_end(&job->service->sessions, held);
        return;
    }
    if (has_inverse(job)) {
        cache_revert(cache, pz_text_span(&job->inverse));
    } else {
        cache_drop_state(cache);
    }
    job->before_change.state = cache->now.state;
    job->before_change.entrance = cache->now.entrance;
    cache->now = job->before_change;
    recent_keys_forget_after(held->keys, held->known.version);
    held->may_be_behind = true; /* an append that failed may have been stored even so */
}

void release_session(exchange *job) {
    if (job->replay) {
        end_replay(job);
    }
    session *held = job->session;
    if (!held) {
        return;
    }
    if (job->is_ahead_of_log) {
        const checkpoints *paused = checkpoints_swap(NULL);
        take_back_change(job);
        checkpoints_swap(paused);
        job->is_ahead_of_log = false;
    }
    if (job->service->setup.logs->is_durable) {
        held->used_at = job->service->setup.steady_now();
    } else {
        session_keep_room(held); /* no one can be evicted to make room for it later */
    }
    job->session = NULL;
    session_release(&job->service->sessions, held);
}

size_t release_work(const exchange *job) {
    if (job->replay) {
        return cache_drop_work(&job->replay->built);
    }
    if (!job->is_ahead_of_log) {
        return 0;
    }
    const session_cache *cache = &job->session->cache;
    bool is_reverted = cache->now.version > 0 && has_inverse(job);
    return is_reverted ? revert_work(cache, pz_text_span(&job->inverse)) : cache_drop_work(cache);
}
