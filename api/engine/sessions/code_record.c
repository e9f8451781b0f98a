/* Each record of this log is a mark and the session's key. A store changes an expiry only at a
 * write, so a renewal appends the same record again. It is given one session's lifetime to spare,
 * which makes that rare. */
#include "api/engine/sessions/code_record.h"

#include <string.h>

#include "api/engine/store_errors.h"

/* The records are all alike, so a shared store need not tell them apart. */
enum { SAME_TAG = 1 };

static step extend_record, record_again, note_expiry;

static store_call call_to_write(exchange *job, uint64_t version) {
    const session_cache *cache = &job->session->cache;
    int64_t expires_at = cache->now.expires_at;
    uint64_t tag = has_shared_store(job->service) ? SAME_TAG : 0;
    return (store_call){
        .key = seats_in(cache)->code_key,
        .version = version,
        .tag = tag,
        .follows = version ? tag : 0,
        .record = {pz_span_of(CODE_RECORD_MARK), {(const char *)job->ticket.key.bytes, KEY_SIZE}},
        .expires_at = expires_at == NEVER ? NEVER : expiry_of(job->service, expires_at)};
}

next after_recording_code(exchange *job, step *following, step *if_taken) {
    job->store_call = call_to_write(job, 0);
    job->session->code_expires_at = job->store_call.expires_at;
    return after_record(job->service->setup.logs->create, following, if_taken);
}

next after_finding_code(exchange *job, session_key code_key, step *following, step *if_unknown) {
    pz_text_clear(&job->records);
    job->store_call = (store_call){code_key, .most = 1, .records = &job->records};
    return after_record(job->service->setup.logs->read, following, if_unknown);
}

bool take_coded_session(exchange *job, session_key *out) {
    pz_span record = take_span(&(decoder){pz_text_span(&job->records)});
    if (!is_code_record(record) || record.size != CODE_RECORD_MARK_SIZE + KEY_SIZE) {
        return log_succeeded(job, LOG_DAMAGED);
    }
    memcpy(out->bytes, record.data + CODE_RECORD_MARK_SIZE, KEY_SIZE);
    return true;
}

next after_removing_code(exchange *job, session_key code_key, step *following) {
    job->store_call = (store_call){code_key};
    return after_record(job->service->setup.logs->remove, following, following);
}

/* Renewing */

bool code_may_expire_first(const exchange *job) {
    const session *held = job->session;
    return seats_in(&held->cache) && held->code_expires_at < held->cache.now.expires_at;
}

next renew_code(exchange *job) {
    return after_finding_code(job, seats_in(&job->session->cache)->code_key, extend_record,
                              record_again);
}

static next extend_record(exchange *job) {
    if (job->store_call.expires_at >= job->session->cache.now.expires_at) {
        return then(note_expiry);
    }
    job->store_call = call_to_write(job, job->store_call.length);
    return after_record(job->service->setup.logs->append, note_expiry, renew_code);
}

static next record_again(exchange *job) {
    job->store_call = call_to_write(job, 0);
    return after_record(job->service->setup.logs->create, note_expiry, renew_code);
}

static next note_expiry(exchange *job) {
    job->session->code_expires_at = job->store_call.expires_at;
    return back_to_caller();
}
