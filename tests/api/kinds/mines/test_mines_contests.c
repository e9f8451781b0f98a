/* Minesweeper in a contest: its settings, a challenge, and the rules of an entrant's game. */
#include <string.h>

#include "tests/support/client.h"

#define LAYOUT "{'layout':['*.*.','....','*..*']}"

static const answer *host(const char *settings) {
    return post("/contests", formatted("{'settings':{%s}}", settings));
}

static const char *enter(const answer *contest) {
    assert_status(contest, 201);
    return create("/contests/join", formatted("code=%s", string_at(contest, "code")));
}

static void run(const answer *contest, const char *action) {
    assert_status(post(formatted("/contests/%s/%s", string_at(contest, "id"), action), ""), 200);
}

static const answer *challenge(const char *game, const char *mode) {
    return post("/contests", formatted("from=%s&mode=%s", string_at(get(game), "id"), mode));
}

/* Its first click, but for one that was taken back, is on (1, 1). */
static const char *lost_game(void) {
    const char *game = create("/mines", LAYOUT);
    act(game, "click", "row=0&col=1");
    act(game, "undo", "");
    act(game, "click", "row=1&col=1");
    act(game, "click", "row=1&col=2");
    act(game, "click", "row=0&col=0");
    return game;
}

static void settings_default_to_no_guess_from_the_centre(void **state) {
    assert_member(host("'preset':'classic-expert'"), "settings",
                  "{'rows':16,'cols':30,'mines':99,'first_click':'opening','no_guess':true,"
                  "'start':[8,15]}");
    assert_member(host("'no_guess':false,'first_click':'any','start':[0,4]"), "settings",
                  "{'rows':5,'cols':5,'mines':3,'first_click':'safe','no_guess':false,"
                  "'start':[0,4]}");
    assert_status(host("'rows':100,'cols':100,'mines':1000"), 201);
}

static void bad_settings_name_their_cause(void **state) {
    static const char *const cases[][2] = {
        {"'seed':'a'", "seed"},          {"'layout':['*.']", "layout"},
        {"'assists':false", "assists"},  {"'rows':101,'cols':100,'mines':1", "at most 10000"},
        {"'rows':3", "cols is missing"}, {"'start':[5,0]", "rows 0 to 4"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *reply = host(cases[i][0]);
        assert_member(reply, "code", "'invalid'");
        assert_contains(string_at(reply, "detail"), cases[i][1]);
    }
}

static void the_seed_shown_after_the_close_gives_everyones_board(void **state) {
    const answer *contest = host("'preset':'classic-expert'");
    const char *games[] = {enter(contest), enter(contest)};
    assert_status(act(games[0], "click", "row=0&col=0"), 422);
    const answer *reply = act(games[0], "click", "row=8&col=15");
    const char *board = rows_at(reply, "board");
    assert_string_equal(rows_at(act(games[1], "click", "row=8&col=15"), "board"), board);
    for (int cell = 0; strcmp(string_at(reply, "status"), "playing") == 0; cell++) {
        reply = act(games[0], "click", formatted("row=%d&col=%d", cell / 30, cell % 30));
    }
    assert_member(reply, "seed", "null");
    run(contest, "close");
    const char *copy = create("/mines", formatted("preset=classic-expert&no_guess=true&seed=%s",
                                                  string_at(get(games[0]), "seed")));
    assert_string_equal(rows_at(act(copy, "click", "row=8&col=15"), "board"), board);
    assert_member(act(copy, "solve", ""), "status", "'won'");
    assert_string_equal(get(formatted("%s?format=layout", copy))->body,
                        get(formatted("%s?format=layout", games[0]))->body);
}

static void a_challenge_needs_a_finished_game_with_a_safe_first_click(void **state) {
    assert_member(get(enter(challenge(lost_game(), "anytime"))), "start", "[1,1]");
    const char *game = create("/mines", LAYOUT);
    assert_problem(challenge(game, "anytime"), 409, "game_in_progress", "from", "not over");
    act(game, "click", "row=0&col=0");
    assert_problem(challenge(game, "anytime"), 422, "invalid", "from", "first click");
    game = create("/mines", "rows=101&cols=100&mines=0");
    act(game, "click", "row=0&col=0");
    assert_problem(challenge(game, "anytime"), 422, "invalid", "from", "at most 10000");
}

static void a_loss_shows_one_mine_until_the_close(void **state) {
    const answer *contest = challenge(lost_game(), "anytime");
    const char *game = enter(contest);
    act(game, "click", "row=1&col=1");
    act(game, "mark", "row=0&col=1");
    act(game, "mark", "row=2&col=0&mark=question");
    const answer *reply = act(game, "click", "row=0&col=0");
    assert_string_equal(rows_at(reply, "board"), "XFEE/E3EE/?EEE");
    assert_member(reply, "changes", "[{'row':0,'col':0,'cell':'X'}]");
    assert_member(reply, "stats", "null");
    assert_lacks(get(formatted("%s?format=text", game))->body, "3BV");
    assert_member(get(formatted("%s?format=layout", game)), "code", "'hidden'");
    assert_member(get(formatted("%s?format=mbf", game)), "code", "'hidden'");
    run(contest, "close");
    assert_string_equal(rows_at(get(game), "board"), "XWME/E3EE/MEEM");
    assert_member(get(game), "stats.three_bv", "8");
}

static void an_entrant_has_no_pause_and_no_help(void **state) {
    static const char *const actions[] = {"pause", "resume", "hint", "odds",
                                          "step",  "solve",  "undo"};
    const char *game = enter(challenge(lost_game(), "anytime"));
    assert_member(act(game, "click", "row=1&col=1"), "assists", "false");
    for (size_t i = 0; i < PZ_COUNT(actions); i++) {
        assert_member(act(game, actions[i], ""), "code", "'assists_off'");
    }
}

static void a_races_clock_runs_from_its_opening(void **state) {
    const answer *contest = challenge(lost_game(), "race");
    const char *game = enter(contest);
    run(contest, "start");
    pass_time(3000 + 400);
    assert_member(act(game, "click", "row=1&col=1"), "elapsed_ms", "400");
    pass_time(100);
    act(game, "click", "row=1&col=2");
    assert_member(act(game, "click", "row=0&col=0"), "elapsed_ms", "500");
    const answer *reply = get(formatted("/contests/%s/standings", string_at(contest, "id")));
    assert_member(reply, "standings.0.elapsed_ms", "500");
    assert_member(reply, "standings.0.moves", "3");
    assert_member(reply, "standings.0.progress", "0.2");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(settings_default_to_no_guess_from_the_centre),
        server_test(bad_settings_name_their_cause),
        server_test(the_seed_shown_after_the_close_gives_everyones_board),
        server_test(a_challenge_needs_a_finished_game_with_a_safe_first_click),
        server_test(a_loss_shows_one_mine_until_the_close),
        server_test(an_entrant_has_no_pause_and_no_help),
        server_test(a_races_clock_runs_from_its_opening),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
