/* What all exercises stand on: the scanner, quotations and the comparison of outputs. */
#include <string.h>

#include "core/base/rng.h"
#include "core/exercises/compare.h"
#include "core/exercises/scanner.h"
#include "tests/support/testing.h"

static void assert_compares(const char *right, const char *given, pz_verdict verdict,
                            const char *message) {
    pz_judgement judgement = {PZ_ACCEPTED, ""};
    pz_compare_outputs(pz_span_of(right), pz_span_of(given), &judgement);
    assert_string_equal(judgement.message, message);
    assert_int_equal(judgement.verdict, verdict);
}

static void marks_line_ends_and_spacing_do_not_matter(void **state) {
    const char *outputs[] = {"1 2\n3", "1 2\r\n3\r\n", "1 2\r3\r", "\n 1\t 2 \n\n3\t\n\n",
                             "\357\273\2771 2\n3\n"};
    for (size_t i = 0; i < PZ_COUNT(outputs); i++) {
        assert_compares("1 2\n3\n", outputs[i], PZ_ACCEPTED, "");
    }
}

static void a_difference_is_named_by_the_students_own_line(void **state) {
    assert_compares("a\nb c\n", "a\r\n\r\nb d\r\n", PZ_WRONG_ANSWER,
                    "line 3: expected \"b c\", but got \"b d\"");
    assert_compares("1 2", "12", PZ_WRONG_ANSWER, "line 1: expected \"1 2\", but got \"12\"");
    assert_compares("1 2", "1\n2", PZ_WRONG_ANSWER, "line 1: expected \"1 2\", but got \"1\"");
    assert_compares("1", "1 2", PZ_WRONG_ANSWER, "line 1: expected \"1\", but got \"1 2\"");
}

static void too_few_or_too_many_lines_are_malformed(void **state) {
    assert_compares("a\nb", "a\n", PZ_MALFORMED_OUTPUT,
                    "the output ends too soon: expected \"b\" on line 2");
    assert_compares("a", "a\nb", PZ_MALFORMED_OUTPUT,
                    "line 2: expected the end of the output, but got \"b\"");
}

static void a_long_line_is_quoted_from_where_it_differs(void **state) {
    assert_compares(formatted("%0100d 5 6", 0), formatted("%0100d 7 6", 0), PZ_WRONG_ANSWER,
                    "line 1, from word 2 (column 102): expected \"5 6\", but got \"7 6\"");
    assert_compares(formatted("%0100d", 1), formatted("%0100d", 2), PZ_WRONG_ANSWER,
                    "line 1, from word 1 (column 100): expected \"1\", but got \"2\"");
    assert_compares(formatted("%0100d 5", 0), formatted("%0100d", 0), PZ_WRONG_ANSWER,
                    "line 1, from word 2 (column 101): expected \"5\", but got nothing");
}

static void a_quotation_is_short_and_printable(void **state) {
    assert_string_equal(pz_quote((pz_span){"a\0\033\377é", 6}).text, "\"a???é\"");
    assert_string_equal(pz_quote(pz_span_of(formatted("%059dé", 0))).text,
                        formatted("\"%059d...\"", 0));
}

static void any_bytes_give_a_message_that_is_text(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (int round = 0; round < 2000; round++) {
        char bytes[200];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (char)pz_rng_below(&rng, 256);
        }
        pz_judgement judgement = {PZ_ACCEPTED, ""};
        pz_compare_outputs(pz_span_of("right"), (pz_span){bytes, sizeof bytes}, &judgement);
        assert_int_not_equal(judgement.verdict, PZ_ACCEPTED);
        assert_true(pz_span_is_text(pz_span_of(judgement.message)));
        assert_null(strpbrk(judgement.message, "\r\n\033"));
    }
}

static void the_first_fault_is_kept_and_later_reads_fail(void **state) {
    pz_scanner in = pz_scanner_of(pz_span_of("\n99999999999999999999 2\n3"));
    int64_t number = 0;
    assert_true(pz_expect_line(&in, "a row"));
    assert_false(pz_expect_integer(&in, "a row", 1, 4, &number));
    assert_false(pz_expect_integer(&in, "a column", 1, 4, &number));
    assert_int_equal(number, 1);
    assert_false(pz_expect_line(&in, "more"));
    pz_error error;
    assert_int_equal(pz_scanner_status(&in, &error), PZ_INVALID);
    assert_string_equal(error.message,
                        "line 2: expected a row from 1 to 4, but got \"99999999999999999999\"");
    pz_judgement judgement;
    assert_false(pz_scanner_judge(&in, &judgement));
    assert_int_equal(judgement.verdict, PZ_MALFORMED_OUTPUT);
}

static void a_word_is_not_sought_on_the_next_line(void **state) {
    pz_scanner in = pz_scanner_of(pz_span_of("one\ntwo"));
    pz_span word;
    assert_true(pz_scan_line(&in));
    assert_true(pz_expect_word(&in, "a name", &word));
    assert_true(pz_span_is(word, "one"));
    assert_false(pz_expect_word(&in, "a name", &word));
    assert_string_equal(in.fault.message, "line 1: expected a name, but the line ends");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(marks_line_ends_and_spacing_do_not_matter),
        cmocka_unit_test(a_difference_is_named_by_the_students_own_line),
        cmocka_unit_test(too_few_or_too_many_lines_are_malformed),
        cmocka_unit_test(a_long_line_is_quoted_from_where_it_differs),
        cmocka_unit_test(a_quotation_is_short_and_printable),
        cmocka_unit_test(any_bytes_give_a_message_that_is_text),
        cmocka_unit_test(the_first_fault_is_kept_and_later_reads_fail),
        cmocka_unit_test(a_word_is_not_sought_on_the_next_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
