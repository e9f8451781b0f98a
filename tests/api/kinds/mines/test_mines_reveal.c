/* POST /mines/reveal. */
#include "tests/support/client.h"

/* Turns "EM/EE" into [['E','M'],['E','E']]. */
static const char *as_arrays(const char *drawing) {
    const char *json = "[[";
    for (const char *at = drawing; *at; at++) {
        const char *comma = at[1] && at[1] != '/' ? "," : "";
        json = *at == '/' ? formatted("%s],[", json) : formatted("%s'%c'%s", json, *at, comma);
    }
    return formatted("%s]]", json);
}

static const answer *reveal(const char *board, int row, int col) {
    return post("/mines/reveal", formatted("{'board':%s,'click':[%d,%d]}", board, row, col));
}

static void assert_reveals(const char *before, int row, int col, const char *after) {
    assert_member(reveal(as_arrays(before), row, col), "board", as_arrays(after));
}

static void a_blank_reveals_its_neighbours(void **state) {
    assert_reveals("EEEEE/EEMEE/EEEEE/EEEEE", 3, 0, "B1E1B/B1M1B/B111B/BBBBB");
}

static void a_mine_is_hit(void **state) {
    assert_reveals("B1E1B/B1M1B/B111B/BBBBB", 1, 2, "B1E1B/B1X1B/B111B/BBBBB");
}

static void a_mine_already_hit_still_counts(void **state) {
    assert_reveals("XEM/EEE", 0, 1, "X2M/EEE");
}

static void open_cells_stay_and_stop_the_ripple(void **state) {
    assert_reveals("EBE", 0, 1, "EBE");
    assert_reveals("EBE", 0, 0, "BBE");
    assert_reveals("E8X", 0, 2, "E8X");
}

static void a_bad_board_is_refused_with_its_place(void **state) {
    const char *const cases[][2] = {
        {"[]", ""},
        {"[[]]", "1 to 1000"},
        {"['EE']", "row 0 of board must be an array"},
        {"[['E'],{'a':'E'}]", "row 1 of board must be an array"},
        {"[['E','E'],['E']]", "row 1 of board is 1 wide; make it 2, like row 0"},
        {"[['E','F']]", "row 0, col 1"},
        {"[['EE']]", "row 0, col 0"},
        {"[['']]", "row 0, col 0"},
        {"[['E'],[1]]", "row 1, col 0"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(reveal(cases[i][0], 0, 0), 422, "invalid", "board", cases[i][1]);
    }
}

static void a_click_off_the_board_is_refused(void **state) {
    assert_problem(reveal("[['E','E']]", 0, 2), 422, "invalid", "click", "cols 0 to 1");
    assert_problem(reveal("[['E','E']]", -1, 0), 422, "invalid", "click", "row is -1");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(a_blank_reveals_its_neighbours),
        server_test(a_mine_is_hit),
        server_test(a_mine_already_hit_still_counts),
        server_test(open_cells_stay_and_stop_the_ripple),
        server_test(a_bad_board_is_refused_with_its_place),
        server_test(a_click_off_the_board_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
