/* The bytes of a record, and a session's list of recent keys. */
#include "api/engine/log/idempotency.h"

#include <sodium.h>
#include <string.h>

typedef struct {
    uint64_t version;
    digest key;
} used_key;

struct recent_keys {
    size_t count;
    used_key items[]; /* oldest first */
};

digest digest_of(pz_span bytes) {
    digest hash;
    crypto_generichash(hash.bytes, DIGEST_SIZE, (const uint8_t *)bytes.data, bytes.size, NULL, 0);
    return hash;
}

void idempotency_encode(const idempotency_record *given, pz_text *out) {
    pz_text_add_span(out, (pz_span){(const char *)given->key.bytes, DIGEST_SIZE});
    pz_text_add_span(out, (pz_span){(const char *)given->request.bytes, DIGEST_SIZE});
    put_span(out, given->members);
    put_span(out, given->note);
}

bool idempotency_decode(pz_span bytes, idempotency_record *out) {
    decoder in = {bytes};
    pz_span key = take_bytes(&in, DIGEST_SIZE);
    pz_span request = take_bytes(&in, DIGEST_SIZE);
    out->members = take_span(&in);
    out->note = take_span(&in);
    if (in.failed) {
        return false;
    }
    memcpy(out->key.bytes, key.data, DIGEST_SIZE);
    memcpy(out->request.bytes, request.data, DIGEST_SIZE);
    return true;
}

static bool is_recent(const used_key *item, uint64_t present) {
    return item->version + REMEMBERED_CHANGES > present;
}

static void forget_old(recent_keys *keys, uint64_t present) {
    size_t old = 0;
    while (old < keys->count && !is_recent(&keys->items[old], present)) {
        old++;
    }
    keys->count -= old;
    memmove(keys->items, keys->items + old, keys->count * sizeof(used_key));
}

pz_status recent_keys_add(recent_keys **keys, pz_allocator *memory, uint64_t version,
                          pz_span encoded) {
    if (encoded.size == 0) {
        return PZ_OK;
    }
    idempotency_record given;
    if (!idempotency_decode(encoded, &given)) {
        return PZ_INVALID;
    }
    size_t count = 0;
    if (*keys) {
        forget_old(*keys, version - 1); /* this version may yet be taken back */
        count = (*keys)->count;
    }
    recent_keys *grown =
        pz_reallocate(memory, *keys, sizeof *grown + (count + 1) * sizeof(used_key), 1);
    if (!grown) {
        return PZ_NO_MEMORY;
    }
    grown->items[count] = (used_key){version, given.key};
    grown->count = count + 1;
    *keys = grown;
    return PZ_OK;
}

void recent_keys_forget_after(recent_keys *keys, uint64_t version) {
    while (keys && keys->count > 0 && keys->items[keys->count - 1].version > version) {
        keys->count--;
    }
}

uint64_t recent_keys_find(const recent_keys *keys, const digest *key, uint64_t present) {
    for (size_t i = 0; keys && i < keys->count; i++) {
        const used_key *item = &keys->items[i];
        if (is_recent(item, present) && memcmp(item->key.bytes, key->bytes, DIGEST_SIZE) == 0) {
            return item->version;
        }
    }
    return 0;
}
