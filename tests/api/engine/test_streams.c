/* Server-sent events and long polls. */
#include <string.h>

#include "tests/support/direct.h"

static const char END[] = "event: end\ndata: {}\n\n";

static void begin_get(pending *request, const char *session, const char *rest) {
    begin_request(request, "GET", formatted("%s%s", session, rest), NULL, pz_span_of(""));
    run_tasks();
}

/* The event that shows what a read of `target` shows now. */
static const char *event_for(const char *target) {
    const answer *reply = get(target);
    return formatted("id: %.0f\nevent: state\ndata: %s\n", number_at(reply, "version"),
                     reply->body);
}

static size_t count_events(const char *text) {
    size_t count = 0;
    for (; (text = strstr(text, "event: state")); text++) {
        count++;
    }
    return count;
}

static void a_stream_gives_the_present_each_change_and_the_end(void **state) {
    const char *tree = create("/bsts", "{'values':[5]}");
    act(tree, "insert", "value=1");
    pending stream;
    begin_get(&stream, tree, "/events");
    assert_string_equal(header_of(answer_of(&stream), "Content-Type"), "text/event-stream");
    assert_string_equal(read_events(&stream), event_for(tree));

    act(tree, "insert", "value=2");
    const char *second = event_for(tree);
    act(tree, "insert", "value=2");
    act(tree, "undo", "");
    const char *third = event_for(tree);
    ask("DELETE", tree, NULL, pz_span_of(""));
    assert_string_equal(read_events(&stream), formatted("%s%s%s", second, third, END));
    assert_true(stream.is_over);
    end_request(&stream);
}

static void each_stream_has_its_own_id_and_brevity(void **state) {
    const char *tree = create("/bsts", "");
    const char *watched = formatted("/bsts/%s", string_at(get(tree), "watch_id"));
    pending streams[4];
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        begin_get(&streams[i], i & 1 ? watched : tree, i & 2 ? "/events?brief=true" : "/events");
        read_events(&streams[i]);
    }
    act(tree, "insert", "value=1");
    for (size_t i = 0; i < PZ_COUNT(streams); i++) {
        const char *same = formatted("%s%s", i & 1 ? watched : tree, i & 2 ? "?brief=true" : "");
        assert_string_equal(read_events(&streams[i]), event_for(same));
        end_request(&streams[i]);
    }
}

static void a_slow_reader_skips_to_the_latest_in_bounded_memory(void **state) {
    const char *game = create("/mines", "rows=100&cols=100&mines=9");
    pending stream;
    begin_get(&stream, game, "/events");
    size_t before = host.budget.used;
    for (int i = 0; i < 500; i++) {
        act(game, "mark?brief=true", "row=0&col=0");
        assert_in_range(host.budget.used - before, 0, 600 * 1024);
    }
    const char *events = read_events(&stream);
    assert_in_range(count_events(events), 1, 64);
    assert_string_equal(strstr(events, "id: 500\n"), event_for(game));
    end_request(&stream);
}

static void a_change_does_not_pay_for_a_large_stream(void **state) {
    const char *maze = create("/mazes?brief=true", "width=300&height=300");
    act(maze, "step?brief=true", "");
    pending stream;
    begin_get(&stream, maze, "/events");
    size_t offloaded = host.offloaded;
    size_t before = host.budget.used;
    for (int i = 0; i < 5; i++) {
        act(maze, "step?brief=true", "");
    }
    assert_int_equal(host.offloaded, offloaded);
    assert_true(host.budget.used < before + 10000);
    const char *events = read_events(&stream);
    assert_int_equal(count_events(events), 2);
    assert_string_equal(strstr(events, "id: 6\n"), event_for(maze));
    end_request(&stream);
}

static void a_stream_that_cannot_go_on_closes_without_an_end(void **state) {
    const char *maze = create("/mazes?brief=true", "width=300&height=300");
    act(maze, "step?brief=true", "");
    pending stream;
    begin_get(&stream, maze, "/events");
    read_events(&stream);
    host.workers_are_full = true;
    assert_status(act(maze, "step?brief=true", ""), 200);
    assert_string_equal(read_events(&stream), "");
    assert_true(stream.is_over);
    end_request(&stream);
}

static void a_silent_stream_gets_a_comment_every_15_seconds(void **state) {
    pending stream;
    begin_get(&stream, create("/bsts", ""), "/events");
    read_events(&stream);
    for (int i = 0; i < 4; i++) {
        pass_time(7500);
        step_wall_clock(i < 2 ? -3600000 : 3600000); /* which must not matter */
        tick(&stream);
        assert_string_equal(read_events(&stream), i % 2 ? ":\n\n" : "");
    }
    end_request(&stream);
}

static void expiry_ends_those_who_wait(void **state) {
    const char *tree = create("/bsts", "");
    pending stream;
    pending poll;
    begin_get(&stream, tree, "/events");
    read_events(&stream);
    begin_get(&poll, tree, "?wait_after=0");
    pass_time(host.setup.session_ttl);
    assert_int_equal(api_expire(host.service), 1);
    assert_string_equal(read_events(&stream), END);
    assert_status(answer_of(&poll), 404);
    end_request(&stream);
    end_request(&poll);
    assert_int_equal(host.budget.used, 0);
}

static void a_stream_of_no_session_is_a_plain_refusal(void **state) {
    const char *tree = create("/bsts", "");
    assert_status(ask("HEAD", formatted("%s/events", tree), NULL, pz_span_of("")), 200);
    ask("DELETE", tree, NULL, pz_span_of(""));
    assert_problem(look(tree, "events"), 404, "not_found", NULL, "no such session");
}

static void a_long_poll_answers_once_the_version_is_above(void **state) {
    const char *tree = create("/bsts", "");
    pending poll;
    begin_get(&poll, tree, "?wait_after=1");
    act(tree, "insert", "value=1");
    assert_false(poll.is_answered);
    act(tree, "insert", "value=2");
    assert_true(poll.is_answered);
    assert_member(end_request(&poll), "preorder", "[1,2]");

    begin_get(&poll, tree, "?wait_after=1");
    assert_true(poll.is_answered);
    end_request(&poll);
}

static void a_long_poll_times_out_with_the_session_as_it_stands(void **state) {
    const char *tree = create("/bsts", "");
    pending poll;
    begin_get(&poll, tree, "?wait_after=5");
    pass_time(24999);
    act(tree, "insert", "value=1");
    tick(&poll);
    assert_false(poll.is_answered);
    pass_time(1);
    tick(&poll);
    assert_member(answer_of(&poll), "version", "1");
    end_request(&poll);
}

static void a_long_poll_refuses_what_makes_no_sense(void **state) {
    const char *tree = create("/bsts", "");
    assert_status(look(tree, "?wait_after=0&timeout=0"), 200);
    assert_problem(look(tree, "?wait_after=0&version=0"), 422, "invalid", "wait_after", "one of");
    assert_problem(look(tree, "?timeout=1"), 422, "invalid", "timeout", "wait_after");
    assert_problem(look(tree, "?wait_after=0&timeout=301"), 422, "invalid", "timeout", "300");
}

static void the_metrics_count_who_waits_and_what_exists(void **state) {
    const char *tree = create("/bsts", "");
    pending stream;
    pending poll;
    begin_get(&stream, tree, "/events");
    begin_get(&poll, tree, "?wait_after=0");
    assert_contains(get("/metrics")->body, "\npuzzled_streams 1\n");
    assert_contains(get("/metrics")->body, "\npuzzled_long_polls 1\n");
    assert_contains(get("/metrics")->body, "\npuzzled_sessions{kind=\"bsts\"} 1\n");
    end_request(&stream);
    end_request(&poll);
    ask("DELETE", tree, NULL, pz_span_of(""));
    assert_contains(get("/metrics")->body, "\npuzzled_streams 0\n");
    assert_contains(get("/metrics")->body, "\npuzzled_long_polls 0\n");
    assert_contains(get("/metrics")->body, "\npuzzled_sessions{kind=\"bsts\"} 0\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_stream_gives_the_present_each_change_and_the_end),
        server_test(each_stream_has_its_own_id_and_brevity),
        server_test(a_slow_reader_skips_to_the_latest_in_bounded_memory),
        server_test(a_change_does_not_pay_for_a_large_stream),
        server_test(a_stream_that_cannot_go_on_closes_without_an_end),
        server_test(a_silent_stream_gets_a_comment_every_15_seconds),
        server_test(expiry_ends_those_who_wait),
        server_test(a_stream_of_no_session_is_a_plain_refusal),
        server_test(a_long_poll_answers_once_the_version_is_above),
        server_test(a_long_poll_times_out_with_the_session_as_it_stands),
        server_test(a_long_poll_refuses_what_makes_no_sense),
        server_test(the_metrics_count_who_waits_and_what_exists),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
