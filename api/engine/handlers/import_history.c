/* The entries are stored one by one. If that fails half way, what was stored is removed. If
 * that fails too, it expires; no one has learnt the session's id. */
#include "api/engine/handlers/import_history.h"

#include "api/engine/handlers/render.h"
#include "api/engine/sessions/own_change.h"
#include "api/engine/sessions/release.h"
#include "api/engine/store_errors.h"

static step note_creation, make_next_change, remove_partial_game;

void split_imported_history(exchange *job) {
    decoder in = {job->change.entry.payload};
    job->change.entry.payload = take_span(&in);
    job->change.imported_rest = in.rest;
}

next commit_imported_history(exchange *job) {
    change_state *own = &job->change;
    entry_encode_head(&own->entry, &own->head);
    if (own->head.failed || own->extras.members.failed || own->extras.note.failed) {
        refuse_for_memory(&job->fault);
    }
    job->store_call = call_to_store(job, &own->entry, &own->head);
    return after_store(job->service->setup.logs->create, note_creation);
}

static next note_creation(exchange *job) {
    mark_stored(job, &job->change.entry, 0);
    on_refusal(job, remove_partial_game);
    return then(make_next_change);
}

static next make_next_change(exchange *job) {
    if (!job->session) {
        refuse_for_store(job, STORE_CONFLICT);
        return done();
    }
    const session_cache *cache = &job->session->cache;
    decoder in = {job->change.imported_rest};
    if (in.rest.size == 0) {
        return then(answer_with_session);
    }
    const action *performed =
        action_of(cache->kind, &(log_entry){ENTRY_MOVE, .name = take_span(&in)});
    if (!performed) {
        log_succeeded(job, LOG_DAMAGED);
        return done();
    }
    own_change *own = begin_own_change(job, performed, cache->now.updated_at);
    if (!own) {
        return done();
    }
    own->entry.arguments = take_span(&in);
    pz_text_add_span(&own->payload, take_span(&in));
    job->change.imported_rest = in.rest;
    return after(make_own_change, make_next_change);
}

static next remove_partial_game(exchange *job) {
    if (job->session) {
        job->is_ahead_of_log = false; /* the whole state goes, so there is nothing to take back */
        session_end(&job->service->sessions, job->session);
    }
    job->store_call = (store_call){0};
    return after_store(job->service->setup.logs->remove, NULL);
}
