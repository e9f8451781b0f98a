/* Converting imported files to UTF-8. */
#include "api/http/input/charset.h"
#include "tests/support/testing.h"

static const char *decoded_as(const char *charset, pz_span bytes) {
    pz_text copy = {0};
    pz_span text;
    pz_error error;
    const char *result = charset_decode(bytes, charset, &copy, &text, &error) == PZ_OK
                             ? formatted("%.*s", (int)text.size, text.data)
                             : formatted("%s", error.message);
    pz_text_free(&copy);
    return result;
}

static const char *decoded(pz_span bytes) {
    return decoded_as(NULL, bytes);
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
    assert_int_equal(charset_decode(file, NULL, &copy, &text, NULL), PZ_OK);
    assert_ptr_equal(text.data, file.data + 3);
    assert_int_equal(charset_decode(BYTES("\xE9"), NULL, &copy, &text, NULL), PZ_NO_MEMORY);
}

static void a_named_charset_is_obeyed(void **state) {
    assert_string_equal(decoded_as("koi8-r", BYTES("\xED\xC9\xD2")), "Мир");
    assert_string_equal(decoded_as("Shift_JIS", BYTES("\x93\x8C\x8B\x9E")), "東京");
    assert_string_equal(decoded_as("latin1", BYTES("é")), "Ã©");
    assert_string_equal(decoded_as("UTF-16LE", BYTES("\xFF\xFEx\0")), "x");
    /* iconv holds this letter back, in case an accent follows. */
    assert_string_equal(decoded_as("windows-1258", BYTES("Hue")), "Hue");
}

static void invalid_bytes_are_refused_with_their_position(void **state) {
    assert_contains(decoded_as("utf-8", BYTES("a\n\xE9z")), "byte 3 (0xE9), on line 2");
    assert_contains(decoded_as("cp1252", BYTES("a\x81")), "byte 2 (0x81), on line 1");
    assert_contains(decoded_as("Shift_JIS", BYTES("ab\x93")), "byte 3 (0x93)");
    assert_contains(decoded_as("UCS-4BE", BYTES("\0\x11\0\0")), "line 1");
}

static void a_name_carries_no_options(void **state) {
    assert_true(charset_is_known("ISO_8859-2:1987"));
    const char *const names[] = {"", "klingon", "utf-8//IGNORE", "utf-8,IGNORE", "utf-8/", " "};
    for (size_t i = 0; i < PZ_COUNT(names); i++) {
        assert_false(charset_is_known(names[i]));
    }
}

static void undefined_bytes_are_replaced_by_default(void **state) {
    assert_string_equal(decoded(BYTES("\x81z\x9D")), "\xEF\xBF\xBDz\xEF\xBF\xBD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_encoding_gives_the_same_text),
        cmocka_unit_test(surrogates_are_paired_or_replaced),
        cmocka_unit_test(what_is_not_text_is_refused),
        cmocka_unit_test(only_other_encodings_than_utf8_need_memory),
        cmocka_unit_test(a_named_charset_is_obeyed),
        cmocka_unit_test(invalid_bytes_are_refused_with_their_position),
        cmocka_unit_test(a_name_carries_no_options),
        cmocka_unit_test(undefined_bytes_are_replaced_by_default),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
