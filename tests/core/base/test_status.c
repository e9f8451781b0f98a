/* The words that go with a failure. */
#include "core/base/status.h"

#include <string.h>

#include "tests/support/testing.h"

static void each_status_has_words_of_its_own(void **state) {
    assert_string_equal(pz_status_text(PZ_NO_MEMORY), "out of memory");
    for (pz_status one = PZ_OK; one <= PZ_SYSTEM_ERROR; one++) {
        for (pz_status other = one + 1; other <= PZ_SYSTEM_ERROR + 1; other++) {
            assert_string_not_equal(pz_status_text(one), pz_status_text(other));
        }
    }
}

static void a_sentence_is_cut_to_fit_and_need_not_be_wanted(void **state) {
    pz_error error;
    assert_int_equal(pz_fail(&error, PZ_FULL, "%s", formatted("%300d", 1)), PZ_FULL);
    assert_int_equal(strlen(error.message), sizeof error.message - 1);
    assert_int_equal(pz_fail(NULL, PZ_PAUSED, "unread"), PZ_PAUSED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_status_has_words_of_its_own),
        cmocka_unit_test(a_sentence_is_cut_to_fit_and_need_not_be_wanted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
