/* Creating minesweeper games: presets, sizes, layouts and seeds. */
#include <string.h>

#include "api/kinds/mines/kind.h"
#include "tests/support/client.h"

static void each_preset_has_its_size(void **state) {
    const char *const cases[][2] = {
        {"", "5x5 3"},
        {"{'preset':'beginner'}", "5x5 3"},
        {"{'preset':'Intermediate'}", "8x8 8"},
        {"{'preset':'advanced'}", "10x10 15"},
        {"{'preset':'classic-beginner'}", "9x9 10"},
        {"{'preset':'classic-intermediate'}", "16x16 40"},
        {"{'preset':'classic-expert'}", "16x30 99"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        const answer *game = post("/mines", cases[i][0]);
        assert_string_equal(formatted("%gx%g %g", number_at(game, "rows"), number_at(game, "cols"),
                                      number_at(game, "mines")),
                            cases[i][1]);
        assert_member(game, "first_click", "'opening'");
        assert_member(game, "status", "'ready'");
        assert_member(game, "seed", "null");
    }
}

static void a_bad_request_names_its_field(void **state) {
    const char *const cases[][3] = {
        {"{'preset':'hard'}", "preset", "classic-expert"},
        {"{'rows':3,'cols':3,'mines':9}", "mines", "at most 8"},
        {"{'rows':0,'cols':3,'mines':1}", "rows", "1000"},
        {"{'rows':3,'cols':1001,'mines':1}", "cols", "1000"},
        {"{'rows':3,'cols':3,'mines':-1}", "mines", "-1"},
        {"{'rows':3,'cols':3}", "mines", "missing"},
        {"{'mines':3}", "rows", "missing"},
        {"{'preset':'beginner','mines':3}", "mines", "cannot go with preset"},
        {"{'layout':['.'],'rows':1}", "layout", "cannot go with rows"},
        {"{'layout':['.'],'seed':1}", "seed", "exactly as given"},
        {"{'layout':['.'],'first_click':'safe'}", "first_click", "exactly as given"},
        {"{'layout':[]}", "layout", ""},
        {"{'layout':['']}", "layout", "1 to 1000"},
        {"{'layout':['..','.']}", "layout", "row 1 of the layout is 1 wide; make it 2, like row 0"},
        {"{'layout':['..','.x']}", "layout", "row 1, col 1"},
        {"{'rows':1,'cols':2,'mines':2,'first_click':'any'}", "mines", "at most 1"},
    };
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        assert_problem(post("/mines", cases[i][0]), 422, "invalid", cases[i][1], cases[i][2]);
    }
}

static void the_fullest_and_the_emptiest_board_are_won_at_once(void **state) {
    const char *full = create("/mines", "{'rows':3,'cols':3,'mines':8}");
    const answer *reply = act(full, "click", "{'row':1,'col':1}");
    assert_member(reply, "status", "'won'");
    assert_string_equal(rows_at(reply, "board"), "MMM/M8M/MMM");
    assert_member(reply, "stats.three_bv_per_second", "null");
    const char *empty = create("/mines", "{'rows':1,'cols':1,'mines':0}");
    assert_member(act(empty, "click", "{'row':0,'col':0}"), "status", "'won'");
}

/* Clicks the given cell and then every cell until the game ends, and draws where the mines were. */
static const char *layout_of_seed(const char *first_click, int first_cell) {
    const char *game = create(
        "/mines",
        formatted("{'rows':5,'cols':5,'mines':6,'seed':'pinned','first_click':'%s'}", first_click));
    const answer *reply =
        act(game, "click", formatted("{'row':%d,'col':%d}", first_cell / 5, first_cell % 5));
    for (int cell = 0; strcmp(string_at(reply, "status"), "playing") == 0; cell++) {
        reply = act(game, "click", formatted("{'row':%d,'col':%d}", cell / 5, cell % 5));
    }
    assert_member(reply, "seed", "'pinned'");
    const char *layout = "";
    for (const char *at = rows_at(reply, "board"); *at; at++) {
        layout = formatted("%s%c", layout, *at == '/' ? '/' : ".*"[*at == 'M' || *at == 'X']);
    }
    return layout;
}

/* Users keep seeds, so these boards must be the same in every release. */
static void a_seed_gives_its_promised_board(void **state) {
    assert_string_equal(layout_of_seed("opening", 12), "..*.*/...../....*/*..../.*.*.");
    assert_string_equal(layout_of_seed("safe", 3), "....*/..**./....*/..*../*....");
    assert_string_equal(layout_of_seed("any", 3), "...*./.**../....*/..*../*....");
    assert_string_equal(layout_of_seed("any", 24), "...*./.**../....*/..*../*....");
}

static void a_random_seed_is_told_at_the_end_and_gives_the_same_board(void **state) {
    const char *size = "'rows':9,'cols':9,'mines':72";
    const char *click = "{'row':4,'col':0}";
    const char *game = create("/mines", formatted("{%s}", size));
    const answer *first = act(game, "click", click);
    for (int col = 0; strcmp(string_at(first, "status"), "playing") == 0; col++) {
        first = act(game, "click", formatted("{'row':0,'col':%d}", col));
    }
    const char *again =
        create("/mines", formatted("{%s,'seed':'%s'}", size, string_at(first, "seed")));
    const answer *second = act(again, "click", click);
    for (int col = 0; strcmp(string_at(second, "status"), "playing") == 0; col++) {
        second = act(again, "click", formatted("{'row':0,'col':%d}", col));
    }
    assert_string_equal(rows_at(first, "board"), rows_at(second, "board"));
}

static void a_seed_stays_text_in_a_terminal(void **state) {
    const char *game = create("/mines", "{'rows':1,'cols':1,'mines':0,'seed':'a\\u001b[2Jb'}");
    assert_contains(act(game, "click?format=text", "{'row':0,'col':0}")->body, "seed: a?[2Jb\n");
}

/* Starts a game and makes a move, from payloads as a store would hand them back. */
static pz_status replay(pz_span creation, pz_span move) {
    void *game = NULL;
    pz_status status = mines_kind.start(NULL, &(change){.payload = {creation}}, &game);
    if (status == PZ_OK) {
        status = mines_kind.actions[0].apply(game, &(change){.payload = {move}});
        mines_kind.destroy(game);
    }
    return status;
}

static void damaged_payloads_are_refused(void **state) {
    /* 2x3 with one mine and the seed "s"; a click on (0,0) that lays the mine on (1,2). */
    const char creation[] = {2, 3, 1, 0, 0, 1, 's'};
    const char click[] = {4, 0, 0, 0x20};
    pz_span whole_creation = {creation, sizeof creation};
    pz_span whole_click = {click, sizeof click};
    assert_int_equal(replay(whole_creation, whole_click), PZ_OK);
    for (size_t i = 0; i < sizeof creation; i++) {
        char damaged[sizeof creation];
        memcpy(damaged, creation, sizeof creation);
        damaged[i] = 0x7F;
        assert_int_not_equal(replay((pz_span){creation, i}, whole_click), PZ_OK);
        bool only_the_seed_differs = creation[i] == 's';
        assert_int_equal(replay((pz_span){damaged, sizeof damaged}, whole_click) == PZ_OK,
                         only_the_seed_differs);
    }
    for (size_t i = 0; i < sizeof click; i++) {
        char damaged[sizeof click];
        memcpy(damaged, click, sizeof click);
        damaged[i] = 0x7F;
        assert_int_not_equal(replay(whole_creation, (pz_span){click, i}), PZ_OK);
        assert_int_not_equal(replay(whole_creation, (pz_span){damaged, sizeof damaged}), PZ_OK);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        server_test(each_preset_has_its_size),
        server_test(a_bad_request_names_its_field),
        server_test(the_fullest_and_the_emptiest_board_are_won_at_once),
        server_test(a_seed_gives_its_promised_board),
        server_test(a_random_seed_is_told_at_the_end_and_gives_the_same_board),
        server_test(a_seed_stays_text_in_a_terminal),
        cmocka_unit_test(damaged_payloads_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
