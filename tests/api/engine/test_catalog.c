/* The engine serves the kinds that it is handed, however many. */
#include "api/kinds/bsts/kind.h"
#include "tests/support/direct.h"

enum { MANY = 40 };

static kind copies[MANY];
static const kind *listed[MANY + 1];
static const catalog many_kinds = {listed, (const query *const[]){NULL}};

static void list_many_kinds(void) {
    for (size_t i = 0; i < MANY; i++) {
        copies[i] = bsts_kind;
        copies[i].name = formatted("trees%zu", i);
        listed[i] = &copies[i];
    }
    host.setup.catalog = &many_kinds;
}

static void the_tables_grow_with_the_kinds(void **state) {
    list_many_kinds();
    restart_api();
    assert_true(api_route_count(host.service) > (size_t)MANY * 9);
    const char *tree = create("/trees39", "");
    assert_member(act(tree, "insert", "value=5"), "count", "1");
    assert_contains(get("/metrics")->body, "puzzled_sessions{kind=\"trees39\"} 1\n");
    assert_problem(post("/mines", ""), 404, "not_found", NULL, "trees0");
}

static void a_route_that_does_not_fit_its_row_stops_the_start(void **state) {
    list_many_kinds();
    copies[0].name = "a-name-so-long-that-its-patterns-would-be-cut-short";
    assert_null(api_create(&host.setup));

    format formats[10] = {0};
    for (size_t i = 0; i + 1 < PZ_COUNT(formats); i++) {
        formats[i] = bsts_kind.formats[0];
    }
    list_many_kinds();
    copies[0].formats = formats;
    assert_null(api_create(&host.setup));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(the_tables_grow_with_the_kinds),
        server_test(a_route_that_does_not_fit_its_row_stops_the_start),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
