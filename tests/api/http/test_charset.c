/* Decoding text files, and finding their lines. */
#include "core/formats/lines.h"
#include "tests/support/testing.h"

static const char *decoded(pz_span bytes) {
    pz_text copy = {0};
    pz_span text;
    pz_error error;
    const char *result = pz_text_file_decode(bytes, &copy, &text, &error) == PZ_OK
                             ? formatted("%.*s", (int)text.size, text.data)
                             : formatted("%s", error.message);
    pz_text_free(&copy);
    return result;
}

static void every_encoding_gives_the_same_text(void **state) {
    const pz_span files[] = {
        BYTES("xyz\né€"),
        BYTES("\xEF\xBB\xBFxyz\né€"),
        BYTES("xyz\n\xE9\x80"),
        BYTES("x\0y\0z\0\n\0\xE9\0\xAC\x20"),
        BYTES("\xFF\xFEx\0y\0z\0\n\0\xE9\0\xAC\x20"),
        BYTES("\0x\0y\0z\0\n\0\xE9\x20\xAC"),
        BYTES("\xFE\xFF\0x\0y\0z\0\n\0\xE9\x20\xAC"),
    };
    for (size_t i = 0; i < PZ_COUNT(files); i++) {
        assert_string_equal(decoded(files[i]), "xyz\né€");
    }
}

static void surrogates_are_paired_or_replaced(void **state) {
    assert_string_equal(decoded(BYTES("\xFE\xFF\xD8\x3D\xDC\xA3\xD8\x3D")), "💣\xEF\xBF\xBD");
}

static void what_is_not_text_is_refused(void **state) {
    assert_contains(decoded(BYTES("one\ntwo\0")), "line 2 has a zero byte");
    assert_contains(decoded(BYTES("\xFF\xFEx\0y")), "half a character");
}

static void only_other_encodings_than_utf8_need_memory(void **state) {
    test_memory memory = test_memory_failing_at(1);
    pz_text copy = {.memory = &memory.allocator};
    pz_span file = BYTES("\xEF\xBB\xBFé");
    pz_span text;
    assert_int_equal(pz_text_file_decode(file, &copy, &text, NULL), PZ_OK);
    assert_ptr_equal(text.data, file.data + 3);
    assert_int_equal(pz_text_file_decode(BYTES("\xE9"), &copy, &text, NULL), PZ_NO_MEMORY);
}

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
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(surrogates_are_paired_or_replaced),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(only_other_encodings_than_utf8_need_memory),
        cmocka_unit_test(every_line_end_counts_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
