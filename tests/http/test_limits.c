/* The limits that the real binary puts on clients and connections. */
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/support/http.h"

static const answer *health_for(const char *forwarded_for) {
    const char *headers = formatted("Origin: http://a.test\nX-Forwarded-For: %s\n", forwarded_for);
    return ask("GET", "/healthz", headers, pz_span_of(""));
}

/* Asks until it is refused, each time for the next address if `varies`. NULL if it never is. */
static const answer *first_refusal(bool varies) {
    for (int i = 0; i < 50; i++) {
        const answer *reply = health_for(formatted("192.0.2.%d", varies ? i : 200));
        if (reply->status != 200) {
            return reply;
        }
    }
    return NULL;
}

static void a_page_can_read_that_it_asks_too_often(void **state) {
    restart_server("--rate-limit 2");
    const answer *refusal = first_refusal(true);
    assert_non_null(refusal);
    assert_problem(refusal, 429, "rate_limited", NULL, "2 requests a second (--rate-limit)");
    assert_string_equal(header_of(refusal, "Retry-After"), "1");
    assert_string_equal(header_of(refusal, "Access-Control-Allow-Origin"), "*");
    assert_contains(header_of(refusal, "Access-Control-Expose-Headers"), "Retry-After");
    assert_status(ask("OPTIONS", "/mines", "Origin: http://a.test\n", pz_span_of("")), 204);
}

static void behind_a_trusted_proxy_each_client_has_its_own_rate(void **state) {
    restart_server("--rate-limit 2 --trust-proxy 127.0.0.0/8");
    assert_null(first_refusal(true));
    assert_non_null(first_refusal(false));
    assert_int_equal(end_server(SIGTERM), 0);
    assert_contains(server_log(), " 192.0.2.200 GET /healthz 429 ");
}

static void a_slow_sender_is_cut_off_however_steadily_it_sends(void **state) {
    restart_server("--request-timeout 0.3s");
    static const char *const starts[] = {
        "", "GET /healthz HTTP/1.1\r\nX-Slow: ",
        "POST /bsts HTTP/1.1\r\nHost: test\r\nContent-Length: 8000\r\n\r\n"};
    for (size_t i = 0; i < PZ_COUNT(starts); i++) {
        int socket = raw_connect();
        raw_send(socket, starts[i]);
        int sent = 0;
        for (; sent < 1000 && !raw_has_data(socket); sent++) {
            send(socket, "x", 1, MSG_NOSIGNAL);
            pass_time(20);
        }
        assert_in_range(sent, 1, 999);
        assert_string_equal(raw_read_until(socket, NULL), "");
        close(socket);
    }
    await_metric("puzzled_connections 1");
}

static void a_quiet_stream_outlives_the_timeout_and_a_stuck_one_does_not(void **state) {
    restart_server("--request-timeout 0.3s");
    const char *tree = create("/bsts", "");
    const char *maze = create("/mazes?brief=true", "width=1000&height=1000");
    int quiet = raw_request("GET", formatted("%s/events", tree), "");
    int stuck = raw_request("GET", formatted("%s/events", maze), "");
    raw_read_until(quiet, "}\n\n");
    raw_read_until(stuck, "\r\n\r\n");
    await_metric("puzzled_streams 1");
    act(tree, "insert", "value=1");
    assert_contains(raw_read_until(quiet, "}\n\n"), "id: 1\n");
    close(quiet);
    close(stuck);
}

static void a_connection_past_the_limit_is_told_so(void **state) {
    restart_server("--max-connections 3");
    int held[3];
    for (size_t i = 0; i < PZ_COUNT(held); i++) {
        held[i] = raw_request("GET", "/healthz", "");
        assert_status(raw_read_answer(held[i]), 200);
    }
    assert_problem(get("/healthz"), 503, "unavailable", NULL, "3 connections open (--max-conn");
    for (size_t i = 0; i < PZ_COUNT(held); i++) {
        close(held[i]);
    }
    await_metric("puzzled_connections 1");
}

static long cpu_ticks(void) {
    FILE *file = fopen(formatted("/proc/%d/stat", server.pid), "r");
    const char *at = strrchr(raw_read_until(fileno(file), NULL), ')');
    fclose(file);
    for (int field = 2; field < 14; field++) {
        at = strchr(at + 1, ' ');
    }
    char *system = NULL;
    long user = strtol(at, &system, 10);
    return user + strtol(system, NULL, 10);
}

static void without_descriptors_it_neither_spins_nor_dies(void **state) {
    assert_int_equal(prlimit(server.pid, RLIMIT_NOFILE, &(struct rlimit){40, 40}, NULL), 0);
    int sockets[80];
    for (size_t i = 0; i < PZ_COUNT(sockets); i++) {
        sockets[i] = raw_request("GET", "/healthz", "");
    }
    assert_status(raw_read_answer(sockets[0]), 200);
    long before = cpu_ticks();
    pass_time(1000);
    assert_true(cpu_ticks() - before < sysconf(_SC_CLK_TCK) / 4);
    assert_false(raw_has_data(sockets[PZ_COUNT(sockets) - 1]));
    close(sockets[0]);
    for (size_t i = 1; i < PZ_COUNT(sockets); i++) {
        assert_status(raw_read_answer(sockets[i]), 200);
        close(sockets[i]);
    }
}

static void it_raises_its_own_limit_on_descriptors(void **state) {
    struct rlimit ours;
    struct rlimit its;
    getrlimit(RLIMIT_NOFILE, &ours);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){100, ours.rlim_max});
    restart_server("");
    setrlimit(RLIMIT_NOFILE, &ours);
    assert_int_equal(prlimit(server.pid, RLIMIT_NOFILE, NULL, &its), 0);
    assert_int_equal(its.rlim_cur, ours.rlim_max);
}

static void a_log_that_may_not_grow_does_not_end_the_server(void **state) {
    assert_int_equal(prlimit(server.pid, RLIMIT_FSIZE, &(struct rlimit){0, 0}, NULL), 0);
    assert_status(get("/healthz"), 200);
    assert_int_equal(end_server(SIGTERM), 0);
    assert_string_equal(server_log(), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_page_can_read_that_it_asks_too_often),
        server_test(behind_a_trusted_proxy_each_client_has_its_own_rate),
        server_test(a_slow_sender_is_cut_off_however_steadily_it_sends),
        server_test(a_quiet_stream_outlives_the_timeout_and_a_stuck_one_does_not),
        server_test(a_connection_past_the_limit_is_told_so),
        server_test(without_descriptors_it_neither_spins_nor_dies),
        server_test(it_raises_its_own_limit_on_descriptors),
        server_test(a_log_that_may_not_grow_does_not_end_the_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
