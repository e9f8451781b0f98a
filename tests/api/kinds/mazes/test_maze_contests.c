/* Mazes in contests, through the API. */
#include <string.h>

#include "tests/support/client.h"

static const answer *contest_of(const char *fields) {
    const answer *created = post("/contests", formatted("{%s}", fields));
    assert_status(created, 201);
    return created;
}

/* The only maze of one row: a corridor with the goal at its east end. */
static const answer *corridor_contest(const char *mode) {
    return contest_of(
        formatted("'game':'mazes','mode':'%s','settings':{'width':5,'height':1}", mode));
}

static const char *enter(const answer *contest) {
    return create("/contests/join", formatted("{'code':'%s'}", string_at(contest, "code")));
}

static const answer *run(const answer *contest, const char *action) {
    return act(header_of(contest, "Location"), action, "{}");
}

static const answer *present(const answer *contest) {
    return get(header_of(contest, "Location"));
}

static const answer *walk(const char *maze, const char *directions) {
    return act(maze, "move", formatted("{'directions':'%s'}", directions));
}

static const answer *challenge_from(const char *maze) {
    return post("/contests", formatted("{'from':'%s'}", strrchr(maze, '/') + 1));
}

static void settings_that_would_be_unfair_or_too_large_are_refused(void **state) {
    static const struct {
        const char *settings, *field, *words;
    } cases[] = {
        {"'seed':'a'", "settings.seed", "cannot be given"},
        {"'cells':['48']", "settings.cells", "cannot be given"},
        {"'fog':false", "settings.fog", "always in fog"},
        {"'width':101,'height':100", "settings.width", "10100 cells"},
        {"'goals':[[0,0]]", "settings.goals", "the start is a goal"},
        {"'start':[35,0]", "settings.start", "x from 0 to 34"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const char *body = formatted("{'game':'mazes','settings':{%s}}", cases[i].settings);
        assert_problem(post("/contests", body), 422, "invalid", cases[i].field, cases[i].words);
    }
}

static void entrants_get_the_maze_that_its_settings_and_seed_give(void **state) {
    const char *settings = "'width':100,'height':100,'start':[1,2],'goals':[[3,4]],"
                           "'generator':'prim','loops':0.5";
    const answer *contest = contest_of(formatted("'game':'mazes','settings':{%s}", settings));
    assert_member(contest, "settings", formatted("{%s,'fog':true}", settings));
    const char *mazes[] = {enter(contest), enter(contest)};
    run(contest, "close");
    const char *seed = string_at(get(mazes[0]), "seed");
    const answer *alike = post("/mazes", formatted("{%s,'seed':'%s'}", settings, seed));
    for (size_t i = 0; i < PZ_COUNT(mazes); i++) {
        assert_string_equal(rows_at(get(mazes[i]), "cells"), rows_at(alike, "cells"));
    }
}

static void an_entrant_has_no_help_and_one_try(void **state) {
    static const char *const assists[] = {"step", "solve", "reset", "undo"};
    const answer *contest = corridor_contest("anytime");
    const char *maze = enter(contest);
    pass_time(900);
    walk(maze, "EN");
    pass_time(40);
    assert_member(walk(maze, "EEE"), "seed", "null");
    for (size_t i = 0; i < PZ_COUNT(assists); i++) {
        assert_problem(act(maze, assists[i], "{}"), 409, "assists_off", NULL, "");
    }
    assert_problem(get(formatted("%s?format=map", maze)), 409, "hidden", "format", "");
    pass_time(40);
    assert_problem(walk(maze, "W"), 409, "game_over", NULL, "one try");
    assert_member(present(contest), "leaders.0.elapsed_ms", "40");
    assert_member(present(contest), "leaders.0.moves", "5");
    run(contest, "close");
    assert_status(get(formatted("%s?format=map", maze)), 200);
}

static void a_race_is_timed_from_its_opening_and_shows_the_cells_seen(void **state) {
    const answer *contest = corridor_contest("race");
    const char *maze = enter(contest);
    run(contest, "start");
    pass_time(3250);
    assert_member(walk(maze, "EEWW"), "elapsed_ms", "250");
    assert_member(present(contest), "leaders.0.progress", "0.6");
    pass_time(100);
    walk(maze, "EEEE");
    assert_member(present(contest), "leaders.0.elapsed_ms", "350");
    assert_member(present(contest), "status", "'closed'");
    assert_member(get(maze), "elapsed_ms", "350");
}

static void a_challenge_needs_a_won_maze_and_puts_it_in_fog(void **state) {
    const char *maze = create("/mazes", "{'cells':['4c8']}");
    assert_problem(challenge_from(maze), 409, "game_in_progress", "from", "to a goal first");
    walk(maze, "EE");
    const answer *contest = challenge_from(maze);
    assert_member(contest, "settings.generator", "null");
    assert_member(get(enter(contest)), "cells", "['4?\?']");
    assert_problem(challenge_from(create("/mazes", "{'width':1,'height':1}")), 422, "invalid",
                   "from", "the start is a goal");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(settings_that_would_be_unfair_or_too_large_are_refused),
        server_test(entrants_get_the_maze_that_its_settings_and_seed_give),
        server_test(an_entrant_has_no_help_and_one_try),
        server_test(a_race_is_timed_from_its_opening_and_shows_the_cells_seen),
        server_test(a_challenge_needs_a_won_maze_and_puts_it_in_fog),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
