/* It goes the way of a request's change, less the reply. No limit on the log holds it back. */
#include "api/engine/sessions/own_change.h"

#include <stdio.h>

#include "api/engine/events/subscription.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/release.h"

static step append, publish, lose_race, hold_new_session, start_session;

static own_change *new_own_change(exchange *job) {
    free_own_change(job);
    own_change *own = pz_allocate(job->memory, 1, sizeof *own);
    if (own) {
        *own = (own_change){.head = {.memory = job->memory},
                            .payload = {.memory = job->memory},
                            .had_written = job->driver.has_written};
    } else {
        refuse_for_memory(&job->fault);
    }
    job->own_change = own;
    return own;
}

own_change *begin_own_change(exchange *job, const action *performed, int64_t at) {
    own_change *own = new_own_change(job);
    if (own) {
        own->entry = entry_for(performed);
        own->performed = performed;
        date_entry(job, &own->entry, at);
    }
    return own;
}

next after_own_action_at(exchange *job, const action *performed, const void *args, int64_t at,
                         step *following) {
    own_change *own = begin_own_change(job, performed, at);
    if (!own) {
        return done();
    }
    call request = call_for(job, job->session->cache.now.state);
    request.args = args;
    decision verdict = performed->decide
                           ? performed->decide(&request, &(proposal){&own->payload, own->entry.at})
                           : CHANGED;
    return verdict == CHANGED ? after(make_own_change, following) : then(following);
}

next after_own_action(exchange *job, const action *performed, const void *args, step *following) {
    return after_own_action_at(job, performed, args, time_for_change(job), following);
}

void free_own_change(exchange *job) {
    own_change *own = job->own_change;
    if (own) {
        pz_text_free(&own->head);
        pz_text_free(&own->payload);
        pz_free(job->memory, own);
        job->own_change = NULL;
    }
}

next make_own_change(exchange *job) {
    own_change *own = job->own_change;
    own->entry.payload = pz_text_span(&own->payload);
    entry_encode_head(&own->entry, &own->head);
    change decided = {{own->entry.payload}, own->entry.at, .inverse = &job->inverse};
    pz_status status = own->head.failed || own->payload.failed
                           ? PZ_NO_MEMORY
                           : cache_apply(&job->session->cache, own->performed, &decided);
    if (!succeeded(&job->fault, status, NULL, NULL)) {
        return done();
    }
    advance_session(job, own->performed, &own->entry);
    return code_may_expire_first(job) ? after(renew_code, append) : then(append);
}

static next append(exchange *job) {
    const own_change *own = job->own_change;
    job->store_call = call_to_store(job, &own->entry, &own->head);
    return or_on_conflict(after_store(job->service->setup.logs->append, publish), lose_race);
}

static next publish(exchange *job) {
    const own_change *own = job->own_change;
    mark_stored(job, &own->entry, own->head.size + own->payload.size);
    job->driver.has_written = own->had_written;
    publish_change(job);
    return back_to_caller();
}

static next lose_race(exchange *job) {
    job->driver.has_written = job->own_change->had_written;
    release_session(job);
    return back_to_caller();
}

/* A session of the engine's own making */

next after_own_session(exchange *job, const char *suffix, pz_text *payload, step *following) {
    own_change *own = new_own_change(job);
    if (!own) {
        return done();
    }
    snprintf(own->name, sizeof own->name, "%s%s", kind_of(job)->name, suffix);
    own->payload = *payload;
    *payload = (pz_text){.memory = payload->memory};
    own->entry = (log_entry){ENTRY_CREATE, .name = pz_span_of(own->name),
                             .payload = pz_text_span(&own->payload)};
    return after(hold_new_session, following);
}

static next hold_new_session(exchange *job) {
    (void)job;
    return after_holding(start_session);
}

static next start_session(exchange *job) {
    own_change *own = job->own_change;
    session_cache *cache = &job->session->cache;
    if (cache->kind) {
        return back_to_caller();
    }
    session_begin(&job->service->sessions, job->session, kind_of(job));
    date_entry(job, &own->entry, time_for_change(job));
    entry_encode_head(&own->entry, &own->head);
    pz_status status =
        own->head.failed || own->payload.failed
            ? PZ_NO_MEMORY
            : cache_start(cache, own->entry.name, &(change){{own->entry.payload}, own->entry.at});
    advance_session(job, NULL, &own->entry);
    if (!succeeded(&job->fault, status, NULL, NULL)) {
        return done();
    }
    job->store_call = call_to_store(job, &own->entry, &own->head);
    return or_on_conflict(after_store(job->service->setup.logs->create, publish), lose_race);
}
