/* The session engine, with search trees as the simplest kind. */
#include <string.h>

#include "tests/support/direct.h"

static const char *tree_with(const char *digits) {
    const char *tree = create("/bsts", "");
    for (; *digits; digits++) {
        assert_status(act(tree, "insert", formatted("value=%c", *digits)), 200);
    }
    return tree;
}

static const answer *delete (const char *session) {
    return ask("DELETE", session, NULL, pz_span_of(""));
}

static void a_new_session_has_ids_and_times(void **state) {
    const answer *reply = post("/bsts", "");
    const char *id = string_at(reply, "id");
    assert_int_equal(strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789"), 26);
    assert_string_equal(header_of(reply, "Location"), formatted("/bsts/%s", id));
    assert_string_not_equal(id, string_at(post("/bsts", ""), "id"));
    assert_member(reply, "version", "0");
    assert_member(reply, "updated_at", "'2023-11-14T22:13:20.000Z'");
    assert_member(reply, "expires_at", "'2023-11-15T22:13:20.000Z'");
}

static void only_a_change_raises_the_version(void **state) {
    const char *tree = tree_with("5");
    pass_time(1000);
    const answer *reply = act(tree, "insert", "value=5");
    assert_member(reply, "version", "1");
    assert_member(reply, "updated_at", "'2023-11-14T22:13:20.000Z'");
    assert_status(act(tree, "insert?format=png", "value=6"), 422);
    assert_member(act(tree, "insert", "value=6"), "version", "2");
}

static void time_in_a_session_never_runs_backwards(void **state) {
    const char *tree = tree_with("");
    pass_time(-5000);
    assert_member(act(tree, "insert", "value=1"), "updated_at", "'2023-11-14T22:13:20.000Z'");
}

static void a_watcher_reads_all_and_changes_nothing(void **state) {
    const char *tree = tree_with("5");
    const char *watched = formatted("/bsts/%s", string_at(get(tree), "watch_id"));
    assert_member(get(watched), "id", "null");
    assert_member(get(watched), "preorder", "[5]");
    assert_member(look(watched, "find?value=5"), "found", "true");
    assert_lacks(look(watched, "?format=text")->body, strrchr(tree, '/'));
    assert_problem(act(watched, "insert", "value=1"), 403, "read_only", NULL, "takes its id");
    assert_status(act(watched, "undo", ""), 403);
    assert_status(delete (watched), 403);
    /* Nor is the hash itself an id. */
    assert_status(act(formatted("/bsts/%s", watched + strlen("/bsts/w")), "undo", ""), 404);
}

static void an_id_belongs_to_one_kind(void **state) {
    const char *tree = tree_with("5");
    assert_status(get(formatted("/mazes%s", strrchr(tree, '/'))), 404);
    assert_status(delete (formatted("/mazes%s", strrchr(tree, '/'))), 404);
    assert_status(get(tree), 200);
}

static void a_deleted_session_is_gone_with_its_memory(void **state) {
    const char *tree = tree_with("123");
    assert_status(delete (tree), 204);
    assert_problem(get(tree), 404, "not_found", NULL, "deleted");
    assert_status(delete (tree), 404);
    assert_int_equal(host.budget.used, 0);
}

static void undo_takes_back_the_latest_move_still_in_force(void **state) {
    const char *tree = tree_with("123");
    assert_member(act(tree, "undo", ""), "preorder", "[1,2]");
    assert_member(act(tree, "insert", "value=4"), "preorder", "[1,2,4]");
    assert_member(act(tree, "undo", ""), "preorder", "[1,2]");
    assert_member(act(tree, "undo", ""), "preorder", "[1]");
    assert_member(act(tree, "undo", ""), "version", "8");
    assert_problem(act(tree, "undo", ""), 409, "nothing_to_undo", NULL, "no move");
}

static void a_past_version_is_the_session_as_it_was(void **state) {
    const char *tree = tree_with("12");
    act(tree, "undo", "");
    assert_member(look(tree, "?version=2"), "preorder", "[1,2]");
    assert_member(look(tree, "?version=0"), "version", "0");
    assert_problem(look(tree, "?version=4"), 422, "invalid", "version", "0 to 3");
}

static void the_history_comes_in_pages(void **state) {
    const char *tree = tree_with("78");
    act(tree, "undo", "");
    const answer *page = look(tree, "history?limit=2");
    assert_member(page, "entries.0.action", "'create'");
    assert_member(page, "entries.1",
                  "{'version':1,'at':'2023-11-14T22:13:20.000Z','action':'insert','by':null,"
                  "'arguments':{'value':7}}");
    assert_member(page, "next", "1");
    page = look(tree, "history?limit=2&after=1");
    assert_member(page, "entries.1.action", "'undo'");
    assert_member(page, "next", "null");
    assert_member(look(tree, "history?after=99"), "", "{'entries':[],'next':null}");
    assert_problem(look(tree, "history?limit=100001"), 422, "invalid", "limit", "100000");
}

static void brief_leaves_out_the_large_members(void **state) {
    const answer *reply = act(create("/mines", ""), "click?brief=true", "row=0&col=0");
    assert_member(reply, "clicks", "1");
    assert_null(member(reply, "board"));
    assert_null(member(reply, "changes"));
}

static void long_work_parks_its_own_session_and_no_other(void **state) {
    const char *maze = create("/mazes?brief=true", "{'width':300,'height':300}");
    const char *tree = tree_with("");
    pending solve;
    pending read;
    pending insert;
    begin_request(&solve, "POST", formatted("%s/solve?brief=true", maze), NULL, pz_span_of(""));
    begin_request(&read, "GET", formatted("%s?brief=true", maze), NULL, pz_span_of(""));
    begin_request(&insert, "POST", formatted("%s/insert", tree), NULL, pz_span_of("value=1"));
    assert_false(solve.is_answered || read.is_answered);
    assert_true(insert.is_answered);
    assert_member(end_request(&read), "search.status", "'solved'");
    assert_status(end_request(&solve), 200);
    assert_status(end_request(&insert), 200);
}

static void a_full_queue_of_long_work_refuses_only_long_work(void **state) {
    host.workers_are_full = true;
    const answer *reply = post("/mazes", "{'width':2000,'height':2000}");
    assert_problem(reply, 503, "unavailable", NULL, "queue");
    assert_string_equal(header_of(reply, "Retry-After"), "1");
    assert_status(act(create("/mines", "preset=classic-expert"), "click", "row=0&col=0"), 200);
}

static void fail_store_call(store *self, store_call *request) {
    request->done(request, STORE_FAILED);
}

static void a_change_that_the_store_refuses_did_not_happen(void **state) {
    const char *tree = tree_with("1");
    store working = *host.setup.logs;
    host.setup.logs->append = fail_store_call;
    host.setup.logs->create = fail_store_call;
    assert_problem(act(tree, "insert", "value=2"), 503, "unavailable", NULL, "store");
    assert_status(post("/bsts", ""), 503);
    *host.setup.logs = working;
    assert_member(get(tree), "preorder", "[1]");
}

static void a_change_that_did_not_happen_does_not_put_off_expiry(void **state) {
    const char *tree = tree_with("1");
    host.setup.logs->append = fail_store_call;
    pass_time(host.setup.session_ttl - 1);
    assert_status(act(tree, "insert", "value=2"), 503);
    pass_time(1);
    assert_int_equal(api_expire(host.service), 1);
}

static void a_change_starts_again_if_another_server_came_first(void **state) {
    const char *tree = tree_with("1");
    api *first = host.service;
    host.service = api_create(&host.setup);
    assert_status(act(tree, "insert", "value=2"), 200);
    api_destroy(host.service);
    host.service = first;
    const answer *reply = act(tree, "insert", "value=3");
    assert_member(reply, "version", "3");
    assert_member(reply, "path", "[1,2]");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_new_session_has_ids_and_times),
        server_test(only_a_change_raises_the_version),
        server_test(time_in_a_session_never_runs_backwards),
        server_test(a_watcher_reads_all_and_changes_nothing),
        server_test(an_id_belongs_to_one_kind),
        server_test(a_deleted_session_is_gone_with_its_memory),
        server_test(undo_takes_back_the_latest_move_still_in_force),
        server_test(a_past_version_is_the_session_as_it_was),
        server_test(the_history_comes_in_pages),
        server_test(brief_leaves_out_the_large_members),
        server_test(long_work_parks_its_own_session_and_no_other),
        server_test(a_full_queue_of_long_work_refuses_only_long_work),
        server_test(a_change_that_the_store_refuses_did_not_happen),
        server_test(a_change_that_did_not_happen_does_not_put_off_expiry),
        server_test(a_change_starts_again_if_another_server_came_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
