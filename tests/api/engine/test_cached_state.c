/* After any mix of moves, undos, refusals and lost races on two servers, the state that each has
 * cached equals a replay of the log. */
#include <stdlib.h>
#include <string.h>

#include "tests/support/flaky_store.h"
#include "tests/support/players.h"
#include "tests/support/stream_client.h"

/* Enough turns for a log to get an undo stack, and for undos to reach below it. */
enum { GAMES = 4, TURNS = 150 };

static struct {
    const player *who;
    const char *session;
    pz_rng rng;
    api *other_server;
    size_t races, refusals, undos;
} game;

static void switch_servers(void) {
    api *present = host.service;
    host.service = game.other_server;
    game.other_server = present;
}

static const answer *play_once(void) {
    bool is_undo = pz_rng_below(&game.rng, 3) == 0;
    move next = is_undo ? (move){"undo", "{}"} : game.who->pick(&game.rng);
    const answer *reply = act(game.session, next.action, next.body);
    game.undos += is_undo && reply->status == 200;
    game.refusals += reply->status == 503;
    assert_true(reply->status <= 422 || reply->status == 503);
    return reply;
}

static void come_first(void) {
    switch_servers();
    size_t before = (size_t)number_at(get(game.session), "version");
    const answer *reply = play_once();
    game.races += reply->status == 200 && (size_t)number_at(reply, "version") > before;
    switch_servers();
}

static void play_with_a_mishap(bool may_fail_memory) {
    switch (pz_rng_below(&game.rng, 6)) {
    case 0:
        flaky.before_append = come_first;
        break;
    case 1:
        flaky.how = &store_failures[pz_rng_below(&game.rng, STORE_FAILURE_COUNT)];
        flaky.fail_at = flaky.calls + 1 + pz_rng_below(&game.rng, 3);
        break;
    case 2:
        if (may_fail_memory) {
            host.memory.fail_at = host.memory.calls + 1 + pz_rng_below(&game.rng, 8);
        }
        break;
    default:
        break;
    }
    play_once();
    flaky.before_append = NULL;
    flaky.fail_at = 0;
    host.memory.fail_at = 0;
}

static const char *all_that_is_shown(void) {
    const answer *whole = get(game.session);
    assert_status(whole, 200);
    return formatted("%s%s%s", whole->body, look(game.session, "?format=svg")->body,
                     look(game.session, game.who->view)->body);
}

static void assert_cache_equals_replay(void) {
    const char *cached = all_that_is_shown();
    api *present = host.service;
    host.service = api_create(&host.setup);
    assert_string_equal(cached, all_that_is_shown());
    api_destroy(host.service);
    host.service = present;
}

static void assert_no_version_is_skipped(const char *events) {
    long expected = 0;
    for (const char *line = events; (line = strstr(line, "id: ")); line++) {
        if (line == events || line[-1] == '\n') {
            assert_int_equal(strtol(line + strlen("id: "), NULL, 10), expected++);
        }
    }
    assert_true(expected > 1);
}

static void play(const player *who, uint64_t seed) {
    bool may_fail_memory = seed % 2; /* a stream that gets no memory for an event skips it */
    start_flaky_server(true);
    game.who = who;
    game.rng = pz_rng_from_number(seed);
    game.other_server = api_create(&host.setup);
    game.session = create(who->path, who->creation);
    stream_client stream = {0};
    begin_request(&stream.request, "GET", formatted("%s/events?brief=true", game.session), NULL,
                  pz_span_of(""));
    read_available(&stream);
    for (int turn = 0; turn < TURNS; turn++) {
        pass_time(pz_rng_below(&game.rng, 3000));
        if (pz_rng_below(&game.rng, 3) == 0) {
            switch_servers();
        }
        play_with_a_mishap(may_fail_memory);
        if (pz_rng_below(&game.rng, 2) == 0) {
            assert_cache_equals_replay();
        }
        read_available(&stream);
    }
    const answer *events = hang_up(&stream);
    if (!may_fail_memory) {
        assert_no_version_is_skipped(events->body);
    }
    api_destroy(game.other_server);
    stop_server(NULL);
}

static void the_cached_state_equals_a_replay(void **state) {
    for (const player *who = players; who->path; who++) {
        game.races = game.refusals = game.undos = 0;
        for (uint64_t seed = 0; seed < GAMES; seed++) {
            play(who, seed);
        }
        print_message("%s: %zu lost races, %zu refusals, %zu undos\n", who->path, game.races,
                      game.refusals, game.undos);
        assert_true(game.races > 0 && game.refusals > 0 && game.undos > 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_cached_state_equals_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
