/* The generator. Seeds are promised, so the values here must never change. They come from a
 * separate implementation of the published algorithms, in Python's unbounded integers. */
#include "core/base/rng.h"

#include "tests/support/testing.h"

static void assert_draws(pz_rng rng, const uint64_t expected[4]) {
    for (size_t i = 0; i < 4; i++) {
        assert_int_equal(pz_rng_next(&rng), expected[i]);
    }
}

static void it_is_xoshiro256_star_star(void **state) {
    assert_draws((pz_rng){{1, 2, 3, 4}}, (uint64_t[]){11520, 0, 1509978240, 1215971899390074240});
}

static void a_number_always_gives_the_same_draws(void **state) {
    assert_draws(pz_rng_from_number(42), (uint64_t[]){0x15780B2E0C2EC716, 0x6104D9866D113A7E,
                                                      0xAE17533239E499A1, 0xECB8AD4703B360A1});
}

static void a_key_always_gives_the_same_draws(void **state) {
    pz_key key;
    for (size_t i = 0; i < sizeof key.bytes; i++) {
        key.bytes[i] = (uint8_t)i;
    }
    assert_draws(pz_rng_from_key(&key), (uint64_t[]){0xEBF48600C5142A0B, 0xF766AB46AAF3121D,
                                                     0x1B41932395EA02B3, 0x11BC1AAD748343DC});
}

static void bounded_draws_never_change(void **state) {
    /* A bound just past 2^31 makes half of all tries be drawn again. */
    static const struct {
        uint32_t bound, drawn;
    } cases[] = {
        {1, 0},
        {2, 0},
        {6, 5},
        {1000, 981},
        {0x80000001, 2127856246},
        {0x80000001, 224274149},
        {0x80000001, 1162578065},
        {0x80000001, 1571653532},
        {UINT32_MAX, 4032826537},
    };
    pz_rng rng = pz_rng_from_number(7);
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_int_equal(pz_rng_below(&rng, cases[i].bound), cases[i].drawn);
    }
}

static void fractions_never_change(void **state) {
    pz_rng rng = pz_rng_from_number(7);
    assert_true(pz_rng_fraction(&rng) == 0x1.66b1f5ee9df2ep-1);
    assert_true(pz_rng_fraction(&rng) == 0x1.1d70f6593d20ap-2);
}

static void a_large_bound_favours_no_result(void **state) {
    /* Scaling 32 bits to this bound with no redraw would make half of the results multiples of 3.
     */
    pz_rng rng = pz_rng_from_number(3);
    unsigned multiples = 0;
    for (int i = 0; i < 30000; i++) {
        multiples += pz_rng_below(&rng, 0xC0000000) % 3 == 0;
    }
    assert_in_range(multiples, 9600, 10400);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_xoshiro256_star_star),
        cmocka_unit_test(a_number_always_gives_the_same_draws),
        cmocka_unit_test(a_key_always_gives_the_same_draws),
        cmocka_unit_test(bounded_draws_never_change),
        cmocka_unit_test(fractions_never_change),
        cmocka_unit_test(a_large_bound_favours_no_result),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
