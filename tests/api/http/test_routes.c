/* Finding a route, picking a format, and CORS. */
#include "tests/support/direct.h"

static const answer *send_with(const char *method, const char *target, const char *headers) {
    return ask(method, target, headers, pz_span_of(""));
}

static void an_unknown_path_says_what_there_is(void **state) {
    const char *game = create("/mines", "");
    assert_problem(get("/chess"), 404, "not_found", NULL, "mines, mazes, quadtrees, bsts");
    assert_problem(act(game, "clik", ""), 404, "not_found", NULL, "click, mark, chord");
    assert_problem(get("/mines/nonsense"), 404, "not_found", NULL, "no session id");
    assert_status(get("/mines//history"), 404);
    assert_problem(get(formatted("%s/more/history", game)), 404, "not_found", NULL,
                   "no such route");
    assert_problem(get(formatted("%s//", game)), 404, "not_found", NULL, "no such route");
    assert_status(get(formatted("%s%%2Fhistory", game)), 404);
    assert_status(get(formatted("%s%%00", game)), 404);
    assert_status(get(""), 404);
}

static void a_wrong_method_gets_the_right_ones(void **state) {
    const answer *reply = post(create("/mines", ""), "");
    assert_problem(reply, 405, "method_not_allowed", NULL, "not POST");
    assert_string_equal(header_of(reply, "Allow"), "GET, HEAD, DELETE");
    assert_string_equal(header_of(get("/mines/reveal"), "Allow"), "POST");
}

static void a_target_may_name_its_host(void **state) {
    assert_member(get("http://localhost:8080/healthz"), "status", "'ok'");
}

static void accept_picks_the_format_unless_the_query_does(void **state) {
    static const char *const cases[][2] = {
        {"*/*", "application/json"},
        {"TEXT/plain", "text/plain; charset=utf-8"},
        {"image/*", "image/svg+xml"},
        {"application/json, text/plain, */*", "application/json"},
        {"text/html,application/xhtml+xml,*/*;q=0.8", "application/json"},
        {"image/webp,image/svg+xml,image/*,*/*;q=0.8", "image/svg+xml"},
        {"application/json;q=0.5, text/plain ; q=0.9", "text/plain; charset=utf-8"},
        {"application/json;q=0, */*", "text/plain; charset=utf-8"},
        {"audio/ogg", "application/json"},
    };
    const char *tree = create("/bsts", "");
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *reply = send_with("GET", tree, formatted("Accept: %s", cases[i][0]));
        assert_string_equal(header_of(reply, "Content-Type"), cases[i][1]);
    }
    const answer *reply = send_with("GET", formatted("%s?format=SVG", tree), "Accept: text/plain");
    assert_string_equal(header_of(reply, "Content-Type"), "image/svg+xml");
    assert_contains(header_of(reply, "Content-Security-Policy"), "default-src 'none'");
}

static void a_preflight_allows_the_headers_it_was_asked_about(void **state) {
    const answer *reply =
        send_with("OPTIONS", "/mines/gone/anything",
                  "Origin: http://a.test\n"
                  "Access-Control-Request-Headers: if-match, idempotency-key, x-trace");
    assert_status(reply, 204);
    assert_string_equal(header_of(reply, "Access-Control-Allow-Origin"), "*");
    assert_string_equal(header_of(reply, "Access-Control-Allow-Headers"),
                        "if-match, idempotency-key, x-trace");
    assert_contains(header_of(reply, "Access-Control-Allow-Methods"), "DELETE");
}

static void another_origin_can_read_an_error(void **state) {
    const answer *reply = send_with("GET", "/nothing", "Origin: http://a.test");
    assert_status(reply, 404);
    assert_string_equal(header_of(reply, "Access-Control-Allow-Origin"), "*");
    assert_contains(header_of(reply, "Access-Control-Expose-Headers"),
                    "ETag, Location, Retry-After");
}

static void only_listed_origins_are_allowed(void **state) {
    host.setup.cors_origins = "http://a.test, https://b.test:8443";
    restart_api();
    const answer *reply = send_with("GET", "/healthz", "Origin: https://b.test:8443");
    assert_string_equal(header_of(reply, "Access-Control-Allow-Origin"), "https://b.test:8443");
    assert_contains(header_of(reply, "Vary"), "Origin");
    reply = send_with("GET", "/healthz", "Origin: http://a.test.other.test");
    assert_null(header_of(reply, "Access-Control-Allow-Origin"));
}

static void a_star_in_an_origin_stands_for_subdomains_only(void **state) {
    host.setup.cors_origins = "https://*.a.test, http://*.b.test:81";
    restart_api();
    static const struct {
        const char *origin;
        bool is_allowed;
    } cases[] = {
        {"https://pr-7.a.test", true},     {"https://x.y.A.test", true},
        {"http://x.b.test:81", true},      {"https://a.test", false},
        {"https://.a.test", false},        {"https://xa.test", false},
        {"http://xy.a.test", false},       {"https://x.a.test:81", false},
        {"http://x.b.test", false},        {"https://x.a.test.c.test", false},
        {"https://c.test/.a.test", false}, {"null", false},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *reply =
            send_with("GET", "/healthz", formatted("Origin: %s", cases[i].origin));
        const char *allowed = header_of(reply, "Access-Control-Allow-Origin");
        assert_string_equal(allowed ? allowed : "", cases[i].is_allowed ? cases[i].origin : "");
    }
}

static void a_path_may_end_with_a_slash(void **state) {
    const char *tree = create("/bsts/", "");
    assert_member(act(tree, "insert/", "value=1"), "version", "1");
    assert_member(get(formatted("%s/?version=0", tree)), "version", "0");
    assert_status(get("//"), 404);
}

static void only_the_playground_ignores_its_query(void **state) {
    assert_contains(header_of(get("/?utm_source=x&format=%"), "Content-Type"), "text/html");
    assert_problem(get("/healthz?utm_source=x"), 422, "invalid", "utm_source", "utm_source");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(an_unknown_path_says_what_there_is),
        server_test(a_wrong_method_gets_the_right_ones),
        server_test(a_target_may_name_its_host),
        server_test(accept_picks_the_format_unless_the_query_does),
        server_test(a_preflight_allows_the_headers_it_was_asked_about),
        server_test(another_origin_can_read_an_error),
        server_test(only_listed_origins_are_allowed),
        server_test(a_star_in_an_origin_stands_for_subdomains_only),
        server_test(a_path_may_end_with_a_slash),
        server_test(only_the_playground_ignores_its_query),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
