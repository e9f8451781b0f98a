/* Reading runs of bytes. */
#include "core/base/span.h"

#include "tests/support/testing.h"

static void comparisons_read_the_whole_span_and_no_more(void **state) {
    pz_span span = {"Zebras", 5};
    assert_true(pz_span_is(span, "Zebra"));
    assert_false(pz_span_is(span, "zebra"));
    assert_true(pz_span_is_like(span, "zEBRA"));
    assert_false(pz_span_is_like(span, "zebras"));
    assert_false(pz_span_is_like(span, "zeb"));
    assert_false(pz_span_is_like(pz_span_of("["), "{"));
    assert_true(pz_span_is((pz_span){0}, ""));
}

static void cutting_keeps_empty_pieces_and_trimming_inner_spaces(void **state) {
    pz_span rest = pz_span_of("a,, \tb c\r\n");
    assert_true(pz_span_is(pz_span_cut(&rest, ','), "a"));
    assert_true(pz_span_is(pz_span_cut(&rest, ','), ""));
    assert_true(pz_span_is(pz_span_trim(pz_span_cut(&rest, ',')), "b c"));
    assert_int_equal(rest.size, 0);
}

static void integers_are_read_to_both_ends_of_their_range(void **state) {
    static const struct {
        const char *text;
        int64_t integer;
    } cases[] = {{"-0", 0},
                 {"+007", 7},
                 {"9223372036854775807", INT64_MAX},
                 {"-9223372036854775808", INT64_MIN}};
    static const char *const refused[] = {"",
                                          "-",
                                          "+-1",
                                          " 1",
                                          "1 ",
                                          "1.0",
                                          "0x1",
                                          "9223372036854775808",
                                          "-9223372036854775809",
                                          "18446744073709551617"};
    int64_t integer = 1;
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_true(pz_span_to_integer(pz_span_of(cases[i].text), &integer));
        assert_int_equal(integer, cases[i].integer);
    }
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_false(pz_span_to_integer(pz_span_of(refused[i]), &integer));
    }
}

static void numbers_are_finite_and_decimal(void **state) {
    static const char *const refused[] = {"",    ".",    "1e", "1e999", "inf",
                                          "nan", "0x10", " 1", "1-2"};
    double number = 0;
    assert_true(pz_span_to_number((pz_span){"-.5e19", 5}, &number));
    assert_true(number == -5);
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_false(pz_span_to_number(pz_span_of(refused[i]), &number));
    }
}

static void utf8_is_decoded_at_the_ends_of_each_range_and_not_if_cut(void **state) {
    static const struct {
        const char *bytes;
        uint32_t character;
    } cases[] = {
        {"\x7F", 0x7F},
        {"\xC2\x80", 0x80},
        {"\xDF\xBF", 0x7FF},
        {"\xE0\xA0\x80", 0x800},
        {"\xED\x9F\xBF", 0xD7FF},
        {"\xEE\x80\x80", 0xE000},
        {"\xEF\xBF\xBF", 0xFFFF},
        {"\xF0\x90\x80\x80", 0x10000},
        {"\xF4\x8F\xBF\xBF", 0x10FFFF},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_span span = pz_span_of(cases[i].bytes);
        uint32_t character = 0;
        assert_int_equal(pz_utf8_decode(span, &character), span.size);
        assert_int_equal(character, cases[i].character);
        assert_true(pz_span_is_text(span));
        span.size--;
        assert_int_equal(pz_utf8_decode(span, &character), 0);
    }
}

static void overlong_forms_surrogates_stray_bytes_and_nul_are_not_text(void **state) {
    static const char *const refused[] = {
        "\xC0\x80",
        "\xC1\xBF",
        "\xE0\x9F\xBF",
        "\xF0\x8F\xBF\xBF",
        "\xED\xA0\x80",
        "\xED\xBF\xBF",
        "\xF4\x90\x80\x80",
        "\xF8\x88\x80\x80\x80",
        "a\x80",
        "\xC3(",
        "\xFF",
    };
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_false(pz_span_is_text(pz_span_of(refused[i])));
    }
    assert_false(pz_span_is_text((pz_span){"a\0b", 3}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(comparisons_read_the_whole_span_and_no_more),
        cmocka_unit_test(cutting_keeps_empty_pieces_and_trimming_inner_spaces),
        cmocka_unit_test(integers_are_read_to_both_ends_of_their_range),
        cmocka_unit_test(numbers_are_finite_and_decimal),
        cmocka_unit_test(utf8_is_decoded_at_the_ends_of_each_range_and_not_if_cut),
        cmocka_unit_test(overlong_forms_surrogates_stray_bytes_and_nul_are_not_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
