/* From seeds to keys. Seeds are promised, so the values here must never change. Each is Python's
 * hashlib.blake2b(purpose + b"\0" + seed, digest_size=32). */
#include "api/base/seed.h"

#include "tests/support/testing.h"

static const char *key_of(pz_span seed, const char *purpose) {
    pz_key key = seed_key(seed, purpose);
    const char *digits = "";
    for (size_t i = 0; i < sizeof key.bytes; i++) {
        digits = formatted("%s%02x", digits, key.bytes[i]);
    }
    return digits;
}

static void a_seed_always_gives_the_same_key(void **state) {
    assert_string_equal(key_of(pz_span_of("42"), "mines"),
                        "37d424068032495d03d8ecdab63c37c2ec0cd0f0c47359bd15ad371f3d15b95d");
    assert_string_equal(key_of(pz_span_of(""), "maze"),
                        "4858fd436ef5363b698cc9771eeb3a259866a47699eea58e8f4b11ca480af0cf");
}

static void every_byte_of_the_longest_seed_counts(void **state) {
    char seed[MAX_SEED_SIZE];
    for (size_t i = 0; i < sizeof seed; i++) {
        seed[i] = "\xC3\xA9"[i % 2];
    }
    assert_string_equal(key_of((pz_span){seed, sizeof seed}, "maze"),
                        "c2ef6097072897bfa1cb9816a18c750312338d5218a59a145efb04be9cd8a6f3");
}

static void a_seed_cannot_pose_as_part_of_a_purpose(void **state) {
    assert_string_not_equal(key_of(pz_span_of("s1"), "maze"), key_of(pz_span_of("1"), "mazes"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_seed_always_gives_the_same_key),
        cmocka_unit_test(every_byte_of_the_longest_seed_counts),
        cmocka_unit_test(a_seed_cannot_pose_as_part_of_a_purpose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
