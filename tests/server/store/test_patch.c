/* Patches give back their text, and those between moves are short. */
#include <string.h>

#include "core/base/rng.h"
#include "server/store/patch.h"
#include "tests/support/testing.h"

enum { MAX_TEXT = 60, MAX_PATCH = 3 * MAX_TEXT };

static size_t checked_patch_size(pz_span base, pz_span text) {
    char patch[MAX_PATCH];
    char patched[MAX_TEXT];
    size_t size = patch_make(base, text, patch, sizeof patch);
    assert_int_equal(patch_apply(base, (pz_span){patch, size}, patched), text.size);
    assert_memory_equal(patched, text.data, text.size);
    return size;
}

static void any_text_comes_back_from_any_base(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (int round = 0; round < 20000; round++) {
        char texts[2][MAX_TEXT];
        uint32_t rarity = 2 + pz_rng_below(&rng, 30);
        for (size_t i = 0; i < 2 * MAX_TEXT; i++) {
            texts[i % 2][i / 2] = (char)(pz_rng_below(&rng, rarity) ? 0 : pz_rng_below(&rng, 256));
        }
        checked_patch_size((pz_span){texts[0], pz_rng_below(&rng, MAX_TEXT + 1)},
                           (pz_span){texts[1], pz_rng_below(&rng, MAX_TEXT + 1)});
    }
}

static void a_number_that_gains_or_loses_a_digit_costs_only_its_own_bytes(void **state) {
    pz_span base = pz_span_of("\"row\":7,\"col\":21,end");
    assert_int_equal(checked_patch_size(base, pz_span_of("\"row\":12,\"col\":3,end")), 3 + 2 + 1);
}

static void a_patch_that_would_not_fit_is_not_made(void **state) {
    char patch[4];
    assert_int_equal(patch_make(pz_span_of("abc"), pz_span_of("xyz"), patch, 4), 4);
    assert_int_equal(patch_make(pz_span_of("abc"), pz_span_of("xyz"), patch, 3), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_text_comes_back_from_any_base),
        cmocka_unit_test(a_number_that_gains_or_loses_a_digit_costs_only_its_own_bytes),
        cmocka_unit_test(a_patch_that_would_not_fit_is_not_made),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
