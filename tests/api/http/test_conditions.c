/* ETag, If-Match, If-None-Match and Idempotency-Key. */
#include "tests/support/direct.h"

static const answer *act_with(const char *session, const char *rest, const char *headers,
                              const char *body) {
    return ask("POST", formatted("%s/%s", session, rest), headers, pz_span_of(quoted(body)));
}

static const answer *get_with(const char *target, const char *headers) {
    return ask("GET", target, headers, pz_span_of(""));
}

static void every_reply_about_a_session_has_its_version_as_etag(void **state) {
    assert_string_equal(header_of(post("/bsts", ""), "ETag"), "\"0\"");
    const char *tree = create("/bsts", "");
    for (int i = 1; i <= 12; i++) {
        const answer *reply = act(tree, "insert", formatted("value=%d", i));
        assert_string_equal(header_of(reply, "ETag"), formatted("\"%d\"", i));
    }
    static const char *const views[] = {"", "?format=svg", "/history", "/find?value=1"};
    for (size_t i = 0; i < PZ_COUNT(views); i++) {
        const char *target = formatted("%s%s", tree, views[i]);
        assert_string_equal(header_of(get(target), "ETag"), "\"12\"");
        assert_status(get_with(target, "If-None-Match: \"11\"\n"), 200);
        const answer *same = get_with(target, "If-None-Match: \"11\", W/\"12\"\n");
        assert_status(same, 304);
        assert_int_equal(same->size, 0);
        assert_string_equal(header_of(same, "ETag"), "\"12\"");
    }
    assert_string_equal(header_of(look(tree, "?version=3"), "ETag"), "\"3\"");
    assert_null(header_of(act(tree, "insert", "value=x"), "ETag"));
}

static void a_tag_that_a_proxy_gave_a_coding_names_its_version(void **state) {
    const char *tree = create("/bsts", "");
    assert_status(get_with(tree, "If-None-Match: \"0-gzip\"\n"), 304);
    assert_status(act_with(tree, "insert", "If-Match: \"0-gzip\"\n", "value=1"), 200);
    assert_status(get_with(tree, "If-None-Match: \"0-gzip\"\n"), 200);
    assert_status(get_with(tree, "If-None-Match: W/\"1-br\"\n"), 304);
    static const char *const others[] = {"0-gzip", "1-", "1-2", "-gzip", "1-gzipped"};
    for (size_t i = 0; i < PZ_COUNT(others); i++) {
        assert_status(act_with(tree, "undo", formatted("If-Match: \"%s\"\n", others[i]), ""), 412);
    }
}

static void if_none_match_stops_a_change_of_the_version_that_it_names(void **state) {
    const char *tree = create("/bsts", "");
    static const char *const headers[] = {"If-None-Match: *\n", "If-None-Match: \"0\"\n"};
    for (size_t i = 0; i < PZ_COUNT(headers); i++) {
        const answer *reply = act_with(tree, "insert", headers[i], "value=1");
        assert_problem(reply, 412, "version_mismatch", NULL, "If-None-Match");
        assert_string_equal(header_of(reply, "ETag"), "\"0\"");
        assert_status(ask("DELETE", tree, headers[i], pz_span_of("")), 412);
        assert_status(ask("HEAD", tree, headers[i], pz_span_of("")), 304);
        assert_status(ask("POST", "/bsts", headers[i], pz_span_of("")), 201);
    }
    assert_member(act_with(tree, "insert", "If-None-Match: \"7\"\n", "value=1"), "version", "1");
}

static void if_match_runs_an_action_only_on_that_version(void **state) {
    const char *tree = create("/bsts", "");
    static const char *const spellings[] = {"\"0\"", "W/\"1\"", "2", "\"9\", \"3\"", "*"};
    for (size_t i = 0; i < PZ_COUNT(spellings); i++) {
        const char *header = formatted("If-Match: %s\n", spellings[i]);
        assert_status(act_with(tree, "insert", header, formatted("value=%zu", i)), 200);
    }
    static const char *const stale[] = {"\"4\"", "\"55\"", "\"five\"", "\"", "W/", ","};
    for (size_t i = 0; i < PZ_COUNT(stale); i++) {
        const char *header = formatted("If-Match: %s\n", stale[i]);
        const answer *reply = act_with(tree, "insert", header, "value=9");
        assert_problem(reply, 412, "version_mismatch", NULL, "at version 5");
        assert_string_equal(header_of(reply, "ETag"), "\"5\"");
        assert_status(act_with(tree, "undo", header, ""), 412);
        assert_status(ask("DELETE", tree, header, pz_span_of("")), 412);
    }
    assert_member(get(tree), "version", "5");
}

static void a_repeat_shows_the_present_session_and_the_first_extras(void **state) {
    const char *tree = create("/bsts", "{'values':[5]}");
    const char *key = "Idempotency-Key: a\nIf-Match: \"0\"\n";
    assert_member(act_with(tree, "insert", key, "value=3"), "path", "[5]");
    act(tree, "remove", "value=5");
    for (int restarts = 0; restarts < 2; restarts++) {
        const answer *again = act_with(tree, "insert", key, "{ 'value': 3 }");
        assert_member(again, "version", "2");
        assert_member(again, "preorder", "[3]");
        assert_member(again, "changed", "true");
        assert_member(again, "path", "[5]");
        assert_contains(act_with(tree, "insert?format=text", key, "value=3")->body, "inserted 3");
        restart_api();
    }
}

static void a_repeat_leaves_out_the_large_extras(void **state) {
    const char *game = create("/mines", "{'layout':['*..']}");
    const char *key = "Idempotency-Key: a\n";
    assert_non_null(member(act_with(game, "click", key, "row=0&col=2"), "changes"));
    const answer *again = act_with(game, "click", key, "row=0&col=2");
    assert_member(again, "status", "'won'");
    assert_null(member(again, "changes"));
}

static void a_random_seed_does_not_make_a_repeat_differ(void **state) {
    const char *tree = create("/quadtrees", "");
    act_with(tree, "insert", "Idempotency-Key: a\n", "random=5");
    assert_member(act_with(tree, "insert", "Idempotency-Key: a\n", "random=5"), "count", "5");
}

static void a_key_fits_one_request_only(void **state) {
    const char *tree = create("/quadtrees", "");
    const char *key = "Idempotency-Key: a\n";
    assert_status(act_with(tree, "insert", key, "{'points':[[0,1]],'labels':['']}"), 200);
    static const char *const others[][2] = {
        {"insert", "{'points':[[0,1]],'labels':[null]}"},
        {"insert", "{'points':[[1,0]],'labels':['']}"},
        {"insert", "{'points':[[0,1]]}"},
        {"reset", ""},
        {"undo", ""},
    };
    for (size_t i = 0; i < PZ_COUNT(others); i++) {
        assert_problem(act_with(tree, others[i][0], key, others[i][1]), 422, "idempotency_mismatch",
                       NULL, "version 1");
    }
    assert_member(act_with(create("/quadtrees", ""), "insert", key, "x=0&y=0"), "version", "1");
}

static void a_session_knows_the_keys_of_its_last_100_changes(void **state) {
    const char *tree = create("/quadtrees", "");
    for (int i = 1; i <= 130; i++) {
        act_with(tree, "insert", i % 10 ? formatted("Idempotency-Key: %d\n", i) : NULL, "x=0&y=0");
    }
    assert_member(act_with(tree, "insert", "Idempotency-Key: 31\n", "x=0&y=0"), "first_id", "30");
    restart_api();
    assert_member(act_with(tree, "insert", "Idempotency-Key: 31\n", "x=0&y=0"), "first_id", "30");
    act(tree, "insert", "x=0&y=0");
    assert_member(act_with(tree, "insert", "Idempotency-Key: 31\n", "x=0&y=0"), "first_id", "131");
}

static void an_undo_keeps_the_keys_and_takes_one(void **state) {
    const char *tree = create("/bsts", "");
    act(tree, "insert", "value=1");
    act_with(tree, "insert", "Idempotency-Key: a\n", "value=2");
    act_with(tree, "undo", "Idempotency-Key: b\n", "");
    assert_member(act_with(tree, "undo", "Idempotency-Key: b\n", ""), "preorder", "[1]");
    assert_member(act_with(tree, "insert", "Idempotency-Key: a\n", "value=2"), "preorder", "[1]");
}

static void a_refused_request_does_not_use_up_its_key(void **state) {
    const char *tree = create("/bsts", "");
    assert_status(act_with(tree, "undo", "Idempotency-Key: a\n", ""), 409);
    assert_member(act_with(tree, "insert", "Idempotency-Key: a\n", "value=1"), "version", "1");
}

static void a_key_has_at_most_255_bytes_and_creation_ignores_it(void **state) {
    const char *tree = create("/bsts", "");
    const char *too_long = formatted("Idempotency-Key: %0256d\n", 1);
    assert_status(act_with(tree, "insert", formatted("Idempotency-Key: %0255d\n", 1), "value=1"),
                  200);
    assert_problem(act_with(tree, "insert", too_long, "value=2"), 422, "invalid", "Idempotency-Key",
                   "1 to 255");
    assert_status(ask("POST", "/bsts", too_long, pz_span_of("")), 201);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(every_reply_about_a_session_has_its_version_as_etag),
        server_test(a_tag_that_a_proxy_gave_a_coding_names_its_version),
        server_test(if_none_match_stops_a_change_of_the_version_that_it_names),
        server_test(if_match_runs_an_action_only_on_that_version),
        server_test(a_repeat_shows_the_present_session_and_the_first_extras),
        server_test(a_repeat_leaves_out_the_large_extras),
        server_test(a_random_seed_does_not_make_a_repeat_differ),
        server_test(a_key_fits_one_request_only),
        server_test(a_session_knows_the_keys_of_its_last_100_changes),
        server_test(an_undo_keeps_the_keys_and_takes_one),
        server_test(a_refused_request_does_not_use_up_its_key),
        server_test(a_key_has_at_most_255_bytes_and_creation_ignores_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
