/* A change that was not stored is taken back by dropping the state, which is only a cache. */
#include "api/engine/sessions/release.h"

void advance_session(exchange *job, const log_entry *entry) {
    snapshot *now = &job->session->now;
    job->is_ahead_of_log = true;
    job->last_stored = *now;
    now->tag = entry->tag;
    now->version += entry->type != ENTRY_CREATE;
    now->updated_at = entry->at;
    now->expires_at = expiry_of(job->service, entry->at);
}

void mark_stored(exchange *job) {
    job->is_ahead_of_log = false;
}

static void take_back_change(exchange *job) {
    session *held = job->session;
    if (held->now.version == 0) {
        session_end(&job->service->sessions, held);
        return;
    }
    session_drop_cache(held);
    held->now = job->last_stored;
    held->now.state = NULL;
}

void release_session(exchange *job) {
    session *held = job->session;
    if (!held) {
        return;
    }
    if (job->is_ahead_of_log) {
        take_back_change(job);
        job->is_ahead_of_log = false;
    }
    if (job->service->setup.logs->is_durable) {
        held->used_at = job->service->setup.now();
    }
    job->session = NULL;
    session_release(&job->service->sessions, held);
}
