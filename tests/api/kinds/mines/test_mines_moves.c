/* A game's start, lists of moves, and the time paused. */
#include <stdio.h>

#include "core/base/rng.h"
#include "tests/support/client.h"
#include "tests/support/players.h"

#define LAYOUT "{'layout':['*...','....','...*']}"
#define STARTED "{'preset':'intermediate','seed':'monday','start':[2,3]}"
#define MOVE(action, row, col) "{'action':'" #action "','row':" #row ",'col':" #col "}"

static const answer *play(const char *game, const char *moves) {
    return act(game, "moves", formatted("{'moves':[%s]}", moves));
}

static void the_first_click_must_be_on_the_start(void **state) {
    assert_member(post("/mines", "{}"), "start", "null");
    const char *game = create("/mines", STARTED);
    assert_member(get(game), "start", "[2,3]");
    assert_problem(act(game, "click", "row=0&col=3"), 422, "invalid", "row", "row 2, col 3");
    assert_problem(act(game, "click", "row=2&col=0"), 422, "invalid", "col", "on the start");
    assert_status(act(game, "mark", "row=7&col=7"), 200);
    assert_member(act(game, "click", "row=2&col=3"), "status", "'playing'");
    assert_status(act(game, "click", "row=7&col=7"), 200);
    act(game, "undo", "");
    assert_status(act(game, "click", "row=0&col=3"), 422);
}

static void a_start_must_be_a_clear_cell_of_the_board(void **state) {
    assert_problem(post("/mines", "{'start':[0,5]}"), 422, "invalid", "start", "cols 0 to 4");
    assert_problem(post("/mines", "{'start':[-1,0]}"), 422, "invalid", "start", "rows 0 to 4");
    assert_problem(post("/mines", "{'layout':['.*'],'start':[0,1]}"), 422, "invalid", "start",
                   "a mine");
    assert_member(post("/mines", "{'layout':['.*'],'start':[0,0]}"), "start", "[0,0]");
}

static void hints_and_the_solver_begin_at_the_start(void **state) {
    const char *game = create("/mines", STARTED);
    const answer *hint = act(game, "hint", "");
    assert_member(hint, "hint.row", "2");
    assert_member(hint, "hint.col", "3");
    assert_member(hint, "hint.mine_probability", "0");
    assert_string_equal(rows_at(act(game, "step", ""), "board"),
                        rows_at(act(create("/mines", STARTED), "click", "row=2&col=3"), "board"));
}

static void a_list_is_one_version_and_one_undo(void **state) {
    const char *game = create("/mines", LAYOUT);
    act(game, "mark", "row=0&col=1&mark=question");
    const answer *reply = play(
        game, MOVE(mark, 0, 0) "," MOVE(mark, 0, 1) "," MOVE(click, 0, 1) "," MOVE(click, 0, 1));
    assert_member(reply, "version", "2");
    assert_member(reply, "applied", "4");
    assert_member(reply, "clicks", "4");
    assert_member(reply, "changes", "[{'row':0,'col':0,'cell':'F'},{'row':0,'col':1,'cell':'1'}]");
    assert_string_equal(rows_at(act(game, "undo", ""), "board"), "E?EE/EEEE/EEEE");
}

static void a_list_stops_when_the_game_is_over(void **state) {
    const char *game = create("/mines", LAYOUT);
    const answer *reply = play(game, MOVE(click, 0, 1) "," MOVE(click, 0, 0) "," MOVE(click, 2, 0));
    assert_member(reply, "applied", "2");
    assert_member(reply, "stats.three_bv_solved", "0");
    assert_string_equal(rows_at(reply, "board"), "X1EE/EEEE/EEEM");
    assert_problem(play(game, MOVE(click, 2, 0)), 409, "game_over", NULL, "lost");
}

static void a_list_with_no_effect_keeps_the_version(void **state) {
    const answer *reply = play(create("/mines", LAYOUT), MOVE(chord, 0, 0));
    assert_member(reply, "version", "0");
    assert_member(reply, "applied", "1");
    assert_member(reply, "changes", "[]");
}

/* The first move loses, so an answer that looked at the mines would never reach the second. */
static void one_invalid_move_refuses_them_all(void **state) {
    static const char *const cases[][2] = {
        {MOVE(click, 3, 0), "moves[1] is wrong: row is 3, but this board has rows 0 to 2"},
        {MOVE(dig, 0, 0), "one of click, mark, chord"},
        {MOVE(click, 0.5, 0), "whole number"},
        {"{'action':'click','row':0}", "moves[1] is missing its col"},
        {"{'action':'click','row':0,'col':0,'mark':'flag'}", "only with the action mark"},
        {"{'action':'click','row':0,'row':1,'col':0}", "row twice"},
        {"{'action':'click','Row':0,'col':0}", "unknown field \"Row\""},
        {"[0,0]", "moves[1] must be an object"},
    };
    const char *game = create("/mines", LAYOUT);
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(play(game, formatted(MOVE(click, 0, 0) ",%s", cases[i][0])), 422, "invalid",
                       "moves", cases[i][1]);
    }
    assert_member(get(game), "version", "0");
}

static void a_list_has_1_to_1000_moves(void **state) {
    const char *game = create("/mines", LAYOUT);
    const char *list = MOVE(mark, 0, 0);
    for (int i = 1; i < 1000; i++) {
        list = formatted("%s," MOVE(mark, 0, 0), list);
    }
    assert_member(play(game, list), "changes", "[{'row':0,'col':0,'cell':'F'}]");
    assert_problem(play(game, formatted("%s," MOVE(mark, 0, 0), list)), 422, "invalid", "moves",
                   "at most 1000");
    assert_problem(play(game, ""), 422, "invalid", "moves", "at least 1");
}

static void a_flag_on_the_start_does_not_free_the_first_click(void **state) {
    const char *game = create("/mines", STARTED);
    assert_problem(play(game, MOVE(mark, 2, 3) "," MOVE(click, 2, 3) "," MOVE(click, 0, 0)), 422,
                   "invalid", "moves", "moves[2] is wrong: the first click");
    assert_status(play(game, MOVE(click, 2, 3) "," MOVE(click, 0, 0)), 200);
}

static const answer *play_with_key(const char *game, const char *moves) {
    return ask("POST", formatted("%s/moves", game), "Idempotency-Key: k\n",
               pz_span_of(quoted(formatted("{'moves':[%s]}", moves))));
}

static void a_repeated_list_is_played_once(void **state) {
    const char *game = create("/mines", LAYOUT);
    play_with_key(game, MOVE(mark, 1, 2));
    const answer *again = play_with_key(game, "{'col':2.0,'mark':null,'row':1,'action':'mark'}");
    assert_member(again, "version", "1");
    assert_member(again, "applied", "1");
    assert_member(play_with_key(game, MOVE(mark, 2, 1)), "code", "'idempotency_mismatch'");
    assert_member(play_with_key(game, MOVE(click, 1, 2)), "code", "'idempotency_mismatch'");
}

/* Each change must alter its cell, so none is listed twice or in vain. */
static void assert_changes_lead_to_board(const char *before, const answer *reply, size_t side) {
    char board[64];
    snprintf(board, sizeof board, "%s", before);
    const cJSON *change = NULL;
    cJSON_ArrayForEach(change, member(reply, "changes")) {
        size_t row = (size_t)cJSON_GetObjectItem(change, "row")->valueint;
        char *cell =
            &board[row * (side + 1) + (size_t)cJSON_GetObjectItem(change, "col")->valueint];
        assert_int_equal(*cell, before[cell - board]);
        assert_int_not_equal(*cell, cJSON_GetObjectItem(change, "cell")->valuestring[0]);
        *cell = cJSON_GetObjectItem(change, "cell")->valuestring[0];
    }
    assert_string_equal(board, rows_at(reply, "board"));
}

static void a_list_does_what_its_moves_do_one_by_one(void **state) {
    static const char *const actions[] = {"click", "mark", "mark", "mark", "chord"};
    enum { SIDE = 4 };
    for (unsigned seed = 0; seed < 150; seed++) {
        pz_rng rng = pz_rng_from_number(seed);
        const char *body =
            formatted("{'rows':4,'cols':4,'mines':4,'first_click':'safe','seed':%u}", seed);
        const char *listed = create("/mines", body);
        const char *single = create("/mines", body);
        for (const answer *before = get(listed); cJSON_IsNull(member(before, "stats"));) {
            const char *list = "";
            int applied = 0;
            for (int i = 0; i < 6; i++) {
                const char *action = ONE_OF(&rng, actions);
                unsigned at = pz_rng_below(&rng, SIDE * SIDE);
                const char *cell = formatted("'row':%u,'col':%u", at / SIDE, at % SIDE);
                list = formatted("%s%s{'action':'%s',%s}", list, i ? "," : "", action, cell);
                applied += act(single, action, formatted("{%s}", cell))->status == 200;
            }
            const answer *reply = play(listed, list);
            if (number_at(reply, "version") > number_at(before, "version")) {
                assert_string_equal(rows_at(act(listed, "undo", ""), "board"),
                                    rows_at(before, "board"));
                reply = play(listed, list);
            }
            assert_int_equal(number_at(reply, "applied"), applied);
            assert_int_equal(number_at(reply, "clicks"), number_at(get(single), "clicks"));
            assert_string_equal(rows_at(reply, "board"), rows_at(get(single), "board"));
            assert_changes_lead_to_board(rows_at(before, "board"), reply, SIDE);
            before = reply;
        }
        forget_answers();
    }
}

static void pauses_add_up_and_an_undo_keeps_them(void **state) {
    const char *game = create("/mines", LAYOUT);
    assert_member(act(game, "click", "row=0&col=1"), "paused_ms", "0");
    act(game, "mark", "row=0&col=0");
    for (int i = 0; i < 2; i++) {
        pass_time(10);
        act(game, "pause", "");
        pass_time(700);
        act(game, "resume", "");
    }
    const answer *reply = act(game, "undo", "");
    assert_member(reply, "paused_ms", "1400");
    assert_member(reply, "elapsed_ms", "20");
    assert_member(get(formatted("%s?version=4", game)), "paused_ms", "700");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(the_first_click_must_be_on_the_start),
        server_test(a_start_must_be_a_clear_cell_of_the_board),
        server_test(hints_and_the_solver_begin_at_the_start),
        server_test(a_list_is_one_version_and_one_undo),
        server_test(a_list_stops_when_the_game_is_over),
        server_test(a_list_with_no_effect_keeps_the_version),
        server_test(one_invalid_move_refuses_them_all),
        server_test(a_list_has_1_to_1000_moves),
        server_test(a_flag_on_the_start_does_not_free_the_first_click),
        server_test(a_repeated_list_is_played_once),
        server_test(a_list_does_what_its_moves_do_one_by_one),
        server_test(pauses_add_up_and_an_undo_keeps_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
