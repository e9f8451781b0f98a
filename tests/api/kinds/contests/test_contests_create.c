/* POST /contests: its fields, their defaults and their limits. */
#include "tests/support/direct.h"
#include "tests/support/entrants.h"

static void a_contest_is_by_default_a_day_of_minesweeper_without_guessing(void **state) {
    static const char *const members[][2] = {
        {"game", "'mines'"},
        {"mode", "'anytime'"},
        {"title", "null"},
        {"rank_by", "'time'"},
        {"max_entrants", "100000"},
        {"entry", "'code'"},
        {"status", "'open'"},
        {"opens_at", "'2023-11-14T22:13:20.000Z'"},
        {"closes_at", "'2023-11-15T22:13:20.000Z'"},
        {"expires_at", "'2023-11-16T22:13:20.000Z'"},
        {"round", "null"},
        {"entrants", "0"},
        {"finished", "0"},
        {"leaders", "[]"},
        {"settings.no_guess", "true"},
        {"settings.start", "[2,2]"},
    };
    const answer *created = post("/contests", "");
    assert_status(created, 201);
    for (size_t i = 0; i < PZ_COUNT(members); i++) {
        assert_member(created, members[i][0], members[i][1]);
    }
    assert_null(member(created, "settings.seed"));
    assert_null(member(post("/contests?brief=true", ""), "leaders"));
    assert_null(member(post("/contests?omit=leaders", ""), "leaders"));
}

static void the_settings_reach_each_entrants_game(void **state) {
    const answer *game = ask_to_enter(
        create_contest("{'settings':{'rows':3,'cols':7,'mines':2,'no_guess':false,'start':[0,6]}}"),
        "Ada");
    assert_member(game, "cols", "7");
    assert_member(game, "no_guess", "false");
    assert_member(game, "start", "[0,6]");
    game = ask_to_enter(create_contest("game=mazes&settings={'width':4,'height':3}"), "Ada");
    assert_contains(header_of(game, "Location"), "/mazes/");
    assert_member(game, "width", "4");
    assert_member(game, "fog", "true");
}

static void a_refusal_names_its_field(void **state) {
    static const char *const cases[][3] = {
        {"{'game':'checkers'}", "game", "one of mines, mazes"},
        {"{'settings':[]}", "settings", "must be an object"},
        {"settings=7", "settings", "must be an object"},
        {"settings={rows", "settings", "JSON object"},
        {"{'settings':{'rows':0}}", "settings.rows", "settings.rows is 0, but must be from 1"},
        {"{'settings':{'rows':'9'}}", "settings.rows", "must be a whole number"},
        {"{'settings':{'rows':5,'rows':6}}", "settings.rows", "twice"},
        {"{'settings':{'width':5}}", "settings.width", "settings takes preset, rows"},
        {"{'settings':{'start':[9,9]}}", "settings.start", "9"},
        {"{'settings':{'seed':7}}", "settings.seed", "settings.seed cannot be given"},
        {"{'settings':{'layout':['*.']}}", "settings.layout", "use from"},
        {"{'settings':{'assists':false}}", "settings.assists", "no assists"},
        {"{'settings':{'rows':101,'cols':100,'mines':9}}", "settings.rows", "at most 10000"},
        {"{'game':'mazes','settings':{'cells':['48']}}", "settings.cells", "use from"},
        {"{'game':'mazes','settings':{'fog':false}}", "settings.fog", "always in fog"},
        {"{'game':'mazes','settings':{'width':100,'height':101}}", "settings.width", "10000"},
        {"{'title':'one\\ntwo'}", "title", "one line"},
        {"{'title':' '}", "title", "blank"},
        {"{'closes_at':'tomorrow'}", "closes_at", "like 2030-01-31T18:00:00Z"},
        {"{'closes_at':'2030-01-31T18:00:00'}", "closes_at", "with its zone"},
        {"{'closes_at':'2023-11-14T22:13:20Z'}", "closes_at", "has passed"},
        {"{'closes_at':'2024-11-14T22:13:20.001Z'}", "closes_at", "at most 366 days ahead"},
        {"{'closes_at':'9999-12-31T23:59:59Z','mode':'race'}", "closes_at", "at most 366 days"},
        {"{'closes_at':'2030-01-31T18:00:00Z','mode':'daily'}", "closes_at", "midnight"},
        {"{'max_entrants':0}", "max_entrants", "from 1 to 100000"},
        {"{'max_entrants':100001}", "max_entrants", "from 1 to 100000"},
        {"{'max_entrants':101,'mode':'race'}", "max_entrants", "at most 100"},
        {"{'entry':'key'}", "entry", "no API keys"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(post("/contests", cases[i][0]), 422, "invalid", cases[i][1], cases[i][2]);
    }
    assert_problem(post("/contests", formatted("title=%0101d", 0)), 422, "invalid", "title", "100");
}

static void each_limit_itself_is_allowed(void **state) {
    create("/contests", formatted("title=%099d\u00E9", 0));
    create("/contests", "{'settings':{'rows':100,'cols':100,'mines':9},'max_entrants':100000}");
    create("/contests", "{'game':'mazes','settings':{'width':100,'height':100}}");
    create("/contests", "closes_at=2024-11-14T22:13:20Z");
    assert_member(post("/contests", "mode=race"), "max_entrants", "100");
    assert_member(post("/contests", "closes_at=2023-11-14T23:13:20.001+01:00"), "closes_at",
                  "'2023-11-14T22:13:20.001Z'");
}

static const answer *challenge_to(const char *game, const char *fields) {
    return post("/contests", formatted("from=%s%s", id_in(game), fields));
}

static void a_challenge_keeps_the_puzzle_and_its_first_click(void **state) {
    const char *game = create("/mines", "{'layout':['.*.*.']}");
    click_at(game, 4);
    click_at(game, 1);
    contest held = create_contest(formatted("from=%s", id_in(game)));
    assert_member(get(held.page), "settings.start", "[0,4]");
    const char *entered = enter(held, "Ada");
    assert_status(click_at(entered, 0), 422);
    click_at(entered, 4);
    click_at(entered, 2);
    assert_member(click_at(entered, 0), "status", "'won'");
    assert_lacks(look(held.page, "history")->body, id_in(game));

    const char *maze = create("/mazes", "{'cells':['4c8']}");
    act(maze, "move", "directions=EE");
    assert_member(challenge_to(maze, ""), "game", "'mazes'");
}

static void a_challenge_needs_a_finished_game_and_nothing_in_its_place(void **state) {
    const char *game = create("/mines", "{'layout':['.*.*.*.*.']}");
    assert_problem(challenge_to(game, ""), 409, "game_in_progress", "from", "not over");
    click_at(game, 1);
    assert_problem(challenge_to(game, ""), 422, "invalid", "from", "first click");
    act(game, "undo", "");
    win_after(game, 0);
    assert_problem(challenge_to(game, "&game=mines"), 422, "invalid", "game", "either");
    assert_problem(challenge_to(game, "&settings={}"), 422, "invalid", "settings", "either");
    assert_problem(challenge_to(game, "&mode=daily"), 422, "invalid", "from", "each day");
    assert_in_range(challenge_to(create("/bsts", ""), "")->status, 404, 422);
}

static void an_entrants_game_is_no_challenge_until_the_close(void **state) {
    contest held = create_challenge("");
    const char *game = enter(held, "Ada");
    lose(game);
    assert_member(challenge_to(game, ""), "code", "'hidden'");
    act(held.path, "close", "");
    assert_status(challenge_to(game, ""), 201);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_contest_is_by_default_a_day_of_minesweeper_without_guessing),
        server_test(the_settings_reach_each_entrants_game),
        server_test(a_refusal_names_its_field),
        server_test(each_limit_itself_is_allowed),
        server_test(a_challenge_keeps_the_puzzle_and_its_first_click),
        server_test(a_challenge_needs_a_finished_game_and_nothing_in_its_place),
        server_test(an_entrants_game_is_no_challenge_until_the_close),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
