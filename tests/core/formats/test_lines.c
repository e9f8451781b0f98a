/* Splitting text into lines. */
#include "core/formats/lines.h"
#include "tests/support/testing.h"

static void every_line_end_counts_once(void **state) {
    const char *const expected[] = {"a", "b", "c", "d", "", "e"};
    pz_lines lines = {BYTES("a\nb\r\nc\r\r\nd\r\re")};
    pz_span line;
    for (size_t i = 0; i < PZ_COUNT(expected); i++) {
        assert_true(pz_lines_next(&lines, &line) && pz_span_is(line, expected[i]));
        assert_int_equal(lines.number, i + 1);
    }
    assert_false(pz_lines_next(&lines, &line));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_line_end_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
