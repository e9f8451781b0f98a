/* Sizes and durations. */
#include "core/formats/units.h"
#include "tests/support/testing.h"

typedef struct {
    const char *text;
    int64_t amount; /* -1 if it is refused */
} example;

static void check(bool (*read)(pz_span, int64_t *), const example *examples, size_t count) {
    for (size_t i = 0; i < count; i++) {
        int64_t amount = -1;
        assert_int_equal(read(pz_span_of(examples[i].text), &amount), examples[i].amount >= 0);
        assert_int_equal(amount, examples[i].amount);
    }
}

static void sizes_are_in_powers_of_1024(void **state) {
    static const example examples[] = {
        {"0", 0}, {"4096", 4096}, {"2K", 2048}, {"1.5m", 1572864}, {"3G", 3221225472},
        {"", -1}, {"K", -1},      {"-1K", -1},  {"1T", -1},        {"1e30G", -1},
    };
    check(pz_size_read, examples, PZ_COUNT(examples));
}

static void a_duration_is_never_rounded_to_nothing(void **state) {
    static const example examples[] = {
        {"0", 0},       {"90", 90000},   {"0.25s", 250},    {"20ms", 20},
        {"2m", 120000}, {"1H", 3600000}, {"7d", 604800000}, {"1e-9s", 1},
        {"s", -1},      {"1w", -1},      {"99999999d", -1},
    };
    check(pz_duration_read, examples, PZ_COUNT(examples));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sizes_are_in_powers_of_1024),
        cmocka_unit_test(a_duration_is_never_rounded_to_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
