/* Binary search trees through the API. */
#include "api/kinds/bsts/kind.h"
#include "tests/support/client.h"

static const char *seven_nodes(void) {
    return create("/bsts", "{'values': [50, 30, 70, 20, 40, 60, 80]}");
}

/* The longest values in one chain, a line each, as a pretty-printer would send them. */
static const char *chain_of(int count) {
    pz_text values = {0};
    for (int i = 0; i < count; i++) {
        pz_text_add(&values, i ? ",\r\n        " : "");
        pz_text_add_integer(&values, i - 9007199254740991);
    }
    const char *body = formatted("{'values': [%s]}", values.data);
    pz_text_free(&values);
    return body;
}

static void values_are_inserted_in_order_and_repeats_ignored(void **state) {
    const answer *tree = post("/bsts", "{'values': [2, 3, 2, -1, 4]}");
    assert_member(tree, "preorder", "[2, -1, 3, 4]");
    assert_member(tree, "count", "4");
    assert_member(tree, "height", "3");
}

static void a_tree_may_start_empty(void **state) {
    const char *tree = create("/bsts", "{}");
    assert_member(get(tree), "preorder", "[]");
    assert_member(get(tree), "height", "0");
    assert_member(look(tree, "find?value=0"), "", "{'found': false, 'path': []}");
    assert_member(act(tree, "insert", "{'value': 0}"), "preorder", "[0]");
}

static void an_insertion_tells_the_values_compared(void **state) {
    const answer *reply = act(seven_nodes(), "insert?brief=true", "{'value': 45}");
    assert_member(reply, "changed", "true");
    assert_member(reply, "path", "[50, 30, 40]");
    assert_member(reply, "height", "4");
    assert_null(member(reply, "preorder"));
}

static void a_node_with_two_children_is_replaced_by_its_successor(void **state) {
    const answer *reply = act(seven_nodes(), "remove", "{'value': 50}");
    assert_member(reply, "preorder", "[60, 30, 20, 40, 70, 80]");
    assert_member(reply, "path", "[50]");
}

static void what_changes_nothing_keeps_the_version(void **state) {
    const char *tree = seven_nodes();
    const answer *replies[] = {act(tree, "insert", "{'value': 60}"),
                               act(tree, "remove", "{'value': 65}")};
    for (size_t i = 0; i < PZ_COUNT(replies); i++) {
        assert_member(replies[i], "changed", "false");
        assert_member(replies[i], "path", "[50, 70, 60]");
        assert_member(replies[i], "version", "0");
    }
}

static void find_answers_in_every_format(void **state) {
    const char *tree = seven_nodes();
    assert_member(look(tree, "find?value=40"), "", "{'found': true, 'path': [50, 30, 40]}");
    assert_contains(look(tree, "find?value=40&format=text")->body, "found 40: compared 50, 30, 40");
    assert_contains(look(tree, "find?value=41&format=svg")->body, "Did not find 41");
}

static void text_tells_what_an_action_did(void **state) {
    const answer *reply = act(seven_nodes(), "remove?format=text", "{'value': 30}");
    assert_contains(reply->body, "6 nodes, height 3\nremoved 30: compared 50, 30\n");
}

static void undo_and_old_versions_restore_the_shape(void **state) {
    const char *tree = seven_nodes();
    act(tree, "remove", "{'value': 50}");
    assert_member(act(tree, "undo", "{}"), "preorder", "[50, 30, 20, 40, 70, 60, 80]");
    assert_member(get(formatted("%s?version=1", tree)), "preorder.0", "60");
    assert_member(look(tree, "history"), "entries.1.arguments", "{'value': 50}");
}

static void only_safe_whole_numbers_are_values(void **state) {
    static const char *const refused[] = {"1.5", "9007199254740992", "-9007199254740992", "'1'"};
    const char *tree = create("/bsts", "{'values': [9007199254740991, -9007199254740991]}");
    assert_contains(get(tree)->body, "[9007199254740991,-9007199254740991]");
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_problem(act(tree, "insert", formatted("{'value': %s}", refused[i])), 422, "invalid",
                       "value", "value");
        assert_problem(post("/bsts", formatted("{'values': [%s]}", refused[i])), 422, "invalid",
                       "values", "values");
    }
    assert_problem(look(tree, "find"), 422, "invalid", "value", "value");
    assert_member(get(tree), "version", "0");
}

static void a_tree_holds_ten_thousand_values_even_in_one_chain(void **state) {
    assert_problem(post("/bsts", chain_of(10001)), 422, "invalid", "values", "10000");
    const char *tree = create("/bsts", chain_of(10000));
    assert_member(get(tree), "height", "10000");
    assert_int_equal(cJSON_GetArraySize(member(look(tree, "find?value=0"), "path")), 10000);
    assert_problem(act(tree, "insert", "{'value': 0}"), 422, "invalid", "value", "remove one");
    assert_member(act(tree, "insert", "{'value': -9007199254740991}"), "changed", "false");
    assert_member(act(tree, "remove", "{'value': -9007199254740991}"), "count", "9999");
    assert_member(act(tree, "insert", "{'value': 0}"), "count", "10000");
}

static void damaged_payloads_are_refused(void **state) {
    /* Empty, cut short, too long, and holding a value past 2^53. */
    static const char *const damaged[] = {"", "\x81", "\x01\x02\x02",
                                          "\x01\xFF\xFF\xFF\xFF\xFF\xFF\xFF\x7F"};
    void *tree = NULL;
    for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
        assert_int_equal(bsts_kind.start(NULL, &(change){{pz_span_of(damaged[i])}}, &tree),
                         PZ_INVALID);
    }
    assert_int_equal(bsts_kind.start(NULL, &(change){{pz_span_of("\x01\x01")}}, &tree), PZ_OK);
    for (const action *each = bsts_kind.actions; each->name; each++) {
        for (size_t i = 0; i < PZ_COUNT(damaged); i++) {
            assert_int_equal(each->apply(tree, &(change){{pz_span_of(damaged[i])}}), PZ_INVALID);
        }
    }
    bsts_kind.destroy(tree);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(values_are_inserted_in_order_and_repeats_ignored),
        server_test(a_tree_may_start_empty),
        server_test(an_insertion_tells_the_values_compared),
        server_test(a_node_with_two_children_is_replaced_by_its_successor),
        server_test(what_changes_nothing_keeps_the_version),
        server_test(find_answers_in_every_format),
        server_test(text_tells_what_an_action_did),
        server_test(undo_and_old_versions_restore_the_shape),
        server_test(only_safe_whole_numbers_are_values),
        server_test(a_tree_holds_ten_thousand_values_even_in_one_chain),
        server_test(damaged_payloads_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
