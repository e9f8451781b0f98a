/* Tells a repeated request from a new one, and answers it from the first one's log entry. */
#include "api/engine/handlers/idempotency_key.h"

#include <inttypes.h>
#include <string.h>

#include "api/engine/handlers/render.h"
#include "api/engine/store_errors.h"

enum { MAX_KEY_SIZE = 255 };

bool read_idempotency_key(exchange *job) {
    const char *key = job->request.headers[HEADER_IDEMPOTENCY_KEY];
    if (!key) {
        return true;
    }
    pz_span text = pz_span_trim(pz_span_of(key));
    if (text.size == 0 || text.size > MAX_KEY_SIZE) {
        return refuse(&job->fault, PROBLEM_INVALID, "Idempotency-Key",
                      "Idempotency-Key has %zu bytes, but must have 1 to %d; a UUID will do",
                      text.size, MAX_KEY_SIZE);
    }
    /* Hash the fields' values and not the body's bytes, since a retry may order or space them
     * differently. */
    pz_text meaning = {.memory = job->memory};
    put_span(&meaning, job->change.entry.name);
    arguments_encode(job->match.route->fields, &job->args, &meaning);
    job->change.keyed = (idempotency_record){digest_of(text), digest_of(pz_text_span(&meaning))};
    if (job->ticket.who == VIEWER_GUEST) {
        /* Keys belong to a seat: the players may pick the same ones. */
        keyed_hash(text, pz_span_of(job->ticket.id), job->change.keyed.key.bytes);
    }
    job->change.has_key = !meaning.failed;
    pz_text_free(&meaning);
    return job->change.has_key || refuse_for_memory(&job->fault);
}

/* The version that the request's key made, or 0. */
static uint64_t first_use(const exchange *job) {
    const session *held = job->session;
    return recent_keys_find(held->keys, &job->change.keyed.key, held->cache.now.version);
}

bool is_repeat(const exchange *job) {
    return job->change.has_key && first_use(job) != 0;
}

static step compare_requests;

next answer_repeat(exchange *job) {
    return after_reading(job, first_use(job), 1, compare_requests);
}

static next compare_requests(exchange *job) {
    decoder in = {pz_text_span(&job->records)};
    log_entry entry;
    idempotency_record first;
    if (!log_succeeded(job, entry_decode(take_span(&in), &entry))) {
        return done();
    }
    if (!idempotency_decode(entry.idempotency, &first)) {
        log_succeeded(job, LOG_DAMAGED);
        return done();
    }
    if (memcmp(first.request.bytes, job->change.keyed.request.bytes, DIGEST_SIZE) != 0) {
        refuse(&job->fault, PROBLEM_IDEMPOTENCY_MISMATCH, NULL,
               "this Idempotency-Key made version %" PRIu64 " with another action or other "
               "fields; give each new request a new key",
               first_use(job));
        return done();
    }
    reply_extras *added = &job->change.extras;
    pz_text_add_span(&added->members, first.members);
    pz_text_add_span(&added->note, first.note);
    if (added->members.failed || added->note.failed) {
        refuse_for_memory(&job->fault);
    }
    return then(answer_with_session);
}

bool remember_idempotency_key(exchange *job) {
    session *held = job->session;
    change_state *own = &job->change;
    if (!own->has_key) {
        return true;
    }
    own->keyed.members = pz_text_span(&own->extras.members);
    own->keyed.note = pz_text_span(&own->extras.note);
    idempotency_encode(&own->keyed, &own->idempotency);
    own->entry.idempotency = pz_text_span(&own->idempotency);
    pz_status status = own->idempotency.failed
                           ? PZ_NO_MEMORY
                           : recent_keys_add(&held->keys, &held->cache.memory->allocator,
                                             held->cache.now.version, own->entry.idempotency);
    return succeeded(&job->fault, status, NULL, NULL);
}
