/* The ways between a contest and its entrants' games, under failures and on two servers. */
#include <string.h>

#include "tests/support/flaky_store.h"
#include "tests/support/stream_client.h"

enum { DAY = 86400000 };

/* With no mines, the first click wins. */
#define SETTINGS "'settings':{'rows':3,'cols':3,'mines':0}"
#define WINNING_CLICK "row=1&col=1"

typedef struct {
    const char *path, *code;
} contest;

static size_t refusals;

static const answer *insist(const char *method, const char *target, const char *body) {
    const char *key = formatted("Idempotency-Key: %s\n", target);
    const answer *reply = ask(method, target, key, pz_span_of(quoted(body)));
    if (reply->status == 503) {
        refusals++;
        reply = ask(method, target, key, pz_span_of(quoted(body)));
    }
    assert_in_range(reply->status, 200, 204);
    return reply;
}

static contest new_contest(const char *mode) {
    const answer *made = insist("POST", "/contests", formatted("{'mode':'%s'," SETTINGS "}", mode));
    return (contest){header_of(made, "Location"), string_at(made, "code")};
}

static const char *join(contest joined, int player) {
    const char *body = formatted("code=%s&player=%016d", joined.code, player);
    return header_of(insist("POST", "/contests/join", body), "Location");
}

static void play_a_contest(const char *mode) {
    contest held = new_contest(mode);
    const char *winner = join(held, 1);
    const char *idler = join(held, 2);
    assert_string_equal(join(held, 1), winner);
    if (strcmp(mode, "race") == 0) {
        insist("POST", formatted("%s/start", held.path), "");
        pass_time(3000);
    }
    assert_member(insist("POST", formatted("%s/click", winner), WINNING_CLICK), "status", "'won'");
    assert_member(insist("GET", held.path, ""), "finished", "1");
    const answer *closed = insist("POST", formatted("%s/close", held.path), "");
    assert_member(closed, "entrants", "2");
    pass_time(1000);
    const answer *table = insist("GET", formatted("%s/standings", held.path), "");
    assert_member(table, "standings.0.rank", "1");
    insist("GET", formatted("/mines/%s", string_at(table, "standings.1.replay")), "");
    insist("GET", idler, "");
    insist("POST", "/contests", formatted("{'from':'%s'}", strrchr(winner, '/') + 1));
}

typedef struct {
    size_t allocations, store_calls;
} counts;

static counts play_failing(const char *mode, counts failing) {
    start_flaky_server(true);
    host.memory.calls = 0;
    host.memory.fail_at = failing.allocations;
    flaky.fail_at = failing.store_calls;
    play_a_contest(mode);
    counts counted = {host.memory.calls, flaky.calls};
    stop_server(NULL);
    return counted;
}

static void any_failure_is_mended_by_sending_the_request_again(void **state) {
    static const char *const modes[] = {"anytime", "race", "daily"};
    for (size_t i = 0; i < PZ_COUNT(modes); i++) {
        counts all = play_failing(modes[i], (counts){0});
        refusals = 0;
        for (size_t failing = 1; failing <= all.allocations; failing++) {
            play_failing(modes[i], (counts){failing, 0});
        }
        assert_true(refusals > all.allocations / 2);
        for (flaky.how = store_failures; flaky.how < store_failures + STORE_FAILURE_COUNT;
             flaky.how++) {
            for (size_t failing = 1; failing <= all.store_calls; failing++) {
                play_failing(modes[i], (counts){0, failing});
            }
        }
    }
}

static int start_unshared(void **state) {
    start_flaky_server(false);
    return 0;
}

static int start_shared(void **state) {
    start_flaky_server(true);
    return 0;
}

/* Leaves the stores as a crash between the move and its report would. */
static void win_unreported(const char *game) {
    get(game);
    flaky.how = &store_failures[0];
    flaky.fail_at = flaky.calls + 2;
    assert_status(act(game, "click", WINNING_CLICK), 503);
    restart_api();
}

static void an_unreported_win_is_found_at_the_next_read_of_the_game(void **state) {
    contest held = new_contest("anytime");
    const char *game = join(held, 1);
    win_unreported(game);
    assert_member(get(held.path), "finished", "0");
    assert_member(get(game), "status", "'won'");
    assert_member(get(held.path), "finished", "1");
}

static void and_at_the_close_however_many_have_not_finished(void **state) {
    contest held = new_contest("anytime");
    for (int player = 0; player < 600; player++) {
        join(held, player);
    }
    win_unreported(join(held, 599));
    assert_member(get(held.path), "finished", "0");
    pass_time(DAY);
    assert_member(look(held.path, "standings?limit=1"), "standings.0.entrant", "600");
    size_t calls = flaky.calls;
    assert_member(get(held.path), "finished", "1");
    assert_int_equal(flaky.calls, calls);
}

static struct { const char *target, *body; } rival;

static void ask_another_server(void) {
    api *present = host.service;
    host.service = api_create(&host.setup);
    insist("POST", rival.target, rival.body);
    api_destroy(host.service);
    host.service = present;
}

static void a_join_that_loses_a_race_to_its_own_repeat_takes_one_place(void **state) {
    contest held = new_contest("anytime");
    rival.target = "/contests/join";
    rival.body = formatted("code=%s&player=%016d", held.code, 1);
    flaky.before_append = ask_another_server;
    assert_member(get(join(held, 1)), "contest.entrant", "1");
    assert_member(get(held.path), "entrants", "1");
}

static void a_win_just_after_another_server_closed_does_not_count(void **state) {
    contest held = new_contest("anytime");
    const char *quick = join(held, 1);
    const char *slow = join(held, 2);
    rival.target = formatted("%s/close", held.path);
    rival.body = "";
    ask_another_server();
    pass_time(1);
    assert_member(act(quick, "click", WINNING_CLICK), "status", "'won'");
    pass_time(250);
    assert_problem(act(slow, "click", WINNING_CLICK), 409, "closed", NULL, "closed");
    assert_member(look(held.path, "standings"), "standings.0.rank", "null");
}

static void open_stream(stream_client *stream, const char *session) {
    begin_request(&stream->request, "GET", formatted("%s/events", session), NULL, pz_span_of(""));
    read_available(stream);
}

static void a_dailys_stream_goes_on_in_the_next_round(void **state) {
    contest daily = new_contest("daily");
    join(daily, 1);
    stream_client stream = {0};
    open_stream(&stream, daily.path);
    pass_time(DAY / 2);
    for (int i = 0; i < 2; i++) { /* a heartbeat may come first */
        tick(&stream.request);
        read_available(&stream);
    }
    join(daily, 1);
    const answer *now = get(daily.path);
    assert_member(now, "round", "'2023-11-15'");
    assert_contains(hang_up(&stream)->body, formatted("id: %.0f\nevent: state\ndata: %s",
                                                      number_at(now, "version"), now->body));
}

static void a_games_stream_hears_of_an_early_close(void **state) {
    contest held = new_contest("anytime");
    const char *game = join(held, 1);
    stream_client stream = {0};
    open_stream(&stream, game);
    insist("POST", formatted("%s/close", held.path), "");
    api_expire(host.service);
    assert_contains(hang_up(&stream)->body, "id: 2\n");
}

#define test_on(start, test) cmocka_unit_test_setup_teardown(test, start, stop_server)

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_failure_is_mended_by_sending_the_request_again),
        test_on(start_unshared, an_unreported_win_is_found_at_the_next_read_of_the_game),
        test_on(start_unshared, and_at_the_close_however_many_have_not_finished),
        test_on(start_shared, a_join_that_loses_a_race_to_its_own_repeat_takes_one_place),
        test_on(start_shared, a_win_just_after_another_server_closed_does_not_count),
        test_on(start_unshared, a_dailys_stream_goes_on_in_the_next_round),
        test_on(start_unshared, a_games_stream_hears_of_an_early_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
