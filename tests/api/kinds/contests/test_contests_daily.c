/* Dailies, with a moved clock. It begins on 2023-11-14. */
#include "tests/support/direct.h"
#include "tests/support/entrants.h"

enum { DAY = 86400000, UNTIL_MIDNIGHT = 6400000 };

/* Two steps east win it. */
static contest create_daily(void) {
    return create_contest("mode=daily&game=mazes&settings={'width':3,'height':1}");
}

static const answer *step_east(const char *game) {
    return act(game, "move", "directions=E");
}

static void a_round_is_a_day_in_utc(void **state) {
    const answer *created = post("/contests", "mode=daily");
    const char *daily = header_of(created, "Location");
    const answer *views[] = {created, get(daily)};
    for (size_t i = 0; i < PZ_COUNT(views); i++) {
        assert_member(views[i], "round", "'2023-11-14'");
        assert_member(views[i], "version", "0");
        assert_member(views[i], "closes_at", "'2023-11-15T00:00:00.000Z'");
    }
    pass_time(UNTIL_MIDNIGHT - 1);
    assert_member(get(daily), "round", "'2023-11-14'");
    pass_time(1);
    const answer *next = get(daily);
    assert_member(next, "opens_at", "'2023-11-15T00:00:00.000Z'");
    assert_member(next, "status", "'open'");
    assert_string_equal(string_at(next, "code"), string_at(created, "code"));
    assert_string_equal(string_at(next, "watch_id"), string_at(created, "watch_id"));
    assert_contains(look(daily, "?format=text")->body, "mines, daily of 2023-11-15, ranked by");
}

static void each_round_has_a_puzzle_of_its_own_and_higher_versions(void **state) {
    contest daily = create_contest("mode=daily&settings={'preset':'classic-expert'}");
    const char *seeds[4];
    double version = -1;
    for (size_t day = 0; day < PZ_COUNT(seeds); day++) {
        assert_true(number_at(get(daily.page), "version") > version);
        const char *games[] = {enter(daily, "Ada"), enter(daily, "Bo")};
        assert_string_equal(rows_at(act(games[0], "click", "row=8&col=15"), "board"),
                            rows_at(act(games[1], "click", "row=8&col=15"), "board"));
        for (int cell = 0;
             act(games[0], "click", formatted("row=%d&col=%d", cell / 30, cell % 30))->status ==
             200;) {
            cell++;
        }
        assert_member(get(games[0]), "seed", "null");
        version = number_at(get(daily.page), "version");
        pass_time(DAY);
        seeds[day] = string_at(get(games[0]), "seed");
        for (size_t earlier = 0; earlier < day; earlier++) {
            assert_string_not_equal(seeds[earlier], seeds[day]);
        }
    }
}

static void play_across_midnight(bool is_down) {
    contest daily = create_daily();
    const char *early = enter(daily, "Ada");
    const char *late = enter(daily, "Bo");
    pass_time(UNTIL_MIDNIGHT - 1);
    step_east(early);
    step_east(early);
    step_east(late);
    pass_time(is_down ? DAY / 2 : 1);
    if (is_down) {
        restart_api();
    }
    assert_member(step_east(late), "code", "'closed'");
    assert_member(get(late), "contest.round", "'2023-11-14'");
    assert_string_equal(standings_of(daily, ""), "");
    assert_string_equal(standings_of(daily, "?round=2023-11-14"), "Ada won, Bo playing");
    assert_string_equal(
        string_at(look(daily.page, "standings?round=2023-11-14"), "standings.0.replay"),
        string_at(get(early), "watch_id"));

    const char *again = enter(daily, "Bo");
    assert_string_not_equal(again, late);
    assert_member(
        get(again), "contest",
        formatted("{'watch_id':'%s','entrant':1,'round':'2023-11-15'}", id_in(daily.page)));
    step_east(again);
    step_east(again);
    assert_string_equal(standings_of(daily, "?round=2023-11-15"), "Bo won");
    assert_member(get(daily.page), "leaders.0.replay", "null");
}

static void a_game_begun_before_midnight_ends_there(void **state) {
    play_across_midnight(false);
}

static void a_server_that_was_down_across_midnight_does_the_same(void **state) {
    play_across_midnight(true);
}

static void a_round_that_never_was_is_not_made_by_asking(void **state) {
    contest daily = create_daily();
    host.setup.session_ttl = 10 * DAY;
    restart_api();
    enter(daily, "Ada");
    pass_time(2 * DAY);
    static const char *const absent[] = {"2023-11-13", "2023-11-15", "2023-11-17", "1970-01-01"};
    for (size_t i = 0; i < PZ_COUNT(absent); i++) {
        assert_problem(look(daily.page, formatted("standings?round=%s", absent[i])), 404,
                       "not_found", "round", absent[i]);
    }
    assert_problem(look(daily.page, "standings?round=2023-02-30"), 422, "invalid", "round", "date");
    assert_problem(look(create("/contests", ""), "standings?round=2023-11-14"), 422, "invalid",
                   "round", "only a daily");
}

static void a_daily_lasts_while_it_is_played(void **state) {
    host.setup.session_ttl = 60000;
    restart_api();
    contest daily = create_daily();
    for (int day = 0; day < 40; day++) {
        enter(daily, "Ada");
        enter(daily, "Bo");
        pass_time(DAY);
        api_expire(host.service);
    }
    assert_true(stored_record(daily.path, 39).size > 0);
    assert_int_equal(stored_record(daily.path, 40).size, 0); /* one entry a day */
    assert_status(get(daily.page), 200);
    pass_time(DAY);
    assert_status(get(daily.page), 404);
    assert_status(ask_to_enter(daily, "Ada"), 404);
}

static void a_closed_daily_has_no_further_round(void **state) {
    contest daily = create_daily();
    pass_time(DAY);
    const char *game = enter(daily, "Ada");
    assert_member(act(daily.path, "close", ""), "status", "'closed'");
    assert_member(step_east(game), "code", "'closed'");
    pass_time(DAY - 1);
    restart_api();
    assert_member(get(daily.page), "round", "'2023-11-15'");
    assert_member(ask_to_enter(daily, "Bo"), "code", "'closed'");
    assert_status(ask_to_enter(daily, "Ada"), 200);
    pass_time(1);
    assert_status(get(daily.page), 404);
}

static void a_daily_closed_before_anyone_came_is_closed(void **state) {
    contest daily = create_daily();
    pass_time(DAY);
    assert_member(act(daily.path, "close", ""), "status", "'closed'");
    assert_member(get(daily.page), "closes_at", "'2023-11-15T22:13:20.000Z'");
}

static void a_clock_set_back_does_not_bring_a_round_back(void **state) {
    contest daily = create_daily();
    pass_time(UNTIL_MIDNIGHT);
    enter(daily, "Ada");
    step_wall_clock(-1000);
    assert_member(get(daily.page), "round", "'2023-11-15'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_round_is_a_day_in_utc),
        server_test(each_round_has_a_puzzle_of_its_own_and_higher_versions),
        server_test(a_game_begun_before_midnight_ends_there),
        server_test(a_server_that_was_down_across_midnight_does_the_same),
        server_test(a_round_that_never_was_is_not_made_by_asking),
        server_test(a_daily_lasts_while_it_is_played),
        server_test(a_closed_daily_has_no_further_round),
        server_test(a_daily_closed_before_anyone_came_is_closed),
        server_test(a_clock_set_back_does_not_bring_a_round_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
