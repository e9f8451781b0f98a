/* A log has a greatest length and size. Reaching either by requests would take minutes. */
#include <string.h>

#include "api/engine/exchange.h"
#include "tests/support/direct.h"

static session_key key_of(const char *game) {
    session_ticket pass;
    assert_true(ticket_read(pz_span_of(strrchr(game, '/') + 1), &pass));
    return pass.key;
}

static void expect_success(store_call *request, store_result result) {
    assert_int_equal(result, STORE_OK);
}

/* Has the store repeat the entry of version 1, and the server read the log anew. */
static void repeat_first_change(const char *game, uint64_t last_version) {
    store *logs = host.setup.logs;
    pz_text records = {0};
    store_call request = {key_of(game), 1, .most = 1, .records = &records, .done = expect_success};
    logs->read(logs, &request);
    request.record[0] = take_span(&(decoder){pz_text_span(&records)});
    for (request.version = 2; request.version <= last_version; request.version++) {
        logs->append(logs, &request);
    }
    pz_text_free(&records);
    restart_api();
}

static void pretend_log_size(const char *game, size_t size) {
    session_key key = key_of(game);
    turn place = {0};
    assert_int_equal(session_hold(&host.service->sessions, &key, &place), TURN_NOW);
    place.held->log_size = size;
    session_release(&host.service->sessions, place.held);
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

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_session_takes_a_million_changes_and_no_more),
        server_test(a_session_takes_256_megabytes_of_changes_and_no_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
