/* Reading requests: JSON and the traps of cJSON, forms, query strings and the limits of fields. */
#include <string.h>

#include "tests/support/direct.h"

static const answer *post_exactly(const char *target, const char *body) {
    return ask("POST", target, NULL, pz_span_of(body));
}

static const char *repeated(const char *text, size_t count) {
    pz_text all = {0};
    while (count--) {
        pz_text_add(&all, text);
    }
    const char *kept = formatted("%s", all.data);
    pz_text_free(&all);
    return kept;
}

static void what_cjson_lets_pass_is_malformed(void **state) {
    static const char *const cases[][2] = {
        {"{'width':3} x", "text follows the end"},
        {"{'width':3}{}", "text follows the end"},
        {"{'width':01}", "leading zero"},
        {"{'width':1.}", "decimal point"},
        {"{'width':-.5}", "needs a digit"},
        {"{'width':1e}", "exponent"},
        {"{'seed':'a\tb'}", "control character"},
        {"{\x01'width':3}", "name in double quotes"},
        {"{'seed':'\xff'}", "UTF-8"},
        {"{'seed':'\xc0\xaf'}", "UTF-8"},
        {"{'seed':'\xed\xa0\x80'}", "UTF-8"},
        {"{'seed':'a\\u0000b'}", "\\u0000"},
        {"{'seed':'\\uzzzz'}", "four hex digits"},
        {"{'seed':'\\ud800'}", "surrogate"},
        {"{'seed':'\\udc00\\ud800'}", "surrogate"},
        {"{'seed':'\\q'}", "no escape"},
        {"{'seed':'open", "not closed"},
        {"{'width':3,}", "name in double quotes"},
        {"{'start':[0,]}", "expected a value"},
        {"{'start':[0,0}", "comma or ]"},
        {"{'width' 3}", "colon"},
        {"{width:3}", "name in double quotes"},
        {"{'width':3", "where it ends"},
        {"{\n 'width': x}", "line 2, column 11"},
        {"[1]", "must be a JSON object"},
        {"7", "must be a JSON object"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(post("/mazes", cases[i][0]), 400, "malformed", NULL, cases[i][1]);
    }
    assert_status(ask("POST", "/mazes", NULL, (pz_span){"{}\0x", 4}), 400);
    assert_problem(post_exactly("/mazes", "'{width:3}'"), 400, "malformed", NULL, "single quote");
    const char *parts =
        "--x\r\nContent-Disposition: form-data; name=\"width\"\r\n\r\n3\r\n--x--\r\n";
    assert_problem(post_exactly("/mazes", parts), 400, "malformed", NULL, "multipart");
}

static void nesting_and_long_numbers_are_bounded(void **state) {
    const char *deep = formatted("{'start':%s%s}", repeated("[", 999), repeated("]", 999));
    assert_problem(post("/mazes", deep), 400, "malformed", NULL, "deeper than 16");
    const char *digits = formatted("{'width':1%s}", repeated("0", 63));
    assert_problem(post("/mazes", digits), 400, "malformed", NULL, "63 characters");
}

static void the_count_of_values_is_bounded_before_a_tree_is_built(void **state) {
    const char *tree = create("/bsts", "");
    assert_problem(act(tree, "insert", formatted("{'value':[%s0]}", repeated("0,", 3000))), 422,
                   "invalid", NULL, "3003 values");
}

static void integers_are_neither_truncated_nor_saturated(void **state) {
    const char *tree = create("/bsts", "");
    assert_problem(act(tree, "insert", "{'value':1.5}"), 422, "invalid", "value", "whole number");
    assert_problem(act(tree, "insert", "{'value':1e999}"), 422, "invalid", "value", "too large");
    assert_problem(act(tree, "insert", "{'value':9007199254740993}"), 422, "invalid", "value",
                   "9007199254740991");
    assert_problem(post("/mazes", "{'width':4294967299}"), 422, "invalid", "width", "1 to 2000");
    assert_contains(act(tree, "insert", "{'value':9007199254740991}")->body, "[9007199254740991]");
    assert_member(post("/mazes", "{'width':3.0}"), "width", "3");
}

static void a_number_comes_back_as_the_same_double(void **state) {
    const answer *reply = post("/quadtrees", "{'bounds':[5e-324,0.1,0.30000000000000004,1e300]}");
    assert_member(reply, "bounds", "[5e-324,0.1,0.30000000000000004,1e300]");
}

static void names_are_exact_and_given_once(void **state) {
    assert_problem(post("/mazes", "{'Width':3}"), 422, "invalid", "Width", "takes width, height");
    assert_problem(post("/mazes", "{'width':3,'width':4}"), 422, "invalid", "width", "twice");
    assert_problem(post("/mazes", "{'width':null,'width':4}"), 422, "invalid", "width", "twice");
    assert_problem(post("/mazes", "width=3&width=4"), 422, "invalid", "width", "twice");
    assert_problem(post("/mazes?brief=1&brief=1", ""), 422, "invalid", "brief", "twice");
    assert_problem(post("/mazes?colour=red", ""), 422, "invalid", "colour", "query parameter");
}

static void a_name_in_the_wrong_place_is_shown_the_right_one(void **state) {
    assert_problem(post("/mazes?width=3", ""), 422, "invalid", "width", "belongs in the body");
    assert_problem(post("/mazes", "format=text"), 422, "invalid", "format", "after a ?");
}

static void a_wrong_type_is_named_down_to_the_item(void **state) {
    assert_problem(post("/mazes", "{'width':'3'}"), 422, "invalid", "width", "the string \"3\"");
    assert_problem(post("/mazes", "{'start':5}"), 422, "invalid", "start", "must be an array");
    assert_problem(post("/mazes", "{'start':[1]}"), 422, "invalid", "start", "has 1 item,");
    assert_problem(post("/mazes", "{'goals':[[0,0],[1,true]]}"), 422, "invalid", "goals",
                   "goals[1][1] must be a whole number");
    assert_problem(post("/mazes", "{'goals':[0,0]}"), 422, "invalid", "goals", "goals[0] must be");
    assert_problem(post("/mazes", "{'cells':['0',0]}"), 422, "invalid", "cells", "cells[1] must");
    assert_problem(act(create("/bsts", ""), "insert", ""), 422, "invalid", "value", "missing");
}

static void a_form_reads_like_json(void **state) {
    const answer *reply = post("/mazes", "width=4&height=2&seed=a+b%26%C3%A9&start=1,0&\n");
    assert_member(reply, "seed", "'a b&\xC3\xA9'");
    assert_member(reply, "start", "[1,0]");
    const char *json = "{'width':4,'height':2,'seed':'a b&\\u00e9'}";
    assert_string_equal(rows_at(reply, "cells"), rows_at(post("/mazes", json), "cells"));
}

static void a_bad_form_is_refused(void **state) {
    assert_problem(post("/mazes", "width=wide"), 422, "invalid", "width", "whole number");
    assert_problem(post("/mazes", "width=0x10"), 422, "invalid", "width", "whole number");
    assert_problem(post("/mazes", "width="), 422, "invalid", "width", "whole number");
    assert_problem(post("/mazes", "cells=0"), 422, "invalid", "cells", "JSON body");
    assert_problem(post("/mazes", "seed=100%"), 400, "malformed", NULL, "%25");
    assert_problem(post("/mazes", "seed=a%00"), 400, "malformed", NULL, "NUL");
    assert_problem(post("/mazes?brief=maybe", ""), 422, "invalid", "brief", "true or false");
}

static void an_ordinary_body_reads_like_a_clean_one(void **state) {
    assert_member(post("/mazes", "\xEF\xBB\xBF{\r\n\t'width': 4\r\n}\r\n"), "width", "4");
    assert_member(post("/mazes", " \r\n"), "width", "35");
    assert_member(post("/mazes", "{'width':null}"), "width", "35");
}

static void an_integer_seed_is_its_digits(void **state) {
    assert_member(post("/mazes", "{'start':[0,0],'seed': 12345678901234567891 }"), "seed",
                  "'12345678901234567891'");
    assert_problem(post("/mazes", "{'seed':1.5}"), 422, "invalid", "seed", "string or an integer");
    assert_int_equal(strlen(string_at(post("/mazes", ""), "seed")), 32);
    assert_string_not_equal(string_at(post("/mazes", ""), "seed"),
                            string_at(post("/mazes", ""), "seed"));
}

static void choices_ignore_case_and_an_error_lists_them(void **state) {
    assert_member(post("/mines", "{'preset':'Classic-EXPERT'}"), "mines", "99");
    assert_problem(post("/mines", "preset=hard"), 422, "invalid", "preset",
                   "beginner, intermediate");
    assert_problem(post("/mines?format=png", ""), 422, "invalid", "format", "json, text, svg");
}

static void an_error_that_quotes_a_client_is_still_json(void **state) {
    const answer *reply = post("/mines", formatted("preset=%%1B%%22x%s", repeated("\xC3\xA9", 60)));
    assert_problem(reply, 422, "invalid", "preset", "\x1b\"x");
    assert_true(pz_span_is_text((pz_span){reply->body, reply->size}));
    assert_lacks(reply->body, "\x1b");
}

static void each_route_limits_its_body(void **state) {
    const char *tree = create("/bsts", "");
    const char *padding = repeated(" ", 8192 - strlen("{'value':1}"));
    assert_status(act(tree, "insert", formatted("{'value':1}%s", padding)), 200);
    assert_problem(act(tree, "insert", formatted("{'value':2} %s", padding)), 413, "too_large",
                   NULL, "at most 8192");
    assert_member(get(tree), "count", "1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(what_cjson_lets_pass_is_malformed),
        server_test(nesting_and_long_numbers_are_bounded),
        server_test(the_count_of_values_is_bounded_before_a_tree_is_built),
        server_test(integers_are_neither_truncated_nor_saturated),
        server_test(a_number_comes_back_as_the_same_double),
        server_test(names_are_exact_and_given_once),
        server_test(a_name_in_the_wrong_place_is_shown_the_right_one),
        server_test(a_wrong_type_is_named_down_to_the_item),
        server_test(a_form_reads_like_json),
        server_test(a_bad_form_is_refused),
        server_test(an_ordinary_body_reads_like_a_clean_one),
        server_test(an_integer_seed_is_its_digits),
        server_test(choices_ignore_case_and_an_error_lists_them),
        server_test(an_error_that_quotes_a_client_is_still_json),
        server_test(each_route_limits_its_body),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
