/* Checkers for one person: against the computer, against oneself, and without a session. */
#include <string.h>

#include "tests/support/direct.h"

static const char *alone(const char *fen) {
    return create("/checkers", formatted("{'opponent':'self','fen':'%s'}", fen));
}

static const answer *play(const char *game, const char *move) {
    return act(game, "move", formatted("move=%s", move));
}

/* The notation of a list of moves, with spaces. */
static const char *moves_at(const answer *reply, const char *path) {
    const char *all = "";
    assert_true(cJSON_IsArray(member(reply, path)));
    for (int i = 0; i < cJSON_GetArraySize(member(reply, path)); i++) {
        all = formatted("%s%s%s", all, i ? " " : "",
                        string_at(reply, formatted("%s.%d.move", path, i)));
    }
    return all;
}

static void assert_ended(const answer *reply, const char *winner, const char *reason) {
    assert_member(reply, "status", "'over'");
    assert_member(reply, "winner", winner);
    assert_string_equal(string_at(reply, "reason"), reason);
    assert_member(reply, "legal_moves", "[]");
}

static void a_new_game_is_on_the_checkerboard_against_the_computer(void **state) {
    const answer *game = post("/checkers", "");
    static const char *const members[][2] = {
        {"size", "8"},
        {"turn", "'top'"},
        {"status", "'playing'"},
        {"winner", "null"},
        {"reason", "null"},
        {"opponent", "'computer'"},
        {"level", "5"},
        {"side", "'top'"},
        {"code", "null"},
        {"draw_offer", "null"},
        {"plies", "0"},
        {"last_move", "null"},
        {"players.top", "{'name':'Anonymous','clock_ms':null}"},
        {"players.bottom", "{'name':'Computer','clock_ms':null}"},
        {"fen", "'B:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12'"},
    };
    for (size_t i = 0; i < PZ_COUNT(members); i++) {
        assert_member(game, members[i][0], members[i][1]);
    }
    assert_string_equal(rows_at(game, "board"), rows_at(get("/checkerboard"), "board"));
    assert_string_equal(moves_at(game, "legal_moves"), "9-13 9-14 10-14 10-15 11-15 11-16 12-16");
    const answer *brief = post("/checkers?brief=true", "");
    assert_status(brief, 201);
    assert_null(member(brief, "board"));
    assert_null(member(brief, "legal_moves"));
}

static void a_board_has_any_even_size_and_as_many_rows_as_fit(void **state) {
    assert_string_equal(rows_at(post("/checkers", "size=4"), "board"), ".t.t/#.#./.#.#/b.b.");
    assert_member(post("/checkers", "size=6"), "fen", "'B:W13,14,15,16,17,18:B1,2,3,4,5,6'");
    assert_member(post("/checkers", "size=6&piece_rows=1"), "fen", "'B:W16,17,18:B1,2,3'");
    assert_string_equal(rows_at(post("/checkers", "size=26"), "board"),
                        rows_at(get("/checkerboard?size=26"), "board"));
    assert_string_equal(rows_at(post("/checkers", "size=4&fen=B:WK8,7:BK1"), "board"),
                        ".T.#/#.#./.#.#/b.B.");
}

static void a_bad_creation_names_its_field(void **state) {
    static const char *const cases[][3] = {
        {"size=7", "size", "7"},
        {"size=28", "size", "26"},
        {"size=7&fen=B:W7:B1", "size", "7"},
        {"piece_rows=4", "piece_rows", "4"},
        {"piece_rows=1&fen=B:W32:B1", "piece_rows", "either"},
        {"fen=B:W33:B1", "fen", "33"},
        {"level=11", "level", "10"},
        {"name=a%0Ab", "name", "one line"},
        {"clock_ms=1000", "clock_ms", "human"},
        {"opponent=self&clock_ms=1000", "clock_ms", "human"},
        {"opponent=human&increment_ms=5", "increment_ms", "clock_ms"},
        {"opponent=human&fen=W:W29:B22,25", "fen", "no move"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(post("/checkers", cases[i][0]), 422, "invalid", cases[i][1], cases[i][2]);
    }
}

static void each_trap_of_the_rules_gives_its_moves(void **state) {
    static const char *const cases[][2] = {
        {"B:W14,32:B1,9", "9x18"},
        {"B:W6,14,16:B1,12", "1x10x17 12x19"},
        {"B:W14,16:BK9,12", "9x18 12x19"},
        {"B:W26,27:B22", "22x31"},
        {"B:W26,27:BK22", "22x31x24"},
        {"B:W14,15,22,23:BK10", "10x17x26x19x10 10x19x26x17x10"},
        {"B:W6,7,14,15:B2", "2x9x18 2x11x18"},
        {"B:W10,32:B14", "14-17 14-18"},
        {"B:W32:BK14", "14-9 14-10 14-17 14-18"},
        {"W:W29:B22,25", ""},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const char *body = formatted("{'fen':'%s','level':1}", cases[i][0]);
        assert_string_equal(moves_at(get(alone(cases[i][0])), "legal_moves"), cases[i][1]);
        assert_string_equal(moves_at(post("/checkers/analyze", body), "legal_moves"), cases[i][1]);
    }
    assert_ended(get(alone("W:W29:B22,25")), "'top'", "no_moves");
}

static void a_move_has_every_square_though_it_was_sent_short(void **state) {
    const char *whole = "{'move':'2x9x18','captures':[{'row':1,'col':2},{'row':3,'col':2}],"
                        "'path':[{'row':0,'col':3},{'row':2,'col':1},{'row':4,'col':3}]}";
    const char *forms[] = {"2x9x18", "2x18", "2-18"};
    for (size_t i = 0; i < PZ_COUNT(forms); i++) {
        const answer *reply = play(alone("B:W6,14:B2"), forms[i]);
        assert_member(reply, "played", formatted("[%s]", whole));
        assert_member(reply, "last_move", whole);
        assert_ended(reply, "'top'", "no_moves");
    }
}

static void an_illegal_move_says_why_and_lists_the_legal_ones(void **state) {
    const char *game = alone("B:W6,7,14,15:B2,4");
    static const char *const cases[][2] = {
        {"2x18", "ambiguous"}, {"4-8", "forced"}, {"2x9", "must go on"}, {"e2", "not a move"}};
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *reply = play(game, cases[i][0]);
        assert_problem(reply, 422, "illegal_move", "move", cases[i][1]);
        assert_contains(reply->body, "2x9x18, 2x11x18");
    }
    assert_member(get(game), "version", "0");
}

static void the_computer_answers_on_a_worker_in_the_same_version(void **state) {
    const char *game = create("/checkers", "level=1");
    size_t offloaded = host.offloaded;
    const answer *reply = play(game, "11-15");
    assert_true(host.offloaded > offloaded);
    assert_member(reply, "version", "1");
    assert_member(reply, "plies", "2");
    assert_string_equal(moves_at(reply, "played"),
                        formatted("11-15 %s", string_at(reply, "last_move.move")));
    assert_member(look(game, "history"), "entries.1.by", "'top'");
    assert_member(act(game, "undo", ""), "plies", "0");
    assert_contains(act(game, "move?format=text", "move=9-13")->body, "played: 9-13 2");
    assert_string_equal(moves_at(play(create("/checkers", "fen=B:W14:B9"), "9x18"), "played"),
                        "9x18");
}

static void a_cancelled_search_leaves_no_move(void **state) {
    const char *game = create("/checkers", "level=10");
    host.cancel_at = host.checkpoints + 12;
    assert_problem(play(game, "11-15"), 503, "unavailable", NULL, "cancelled");
    host.cancel_at = 0;
    assert_member(get(game), "plies", "0");
}

static void the_computer_opens_where_it_is_to_move(void **state) {
    const char *game = create("/checkers", "side=bottom&level=1&name=Ada");
    const answer *shown = get(game);
    assert_member(shown, "version", "0");
    assert_member(shown, "plies", "1");
    assert_member(shown, "side", "'bottom'");
    assert_member(shown, "players.bottom.name", "'Ada'");
    assert_problem(act(game, "undo", ""), 409, "nothing_to_undo", NULL, "no move");
    assert_ended(post("/checkers", "fen=W:W18:B14"), "'bottom'", "no_moves");
}

static const char *course_of_game(int seed) {
    const char *game = create("/checkers", formatted("side=random&level=1&seed=%d", seed));
    const answer *reply = get(game);
    for (int turn = 0; turn < 4; turn++) {
        reply = play(game, string_at(reply, "legal_moves.0.move"));
    }
    return formatted("%s %s", string_at(reply, "side"), string_at(reply, "fen"));
}

static void a_seed_gives_the_same_side_and_game(void **state) {
    const char *seen = "";
    size_t different = 0;
    for (int seed = 0; seed < 12; seed++) {
        const char *course = course_of_game(seed);
        assert_string_equal(course_of_game(seed), course);
        different += !strstr(seen, course);
        seen = formatted("%s%s", seen, course);
    }
    assert_true(strstr(seen, "top") && strstr(seen, "bottom") && different > 2);
}

static void the_computer_declines_a_draw_and_accepts_a_resignation(void **state) {
    const char *game = create("/checkers", "");
    const answer *offered = act(game, "draw", "");
    assert_member(offered, "version", "0");
    assert_member(offered, "draw_offer", "null");
    assert_contains(act(game, "draw?format=text", "")->body, "declines");
    assert_ended(act(game, "resign", ""), "'bottom'", "resignation");
    const char *refused[] = {"resign", "draw", "hint"};
    for (size_t i = 0; i < PZ_COUNT(refused); i++) {
        assert_problem(act(game, refused[i], ""), 409, "game_over", NULL, "bottom has won");
    }
    assert_problem(play(game, "11-15"), 409, "game_over", NULL, "resignation");
    assert_member(act(game, "undo", ""), "status", "'playing'");
    assert_status(ask("DELETE", game, NULL, pz_span_of("")), 204);
}

static void alone_the_side_to_move_resigns_and_a_draw_ends_the_game(void **state) {
    const char *game = create("/checkers", "opponent=self");
    assert_member(play(game, "11-15"), "side", "null");
    assert_ended(act(game, "resign", ""), "'top'", "resignation");
    assert_member(act(game, "undo", ""), "plies", "1");
    assert_ended(act(game, "draw", ""), "null", "agreement");
    assert_member(look(game, "history"), "entries.2.by", "'bottom'");
}

static void a_position_that_comes_a_third_time_is_a_draw(void **state) {
    const char *game = alone("B:WK32:BK1");
    const char *shuffle[] = {"1-5", "32-28", "5-1", "28-32"};
    for (size_t ply = 0; ply < 7; ply++) {
        assert_member(play(game, shuffle[ply % 4]), "status", "'playing'");
    }
    restart_api();
    assert_ended(play(game, "28-32"), "null", "repetition");
}

/* One king circles while the other walks along the edge, so no position comes a third time. */
static void forty_moves_each_without_progress_are_a_draw(void **state) {
    const char *game = create("/checkers", "opponent=self&size=26&fen=B:WK313:BK2");
    const int square[] = {2, 15, 28, 16};
    const answer *reply = NULL;
    int far = 313;
    for (int turn = 0; turn < 40; turn++) {
        assert_member(play(game, formatted("%d-%d", square[turn % 4], square[(turn + 1) % 4])),
                      "status", "'playing'");
        /* It zigzags to the right along two rows, and then back. */
        int next = turn < 22 ? far + (turn % 2 ? -13 : 14) : far + (turn % 2 ? -14 : 13);
        reply = play(game, formatted("%d-%d", far, next));
        far = next;
    }
    assert_ended(reply, "null", "no_progress");
}

/* Men on every second row give a king more ways round them than can be listed. */
static void a_move_into_too_many_captures_is_refused(void **state) {
    const char *men = "14-26,40-52,66-78,92-104,118-130,144-156";
    assert_problem(post("/checkers", formatted("size=26&fen=B:W%s,330:BK7", men)), 422, "invalid",
                   "fen", "2000");
    const char *game =
        create("/checkers", formatted("opponent=self&size=26&fen=W:W%s,330:BK7", men));
    assert_problem(play(game, "330-317"), 422, "invalid", "move", "2000");
    assert_member(get(game), "version", "0");
}

static void a_hint_is_the_analysis_of_the_position_and_changes_nothing(void **state) {
    const char *fen = "B:W6,14,16,32:B1,12";
    const answer *hinted = act(alone(fen), "hint", "level=4");
    assert_member(hinted, "version", "0");
    assert_member(hinted, "hint.move", "'1x10x17'");
    assert_member(hinted, "hint.line.0.move", "'1x10x17'");
    const answer *analysis = post("/checkers/analyze", formatted("fen=%s&level=4", fen));
    assert_true(cJSON_Compare(member(hinted, "hint"), member(analysis, "best"), true));
    assert_contains(act(alone(fen), "hint?format=text", "level=1")->body, "hint: 1x10x17\n");
}

static void a_score_is_for_the_side_to_move(void **state) {
    double ahead = number_at(post("/checkers/analyze", "fen=B:W22-32:B1-12&level=3"), "best.score");
    double behind =
        number_at(post("/checkers/analyze", "fen=W:W22-32:B1-12&level=3"), "best.score");
    assert_in_range(ahead, 50, 200);
    assert_in_range(-behind, 50, 200);
    assert_member(post("/checkers/analyze", "fen=W:W29:B22,25"), "best", "null");
    assert_string_equal(post("/checkers/analyze?format=text", "fen=B:W4:B1&size=4")->body,
                        "legal moves: 1x6\nbest: 1x6\nscore: +99999\nline: 1x6\n");
    assert_problem(post("/checkers/analyze", "fen=B:W9:B1&size=4"), 422, "invalid", "fen", "9");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_new_game_is_on_the_checkerboard_against_the_computer),
        server_test(a_board_has_any_even_size_and_as_many_rows_as_fit),
        server_test(a_bad_creation_names_its_field),
        server_test(each_trap_of_the_rules_gives_its_moves),
        server_test(a_move_has_every_square_though_it_was_sent_short),
        server_test(an_illegal_move_says_why_and_lists_the_legal_ones),
        server_test(the_computer_answers_on_a_worker_in_the_same_version),
        server_test(a_cancelled_search_leaves_no_move),
        server_test(the_computer_opens_where_it_is_to_move),
        server_test(a_seed_gives_the_same_side_and_game),
        server_test(the_computer_declines_a_draw_and_accepts_a_resignation),
        server_test(alone_the_side_to_move_resigns_and_a_draw_ends_the_game),
        server_test(a_position_that_comes_a_third_time_is_a_draw),
        server_test(forty_moves_each_without_progress_are_a_draw),
        server_test(a_move_into_too_many_captures_is_refused),
        server_test(a_hint_is_the_analysis_of_the_position_and_changes_nothing),
        server_test(a_score_is_for_the_side_to_move),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
