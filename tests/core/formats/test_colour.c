/* Reading colours. */
#include "core/formats/colour.h"

#include "tests/support/testing.h"

static void names_and_hex_are_read_in_any_letter_case(void **state) {
    static const struct {
        const char *typed, *paint;
        uint8_t alpha;
    } cases[] = {
        {"AliceBlue", "aliceblue", 255},
        {"YELLOWGREEN", "yellowgreen", 255},
        {"lightgoldenrodyellow", "lightgoldenrodyellow", 255},
        {"rebeccapurple", "rebeccapurple", 255},
        {"transparent", "black", 0},
        {"f0A", "#f0A", 255},
        {"#f0a8", "#f0a", 0x88},
        {"#D2B48C", "#D2B48C", 255},
        {"d2b48c1F", "#d2b48c", 0x1F},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        pz_colour colour;
        assert_true(pz_colour_read(pz_span_of(cases[i].typed), &colour));
        assert_string_equal(colour.paint, cases[i].paint);
        assert_int_equal(colour.alpha, cases[i].alpha);
    }
}

static void nothing_else_is_a_colour(void **state) {
    static const char *const refused[] = {"",          "#",     "ff",   "fffff",   "fffffff",
                                          "fffffffff", "##fff", "#red", "ggg",     "re",
                                          "reddish",   "red ",  "none", "url(#a)", "red\"/>"};
    pz_colour colour;
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_false(pz_colour_read(pz_span_of(refused[i]), &colour));
    }
    assert_false(pz_colour_read((pz_span){"red\0", 4}, &colour));
}

static void opacity_is_written_only_where_there_is_some(void **state) {
    pz_text out = {0};
    pz_colour_write_fill(&(pz_colour){"red", PZ_OPAQUE}, &out);
    pz_colour_write_fill(&(pz_colour){"#123", 51}, &out);
    assert_string_equal(out.data, " fill=\"red\" fill=\"#123\" fill-opacity=\"0.2\"");
    pz_text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_hex_are_read_in_any_letter_case),
        cmocka_unit_test(nothing_else_is_a_colour),
        cmocka_unit_test(opacity_is_written_only_where_there_is_some),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
