/* The growing buffer, and how numbers are spelled. */
#include "core/base/text.h"

#include <float.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/rng.h"
#include "tests/support/testing.h"

static void assert_reads_back(double number) {
    pz_text text = {0};
    pz_text_add_number(&text, number);
    double read = strtod(text.data, NULL);
    assert_memory_equal(&read, &number, sizeof number);
    pz_text_free(&text);
}

static void every_finite_double_reads_back_the_same(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (int i = 0; i < 10000; i++) {
        uint64_t bits = pz_rng_next(&rng);
        double any = 0;
        memcpy(&any, &bits, sizeof any);
        assert_reads_back(isfinite(any) ? any : DBL_MAX);
        assert_reads_back(pz_rng_fraction(&rng));
        assert_reads_back(-(double)(bits >> 11));
        double typed = (double)(bits >> 14 >> i % 50) / pow(10, i % 19);
        assert_reads_back(typed);
        assert_reads_back(nextafter(typed, -1));
    }
}

static void numbers_are_spelled_briefly(void **state) {
    static const struct {
        double number;
        const char *spelling;
    } cases[] = {
        {0, "0"},           {-0.0, "-0.0"},    {0.1, "0.1"},
        {-0.005, "-0.005"}, {1200, "1200"},    {0.1 + 0.2, "0.30000000000000004"},
        {5e-324, "5e-324"}, {1e300, "1e+300"}, {9007199254740991.0, "9007199254740991"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_text text = {0};
        pz_text_add_number(&text, cases[i].number);
        assert_string_equal(text.data, cases[i].spelling);
        pz_text_free(&text);
    }
}

static void integers_are_spelled_as_printf_would(void **state) {
    for (int shift = 0; shift < 63; shift++) {
        int64_t high = INT64_MAX >> shift;
        pz_text text = {0};
        pz_text_add_integer(&text, high);
        pz_text_add_integer(&text, -high - 1);
        assert_string_equal(text.data, formatted("%" PRId64 "%" PRId64, high, -high - 1));
        pz_text_free(&text);
    }
}

static void printf_writes_all_of_its_text_whatever_room_is_left(void **state) {
    for (int size = 0; size < 200; size++) {
        pz_text text = {0};
        pz_text_add_char(&text, '<');
        pz_text_printf(&text, "%*s>", size, "");
        assert_int_equal(text.size, size + 2);
        assert_string_equal(text.data + size + 1, ">");
        pz_text_free(&text);
    }
}

static void a_failure_keeps_what_was_written_and_lasts_until_cleared(void **state) {
    test_memory memory = test_memory_failing_at(2);
    pz_text text = {.memory = &memory.allocator};
    pz_text_add(&text, "kept");
    pz_text_printf(&text, "%1000s", "lost");
    pz_text_add(&text, "ignored");
    assert_true(text.failed);
    assert_string_equal(text.data, "kept");
    pz_text_clear(&text);
    pz_text_repeat(&text, 'a', 3);
    assert_string_equal(text.data, "aaa");
    assert_null(pz_text_extend(&text, SIZE_MAX));
    pz_text_free(&text);
    assert_int_equal(memory.live, 0);
}

static void printable_text_cannot_drive_a_terminal_and_is_cut_between_characters(void **state) {
    pz_text text = {0};
    pz_text_add_printable(&text, pz_span_of("\x1B[m\n\x7F\xC2\x9B\xFF\xC3\xA9"), 8);
    pz_text_add_printable(&text, pz_span_of("\xC3\xA9\xC3\xA9"), 1);
    assert_string_equal(text.data, "?[m????\xC3\xA9\xC3\xA9...");
    pz_text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_finite_double_reads_back_the_same),
        cmocka_unit_test(numbers_are_spelled_briefly),
        cmocka_unit_test(integers_are_spelled_as_printf_would),
        cmocka_unit_test(printf_writes_all_of_its_text_whatever_room_is_left),
        cmocka_unit_test(a_failure_keeps_what_was_written_and_lasts_until_cleared),
        cmocka_unit_test(printable_text_cannot_drive_a_terminal_and_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
