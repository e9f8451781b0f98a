/* Numbers as spreadsheets show them. */
#include "core/formats/numeral.h"

#include "tests/support/testing.h"

static void either_mark_can_be_decimal_and_the_other_then_groups(void **state) {
    static const struct {
        const char *text;
        double value;
        char decimal;
        bool is_grouped;
    } cases[] = {
        {"1.5", 1.5, '.', false},
        {"1,5", 1.5, ',', false},
        {"1,234", 1234, '.', true},
        {"1,234", 1.234, ',', false},
        {"-1.234.567,5", -1234567.5, ',', true},
        {"+12 345.5", 12345.5, '.', false},
        {"1'000", 1000, '.', false},
        {"1\u00A0000,25", 1000.25, ',', false},
        {"\u22122,5e-1", -0.25, ',', false},
        {",5", 0.5, ',', false},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_numeral numeral;
        assert_true(pz_numeral_read(pz_span_of(cases[i].text), cases[i].decimal, &numeral));
        assert_true(numeral.value == cases[i].value);
        assert_int_equal(numeral.is_grouped, cases[i].is_grouped);
    }
}

static void a_misplaced_mark_or_sign_is_refused(void **state) {
    const char *const refused[] = {
        "",      "-",     "--1",     "1.5",     "1.2345", "1234.567",
        "0.123", "1,2,3", "1,5.000", "1 000 0", "1e999",  formatted("%0200d", 1),
    };
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        pz_numeral numeral;
        assert_false(pz_numeral_read(pz_span_of(refused[i]), ',', &numeral));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(either_mark_can_be_decimal_and_the_other_then_groups),
        cmocka_unit_test(a_misplaced_mark_or_sign_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
