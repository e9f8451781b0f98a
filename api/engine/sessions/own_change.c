/* It goes the way of a request's change, less the reply. No limit on the log holds it back. */
#include "api/engine/sessions/own_change.h"

#include "api/engine/events/subscription.h"
#include "api/engine/sessions/code_record.h"
#include "api/engine/sessions/release.h"

static step append, publish, lose_race;

own_change *begin_own_change(exchange *job, const action *performed, int64_t at) {
    free_own_change(job);
    own_change *own = pz_allocate(job->memory, 1, sizeof *own);
    if (!own) {
        refuse_for_memory(&job->fault);
        return NULL;
    }
    *own = (own_change){
        entry_for(performed), {.memory = job->memory}, {.memory = job->memory}, performed};
    date_entry(job, &own->entry, at);
    job->own_change = own;
    return own;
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
    allow_cancelling_again(job);
    publish_change(job);
    return back_to_caller();
}

static next lose_race(exchange *job) {
    release_session(job);
    return back_to_caller();
}
