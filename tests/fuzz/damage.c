/* A store changes no record, so the log is read, removed and written again. */
#include "tests/fuzz/damage.h"

#include "api/base/codec.h"
#include "tests/support/direct.h"

static store_result latest_result;

static void note_result(store_call *request, store_result result) {
    latest_result = result;
}

/* The memory store is done before it returns. */
static bool perform(store_operation *operation, store_call *request) {
    request->done = note_result;
    operation(host.setup.logs, request);
    return latest_result == STORE_OK;
}

static size_t wrapped(int64_t place, size_t count) {
    int64_t size = count ? (int64_t)count : 1;
    return (size_t)((place % size + size) % size);
}

static void overwrite(pz_span record, size_t at, pz_span bytes, pz_text *out) {
    size_t end = at + bytes.size;
    pz_text_add_span(out, (pz_span){record.data, at});
    pz_text_add_span(out, bytes);
    if (bytes.size && end < record.size) {
        pz_text_add_span(out, (pz_span){record.data + end, record.size - end});
    }
}

static void write_again(const store_call *read, int64_t version, int64_t offset, pz_span bytes) {
    const store *logs = host.setup.logs;
    size_t count = 0;
    for (decoder in = {pz_text_span(read->records)}; in.rest.size; count++) {
        take_span(&in);
    }
    store_call request = {.key = read->key, .expires_at = read->expires_at};
    assert_true(perform(logs->remove, &request));
    pz_text damaged = {0};
    for (decoder in = {pz_text_span(read->records)}; in.rest.size; request.version++) {
        pz_span record = take_span(&in);
        if (request.version == wrapped(version, count)) {
            overwrite(record, wrapped(offset, record.size), bytes, &damaged);
            record = pz_text_span(&damaged);
        }
        request.record[0] = record;
        assert_true(perform(request.version ? logs->append : logs->create, &request));
    }
    pz_text_free(&damaged);
}

bool damage_log(const session_key *key, pz_span order) {
    int64_t version = 0;
    int64_t offset = 0;
    pz_text records = {0};
    store_call read = {.key = *key, .most = UINT64_MAX, .records = &records};
    size_t limit = host.budget.limit;
    host.budget.limit = SIZE_MAX;
    bool can_damage = pz_span_to_integer(pz_span_cut(&order, ' '), &version) &&
                      pz_span_to_integer(pz_span_cut(&order, ' '), &offset) &&
                      perform(host.setup.logs->read, &read);
    if (can_damage) {
        write_again(&read, version, offset, order);
    }
    host.budget.limit = limit;
    pz_text_free(&records);
    return can_damage;
}

/* Payloads are short and come last, and small numbers get past their bounds most often. */
void invent_damage(pz_rng *rng, pz_text *out) {
    uint32_t version = pz_rng_below(rng, 6);
    uint32_t from_end = 1 + pz_rng_below(rng, 2U << pz_rng_below(rng, 7));
    pz_text_printf(out, "damage %u -%u ", version, from_end);
    put_unsigned(out, pz_rng_below(rng, 2U << pz_rng_below(rng, pz_rng_below(rng, 2) ? 4 : 31)));
    pz_text_add_char(out, '\n');
}
