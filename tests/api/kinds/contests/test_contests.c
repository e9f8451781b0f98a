/* Contests and races, from the join to their expiry. */
#include "tests/support/entrants.h"
#include "tests/support/stream_client.h"

enum { DAY = 86400000 };

static void assert_code(const answer *reply, int status, const char *code) {
    assert_status(reply, status);
    assert_string_equal(string_at(reply, "code"), code);
}

static void only_the_creator_sees_the_code_and_runs_the_contest(void **state) {
    contest held = create_challenge("");
    enter(held, "Ada");
    assert_string_equal(string_at(get(held.path), "code"), held.code);
    assert_member(get(held.page), "code", "null");
    assert_status(act(held.page, "close", ""), 403);
    assert_status(act(held.page, "remove", "entrant=1"), 403);
    assert_status(act(held.path, "undo", ""), 404);
    assert_problem(look(held.path, "?version=0"), 422, "invalid", "version", "no past version");
}

static void all_entrants_get_the_same_puzzle_and_a_game_of_their_own(void **state) {
    contest held = create_contest("{'settings':{'preset':'classic-expert'}}");
    const char *boards[2];
    for (int i = 0; i < 2; i++) {
        const char *game = enter(held, i ? "Bo" : "Ada");
        const answer *fresh = get(game);
        assert_member(
            fresh, "contest",
            formatted("{'watch_id':'%s','entrant':%d,'round':null}", id_in(held.page), i + 1));
        assert_member(fresh, "status", "'ready'");
        boards[i] = rows_at(act(game, "click", "row=8&col=15"), "board");
    }
    assert_string_equal(boards[0], boards[1]);
}

static void a_repeated_player_gets_its_game_even_when_full_or_closed(void **state) {
    contest held = create_challenge(",'max_entrants':1");
    const char *game = enter(held, "Ada");
    assert_problem(ask_to_enter(held, "Bo"), 409, "full", NULL, "max_entrants is 1");
    for (int i = 0; i < 2; i++) {
        const answer *again = ask_to_enter(held, "Ada");
        assert_status(again, 200);
        assert_string_equal(string_at(again, "id"), id_in(game));
        act(held.path, "close", "");
        restart_api();
    }
    assert_problem(ask_to_enter(held, "Bo"), 409, "closed", NULL, "no more entrants");
    assert_member(get(held.page), "entrants", "1");
}

static void a_join_omits_members_of_the_game(void **state) {
    const char *join = formatted("code=%s", create_challenge("").code);
    assert_problem(post("/contests/join?omit=leaders", join), 422, "invalid", "omit", "board");
    const answer *joined = post("/contests/join?omit=board", join);
    assert_member(joined, "contest.entrant", "1");
    assert_null(member(joined, "board"));
    assert_null(member(post("/contests/join?brief=true", join), "board"));
}

static void entry_by_key_needs_an_api_key(void **state) {
    static const char authorization[] = "Authorization: Bearer the-key-of-the-backend\n";
    static server_keys keys;
    assert_int_equal(key_ring_add_list(&keys.api, BYTES("the-key-of-the-backend"), NULL), PZ_OK);
    assert_int_equal(key_ring_add_list(&keys.app, BYTES("the-key-in-the-app"), NULL), PZ_OK);
    host.setup.keys = &keys;
    restart_api();
    const answer *created = ask("POST", "/contests", authorization, BYTES("entry=key"));
    const char *join = formatted("code=%s", string_at(created, "code"));
    assert_problem(post("/contests/join", join), 401, "unauthorized", NULL, "API key");
    assert_problem(ask("POST", "/contests/join", "Authorization: Bearer the-key-in-the-app\n",
                       pz_span_of(join)),
                   403, "forbidden", NULL, "backend");
    assert_status(ask("POST", "/contests/join", authorization, pz_span_of(join)), 201);
    created = ask("POST", "/contests", authorization, BYTES("entry=code"));
    assert_status(post("/contests/join", formatted("code=%s", string_at(created, "code"))), 201);
}

static void winners_come_first_by_time_and_then_the_rest_by_progress(void **state) {
    contest held = create_challenge(",'title':'Friday'");
    const char *idle = enter(held, "Idle");
    click_at(idle, 0);
    click_at(idle, 2);
    lose(enter(held, "Lost"));
    win_after(enter(held, "Slow"), 2000);
    win_after(enter(held, "Fast"), 1000);
    assert_string_equal(standings_of(held, ""), "Fast won, Slow won, Lost lost, Idle playing");
    const answer *shown = get(held.page);
    assert_member(shown, "leaders.0",
                  "{'rank':1,'entrant':4,'name':'Fast','status':'won','progress':1,"
                  "'elapsed_ms':1000,'moves':5,'replay':null}");
    assert_member(shown, "leaders.2.progress", "0.2");
    assert_member(shown, "leaders.3.progress", "0");
    assert_member(shown, "finished", "3");
    assert_contains(look(held.page, "?format=text")->body,
                    "Friday\nmines, anytime, ranked by time: open until 2023-11-15T22:13:20.000Z\n"
                    "4 entrants, 3 finished\n");
}

static void by_moves_a_mazes_bumps_count(void **state) {
    contest held = create_contest("game=mazes&rank_by=moves&settings={'width':3,'height':1}");
    const char *fast = enter(held, "Fast");
    act(fast, "move", "directions=N");
    act(fast, "move", "directions=EE");
    const char *careful = enter(held, "Careful");
    act(careful, "move", "directions=E");
    pass_time(5000);
    act(careful, "move", "directions=E");
    assert_string_equal(standings_of(held, ""), "Careful won, Fast won");
    assert_member(get(held.page), "leaders.1.moves", "3");
}

static void nothing_public_names_a_game_until_the_close(void **state) {
    static const char *const views[] = {"", "?format=text", "history", "standings",
                                        "standings?format=csv"};
    contest held = create_challenge("");
    const char *game = enter(held, "Ada");
    const char *watch_id = string_at(win_after(game, 0), "watch_id");
    for (size_t i = 0; i < PZ_COUNT(views); i++) {
        const answer *shown = look(held.path, views[i]);
        assert_status(shown, 200);
        assert_lacks(shown->body, watch_id);
        assert_lacks(shown->body, id_in(game));
        assert_lacks(shown->body, "the secret of");
    }
    assert_code(get(formatted("/mines/%s", watch_id)), 409, "hidden");
    assert_string_equal(string_at(act(held.path, "close", ""), "leaders.0.replay"), watch_id);
    assert_status(get(formatted("/mines/%s", watch_id)), 200);
}

static void an_entrants_game_has_no_way_round_the_rules(void **state) {
    static const char *const assists[] = {"pause", "hint", "step", "solve", "undo"};
    contest held = create_challenge("");
    const char *game = enter(held, "Ada");
    click_at(game, 0);
    for (size_t i = 0; i < PZ_COUNT(assists); i++) {
        assert_code(act(game, assists[i], ""), 409, "assists_off");
    }
    const answer *lost = click_at(game, 3);
    assert_string_equal(rows_at(lost, "board"), "1EEXEEEEE");
    assert_member(lost, "stats", "null");
    assert_code(look(game, "?format=layout"), 409, "hidden");
    assert_code(ask("DELETE", game, NULL, BYTES("")), 403, "forbidden");
    act(held.path, "close", "");
    assert_contains(look(game, "?format=layout")->body, ".*.*.*.*.");
}

static void the_close_is_a_change_dated_at_closes_at(void **state) {
    contest held = create_challenge(",'closes_at':'2023-11-14T22:14:20Z'");
    const char *game = enter(held, "Ada");
    pass_time(59999);
    assert_status(click_at(game, 0), 200);
    assert_member(get(held.page), "status", "'open'");
    pass_time(5000);
    assert_code(click_at(game, 2), 409, "closed");
    const answer *history = look(held.page, "history");
    assert_member(history, "entries.2.action", "'close'");
    assert_member(history, "entries.2.at", "'2023-11-14T22:14:20.000Z'");
    assert_member(get(held.page), "status", "'closed'");
}

static void closing_twice_changes_nothing(void **state) {
    contest held = create_challenge("");
    pass_time(1000);
    const answer *closed = act(held.path, "close", "");
    assert_member(closed, "closes_at", "'2023-11-14T22:13:21.000Z'");
    pass_time(1000);
    assert_string_equal(act(held.path, "close", "")->body, closed->body);
}

static void a_contest_and_its_games_last_until_the_ttl_after_the_close(void **state) {
    contest held = create_challenge(",'closes_at':'2023-11-24T22:13:20Z'");
    const char *game = enter(held, "Ada");
    pass_time(9 * DAY);
    api_expire(host.service);
    enter(held, "Bo");
    pass_time(2 * DAY - 1);
    api_expire(host.service);
    assert_status(get(game), 200);
    assert_status(get(held.page), 200);
    pass_time(1);
    assert_status(get(game), 404);
    assert_status(get(held.page), 404);
}

static void a_removed_entrant_frees_a_place_and_no_longer_counts(void **state) {
    contest held = create_challenge(",'max_entrants':2");
    const char *removed = enter(held, "Ada");
    win_after(enter(held, "Bo"), 1000);
    const answer *shown = act(held.path, "remove", "entrant=1");
    assert_member(shown, "entrants", "1");
    assert_string_equal(act(held.path, "remove", "entrant=1")->body, shown->body);
    assert_problem(act(held.path, "remove", "entrant=3"), 422, "invalid", "entrant", "no one");
    win_after(removed, 0);
    assert_status(ask_to_enter(held, "Ada"), 200);
    assert_member(get(enter(held, "Cy")), "contest.entrant", "3");
    assert_string_equal(standings_of(held, ""), "Bo won, Cy playing");
    act(held.path, "close", "");
    assert_member(act(held.path, "remove", "entrant=2"), "finished", "0");
}

/* Races */

static void a_race_opens_three_seconds_after_its_start(void **state) {
    contest race = create_challenge(",'mode':'race'");
    const char *game = enter(race, "Ada");
    assert_member(get(race.page), "opens_at", "null");
    assert_code(click_at(game, 0), 409, "not_started");
    const answer *started = act(race.path, "start", "");
    assert_member(started, "opens_at", "'2023-11-14T22:13:23.000Z'");
    assert_member(started, "closes_at", "'2023-11-15T22:13:23.000Z'");
    pass_time(2999);
    assert_string_equal(act(race.path, "start", "")->body, started->body);
    assert_member(get(race.page), "status", "'waiting'");
    assert_code(click_at(game, 0), 409, "not_started");
    assert_problem(ask_to_enter(race, "Bo"), 409, "closed", NULL, "has started");
    assert_status(ask_to_enter(race, "Ada"), 200);
    pass_time(501);
    assert_member(get(race.page), "status", "'open'");
    assert_member(get(race.page), "updated_at", "'2023-11-14T22:13:23.000Z'");
    assert_member(win_after(game, 1000), "elapsed_ms", "1500");
    assert_member(get(race.page), "leaders.0.elapsed_ms", "1500");
}

static void a_race_keeps_up_progress_and_closes_when_all_have_finished(void **state) {
    contest race = create_challenge(",'mode':'race'");
    const char *ada = enter(race, "Ada");
    const char *bo = enter(race, "Bo");
    stream_client watcher = {0};
    begin_request(&watcher.request, "GET", formatted("%s/events", race.page), NULL, BYTES(""));
    act(race.path, "start", "");
    pass_time(3000);
    click_at(bo, 0);
    assert_string_equal(standings_of(race, ""), "Bo playing, Ada playing");
    assert_member(get(race.page), "leaders.0.progress", "0.2");
    win_after(ada, 1000);
    assert_member(get(race.page), "status", "'open'");
    read_available(&watcher);
    lose(bo);
    read_available(&watcher);
    pass_time(1);
    tick(&watcher.request);
    read_available(&watcher);
    assert_contains(hang_up(&watcher)->body, quoted("'status':'closed'"));
    assert_member(get(race.page), "closes_at", "'2023-11-14T22:13:24.000Z'");
    assert_problem(act(race.path, "start", ""), 409, "closed", NULL, "has closed");
}

static void removing_the_last_one_playing_closes_a_race(void **state) {
    contest race = create_challenge(",'mode':'race'");
    const char *ada = enter(race, "Ada");
    enter(race, "Away");
    act(race.path, "start", "");
    pass_time(3000);
    win_after(ada, 0);
    act(race.path, "remove", "entrant=2");
    assert_member(get(race.page), "status", "'closed'");
}

static void only_a_race_with_time_left_can_be_started(void **state) {
    assert_problem(act(create("/contests", ""), "start", ""), 422, "invalid", NULL, "only a race");
    const char *race = create("/contests", "mode=race&closes_at=2023-11-14T22:13:23Z");
    assert_problem(act(race, "start", ""), 409, "closed", NULL, "countdown");
    pass_time(3000);
    assert_member(get(race), "status", "'closed'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(only_the_creator_sees_the_code_and_runs_the_contest),
        server_test(all_entrants_get_the_same_puzzle_and_a_game_of_their_own),
        server_test(a_repeated_player_gets_its_game_even_when_full_or_closed),
        server_test(a_join_omits_members_of_the_game),
        server_test(entry_by_key_needs_an_api_key),
        server_test(winners_come_first_by_time_and_then_the_rest_by_progress),
        server_test(by_moves_a_mazes_bumps_count),
        server_test(nothing_public_names_a_game_until_the_close),
        server_test(an_entrants_game_has_no_way_round_the_rules),
        server_test(the_close_is_a_change_dated_at_closes_at),
        server_test(closing_twice_changes_nothing),
        server_test(a_contest_and_its_games_last_until_the_ttl_after_the_close),
        server_test(a_removed_entrant_frees_a_place_and_no_longer_counts),
        server_test(a_race_opens_three_seconds_after_its_start),
        server_test(a_race_keeps_up_progress_and_closes_when_all_have_finished),
        server_test(removing_the_last_one_playing_closes_a_race),
        server_test(only_a_race_with_time_left_can_be_started),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
