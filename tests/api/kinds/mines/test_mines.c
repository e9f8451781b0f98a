/* Playing minesweeper through the API. */
#include "tests/support/transcript.h"

static const answer *move(const char *game, const char *verb, int row, int col) {
    return act(game, verb, formatted("{'row':%d,'col':%d}", row, col));
}

static void assert_game(const answer *reply, const char *board, const char *status) {
    assert_status(reply, 200);
    assert_string_equal(rows_at(reply, "board"), board);
    assert_string_equal(string_at(reply, "status"), status);
}

static void a_chord_round_a_wrong_flag_loses(void **state) {
    const char *game = create("/mines", "{'layout':['*..','...','...']}");
    move(game, "click", 1, 1);
    move(game, "mark", 0, 1);
    const answer *reply = move(game, "chord", 1, 1);
    assert_game(reply, "XWB/11B/BBB", "lost");
    assert_member(reply, "seed", "null");
    assert_problem(move(game, "click", 0, 1), 409, "game_over", NULL, "lost");
    assert_problem(move(game, "mark", 0, 1), 409, "game_over", NULL, "lost");
    assert_problem(act(game, "pause", ""), 409, "game_over", NULL, "lost");
}

static void a_flag_stops_the_ripple_and_a_chord_goes_on(void **state) {
    const char *game = create("/mines", "{'layout':['....*']}");
    move(game, "mark", 0, 1);
    assert_game(move(game, "click", 0, 0), "BFEEE", "playing");
    act(game, "mark", "{'row':0,'col':1,'mark':'none'}");
    pass_time(2000);
    const answer *reply = move(game, "chord", 0, 0);
    assert_game(reply, "BBB1M", "won");
    assert_member(reply, "changes",
                  "[{'row':0,'col':1,'cell':'B'},{'row':0,'col':2,'cell':'B'},"
                  "{'row':0,'col':3,'cell':'1'},{'row':0,'col':4,'cell':'M'}]");
    assert_member(
        reply, "stats",
        "{'three_bv':1,'three_bv_solved':1,'openings':1,'islands':0,'three_bv_per_second':0.5,"
        "'efficiency':0.25}");
}

static void flags_win_nothing(void **state) {
    const char *game = create("/mines", "{'layout':['*..']}");
    assert_game(move(game, "mark", 0, 0), "FEE", "ready");
    assert_member(move(game, "mark", 0, 1), "mines_left", "-1");
}

static void the_ripple_ends_at_numbers(void **state) {
    const char *game = create("/mines", "{'layout':['..','..','..','.*']}");
    assert_game(move(game, "click", 0, 0), "BB/BB/11/EE", "playing");
}

static void marks_cycle(void **state) {
    const char *game = create("/mines", "{'rows':1,'cols':2,'mines':1}");
    assert_game(move(game, "mark", 0, 0), "FE", "ready");
    assert_game(move(game, "mark", 0, 0), "?E", "ready");
    assert_game(move(game, "mark", 0, 0), "EE", "ready");
    assert_game(act(game, "mark", "{'row':0,'col':1,'mark':'Question'}"), "E?", "ready");
}

static void a_move_that_changes_nothing_keeps_the_version(void **state) {
    const char *game = create("/mines", "{'layout':['*..*']}");
    move(game, "click", 0, 1);
    move(game, "mark", 0, 3);
    const answer *replies[] = {
        move(game, "click", 0, 1), move(game, "click", 0, 3),
        move(game, "mark", 0, 1),  move(game, "chord", 0, 1),
        move(game, "chord", 0, 2), act(game, "mark", "{'row':0,'col':3,'mark':'flag'}"),
    };
    for (size_t i = 0; i < PZ_COUNT(replies); i++) {
        assert_member(replies[i], "version", "2");
        assert_member(replies[i], "clicks", "2");
        assert_member(replies[i], "changes", "[]");
    }
    assert_contains(move(game, "click?format=text", 0, 3)->body, "that cell has a flag");
}

static void a_cell_off_the_board_is_refused_by_name(void **state) {
    const char *game = create("/mines", "{'rows':5,'cols':7,'mines':3}");
    assert_problem(move(game, "click", 9, 0), 422, "invalid", "row",
                   "row is 9, but this board has rows 0 to 4");
    assert_problem(move(game, "chord", 0, 7), 422, "invalid", "col", "cols 0 to 6");
    assert_problem(move(game, "mark", -1, 0), 422, "invalid", "row", "row is -1");
    assert_problem(act(game, "click", "{'row':0,'col':4294967296}"), 422, "invalid", "col",
                   "4294967296");
    assert_member(get(game), "version", "0");
}

static void changes_spell_long_coordinates_and_brief_leaves_them_out(void **state) {
    const char *game = create("/mines", "{'rows':11,'cols':1000,'mines':1}");
    assert_member(move(game, "mark", 10, 999), "changes", "[{'row':10,'col':999,'cell':'F'}]");
    assert_member(move(game, "mark", 9, 100), "changes", "[{'row':9,'col':100,'cell':'F'}]");
    const answer *reply = move(game, "mark?brief=true", 0, 0);
    assert_member(reply, "clicks", "3");
    assert_null(member(reply, "changes"));
    assert_null(member(reply, "board"));
}

static void the_largest_board_opens_in_one_ripple(void **state) {
    const char *game = create("/mines", "{'rows':1000,'cols':1000,'mines':1,'seed':'large'}");
    assert_member(move(game, "click?brief=true", 500, 500), "status", "'won'");
    const answer *picture = get(formatted("%s?format=svg", game));
    assert_status(picture, 200);
    assert_true(picture->size < 2000000);
}

static void a_pause_covers_the_board_and_stops_the_clock(void **state) {
    const char *game = create("/mines", "{'layout':['*..*']}");
    move(game, "mark", 0, 0);
    pass_time(5000);
    assert_member(move(game, "click", 0, 1), "elapsed_ms", "0");
    pass_time(300);
    assert_game(act(game, "pause", ""), "EEEE", "paused");
    pass_time(60000);
    assert_member(act(game, "pause", ""), "version", "3");
    assert_contains(get(formatted("%s?format=text", game))->body, "| # # # # |");
    assert_problem(move(game, "click", 0, 2), 409, "paused", NULL, "resume");
    assert_problem(act(game, "undo", ""), 409, "paused", NULL, "resume");
    assert_problem(get(formatted("%s?version=2", game)), 409, "paused", NULL, "resume");
    assert_game(act(game, "resume", ""), "F1EE", "playing");
    assert_member(act(game, "resume", ""), "version", "4");
    pass_time(20);
    assert_member(move(game, "click", 0, 2), "elapsed_ms", "320");
    assert_game(get(formatted("%s?version=1", game)), "FEEE", "ready");
}

static void a_game_paused_before_it_began_resumes_as_ready(void **state) {
    const char *game = create("/mines", "{'layout':['*.']}");
    assert_game(act(game, "pause", ""), "EE", "paused");
    assert_game(act(game, "resume", ""), "EE", "ready");
}

static void undo_takes_back_a_loss_but_not_the_time(void **state) {
    const char *game = create("/mines", "{'layout':['*..*']}");
    move(game, "click", 0, 1);
    pass_time(100);
    assert_member(move(game, "click", 0, 0), "assisted", "false");
    pass_time(9000);
    const answer *reply = act(game, "undo", "");
    assert_game(reply, "E1EE", "playing");
    assert_member(reply, "assisted", "true");
    assert_member(reply, "elapsed_ms", "100");
    assert_member(reply, "stats", "null");
    act(game, "pause", "");
    pass_time(9000);
    act(game, "resume", "");
    pass_time(20);
    assert_game(act(game, "undo", ""), "EEEE", "ready");
    pass_time(3);
    assert_member(move(game, "click", 0, 2), "elapsed_ms", "123");
    assert_member(get(formatted("%s?version=7", game)), "elapsed_ms", "123");
}

static void the_first_click_is_safe_again_after_an_undo(void **state) {
    const char *game = create("/mines", "{'rows':1,'cols':2,'mines':1}");
    assert_game(move(game, "click", 0, 0), "1M", "won");
    assert_member(act(game, "undo", ""), "seed", "null");
    assert_game(move(game, "click", 0, 1), "M1", "won");
}

/* All that a player is told in a short game, less the ids. */
static const char *transcript(const char *body) {
    const char *game = create("/mines", body);
    const answer *replies[] = {
        get(game),
        move(game, "click", 0, 1),
        move(game, "chord?format=text", 0, 1),
        move(game, "mark?format=svg", 0, 0),
        move(game, "click", 0, 0),
        move(game, "click", 0, 3),
        act(game, "undo", ""),
        get(formatted("%s?version=1", game)),
        look(game, "history"),
    };
    const char *told = "";
    for (size_t i = 0; i < PZ_COUNT(replies); i++) {
        told = formatted("%s%s", told, transcript_of(replies[i]));
    }
    return told;
}

static void games_that_differ_only_in_hidden_cells_give_the_same_bytes(void **state) {
    assert_string_equal(transcript("{'layout':['*..']}"), transcript("{'layout':['..*']}"));
    const char *seeded = transcript("{'rows':1,'cols':3,'mines':1,'seed':'secret'}");
    assert_contains(seeded, "E1E");
    assert_lacks(seeded, "secret");
    assert_string_equal(seeded, transcript("{'rows':1,'cols':3,'mines':1,'seed':'another'}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_chord_round_a_wrong_flag_loses),
        server_test(a_flag_stops_the_ripple_and_a_chord_goes_on),
        server_test(flags_win_nothing),
        server_test(the_ripple_ends_at_numbers),
        server_test(marks_cycle),
        server_test(a_move_that_changes_nothing_keeps_the_version),
        server_test(a_cell_off_the_board_is_refused_by_name),
        server_test(changes_spell_long_coordinates_and_brief_leaves_them_out),
        server_test(the_largest_board_opens_in_one_ripple),
        server_test(a_pause_covers_the_board_and_stops_the_clock),
        server_test(a_game_paused_before_it_began_resumes_as_ready),
        server_test(undo_takes_back_a_loss_but_not_the_time),
        server_test(the_first_click_is_safe_again_after_an_undo),
        server_test(games_that_differ_only_in_hidden_cells_give_the_same_bytes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
