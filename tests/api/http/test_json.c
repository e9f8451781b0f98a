/* Writing JSON. */
#include "api/http/json.h"

#include <cJSON.h>
#include <math.h>

#include "core/base/rng.h"
#include "tests/support/testing.h"

static void assert_written(pz_text *out, const char *expected) {
    assert_string_equal(out->data, expected);
    pz_text_free(out);
}

static void commas_look_after_themselves(void **state) {
    pz_text out = {0};
    json_begin_object(&out, NULL);
    json_raw(&out, NULL, pz_span_of(""));
    json_begin_array(&out, "a");
    json_string(&out, NULL, "[ ");
    json_string(&out, NULL, NULL);
    json_begin_object(&out, NULL);
    json_end_object(&out);
    *json_plain_string(&out, NULL, 1) = '{';
    json_end_array(&out);
    json_raw(&out, NULL, pz_span_of("\"b\":1"));
    json_bool(&out, "c", false);
    json_end_object(&out);
    assert_written(&out, "{\"a\":[\"[ \",null,{},\"{\"],\"b\":1,\"c\":false}");
}

static void any_bytes_make_a_valid_string(void **state) {
    static const char bytes[] = "\"\\\n\0\x1B\x7F\xC2\x9B\xC3\xA9\xFF\xC3\"";
    pz_text out = {0};
    json_span(&out, NULL, (pz_span){bytes, sizeof bytes - 1});
    assert_written(&out, "\"\\\"\\\\\\n\\u0000\\u001b\\u007f\\u009b\xC3\xA9\\ufffd\\ufffd\\\"\"");
}

static void doubles_and_53_bit_integers_parse_back_the_same(void **state) {
    pz_rng rng = pz_rng_from_number(2);
    for (int i = 0; i < 5000; i++) {
        double number = ldexp(pz_rng_fraction(&rng) - 0.5, (int)pz_rng_below(&rng, 2090) - 1070);
        int64_t integer = (int64_t)(pz_rng_next(&rng) >> 11) * (i % 2 ? 1 : -1);
        pz_text out = {0};
        json_begin_array(&out, NULL);
        json_number(&out, NULL, number);
        json_integer(&out, NULL, integer);
        json_end_array(&out);
        cJSON *parsed = cJSON_Parse(out.data);
        assert_true(cJSON_GetNumberValue(cJSON_GetArrayItem(parsed, 0)) == number);
        assert_true(cJSON_GetNumberValue(cJSON_GetArrayItem(parsed, 1)) == (double)integer);
        cJSON_Delete(parsed);
        pz_text_free(&out);
    }
}

static void what_is_not_finite_is_null(void **state) {
    pz_text out = {0};
    json_number(&out, NULL, NAN);
    json_number(&out, NULL, -INFINITY);
    assert_written(&out, "null,null");
}

static void times_are_rfc_3339_in_utc(void **state) {
    pz_text out = {0};
    json_time(&out, NULL, 951782400007);
    json_time(&out, NULL, 4102444799999);
    assert_written(&out, "\"2000-02-29T00:00:00.007Z\",\"2099-12-31T23:59:59.999Z\"");
}

static void writing_on_after_memory_ran_out_is_harmless(void **state) {
    test_memory memory = test_memory_failing_at(1);
    pz_text out = {.memory = &memory.allocator};
    json_string(&out, "a", "\n");
    assert_null(json_plain_string(&out, "b", 3));
    assert_true(out.failed);
    assert_int_equal(out.size, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commas_look_after_themselves),
        cmocka_unit_test(any_bytes_make_a_valid_string),
        cmocka_unit_test(doubles_and_53_bit_integers_parse_back_the_same),
        cmocka_unit_test(what_is_not_finite_is_null),
        cmocka_unit_test(times_are_rfc_3339_in_utc),
        cmocka_unit_test(writing_on_after_memory_ran_out_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
