/* Reading keys, and comparing them in constant time. */
#include "api/http/keys.h"

#include <sodium.h>

static void hash_key(pz_span key, uint8_t out[KEY_HASH_SIZE]) {
    crypto_generichash(out, KEY_HASH_SIZE, (const uint8_t *)key.data, key.size, NULL, 0);
}

static bool fits_a_header(pz_span key) {
    for (size_t i = 0; i < key.size; i++) {
        if (key.data[i] <= ' ' || key.data[i] > '~') {
            return false;
        }
    }
    return true;
}

static pz_status add_key(key_ring *ring, pz_span key, pz_error *error) {
    if (sodium_init() < 0) {
        return pz_fail(error, PZ_INVALID, "libsodium could not start");
    }
    if (ring->count == MAX_KEYS_IN_A_RING) {
        return pz_fail(error, PZ_FULL, "there are more than %d keys", MAX_KEYS_IN_A_RING);
    }
    hash_key(key, ring->hashes[ring->count++]);
    return PZ_OK;
}

static pz_status add_keys(key_ring *ring, pz_span text, bool is_file, pz_error *error) {
    size_t before = ring->count;
    for (size_t place = 1; text.size; place++) {
        pz_span key = pz_span_trim(pz_span_cut(&text, is_file ? '\n' : ','));
        if (key.size == 0 || (is_file && key.data[0] == '#')) {
            continue;
        }
        if (!fits_a_header(key)) {
            return pz_fail(error, PZ_INVALID, "%s %zu is no key: a key is ASCII with no spaces, %s",
                           is_file ? "line" : "item", place,
                           is_file ? "in a file saved as UTF-8" : "and commas go between keys");
        }
        pz_status status = add_key(ring, key, error);
        if (status != PZ_OK) {
            return status;
        }
    }
    return ring->count > before ? PZ_OK
                                : pz_fail(error, PZ_INVALID, "it holds no key; write %s",
                                          is_file ? "one a line" : "them with commas between");
}

pz_status key_ring_add_file(key_ring *ring, pz_span file, pz_error *error) {
    return add_keys(ring, pz_span_skip_bom(file), true, error);
}

pz_status key_ring_add_list(key_ring *ring, pz_span list, pz_error *error) {
    return add_keys(ring, list, false, error);
}

static bool ring_has(const key_ring *ring, const uint8_t hash[KEY_HASH_SIZE]) {
    bool is_known = false;
    for (size_t i = 0; i < ring->count; i++) {
        is_known |= sodium_memcmp(hash, ring->hashes[i], KEY_HASH_SIZE) == 0;
    }
    return is_known;
}

bool keys_overlap(const server_keys *keys) {
    for (size_t i = 0; i < keys->app.count; i++) {
        if (ring_has(&keys->api, keys->app.hashes[i])) {
            return true;
        }
    }
    return false;
}

static bool read_bearer(const char *authorization, pz_span *key) {
    pz_span rest = pz_span_of(authorization ? authorization : "");
    bool is_bearer = pz_span_is_like(pz_span_cut(&rest, ' '), "Bearer");
    *key = pz_span_trim(rest);
    return is_bearer;
}

key_level key_shown(const server_keys *keys, const char *authorization) {
    pz_span key;
    if (!read_bearer(authorization, &key)) {
        return KEY_NONE;
    }
    uint8_t hash[KEY_HASH_SIZE];
    hash_key(key, hash);
    if (ring_has(&keys->app, hash)) {
        return KEY_APP;
    }
    return ring_has(&keys->api, hash) ? KEY_API : KEY_NONE;
}

bool refuse_missing_key(const char *authorization, problem *fault) {
    pz_span key;
    return refuse(fault, PROBLEM_UNAUTHORIZED, NULL, "%s",
                  read_bearer(authorization, &key)
                      ? "that is not a key of this server; ask its operator for one"
                      : "this server wants a key for this route; send Authorization: Bearer KEY");
}
