/* What all pictures share. */
#include "core/formats/svg.h"

#include "tests/support/testing.h"

#define REPLACED "\xEF\xBF\xBD"

static void assert_escaped(pz_span text, const char *expected) {
    pz_text out = {0};
    pz_svg_escape(&out, text);
    assert_string_equal(out.data, expected);
    pz_text_free(&out);
}

static void markup_stays_text(void **state) {
    assert_escaped(pz_span_of("]]><a b='&' c=\"\">"),
                   "]]&gt;&lt;a b=&#39;&amp;&#39; c=&quot;&quot;&gt;");
}

static void only_what_xml_cannot_hold_is_replaced(void **state) {
    assert_escaped(pz_span_of("\t\n\xC3\xA9\xF0\x9F\x92\xA3"), "\t\n\xC3\xA9\xF0\x9F\x92\xA3");
    assert_escaped((pz_span){"\0\x1B\xFF", 3}, REPLACED REPLACED REPLACED);
    assert_escaped(pz_span_of("\xEF\xBF\xBE\xEF\xBF\xBF"), REPLACED REPLACED);
    assert_escaped(pz_span_of("\xC3<"), REPLACED "&lt;");
}

static void a_picture_has_its_size_and_escapes_its_title_and_captions(void **state) {
    pz_text out = {0};
    pz_svg_begin(&out, 16384, 20.5, "a<b");
    pz_svg_caption(&out, 1, 2, pz_span_of("c&d"));
    pz_svg_end(&out);
    assert_contains(out.data, "width=\"16384\" height=\"20.5\" viewBox=\"0 0 16384 20.5\"");
    assert_contains(out.data, "<title>a&lt;b</title>");
    assert_contains(out.data, ">c&amp;d</text>\n</svg>\n");
    pz_text_free(&out);
}

static void captions_get_a_line_each_and_pass_on_a_failure(void **state) {
    pz_text out = {0};
    pz_text lines = {0};
    pz_text_add(&lines, "one\ntwo\n");
    pz_svg_captions(&out, 5, 10, 20, &lines);
    assert_contains(out.data, ">one</text>\n<text x=\"5\" y=\"30\"");
    assert_lacks(out.data, "y=\"50\"");
    assert_false(out.failed);
    lines.failed = true;
    pz_svg_captions(&out, 5, 10, 20, &lines);
    assert_true(out.failed);
    pz_text_free(&lines);
    pz_text_free(&out);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(markup_stays_text),
        cmocka_unit_test(only_what_xml_cannot_hold_is_replaced),
        cmocka_unit_test(a_picture_has_its_size_and_escapes_its_title_and_captions),
        cmocka_unit_test(captions_get_a_line_each_and_pass_on_a_failure),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
