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

pz_status key_ring_read(key_ring *ring, pz_span file, pz_error *error) {
    if (sodium_init() < 0) {
        return pz_fail(error, PZ_INVALID, "libsodium could not start");
    }
    ring->count = 0;
    file = pz_span_skip_bom(file);
    for (size_t line = 1; file.size; line++) {
        pz_span key = pz_span_trim(pz_span_cut(&file, '\n'));
        if (key.size == 0 || key.data[0] == '#') {
            continue;
        }
        if (!fits_a_header(key)) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu is no key: a key is ASCII with no spaces, in a file saved as "
                           "UTF-8",
                           line);
        }
        if (ring->count == MAX_API_KEYS) {
            return pz_fail(error, PZ_FULL, "it has more than %d keys", MAX_API_KEYS);
        }
        hash_key(key, ring->hashes[ring->count++]);
    }
    return ring->count ? PZ_OK : pz_fail(error, PZ_INVALID, "it holds no key; write one a line");
}

bool key_ring_admits(const key_ring *ring, const char *authorization, problem *fault) {
    if (ring->count == 0) {
        return true;
    }
    pz_span key = pz_span_of(authorization ? authorization : "");
    if (!pz_span_is_like(pz_span_cut(&key, ' '), "Bearer")) {
        return refuse(fault, PROBLEM_UNAUTHORIZED, NULL,
                      "this server wants a key for this route; send Authorization: Bearer KEY");
    }
    uint8_t hash[KEY_HASH_SIZE];
    hash_key(pz_span_trim(key), hash);
    bool is_known = false;
    for (size_t i = 0; i < ring->count; i++) {
        is_known |= sodium_memcmp(hash, ring->hashes[i], KEY_HASH_SIZE) == 0;
    }
    return is_known || refuse(fault, PROBLEM_UNAUTHORIZED, NULL,
                              "that is not a key of this server; ask its operator for one");
}
