/* Times written and read, against the C library's own. */
#include <time.h>

#include "api/base/time.h"
#include "core/base/rng.h"
#include "tests/support/testing.h"

static void every_day_for_five_centuries_matches_gmtime(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    pz_text ours = {0};
    for (int64_t day = 0; day < 182622; day++) {
        time_t seconds = day * 86400 + pz_rng_below(&rng, 86400);
        struct tm parts;
        char theirs[40];
        strftime(theirs, sizeof theirs, "%Y-%m-%dT%H:%M:%S.042Z", gmtime_r(&seconds, &parts));
        pz_text_clear(&ours);
        time_write(&ours, seconds * 1000 + 42);
        assert_string_equal(ours.data, theirs);
        int64_t read = 0;
        assert_true(time_read(pz_span_of(theirs), &read));
        assert_int_equal(read, seconds * 1000 + 42);
    }
    pz_text_free(&ours);
}

static void a_time_is_read_in_any_zone_and_to_any_precision(void **state) {
    static const char *const same[] = {
        "2023-11-14T22:13:20.5Z",      "2023-11-14t22:13:20.500999999z",
        "2023-11-15T03:43:20.5+05:30", "2023-11-14 14:13:20.50-08:00",
        "2023-11-14T23:13:20.5 01:00",
    };
    for (size_t i = 0; i < PZ_COUNT(same); i++) {
        int64_t read = 0;
        assert_true(time_read(pz_span_of(same[i]), &read));
        assert_int_equal(read, 1700000000500);
    }
}

static void what_is_no_time_is_refused(void **state) {
    static const char *const others[] = {
        "",
        "2023-11-14",
        "2023-11-14T22:13:20",
        "2023-11-14T22:13Z",
        "2023-11-14T22:13:20.Z",
        "2023-11-14T22:13:20Z ",
        "2023-02-29T00:00:00Z",
        "2100-02-29T00:00:00Z",
        "2023-00-10T00:00:00Z",
        "2023-11-00T00:00:00Z",
        "2023-11-14T24:00:00Z",
        "1969-12-31T23:59:59Z",
        "1970-01-01T00:00:00+01:00",
        "9999-12-31T23:59:59-01:00",
    };
    for (size_t i = 0; i < PZ_COUNT(others); i++) {
        assert_false(time_read(pz_span_of(others[i]), &(int64_t){0}));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_day_for_five_centuries_matches_gmtime),
        cmocka_unit_test(a_time_is_read_in_any_zone_and_to_any_precision),
        cmocka_unit_test(what_is_no_time_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
