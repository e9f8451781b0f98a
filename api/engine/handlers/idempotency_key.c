/* Tells a repeat from a new request, and answers it from the receipt in the log. */
#include "api/engine/handlers/idempotency_key.h"

#include <inttypes.h>
#include <string.h>

#include "api/engine/handlers/render.h"

enum { MAX_KEY_SIZE = 255 };

bool read_idempotency_key(exchange *job) {
    const char *key = job->asked.headers[HEADER_IDEMPOTENCY_KEY];
    if (!key) {
        return true;
    }
    pz_span text = pz_span_trim(pz_span_of(key));
    if (text.size == 0 || text.size > MAX_KEY_SIZE) {
        return refuse(&job->fault, PROBLEM_INVALID, "Idempotency-Key",
                      "Idempotency-Key has %zu bytes, but must have 1 to %d; a UUID will do",
                      text.size, MAX_KEY_SIZE);
    }
    /* What the request means and not how it is spelled, since a client may write it anew. */
    pz_text meaning = {.memory = job->memory};
    put_span(&meaning, job->change.entry.name);
    arguments_encode(job->match.found->fields, &job->args, &meaning);
    job->change.keyed = (receipt){digest_of(text), digest_of(pz_text_span(&meaning))};
    job->change.has_key = !meaning.failed;
    pz_text_free(&meaning);
    return job->change.has_key || refuse_for_memory(&job->fault);
}

static bool take_extras(exchange *job) {
    draft *next = &job->change;
    decoder in = {pz_text_span(&job->records)};
    log_entry entry;
    receipt first;
    if (!entry_decode(take_span(&in), &entry) || !receipt_decode(entry.receipt, &first)) {
        return replay_succeeded(job, PZ_INVALID);
    }
    if (memcmp(first.request.bytes, next->keyed.request.bytes, DIGEST_SIZE) != 0) {
        return refuse(&job->fault, PROBLEM_IDEMPOTENCY_MISMATCH, NULL,
                      "this Idempotency-Key made version %" PRIu64 " with another action or other "
                      "fields; give each new request a new key",
                      job->storing.version);
    }
    pz_text_add_span(&next->members, first.members);
    pz_text_add_span(&next->note, first.note);
    return !(next->members.failed || next->note.failed) || refuse_for_memory(&job->fault);
}

static void after_reading_receipt(exchange *job) {
    if (store_succeeded(job) && take_extras(job)) {
        show_present(job);
    } else {
        finish(job);
    }
}

bool answer_repeat(exchange *job) {
    const session *held = job->place.held;
    const draft *next = &job->change;
    uint64_t version =
        next->has_key ? key_list_find(held->keys, &next->keyed.key, held->now.version) : 0;
    if (version) {
        read_log(job, version, 1, after_reading_receipt);
    }
    return version != 0;
}

pz_status write_receipt(exchange *job) {
    session *held = job->place.held;
    draft *next = &job->change;
    if (!next->has_key) {
        return PZ_OK;
    }
    next->keyed.members = pz_text_span(&next->members);
    next->keyed.note = pz_text_span(&next->note);
    receipt_encode(&next->keyed, &next->receipt);
    next->entry.receipt = pz_text_span(&next->receipt);
    return next->receipt.failed ? PZ_NO_MEMORY
                                : key_list_add(&held->keys, &held->memory.allocator,
                                               held->now.version, next->entry.receipt);
}
