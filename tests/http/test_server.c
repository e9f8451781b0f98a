/* The real binary: connections, the traps of libmicrohttpd, its log, and how it stops. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/http.h"

/* Sends the head of a POST, and none of its body. */
static const answer *announce_body(const char *headers) {
    int socket = raw_connect();
    raw_send(socket, formatted("POST /bsts HTTP/1.1\r\nHost: test\r\n%s\r\n\r\n", headers));
    const answer *reply = raw_read_answer(socket);
    close(socket);
    return reply;
}

/* Later versions of libmicrohttpd refuse some bad requests before we see them. */
static bool is_refused_by_library(const answer *reply) {
    return (reply->status == 400 || reply->status == 501) && strstr(reply->body, "<html>");
}

static void a_game_is_won_over_http(void **state) {
    const char *game = create("/mines", "{'layout':['....*']}");
    act(game, "mark", "row=0&col=1");
    assert_string_equal(rows_at(act(game, "click", "row=0&col=0"), "board"), "BFEEE");
    act(game, "mark", "row=0&col=1&mark=none");
    assert_member(act(game, "chord", "row=0&col=0"), "status", "'won'");
    const answer *head = ask("HEAD", game, NULL, pz_span_of(""));
    assert_string_equal(header_of(head, "Content-Length"), formatted("%zu", get(game)->size));
    assert_status(ask("DELETE", game, NULL, pz_span_of("")), 204);
    assert_status(get(game), 404);
}

static void a_click_does_not_wait_for_the_largest_mazes(void **state) {
    restart_server("--threads 1");
    const char *game = create("/mines", "");
    int mazes[3];
    for (size_t i = 0; i < PZ_COUNT(mazes); i++) {
        mazes[i] = raw_request("POST", "/mazes?brief=true", "{'width':2000,'height':2000}");
    }
    assert_status(act(game, "click", "row=0&col=0"), 200);
    assert_false(raw_has_data(mazes[0]) && raw_has_data(mazes[1]) && raw_has_data(mazes[2]));
    for (size_t i = 0; i < PZ_COUNT(mazes); i++) {
        assert_status(raw_read_answer(mazes[i]), 201);
        close(mazes[i]);
    }
}

static void a_multiple_of_128_ready_connections_is_served(void **state) {
    restart_server("--threads 1");
    int sockets[256];
    for (size_t i = 0; i < PZ_COUNT(sockets); i++) {
        sockets[i] = raw_request("GET", "/healthz", "");
        raw_read_answer(sockets[i]);
    }
    kill(server.pid, SIGSTOP);
    for (size_t i = 0; i < PZ_COUNT(sockets); i++) {
        raw_send(sockets[i], "GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
    }
    kill(server.pid, SIGCONT);
    for (size_t i = 0; i < PZ_COUNT(sockets); i++) {
        assert_status(raw_read_answer(sockets[i]), 200);
        close(sockets[i]);
    }
}

/* Shuts the socket's sending side, as `nc -N` does. The server finds that end behind the text. */
static int send_and_finish(const char *text) {
    int socket = raw_connect();
    kill(server.pid, SIGSTOP);
    raw_send(socket, text);
    shutdown(socket, SHUT_WR);
    kill(server.pid, SIGCONT);
    return socket;
}

static void a_client_that_has_finished_sending_is_answered_and_let_go(void **state) {
    restart_server("--request-timeout 1h");
    const char *head = formatted(
        "POST %s/insert HTTP/1.1\r\nHost: test\r\nContent-Length: 7\r\n\r\n", create("/bsts", ""));
    int sockets[] = {
        send_and_finish(formatted("%svalue=1%svalue=2", head, head)),
        send_and_finish(formatted("%sval", head)),
        send_and_finish("GET /healthz HTTP/1.1\r\nHo"),
    };
    assert_member(raw_read_answer(sockets[0]), "preorder", "[1]");
    assert_member(raw_read_answer(sockets[0]), "preorder", "[1,2]");
    for (size_t i = 0; i < PZ_COUNT(sockets); i++) {
        assert_string_equal(raw_read_until(sockets[i], NULL), "");
        close(sockets[i]);
    }
}

static void a_refusal_keeps_the_connection(void **state) {
    int socket = raw_request("POST", "/nothing", "{'a':1}");
    assert_status(raw_read_answer(socket), 404);
    raw_send(socket, "POST /mazes?brief=1 HTTP/1.1\r\nHost: test\r\nContent-Length: 20\r\n\r\n"
                     "width=300&height=300GET /healthz HTTP/1.1\r\nHost: test\r\n\r\n");
    assert_status(raw_read_answer(socket), 201);
    assert_status(raw_read_answer(socket), 200);
    close(socket);
}

static void a_body_of_unclear_size_is_refused(void **state) {
    static const char *const headers[] = {
        "Content-Length: 2\r\nContent-Length: 3",
        "Content-Length: 2\r\nTransfer-Encoding: chunked",
        "Transfer-Encoding: gzip",
    };
    for (size_t i = 0; i < PZ_COUNT(headers); i++) {
        const answer *reply = announce_body(headers[i]);
        if (!is_refused_by_library(reply)) {
            assert_problem(reply, 400, "malformed", NULL, "one Content-Length");
        }
        assert_string_equal(header_of(reply, "Connection"), "close");
    }
}

static void a_huge_body_is_refused_before_it_is_sent(void **state) {
    static const char *const headers[] = {
        "Content-Length: 99999999999",
        "Content-Length: 9000000\r\nExpect: 100-continue",
    };
    for (size_t i = 0; i < PZ_COUNT(headers); i++) {
        assert_problem(announce_body(headers[i]), 413, "too_large", NULL, "at most");
    }
}

static void a_chunked_body_is_counted_as_it_comes(void **state) {
    const char *target = formatted("%s/insert", create("/bsts", ""));
    const char *chunked = "Transfer-Encoding: chunked";
    assert_member(ask("POST", target, chunked, pz_span_of("value=4")), "preorder", "[4]");
    assert_status(ask("POST", target, chunked, pz_span_of(formatted("value=5%99999s", ""))), 413);
}

static void the_path_is_routed_before_it_is_decoded(void **state) {
    const char *game = create("/mines", "");
    assert_status(get(formatted("%s%%2Fhistory", game)), 404);
    const answer *with_nul = get("/healthz%00x");
    assert_true(with_nul->status == 404 || is_refused_by_library(with_nul));
}

static void large_cookies_fit(void **state) {
    assert_status(ask("GET", "/healthz", formatted("Cookie: a=%016000d", 1), pz_span_of("")), 200);
}

static void nonsense_does_not_stop_the_server(void **state) {
    static const char *const requests[] = {
        "\r\n\r\n",
        "GET\r\n\r\n",
        "GET  HTTP/1.1\r\n\r\n",
        "GET ? HTTP/1.1\r\n\r\n",
        "\xff\xfe /\xff HTTP/1.1\r\nHost: test\r\nAccept:\r\nOrigin:\r\n\r\n",
        "POST /bsts HTTP/1.1\r\nHost: test\r\nContent-Length: -1\r\n\r\n",
        "POST /bsts HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\nzz\r\n",
        "POST /mazes HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\nwidth=999",
    };
    for (size_t i = 0; i < PZ_COUNT(requests); i++) {
        int socket = raw_connect();
        raw_send(socket, requests[i]);
        pass_time(10);
        close(socket);
        assert_status(get("/healthz"), 200);
    }
}

static void the_log_has_patterns_and_no_ids(void **state) {
    const char *game = create("/mines", "");
    act(game, "click", "row=0&col=0");
    act(game, "%1b[31m", "");
    assert_int_equal(end_server(SIGINT), 0);
    assert_contains(server_log(), "Z 127.0.0.1 POST /mines/{id}/click 200 ");
    assert_contains(server_log(), " POST - 404 ");
    assert_lacks(server_log(), strrchr(game, '/'));
}

static void the_log_can_be_json_or_off(void **state) {
    restart_server("--log json");
    get("/healthz");
    end_server(SIGTERM);
    const answer *line = keep_answer(0, "", pz_span_of(server_log()));
    assert_member(line, "route", "'/healthz'");
    assert_member(line, "status", "200");
    restart_server("--log off");
    get("/healthz");
    end_server(SIGTERM);
    assert_string_equal(server_log(), "");
}

static void a_stop_finishes_the_requests_under_way(void **state) {
    restart_server("--threads 1");
    int idle = raw_connect();
    /* Small enough to end within the grace, even under a sanitizer on a busy machine. */
    int working = raw_request("POST", "/mazes?brief=true", "{'width':600,'height':600}");
    int sending = raw_connect();
    raw_send(sending, "POST /bsts HTTP/1.1\r\nHost: test\r\nContent-Length: 2\r\n\r\n{");
    assert_status(get("/healthz"), 200);
    kill(server.pid, SIGTERM);
    assert_string_equal(raw_read_until(idle, NULL), "");
    raw_send(sending, "}");
    assert_status(raw_read_answer(sending), 201);
    assert_status(raw_read_answer(working), 201);
    assert_int_equal(end_server(0), 0);
    close(idle);
    close(working);
    close(sending);
}

static void a_slow_reader_of_a_stream_cannot_put_off_a_stop(void **state) {
    restart_server("--request-timeout 1s");
    const char *maze = create("/mazes?brief=true", "{'width':2000,'height':2000}");
    int stream = raw_request("GET", formatted("%s/events", maze), "");
    raw_read_until(stream, "event: state");
    kill(server.pid, SIGTERM);
    /* Fast enough to meet each deadline, and too slow for the whole event in ten seconds. */
    char piece[4096];
    ssize_t total = 0;
    for (ssize_t size = 0; (size = recv(stream, piece, sizeof piece, 0)) > 0; usleep(10000)) {
        total += size;
    }
    assert_in_range(total, 1, 2000 * 2000);
    assert_int_equal(end_server(0), 0);
    close(stream);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_game_is_won_over_http),
        server_test(a_click_does_not_wait_for_the_largest_mazes),
        server_test(a_multiple_of_128_ready_connections_is_served),
        server_test(a_client_that_has_finished_sending_is_answered_and_let_go),
        server_test(a_refusal_keeps_the_connection),
        server_test(a_body_of_unclear_size_is_refused),
        server_test(a_huge_body_is_refused_before_it_is_sent),
        server_test(a_chunked_body_is_counted_as_it_comes),
        server_test(the_path_is_routed_before_it_is_decoded),
        server_test(large_cookies_fit),
        server_test(nonsense_does_not_stop_the_server),
        server_test(the_log_has_patterns_and_no_ids),
        server_test(the_log_can_be_json_or_off),
        server_test(a_stop_finishes_the_requests_under_way),
        server_test(a_slow_reader_of_a_stream_cannot_put_off_a_stop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
