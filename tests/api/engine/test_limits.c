/* Keys, and the limits on memory, bodies and logs. */
#include <string.h>

#include "api/engine/route_table.h"
#include "api/kinds/catalog.h"
#include "tests/support/direct.h"

static server_keys keys;
static pz_error error;

static pz_status read_keys(const char *file) {
    return key_ring_add_file(&keys.api, pz_span_of(file), &error);
}

static int status_with(const char *method, const char *target, const char *authorization) {
    return ask(method, target, formatted("Authorization: %s\n", authorization), pz_span_of(""))
        ->status;
}

static void a_key_is_needed_to_create_and_not_to_play(void **state) {
    const char *tree = create("/bsts", "");
    assert_int_equal(read_keys("\xEF\xBB\xBF"
                               "first\r\n\r\n# retired\r\n  second  "),
                     PZ_OK);
    host.setup.keys = &keys;
    restart_api();
    const answer *refusal = post("/mines", "");
    assert_problem(refusal, 401, "unauthorized", NULL, "Authorization: Bearer KEY");
    assert_string_equal(header_of(refusal, "WWW-Authenticate"), "Bearer");
    assert_status(get("/metrics"), 401);
    assert_int_equal(status_with("POST", "/mines", "Bearer first"), 201);
    assert_int_equal(status_with("GET", "/metrics", "bearer  second"), 200);
    static const char *const wrong[] = {"Bearer firs", "Bearer FIRST", "Bearer",
                                        "first",       "Basic first",  "Bearer # retired"};
    for (size_t i = 0; i < PZ_COUNT(wrong); i++) {
        assert_int_equal(status_with("POST", "/mines", wrong[i]), 401);
    }
    assert_status(act(tree, "insert", "value=1"), 200);
    assert_status(get("/readyz"), 200);
    assert_status(ask("OPTIONS", "/mines", NULL, pz_span_of("")), 204);
}

static void a_key_file_that_admits_no_one_is_refused(void **state) {
    assert_int_equal(read_keys("\n# none yet\n"), PZ_INVALID);
    assert_contains(error.message, "no key");
    assert_int_equal(read_keys("good\nsecret words\n"), PZ_INVALID);
    assert_contains(error.message, "line 2");
    assert_lacks(error.message, "secret");
}

static void refuse_ping(store *self, store_call *request) {
    request->done(request, STORE_FAILED);
}

static void a_server_without_its_store_is_alive_but_not_ready(void **state) {
    host.setup.logs->ping = refuse_ping;
    assert_problem(get("/readyz"), 503, "unavailable", NULL, "store");
    assert_status(get("/healthz"), 200);
}

/* As if other sessions held that share of the memory. */
static void occupy(size_t percent) {
    static size_t occupied;
    host.budget.used -= occupied;
    occupied = host.budget.limit / 100 * percent;
    host.budget.used += occupied;
}

static void memory_goes_to_games_under_way_first(void **state) {
    const char *game = create("/mines", "");
    const char *tree = create("/quadtrees", "");
    occupy(69);
    assert_status(act(tree, "insert", "random=20000"), 200);
    occupy(70);
    assert_problem(act(tree, "insert", "random=50000"), 503, "unavailable", NULL, "--max-memory");
    assert_status(post("/mazes?brief=true", "width=1000&height=1000"), 503);
    occupy(89);
    assert_status(post("/mines", ""), 201);
    occupy(90);
    assert_problem(post("/mines", ""), 503, "unavailable", NULL, "new session");
    assert_status(act(game, "click", "row=0&col=0"), 200);
    assert_member(get(tree), "count", "20000");
    occupy(0);
}

static void a_server_with_no_memory_left_can_still_say_so(void **state) {
    occupy(101);
    const answer *reply = ask("GET", "/exercises", "Origin: http://a.test\n", pz_span_of(""));
    assert_problem(reply, 503, "unavailable", NULL, "--max-memory");
    assert_string_equal(header_of(reply, "Access-Control-Allow-Origin"), "*");
    occupy(0);
}

/* Or a supervisor would restart it, and the games in its memory would be lost. */
static void a_server_with_no_memory_left_is_still_alive(void **state) {
    occupy(101);
    assert_member(get("/healthz"), "status", "'ok'");
    occupy(0);
}

static void a_parked_request_counts_as_memory(void **state) {
    const char *tree = create("/bsts", "");
    size_t before = host.budget.used;
    pending poll;
    begin_request(&poll, "GET", formatted("%s?wait_after=0", tree), NULL, pz_span_of(""));
    assert_true(host.budget.used > before + 1000);
    end_request(&poll);
}

/* Whether a body of that size would be read. If not, the refusal must name the limit. */
static bool takes_body(const route *row, size_t size, const char *limit) {
    const char *id = strstr(row->pattern, "{");
    const char *target =
        !id ? row->pattern
            : formatted("%.*sx%s", (int)(id - row->pattern), row->pattern, strchr(id, '}') + 1);
    pending request;
    open_request(&request, "POST", target, NULL);
    bool is_taken = exchange_expect(request.job, size);
    exchange_start(request.job);
    const answer *reply = end_request(&request);
    if (!is_taken) {
        assert_problem(reply, 413, "too_large", NULL, limit);
    }
    return is_taken;
}

static void every_route_takes_a_body_up_to_its_limit_or_the_servers(void **state) {
    static route_table routes;
    routes_build(&routes, &full_catalog);
    for (size_t most = 4096; most < 1000000000; most *= 128) {
        host.setup.max_body = most;
        restart_api();
        for (const route *row = routes.rows; row < routes.rows + routes.count; row++) {
            size_t limit = row->max_body < most ? row->max_body : most;
            const char *words =
                formatted("%s at most %zu", limit < most ? "takes" : "allows", limit);
            assert_true(!limit || takes_body(row, limit, words));
            assert_false(limit && takes_body(row, limit + 1, words));
            assert_false(limit && takes_body(row, (size_t)1 << 40, words));
        }
    }
}

static void a_session_that_never_expires_says_so(void **state) {
    host.setup.session_ttl = 0;
    restart_api();
    const char *tree = create("/bsts", "");
    pass_time(INT64_C(1) << 40);
    assert_int_equal(api_expire(host.service), 0);
    assert_member(get(tree), "expires_at", "null");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_key_is_needed_to_create_and_not_to_play),
        server_test(a_key_file_that_admits_no_one_is_refused),
        server_test(a_server_without_its_store_is_alive_but_not_ready),
        server_test(memory_goes_to_games_under_way_first),
        server_test(a_server_with_no_memory_left_can_still_say_so),
        server_test(a_server_with_no_memory_left_is_still_alive),
        server_test(a_parked_request_counts_as_memory),
        server_test(every_route_takes_a_body_up_to_its_limit_or_the_servers),
        server_test(a_session_that_never_expires_says_so),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
