/* A log has a greatest length and size. Reaching either by requests would take minutes. */
#include "api/engine/exchange.h"
#include "tests/support/direct.h"

/* Has the store repeat the entry of version 1, and the server read the log anew. */
static void repeat_first_change(const char *game, uint64_t last_version) {
    pz_span record = stored_record(game, 1);
    for (uint64_t version = 2; version <= last_version; version++) {
        store_record(game, version, record);
    }
    restart_api();
}

static void pretend_log_size(const char *game, uint32_t size) {
    session_key key = key_of(game);
    session *held = NULL;
    assert_int_equal(session_hold(&host.service->sessions, &key, NULL, &held), HOLD_GRANTED);
    held->known.log_size = size;
    session_release(&host.service->sessions, held);
}

static void assert_full(const char *game, const char *version) {
    assert_problem(act(game, "mark", "row=0&col=1"), 409, "session_full", NULL, "a new one");
    assert_member(get(game), "version", version);
    assert_status(ask("DELETE", game, NULL, pz_span_of("")), 204);
}

static void a_session_takes_a_million_changes_and_no_more(void **state) {
    const char *game = create("/mines", "");
    act(game, "mark", "row=0&col=0");
    repeat_first_change(game, 999999);
    assert_member(act(game, "mark", "row=0&col=1"), "version", "1000000");
    assert_status(act(game, "undo", ""), 409);
    assert_full(game, "1000000");
}

static void a_session_takes_256_megabytes_of_changes_and_no_more(void **state) {
    const char *game = create("/mines", "");
    pretend_log_size(game, 256 * 1024 * 1024 - 10);
    assert_status(act(game, "mark", "row=0&col=0"), 200);
    assert_full(game, "1");
}

static void a_full_quadtree_goes_on_in_a_copy(void **state) {
    const char *full = create("/quadtrees", "");
    act(full, "insert", "random=3");
    pretend_log_size(full, 256 * 1024 * 1024);
    assert_problem(act(full, "insert", "x=0&y=0"), 409, "session_full", NULL,
                   "POST /quadtrees/{id}/copy");
    const char *copy = header_of(act(full, "copy", ""), "Location");
    assert_member(act(copy, "insert", "x=0&y=0"), "first_id", "3");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_session_takes_a_million_changes_and_no_more),
        server_test(a_session_takes_256_megabytes_of_changes_and_no_more),
        server_test(a_full_quadtree_goes_on_in_a_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
