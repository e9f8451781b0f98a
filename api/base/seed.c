/* Hashing seeds. */
#include "api/base/seed.h"

#include <sodium.h>
#include <string.h>

pz_key seed_key(pz_span seed, const char *purpose) {
    pz_key key;
    crypto_generichash_state hash;
    crypto_generichash_init(&hash, NULL, 0, sizeof key.bytes);
    crypto_generichash_update(&hash, (const unsigned char *)purpose, strlen(purpose) + 1);
    crypto_generichash_update(&hash, (const unsigned char *)seed.data, seed.size);
    crypto_generichash_final(&hash, key.bytes, sizeof key.bytes);
    return key;
}

void seed_add_student(pz_text *seed, pz_span student) {
    pz_key keys[] = {seed_key(pz_text_span(seed), "course"), seed_key(student, "student")};
    if (!seed->failed) {
        char digits[2 * sizeof keys + 1];
        pz_text_clear(seed);
        pz_text_add(seed,
                    sodium_bin2hex(digits, sizeof digits, (unsigned char *)keys, sizeof keys));
    }
}
