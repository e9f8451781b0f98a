/* Hints, the solver, no-guess boards and analysis through the API. */
#include <math.h>

#include "tests/support/direct.h"

static const answer *analyze(const char *rows, int mines) {
    return post("/mines/analyze", formatted("{'board':[%s],'mines':%d}", rows, mines));
}

static void the_mine_count_settles_far_cells(void **state) {
    const answer *reply = analyze("'E1EE'", 1);
    assert_member(reply, "probabilities", "[[0.5,0,0.5,0]]");
    assert_member(reply, "best",
                  "{'row':0,'col':3,'mine_probability':0,'because':[{'row':0,'col':1}],'mines':[],"
                  "'reason':'The board has 1 mine in all. It is needed to satisfy the 1 at (0, 1), "
                  "so (0, 3) is safe.'}");
    assert_member(analyze("'F1?E'", 2), "probabilities", "[[0.5,0,0.5,1]]");
    assert_problem(analyze("'E1EE'", 3), 422, "contradiction", "board", "3 mines");
    assert_problem(analyze("'E3E'", 2), 422, "contradiction", "board", "row 0, col 1");
    assert_problem(analyze("'EE'", 3), 422, "contradiction", "board", "3 mines");
}

static void solutions_are_weighed_by_the_far_cells(void **state) {
    const answer *reply = analyze("'E1E1EEEE'", 2);
    const double expected[] = {0.25, 0, 0.75, 0, 0.25, 0.25, 0.25, 0.25};
    for (size_t col = 0; col < PZ_COUNT(expected); col++) {
        double found = number_at(reply, formatted("probabilities.0.%zu", col));
        assert_true(fabs(found - expected[col]) < 1e-12);
    }
    assert_member(reply, "exact", "true");
    assert_member(reply, "best.because", "[]");
    assert_contains(string_at(reply, "best.reason"), "No cell is certainly safe");
    assert_contains(string_at(reply, "best.reason"), "25%");
}

static void the_best_cell_comes_with_its_proof(void **state) {
    const answer *reply = analyze("'EEE','121'", 2);
    assert_member(reply, "best.row", "0");
    assert_member(reply, "best.col", "1");
    assert_member(reply, "best.mine_probability", "0");
    assert_int_equal(cJSON_GetArraySize(member(reply, "best.because")), 3);
    assert_member(reply, "best.mines", "[{'row':0,'col':2}]");
    assert_member(analyze("'E2E'", 2), "best", "null");
    assert_member(analyze("'EE'", 1), "best.mine_probability", "0.5");
    assert_contains(post("/mines/analyze?format=text", "{'board':['E1EE'],'mines':1}")->body,
                    "  0 |  50%    1  50% safe\n");
}

static void a_board_reads_the_same_however_it_is_written(void **state) {
    static const char *const bodies[] = {
        "{'board':['# H x','1 2 1','0 . B'],'mines':2}",
        "{'board':'EEE\\n121\\nBBB','mines':2}",
        "{'board':'\\ufeff\\r\\n # # #\\r\\n\\r\\n1\\t2\\t1 \\r\\n. . .\\r\\n','mines':2}",
        "{'board':'xxx\\r121\\r000','mines':2}",
        "board=HHH%0A1+2+1%0A...&mines=2",
    };
    const answer *usual = analyze("'EEE','121','BBB'", 2);
    assert_member(usual, "probabilities.0", "[1,0,1]");
    for (size_t i = 0; i < PZ_COUNT(bodies); i++) {
        assert_string_equal(post("/mines/analyze", bodies[i])->body, usual->body);
    }
    assert_problem(post("/mines/analyze", "board=E+E%0AE+9&mines=1"), 422, "invalid", "board",
                   "row 1, col 1");
    assert_problem(post("/mines/analyze", "board=+%0A&mines=1"), 422, "invalid", "board", "empty");
    assert_problem(analyze(formatted("'%01001d'", 0), 0), 422, "invalid", "board", "at most 1000");
    const char *tall = "";
    for (int row = 0; row <= 1000; row++) {
        tall = formatted("%sE\n", tall);
    }
    assert_problem(post("/mines/analyze", formatted("mines=0&board=%s", tall)), 422, "invalid",
                   "board", "at most 1000");
}

static void odds_are_an_assist_with_the_probabilities_of_analyze(void **state) {
    const char *game = create("/mines", "{'layout':['*...']}");
    act(game, "click", "row=0&col=1");
    const answer *reply = act(game, "odds", "");
    assert_member(reply, "probabilities", "[[0.5,0,0.5,0]]");
    assert_member(reply, "exact", "true");
    assert_member(reply, "assisted", "true");
    reply = act(game, "odds?brief=true", "");
    assert_member(reply, "version", "2");
    assert_null(member(reply, "probabilities"));
    assert_contains(act(game, "odds?format=text", "")->body, "  0 |  50%    1  50% safe\n");
    assert_member(act(game, "undo", ""), "status", "'ready'");
    assert_member(act(create("/mines", "assists=false"), "odds", ""), "code", "'assists_off'");
}

static void a_bad_board_names_its_fault(void **state) {
    assert_problem(analyze("'EE','E9'", 1), 422, "invalid", "board", "row 1, col 1");
    assert_problem(analyze("'EE','E'", 1), 422, "invalid", "board", "make it 2");
    assert_problem(analyze("''", 0), 422, "invalid", "board", "empty");
}

static void a_hint_is_no_move(void **state) {
    const char *game = create("/mines", "{'preset':'classic-expert'}");
    const answer *reply = act(game, "hint", "");
    assert_member(reply, "version", "1");
    assert_member(reply, "assisted", "true");
    assert_member(reply, "hint.mine_probability", "0");
    assert_contains(string_at(reply, "hint.reason"), "first click is always safe");
    assert_member(act(game, "hint?brief=true", ""), "version", "1");
    assert_contains(act(game, "hint?format=text", "")->body, "hint: The first click");
    assert_status(act(game, "undo", ""), 409);
    act(game, "pause", "");
    assert_problem(act(game, "hint", ""), 409, "paused", NULL, "resume");
    assert_problem(act(game, "step", ""), 409, "paused", NULL, "resume");
}

static void the_solver_clears_a_flag_in_its_way(void **state) {
    const char *game = create("/mines", "{'layout':['...*']}");
    act(game, "mark", "{'row':0,'col':1}");
    act(game, "click", "{'row':0,'col':0}");
    const answer *reply = act(game, "step", "");
    assert_member(reply, "changes",
                  "[{'row':0,'col':1,'cell':'B'},{'row':0,'col':2,'cell':'1'},"
                  "{'row':0,'col':3,'cell':'M'}]");
    assert_member(reply, "assisted", "true");
    assert_problem(act(game, "solve", ""), 409, "game_over", NULL, "won");
    assert_string_equal(rows_at(act(game, "undo", ""), "board"), "BFEE");
}

static void the_solver_wins_a_no_guess_board_in_one_move(void **state) {
    for (int seed = 0; seed < 5; seed++) {
        const char *game = create(
            "/mines", formatted("{'preset':'classic-expert','no_guess':true,'seed':%d}", seed));
        assert_member(act(game, "step", "{'count':4}"), "clicks", "4");
        const answer *reply = act(game, "solve", "");
        assert_member(reply, "status", "'won'");
        assert_member(reply, "version", "2");
        restart_api();
        assert_string_equal(rows_at(get(game), "board"), rows_at(reply, "board"));
        assert_member(get(game), "no_guess", "true");
        assert_member(act(game, "undo", ""), "clicks", "4");
    }
}

static void a_board_that_must_be_guessed_is_not_generated(void **state) {
    const char *game = create("/mines", "{'rows':2,'cols':5,'mines':1,'no_guess':true}");
    assert_problem(act(game, "click", "{'row':0,'col':0}"), 422, "not_generated", NULL,
                   "click another cell");
    assert_member(get(game), "status", "'ready'");
    assert_member(get(game), "version", "0");
    assert_problem(post("/mines", "{'no_guess':true,'first_click':'any'}"), 422, "invalid",
                   "first_click", "opening or safe");
    assert_problem(post("/mines", "{'no_guess':true,'layout':['*.']}"), 422, "invalid", "no_guess",
                   "leave out");
}

static void assists_can_be_refused(void **state) {
    static const char *const bodies[] = {"{'assists':false}", "{'assists':false,'layout':['*..']}"};
    static const char *const assists[] = {"hint", "step", "solve", "undo"};
    for (size_t i = 0; i < PZ_COUNT(bodies); i++) {
        const char *game = create("/mines", bodies[i]);
        restart_api();
        for (size_t k = 0; k < PZ_COUNT(assists); k++) {
            assert_problem(act(game, assists[k], ""), 409, "assists_off", NULL, "assists false");
        }
        assert_member(get(game), "assists", "false");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(the_mine_count_settles_far_cells),
        server_test(solutions_are_weighed_by_the_far_cells),
        server_test(the_best_cell_comes_with_its_proof),
        server_test(a_board_reads_the_same_however_it_is_written),
        server_test(odds_are_an_assist_with_the_probabilities_of_analyze),
        server_test(a_bad_board_names_its_fault),
        server_test(a_hint_is_no_move),
        server_test(the_solver_clears_a_flag_in_its_way),
        server_test(the_solver_wins_a_no_guess_board_in_one_move),
        server_test(a_board_that_must_be_guessed_is_not_generated),
        server_test(assists_can_be_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
