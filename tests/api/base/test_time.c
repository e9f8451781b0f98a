/* Times written through the cache of dates, against the C library's own. */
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
    }
    pz_text_free(&ours);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_day_for_five_centuries_matches_gmtime),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
