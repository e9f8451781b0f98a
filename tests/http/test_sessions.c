/* Many clients on one session of the real binary, and those that stay to listen. */
#include <signal.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/http.h"

enum { CLIENTS = 16 };

/* Sends all the marks before it reads any answer. */
static void mark_at_once(const char *game, const char *headers, const answer *answers[CLIENTS]) {
    int sockets[CLIENTS];
    for (int i = 0; i < CLIENTS; i++) {
        sockets[i] = raw_connect();
    }
    for (int i = 0; i < CLIENTS; i++) {
        raw_send(sockets[i], formatted("POST %s/mark HTTP/1.1\r\nHost: test\r\n%sContent-Length: 11"
                                       "\r\n\r\nrow=%d&col=%d",
                                       game, headers, i / 4, i % 4));
    }
    for (int i = 0; i < CLIENTS; i++) {
        answers[i] = raw_read_answer(sockets[i]);
        close(sockets[i]);
    }
}

static int open_stream(const char *session) {
    int stream = raw_request("GET", formatted("%s/events", session), "");
    assert_contains(raw_read_until(stream, "\r\n\r\n"), "X-Accel-Buffering: no");
    return stream;
}

static void sixteen_marks_get_a_version_each_and_a_stream_hears_all(void **state) {
    const char *game = create("/mines", "");
    int stream = open_stream(game);
    const answer *answers[CLIENTS];
    mark_at_once(game, "", answers);
    unsigned versions = 0;
    for (int i = 0; i < CLIENTS; i++) {
        versions |= 1U << (int)number_at(answers[i], "version");
    }
    assert_int_equal(versions, 0x1FFFE);
    assert_string_equal(rows_at(get(game), "board"), "FFFFE/FFFFE/FFFFE/FFFFE/EEEEE");
    for (int version = 0; version <= CLIENTS; version++) {
        assert_contains(raw_read_until(stream, "}\n\n"),
                        formatted("id: %d\nevent: state\n", version));
    }
    close(stream);
}

static void of_sixteen_with_one_if_match_one_succeeds(void **state) {
    const answer *answers[CLIENTS];
    mark_at_once(create("/mines", ""), "If-Match: \"0\"\r\n", answers);
    int refused = 0;
    int done = 0;
    for (int i = 0; i < CLIENTS; i++) {
        refused += answers[i]->status == 412;
        done += answers[i]->status == 200;
    }
    assert_int_equal(done, 1);
    assert_int_equal(refused, CLIENTS - 1);
}

static void a_request_whose_reply_was_lost_is_applied_once(void **state) {
    const char *game = create("/mines", "");
    const char *target = formatted("%s/mark", game);
    int lost = raw_connect();
    raw_send(lost, formatted("POST %s HTTP/1.1\r\nHost: test\r\nIdempotency-Key: k\r\n"
                             "Content-Length: 11\r\n\r\nrow=0&col=0",
                             target));
    assert_member(look(game, "?wait_after=0"), "version", "1");
    close(lost);
    const answer *again = ask("POST", target, "Idempotency-Key: k\n", pz_span_of("row=0&col=0"));
    assert_member(again, "version", "1");
    assert_member(again, "board.0", "'FEEEE'");
}

static void a_client_that_comes_back_gets_the_present_first(void **state) {
    const char *tree = create("/bsts", "");
    close(open_stream(tree));
    act(tree, "insert", "value=1");
    act(tree, "insert", "value=2");
    int stream = open_stream(tree);
    assert_contains(raw_read_until(stream, "}\n\n"), "id: 2\n");
    close(stream);
}

static void streams_of_a_large_session_all_reach_the_latest(void **state) {
    const char *maze = create("/mazes?brief=true", "width=150&height=150");
    int streams[4];
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        streams[i] = open_stream(maze);
    }
    for (int i = 0; i < 20; i++) {
        act(maze, "step?brief=true", "");
    }
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        assert_contains(raw_read_until(streams[i], "id: 20\n"), "id: 20\n");
        close(streams[i]);
    }
}

static void those_who_have_left_are_freed_though_nothing_changes(void **state) {
    const char *tree = create("/bsts", "");
    int stream = open_stream(tree);
    int poll = raw_request("GET", formatted("%s?wait_after=0&timeout=300", tree), "");
    await_metric("puzzled_long_polls 1");
    await_metric("puzzled_streams 1");
    close(stream);
    close(poll);
    await_metric("puzzled_long_polls 0");
    await_metric("puzzled_streams 0");
}

static void a_long_poll_times_out_and_keeps_its_connection(void **state) {
    const char *target = formatted("%s?wait_after=0&timeout=0.05", create("/bsts", ""));
    int poll = raw_request("GET", target, "");
    assert_member(raw_read_answer(poll), "version", "0");
    raw_send(poll,
             formatted("GET %s HTTP/1.1\r\nHost: test\r\nIf-None-Match: \"0\"\r\n\r\n", target));
    assert_contains(raw_read_until(poll, "\r\n\r\n"), " 304 ");
    close(poll);
}

/* Nothing follows it but the next reply, unless it says that the connection closes. */
static void assert_bare_head(const char *request, const char *expected) {
    int socket = raw_request("GET", "/healthz", "");
    assert_status(raw_read_answer(socket), 200);
    raw_send(socket, formatted("%s\r\nHost: test\r\n\r\n", request));
    const char *head = raw_read_until(socket, "\r\n\r\n");
    assert_contains(head, expected);
    assert_null(strstr(head, "Content-Length"));
    if (strstr(head, "Connection: close")) {
        assert_int_equal(read(socket, &(char){0}, 1), 0);
    } else {
        raw_send(socket, "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
        assert_string_equal(raw_read_until(socket, "\r\n"), "HTTP/1.1 200 OK\r\n");
    }
    close(socket);
}

static void a_304_and_head_of_a_stream_have_no_body_and_no_length(void **state) {
    const char *tree = create("/bsts", "");
    assert_bare_head(formatted("HEAD %s/events HTTP/1.1", tree), "text/event-stream");
    assert_bare_head(formatted("GET %s HTTP/1.1\r\nIf-None-Match: *", tree), " 304 ");
}

static void a_session_that_no_one_asks_for_expires(void **state) {
    restart_server("--session-ttl 1s");
    const char *tree = create("/bsts", "");
    int stream = open_stream(tree);
    assert_contains(raw_read_until(stream, "0\r\n\r\n"), "event: end\ndata: {}\n\n");
    close(stream);
    await_metric("puzzled_sessions{kind=\"bsts\"} 0");
    assert_status(get(tree), 404);
}

static void a_stop_closes_streams_and_answers_long_polls(void **state) {
    const char *tree = create("/bsts", "");
    int stream = open_stream(tree);
    int poll = raw_request("GET", formatted("%s?wait_after=0&timeout=300", tree), "");
    await_metric("puzzled_long_polls 1");
    assert_int_equal(end_server(SIGTERM), 0);
    assert_member(raw_read_answer(poll), "version", "0");
    const char *rest = raw_read_until(stream, NULL);
    assert_contains(rest, "}\n\n\r\n0\r\n\r\n");
    assert_lacks(rest, "event: end");
    assert_contains(server_log(), "GET /bsts/{id}/events 200");
    close(stream);
    close(poll);
}

static void a_list_may_come_on_several_header_lines(void **state) {
    const char *tree = create("/bsts", "");
    int socket = raw_connect();
    const char *lines = "If-Match: \"7\"\r\nif-match: \"0\"\r\nIf-Match: \"8\"";
    raw_send(socket, formatted("GET %s HTTP/1.1\r\nHost: test\r\n%s\r\n\r\n", tree, lines));
    assert_status(raw_read_answer(socket), 200);
    lines = "If-Match: \"7\"\r\nIf-Match: \"8\"";
    raw_send(socket, formatted("GET %s HTTP/1.1\r\nHost: test\r\n%s\r\n\r\n", tree, lines));
    assert_status(raw_read_answer(socket), 412);
    close(socket);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(sixteen_marks_get_a_version_each_and_a_stream_hears_all),
        server_test(of_sixteen_with_one_if_match_one_succeeds),
        server_test(a_request_whose_reply_was_lost_is_applied_once),
        server_test(a_client_that_comes_back_gets_the_present_first),
        server_test(streams_of_a_large_session_all_reach_the_latest),
        server_test(those_who_have_left_are_freed_though_nothing_changes),
        server_test(a_long_poll_times_out_and_keeps_its_connection),
        server_test(a_304_and_head_of_a_stream_have_no_body_and_no_length),
        server_test(a_session_that_no_one_asks_for_expires),
        server_test(a_stop_closes_streams_and_answers_long_polls),
        server_test(a_list_may_come_on_several_header_lines),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
