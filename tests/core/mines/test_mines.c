/* The rules of minesweeper. Boards are drawn on one line, with / between rows. */
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "core/mines/drawing/draw.h"
#include "core/mines/minefield.h"
#include "tests/support/testing.h"

enum { MAX_SIDE = 30, MAX_DRAWING = MAX_SIDE * (MAX_SIDE + 1) };

static pz_status make_game(pz_allocator *memory, const char *layout, pz_mines **game) {
    pz_span rows[MAX_SIDE];
    size_t count = 0;
    for (pz_span rest = pz_span_of(layout); rest.size;) {
        rows[count++] = pz_span_cut(&rest, '/');
    }
    pz_mines_rules rules;
    pz_text minefield = {0};
    assert_int_equal(pz_minefield_read(rows, count, &rules, &minefield, NULL), PZ_OK);
    pz_status status = pz_mines_create(memory, &rules, (pz_span){0}, game);
    if (status == PZ_OK) {
        assert_int_equal(pz_mines_lay(*game, pz_text_span(&minefield)), PZ_OK);
    }
    pz_text_free(&minefield);
    return status;
}

static pz_mines *game_of(const char *layout) {
    pz_mines *game = NULL;
    assert_int_equal(make_game(NULL, layout, &game), PZ_OK);
    return game;
}

static void draw_board(const pz_mines *game, char *drawing) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    for (uint32_t row = 0; row < rules->rows; row++) {
        pz_mines_show_row(game, row, drawing);
        drawing += rules->cols;
        *drawing++ = row + 1 < rules->rows ? '/' : '\0';
    }
}

static void assert_game(const pz_mines *game, const char *board, pz_mines_status status) {
    char drawing[MAX_DRAWING];
    draw_board(game, drawing);
    assert_string_equal(drawing, board);
    assert_int_equal(pz_mines_summarize(game)->status, status);
}

/* Returns the number of cells that changed. */
static size_t play(pz_mines *game, pz_mines_verb verb, int row, int col) {
    pz_mines_changes changes = {0};
    assert_int_equal(pz_mines_play(game, (pz_mines_move){verb, row, col}, 0, &changes), PZ_OK);
    size_t count = changes.count;
    pz_mines_changes_free(&changes);
    return count;
}

static void a_question_mark_does_not_stop_the_ripple_but_a_flag_does(void **state) {
    pz_mines *game = game_of(".....*");
    play(game, PZ_MINES_PUT_QUESTION, 0, 1);
    play(game, PZ_MINES_PUT_FLAG, 0, 3);
    play(game, PZ_MINES_CLICK, 0, 0);
    assert_game(game, "BBBFEE", PZ_MINES_PLAYING);
    pz_mines_destroy(game);
}

static void a_chord_needs_exactly_its_number_of_flags(void **state) {
    pz_mines *game = game_of("*../.../...");
    assert_int_equal(play(game, PZ_MINES_CHORD, 1, 1), 0);
    play(game, PZ_MINES_CLICK, 1, 1);
    assert_int_equal(play(game, PZ_MINES_CHORD, 1, 1), 0);
    play(game, PZ_MINES_PUT_FLAG, 0, 0);
    play(game, PZ_MINES_PUT_FLAG, 0, 1);
    assert_int_equal(play(game, PZ_MINES_CHORD, 1, 1), 0);
    play(game, PZ_MINES_PUT_QUESTION, 0, 1);
    play(game, PZ_MINES_CHORD, 1, 1);
    assert_game(game, "F1B/11B/BBB", PZ_MINES_WON);
    pz_mines_destroy(game);
}

static void a_loss_shows_every_mine_and_wrong_flag(void **state) {
    pz_mines *game = game_of("****/....");
    play(game, PZ_MINES_PUT_FLAG, 0, 1);
    play(game, PZ_MINES_PUT_QUESTION, 0, 2);
    play(game, PZ_MINES_PUT_FLAG, 1, 0);
    play(game, PZ_MINES_PUT_QUESTION, 1, 1);
    play(game, PZ_MINES_CLICK, 0, 0);
    assert_game(game, "XFMM/W?EE", PZ_MINES_LOST);
    pz_mines_destroy(game);
}

/* The oracle works on drawings, where the / between rows serves as a border. */
static int count_around(const char *drawing, int width, int at, char wanted) {
    int size = (int)strlen(drawing);
    int count = 0;
    for (int i = 0; i < 9; i++) {
        int other = at + (i / 3 - 1) * width + i % 3 - 1;
        count += other >= 0 && other < size && drawing[other] == wanted;
    }
    return count;
}

/* Sweeps the board until no closed cell touches a blank that this click opened, shown as b. */
static void click_by_brute_force(const char *layout, int width, int clicked, char *board) {
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = 0; board[at]; at++) {
            bool reached = at == clicked || count_around(board, width, at, 'b');
            if (reached && (board[at] == 'E' || board[at] == '?')) {
                board[at] = "b12345678"[count_around(layout, width, at, '*')];
                changed = true;
            }
        }
    }
    for (char *blank = strchr(board, 'b'); blank; blank = strchr(blank, 'b')) {
        *blank = 'B';
    }
}

/* Each change is new, and all but the first touch a blank that came before. */
static void assert_changes_lead_to(const pz_mines_changes *changes, int width, char *board,
                                   const char *expected) {
    for (size_t i = 0; i < changes->count; i++) {
        int at = changes->items[i].row * width + changes->items[i].col;
        assert_true(board[at] == 'E' || board[at] == '?');
        assert_true(i == 0 || count_around(board, width, at, 'B'));
        board[at] = changes->items[i].symbol;
    }
    assert_string_equal(board, expected);
}

static void check_click(pz_mines *game, const char *layout, int width, int at) {
    char before[MAX_DRAWING];
    char expected[MAX_DRAWING];
    draw_board(game, before);
    draw_board(game, expected);
    click_by_brute_force(layout, width, at, expected);
    pz_mines_changes changes = {0};
    pz_mines_move click = {PZ_MINES_CLICK, at / width, at % width};
    assert_int_equal(pz_mines_play(game, click, 0, &changes), PZ_OK);
    bool won = true;
    for (int i = 0; layout[i]; i++) {
        won &= layout[i] != '.' || !strchr("EF?", expected[i]);
    }
    for (int i = 0; won && layout[i]; i++) {
        expected[i] = (char)(layout[i] == '*' && expected[i] != 'F' ? 'M' : expected[i]);
    }
    assert_int_equal(pz_mines_is_over(game), won);
    if (won) {
        assert_game(game, expected, PZ_MINES_WON);
    } else {
        assert_game(game, expected, pz_mines_summarize(game)->status);
        assert_changes_lead_to(&changes, width, before, expected);
    }
    pz_mines_changes_free(&changes);
}

static void the_ripple_agrees_with_brute_force(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (int round = 0; round < 1000; round++) {
        int width = 2 + (int)pz_rng_below(&rng, 12);
        int size = width * (1 + (int)pz_rng_below(&rng, 10)) - 1;
        uint32_t density = pz_rng_below(&rng, 25);
        char layout[MAX_DRAWING] = ".";
        for (int at = 1; at < size; at++) {
            if (at % width == width - 1) {
                layout[at] = '/';
            } else {
                layout[at] = pz_rng_below(&rng, 99) < density ? '*' : '.';
            }
        }
        pz_mines *game = game_of(layout);
        for (int turn = 0; turn < 30 && !pz_mines_is_over(game); turn++) {
            int at = (int)pz_rng_below(&rng, (uint32_t)size);
            if (layout[at] == '.' && turn > 8 && turn % 3) {
                check_click(game, layout, width, at);
            } else if (layout[at] != '/') {
                play(game, PZ_MINES_CYCLE_MARK, at / width, at % width);
            }
        }
        pz_mines_destroy(game);
    }
}

static void stats_count_what_was_solved(void **state) {
    pz_mines *game = game_of("..*.*../..*.*../..***../..*.*..");
    play(game, PZ_MINES_CLICK, 0, 0);
    play(game, PZ_MINES_CLICK, 0, 3);
    play(game, PZ_MINES_CLICK, 0, 2);
    pz_mines_stats expected = {.three_bv = 5, .three_bv_solved = 2, .openings = 2, .islands = 2};
    assert_memory_equal(&pz_mines_summarize(game)->stats, &expected, sizeof expected);
    pz_mines_destroy(game);
}

static void three_bv_agrees_with_recorded_games(void **state) {
    pz_span file = test_data("mines/rawvf/3bv.json");
    cJSON *records = cJSON_ParseWithLength(file.data, file.size);
    assert_true(cJSON_GetArraySize(records) > 0);
    for (const cJSON *record = records->child; record; record = record->next) {
        const cJSON *rows = cJSON_GetObjectItem(record, "layout");
        const char *layout = "";
        for (const cJSON *row = rows->child; row; row = row->next) {
            layout = formatted("%s%s/", layout, row->valuestring);
        }
        pz_mines *game = game_of(layout);
        int width = (int)strcspn(layout, "/") + 1;
        int mine = (int)strcspn(layout, "*");
        play(game, PZ_MINES_CLICK, mine / width, mine % width);
        assert_int_equal(pz_mines_summarize(game)->stats.three_bv,
                         cJSON_GetObjectItem(record, "3bv")->valueint);
        pz_mines_destroy(game);
    }
    cJSON_Delete(records);
}

static void running_out_of_memory_is_reported_and_leaks_nothing(void **state) {
    pz_status status = PZ_NO_MEMORY;
    for (size_t call = 1; status != PZ_OK; call++) {
        test_memory memory = test_memory_failing_at(call);
        pz_mines_changes changes = {.memory = &memory.allocator};
        pz_mines *game = NULL;
        status = make_game(&memory.allocator, "........*", &game);
        if (status == PZ_OK) {
            status = pz_mines_play(game, (pz_mines_move){PZ_MINES_CLICK, 0, 0}, 0, &changes);
        }
        assert_int_equal(status, memory.calls >= call ? PZ_NO_MEMORY : PZ_OK);
        pz_mines_changes_free(&changes);
        pz_mines_destroy(game);
        assert_int_equal(memory.live, 0);
    }
}

typedef struct {
    pz_allocator allocator;
    size_t bytes;
} adding_allocator;

static void *resize_and_add(pz_allocator *self, void *block, size_t size) {
    ((adding_allocator *)self)->bytes += size;
    if (size == 0) {
        free(block);
        return NULL;
    }
    return realloc(block, size);
}

static void an_expert_game_takes_under_400_bytes(void **state) {
    adding_allocator memory = {{resize_and_add}};
    pz_span seed = pz_span_of("0123456789abcdef0123456789abcdef");
    pz_mines *game = NULL;
    assert_int_equal(pz_mines_create(&memory.allocator, &(pz_mines_rules){16, 30, 99}, seed, &game),
                     PZ_OK);
    assert_in_range(memory.bytes, 16 * 30 / 2, 399);
    pz_mines_destroy(game);
}

static void mines_are_laid_once_and_must_fit_the_rules(void **state) {
    pz_mines *game = NULL;
    assert_int_equal(pz_mines_create(NULL, &(pz_mines_rules){2, 2, 1}, (pz_span){0}, &game), PZ_OK);
    pz_mines_move click = {PZ_MINES_CLICK, 0, 0};
    assert_int_equal(pz_mines_play(game, click, 0, &(pz_mines_changes){0}), PZ_INVALID);
    assert_int_equal(pz_mines_lay(game, pz_span_of("")), PZ_INVALID);
    assert_int_equal(pz_mines_lay(game, pz_span_of("\x03")), PZ_INVALID);
    assert_int_equal(pz_mines_lay(game, pz_span_of("\x10")), PZ_INVALID);
    assert_int_equal(pz_mines_lay(game, pz_span_of("\x08")), PZ_OK);
    assert_int_equal(pz_mines_lay(game, pz_span_of("\x01")), PZ_INVALID);
    pz_mines_destroy(game);
}

static void no_guess_needs_a_safe_first_click(void **state) {
    pz_mines_rules rules = {9, 9, 10, PZ_MINES_FIRST_ANY, .no_guess = true};
    assert_int_equal(pz_mines_check_rules(&rules, NULL), PZ_INVALID);
    rules.first_click = PZ_MINES_FIRST_SAFE;
    assert_int_equal(pz_mines_check_rules(&rules, NULL), PZ_OK);
}

static void text_has_coordinates_a_legend_and_the_status(void **state) {
    pz_mines *game = game_of("..*........*/............");
    play(game, PZ_MINES_CLICK, 0, 0);
    play(game, PZ_MINES_PUT_FLAG, 0, 11);
    pz_text text = {0};
    pz_mines_draw_text(game, &text);
    assert_string_equal(text.data, "                        1 1\n"
                                   "    0 1 2 3 4 5 6 7 8 9 0 1\n"
                                   "  +-------------------------+\n"
                                   "0 | . 1 # # # # # # # # # F |\n"
                                   "1 | . 1 # # # # # # # # # # |\n"
                                   "  +-------------------------+\n"
                                   "# hidden  . clear  F flag  ? unsure\n"
                                   "playing: 1 of 2 mines left, 2 clicks, 0.0 s\n");
    pz_text_free(&text);
    pz_mines_destroy(game);
}

/* Blocks are 4 by 4 cells here. The first has a lone mine, and the last is behind a wall of them.
 */
static void a_block_of_an_overview_looks_as_most_of_its_cells_do(void **state) {
    enum { ROWS = 12, COLS = 1000 };
    static char layout[ROWS * (COLS + 1) + 1];
    memset(layout, '.', sizeof layout - 1);
    for (size_t row = 0; row < ROWS; row++) {
        char *cells = &layout[row * (COLS + 1)];
        cells[1] = row == 1 ? '*' : '.';
        cells[COLS - 3] = '*';
        cells[COLS] = '/';
    }
    pz_mines *game = game_of(layout);
    play(game, PZ_MINES_CLICK, 6, 500);
    pz_text picture = {0};
    pz_mines_draw_svg(game, &picture);
    assert_contains(picture.data, "<path stroke=\"#f8fafc\" d=\"M0 2h996\""); /* open */
    assert_contains(picture.data, "<path stroke=\"#b6c2d2\" d=\"M996 2h4\""); /* hidden */
    pz_text_free(&picture);
    pz_mines_destroy(game);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_question_mark_does_not_stop_the_ripple_but_a_flag_does),
        cmocka_unit_test(a_chord_needs_exactly_its_number_of_flags),
        cmocka_unit_test(a_loss_shows_every_mine_and_wrong_flag),
        cmocka_unit_test(the_ripple_agrees_with_brute_force),
        cmocka_unit_test(stats_count_what_was_solved),
        cmocka_unit_test(three_bv_agrees_with_recorded_games),
        cmocka_unit_test(running_out_of_memory_is_reported_and_leaks_nothing),
        cmocka_unit_test(an_expert_game_takes_under_400_bytes),
        cmocka_unit_test(mines_are_laid_once_and_must_fit_the_rules),
        cmocka_unit_test(no_guess_needs_a_safe_first_click),
        cmocka_unit_test(text_has_coordinates_a_legend_and_the_status),
        cmocka_unit_test(a_block_of_an_overview_looks_as_most_of_its_cells_do),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
