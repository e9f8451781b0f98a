/* History costs nothing until it is asked for: what a long log makes the engine read, and how it
 * bears failures while it does. */
#include <string.h>

#include "tests/support/flaky_store.h"
#include "tests/support/transcript.h"

/* A session of each kind, with two actions that always change it when taken in turn. */
static const struct {
    const char *path, *creation;
    const char *actions[2], *bodies[2];
} sessions[] = {
    {"/mines", "preset=advanced", {"mark", "mark"}, {"row=0&col=0", "row=0&col=0"}},
    {"/mazes", "width=40&height=40&seed=a", {"step", "step"}, {"", ""}},
    {"/quadtrees", "", {"insert", "reset"}, {"x=0.5&y=0.5", ""}},
    {"/bsts", "", {"insert", "remove"}, {"value=1", "value=1"}},
};

static const char *session_with_changes(size_t which, size_t changes) {
    const char *session = create(sessions[which].path, sessions[which].creation);
    for (size_t i = 0; i < changes; i++) {
        const char *action = formatted("%s?brief=true", sessions[which].actions[i % 2]);
        assert_int_equal(number_at(act(session, action, sessions[which].bodies[i % 2]), "version"),
                         i + 1);
    }
    return session;
}

static int start_unshared(void **state) {
    start_flaky_server(false);
    return 0;
}

static void undo_and_a_failed_append_read_nothing(void **state) {
    for (size_t which = 0; which < PZ_COUNT(sessions); which++) {
        const char *session = session_with_changes(which, 100);
        flaky.bytes_read = 0;
        flaky.how = &store_failures[0];
        flaky.fail_at = flaky.calls + 1;
        assert_status(act(session, sessions[which].actions[0], sessions[which].bodies[0]), 503);
        for (int i = 0; i < 10; i++) {
            assert_status(act(session, "undo", ""), 200);
        }
        assert_int_equal(flaky.bytes_read, 0);
    }
}

static void one_row_of_history_and_a_delete_read_little_and_need_no_state(void **state) {
    const char *session = session_with_changes(0, 2000);
    restart_api();
    size_t used = host.budget.used;
    flaky.bytes_read = 0;
    assert_status(look(session, "history?limit=1&after=1500"), 200);
    assert_in_range(host.budget.used, 0, used);
    assert_status(ask("DELETE", session, NULL, pz_span_of("")), 204);
    assert_in_range(flaky.bytes_read, 1, 1000);
}

static void going_back_before_a_reset_is_left_to_a_worker(void **state) {
    const char *tree = create("/quadtrees", "");
    act(tree, "insert?brief=true", "random=100000");
    act(tree, "reset", "");
    host.workers_are_full = true;
    assert_status(look(tree, "?version=1&brief=true"), 503);
    assert_status(act(tree, "undo?brief=true", ""), 503);
    host.workers_are_full = false;
    assert_member(look(tree, "?brief=true"), "count", "0");
    assert_member(act(tree, "undo?brief=true", ""), "count", "100000");
}

/* Failures */

/* Its log takes several pages, and is long enough to get an undo stack. */
static const char *tree_with_a_long_log(void) {
    const char *tree = create("/quadtrees", "");
    for (int i = 0; i < 40; i++) {
        pz_text labels = {0};
        pz_text points = {0};
        for (int k = 0; k < (i % 20 == 1 ? 200 : 1); k++) {
            pz_text_add(&labels, formatted("%s'%0250d'", k ? "," : "", k));
            pz_text_add(&points, formatted("%s[0.%d,0.5]", k ? "," : "", k % 3));
        }
        assert_status(act(tree, "insert?brief=true",
                          formatted("{'points':[%s],'labels':[%s]}", pz_text_span(&points).data,
                                    pz_text_span(&labels).data)),
                      200);
        pz_text_free(&labels);
        pz_text_free(&points);
    }
    return tree;
}

static const struct {
    const char *method, *rest, *body;
} requests[] = {
    {"GET", "?brief=true", ""},
    {"POST", "/undo?brief=true", ""},
    {"POST", "/remove?brief=true", "{\"ids\":[3,4]}"},
    {"POST", "/undo?brief=true", ""},
    {"POST", "/reset?brief=true", ""},
    {"POST", "/undo?brief=true", ""},
    {"GET", "?version=30&brief=true", ""},
    {"GET", "/history?after=38", ""},
    {"POST", "/copy?brief=true", ""},
    {"GET", "/nearest?x=0.1&y=0.5&k=2", ""},
};

typedef struct {
    size_t allocations, store_calls, refusals;
} counts;

/* Fails that allocation and that store call, counted from a restart; 0 fails none. */
static counts run_requests(size_t allocation, size_t store_call_number, pz_text *transcript) {
    start_flaky_server(false);
    const char *tree = tree_with_a_long_log();
    restart_api();
    counts counted = {0};
    host.memory.calls = flaky.calls = 0;
    host.memory.fail_at = allocation;
    flaky.fail_at = store_call_number;
    for (size_t i = 0; i < PZ_COUNT(requests); i++) {
        const char *target = formatted("%s%s", tree, requests[i].rest);
        const char *key = formatted("Idempotency-Key: %zu\n", i);
        const answer *reply = ask(requests[i].method, target, key, pz_span_of(requests[i].body));
        if (reply->status == 503) {
            counted.refusals++;
            reply = ask(requests[i].method, target, key, pz_span_of(requests[i].body));
        }
        assert_status(reply, strstr(target, "/copy") ? 201 : 200);
        pz_text_add(transcript, transcript_of(reply));
    }
    counted.allocations = host.memory.calls;
    counted.store_calls = flaky.calls;
    stop_server(NULL);
    return counted;
}

static size_t refusals_with(size_t allocation, size_t store_call_number, const pz_text *usual) {
    pz_text got = {0};
    size_t refusals = run_requests(allocation, store_call_number, &got).refusals;
    assert_same_transcript(
        &got, usual,
        formatted("with allocation %zu and call %zu failing,", allocation, store_call_number));
    pz_text_free(&got);
    return refusals;
}

static void a_failure_in_a_paged_replay_or_a_copy_costs_one_request(void **state) {
    pz_text usual = {0};
    counts all = run_requests(0, 0, &usual);
    size_t refusals = 0;
    for (size_t failing = 1; failing <= all.allocations; failing++) {
        refusals += refusals_with(failing, 0, &usual);
    }
    assert_true(refusals > 0);
    for (flaky.how = store_failures; flaky.how < store_failures + STORE_FAILURE_COUNT;
         flaky.how++) {
        for (size_t failing = 1; failing <= all.store_calls; failing++) {
            assert_int_equal(refusals_with(0, failing, &usual), 1);
        }
    }
    print_message("%zu allocations, %zu store calls\n", all.allocations, all.store_calls);
    pz_text_free(&usual);
}

static void a_contest_of_many_pages_is_read_once(void **state) {
    enum { ENTRANTS = 3000 };
    const char *contest = create("/contests", "");
    const char *joining = formatted("code=%s", string_at(look(contest, "?brief=true"), "code"));
    for (int i = 0; i < ENTRANTS; i++) {
        assert_status(ask("POST", "/contests/join?brief=true", NULL, pz_span_of(joining)), 201);
    }
    flaky.bytes_read = 0;
    assert_status(look(contest, "history?limit=100000"), 200);
    size_t log_size = flaky.bytes_read;
    restart_api();
    flaky.bytes_read = 0;
    assert_int_equal(number_at(look(contest, "standings?limit=1"), "total"), ENTRANTS);
    assert_in_range(flaky.bytes_read, log_size, log_size * 3 / 2);
}

static void a_copy_of_megabytes_is_loaded_whole_again_and_again(void **state) {
    const char *tree = create("/quadtrees", "");
    assert_status(act(tree, "insert", "random=150000&seed=a"), 200);
    const char *copy = create(formatted("%s/copy", tree), "");
    const char *question = "query?box=0,0,0.3,0.3&limit=1";
    double expected = number_at(look(tree, question), "total");
    for (int i = 0; i < 2; i++) {
        restart_api();
        assert_true(expected > 0 && number_at(look(copy, question), "total") == expected);
    }
}

#define unshared_test(test) cmocka_unit_test_setup_teardown(test, start_unshared, stop_server)

int main(void) {
    const struct CMUnitTest tests[] = {
        unshared_test(undo_and_a_failed_append_read_nothing),
        unshared_test(one_row_of_history_and_a_delete_read_little_and_need_no_state),
        unshared_test(going_back_before_a_reset_is_left_to_a_worker),
        unshared_test(a_contest_of_many_pages_is_read_once),
        unshared_test(a_copy_of_megabytes_is_loaded_whole_again_and_again),
        cmocka_unit_test(a_failure_in_a_paged_replay_or_a_copy_costs_one_request),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
