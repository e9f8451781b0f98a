/* No-guess boards, judged by an independent player and by the solver. */
#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "core/mines/no_guess/no_guess.h"
#include "core/mines/solver/solver.h"
#include "tests/support/logic_player.h"
#include "tests/support/testing.h"

enum { MOST_CELLS = 100 * 100 };

typedef struct {
    pz_mines_rules rules;
    int click;
    char layout[MOST_CELLS + 1];
} board;

static const pz_mines_rules expert = {16, 30, 99};

static int cells_of(const board *field) {
    return (int)pz_mines_cell_count(&field->rules);
}

static bool is_near(const board *field, int one, int other) {
    int cols = (int)field->rules.cols;
    return abs(one / cols - other / cols) <= 1 && abs(one % cols - other % cols) <= 1;
}

static int mines_near(const board *field, int cell) {
    int cols = (int)field->rules.cols;
    int mines = 0;
    for (int other = cell - cols - 1; other <= cell + cols + 1; other++) {
        mines += other >= 0 && other < cells_of(field) && field->layout[other] == '*' &&
                 is_near(field, cell, other);
    }
    return mines;
}

static bool keeps_promise(const board *field) {
    int room = 0;
    for (int cell = 0; cell < cells_of(field); cell++) {
        room += !is_near(field, cell, field->click);
    }
    bool opens =
        field->rules.first_click == PZ_MINES_FIRST_OPENING && room >= (int)field->rules.mines;
    return field->layout[field->click] != '*' && !(opens && mines_near(field, field->click));
}

static pz_status generate(board *field, uint8_t seed, pz_allocator *memory, pz_error *error) {
    pz_key key;
    pz_rng rng = pz_rng_from_number(seed);
    for (size_t i = 0; i < sizeof key.bytes; i++) {
        key.bytes[i] = (uint8_t)pz_rng_next(&rng);
    }
    pz_text bits = {.memory = memory};
    uint32_t click = (uint32_t)field->click;
    pz_status status = pz_minefield_no_guess(memory, &field->rules, &key, click / field->rules.cols,
                                             click % field->rules.cols, &bits, error);
    assert_int_equal(bits.size, status == PZ_OK ? pz_minefield_size(&field->rules) : 0);
    for (int cell = 0; status == PZ_OK && cell < cells_of(field); cell++) {
        field->layout[cell] = pz_minefield_has(pz_text_span(&bits), (size_t)cell) ? '*' : '.';
    }
    pz_text_free(&bits);
    return status;
}

static bool is_won_by_logic(const board *field) {
    return logic_player_wins(field->layout, (int)field->rules.rows, (int)field->rules.cols,
                             field->click);
}

static char symbol_at(const board *field, int cell) {
    assert_int_equal(field->layout[cell], '.');
    return "B12345678"[mines_near(field, cell)];
}

static void assert_solver_never_guesses(const board *field) {
    char symbols[MOST_CELLS];
    memset(symbols, PZ_MINES_HIDDEN, sizeof symbols);
    symbols[field->click] = symbol_at(field, field->click);
    pz_mines_solver *solver = NULL;
    assert_int_equal(pz_mines_solver_create(NULL, &(pz_mines_view){field->rules, symbols}, &solver),
                     0);
    for (int left = cells_of(field) - (int)field->rules.mines - 1; left > 0; left--) {
        pz_mines_choice choice;
        assert_int_equal(pz_mines_solver_choose(solver, &choice, NULL), PZ_OK);
        assert_true(choice.mine_probability == 0);
        int cell = (int)(choice.cell.row * field->rules.cols + choice.cell.col);
        assert_int_equal(symbols[cell], PZ_MINES_HIDDEN);
        symbols[cell] = symbol_at(field, cell);
        pz_mines_solver_learn(solver, choice.cell, symbols[cell]);
    }
    pz_mines_solver_destroy(solver);
}

static uint32_t count_mines(const board *field) {
    uint32_t mines = 0;
    for (int cell = 0; cell < cells_of(field); cell++) {
        mines += field->layout[cell] == '*';
    }
    return mines;
}

static void assert_sound(const board *field) {
    assert_int_equal(count_mines(field), field->rules.mines);
    assert_true(keeps_promise(field));
    assert_true(is_won_by_logic(field));
    assert_solver_never_guesses(field);
}

static void check(pz_mines_rules rules, int click, uint8_t seed) {
    board field = {rules, click};
    if (generate(&field, seed, NULL, NULL) != PZ_OK) {
        fail_msg("no %ux%u with %u from cell %d", rules.rows, rules.cols, rules.mines, click);
    }
    assert_sound(&field);
}

static void the_independent_player_does_not_guess(void **state) {
    assert_true(logic_player_wins("...*"
                                  "...*",
                                  2, 4, 0));
    assert_false(logic_player_wins("...*"
                                   "....",
                                   2, 4, 0));
}

static void a_dense_board_is_made_from_every_first_click(void **state) {
    for (int click = 0; click < 81; click++) {
        check((pz_mines_rules){9, 9, 30, PZ_MINES_FIRST_OPENING}, click, (uint8_t)click);
        check((pz_mines_rules){9, 9, 30, PZ_MINES_FIRST_SAFE}, click, (uint8_t)(click + 81));
    }
}

static void boards_of_every_shape_are_won_by_logic(void **state) {
    static const pz_mines_rules shapes[] = {
        {16, 30, 99}, {16, 30, 170}, {16, 30, 240},  {16, 30, 400},    {16, 30, 479}, {16, 30, 0},
        {16, 30, 1},  {9, 9, 70},    {1, 1, 0},      {1, 200, 40},     {200, 1, 150}, {2, 100, 40},
        {3, 100, 60}, {5, 5, 12},    {50, 50, 2000}, {100, 100, 2000},
    };
    for (size_t i = 0; i < PZ_COUNT(shapes); i++) {
        int rows = (int)shapes[i].rows;
        int cols = (int)shapes[i].cols;
        const int clicks[] = {0, rows * cols - 1, cols / 2, rows / 2 * cols + cols / 2};
        for (size_t j = 0; j < PZ_COUNT(clicks); j++) {
            check(shapes[i], clicks[j], (uint8_t)j);
        }
    }
}

static bool exists(board *field) {
    for (unsigned mask = 0; mask < 1U << cells_of(field); mask++) {
        for (int cell = 0; cell < cells_of(field); cell++) {
            field->layout[cell] = mask >> cell & 1 ? '*' : '.';
        }
        if (count_mines(field) == field->rules.mines && keeps_promise(field) &&
            is_won_by_logic(field)) {
            return true;
        }
    }
    return false;
}

static void check_every_click(pz_mines_rules rules) {
    board field = {rules};
    for (; field.click < (cells_of(&field) + 1) / 2; field.click++) { /* the rest mirror these */
        if (exists(&field)) {
            check(rules, field.click, 0);
        }
    }
}

static void a_tiny_board_is_found_whenever_one_exists(void **state) {
    static const uint32_t sizes[][2] = {{1, 2}, {1, 3}, {1, 7}, {2, 2},
                                        {2, 3}, {2, 5}, {3, 3}, {3, 4}};
    for (size_t i = 0; i < PZ_COUNT(sizes); i++) {
        pz_mines_rules rules = {sizes[i][0], sizes[i][1]};
        for (; rules.mines < pz_mines_cell_count(&rules); rules.mines++) {
            rules.first_click = PZ_MINES_FIRST_OPENING;
            check_every_click(rules);
            rules.first_click = PZ_MINES_FIRST_SAFE;
            check_every_click(rules);
        }
    }
}

static void where_none_exists_the_error_gives_the_cure(void **state) {
    board field = {{2, 5, 1}};
    pz_error error;
    assert_false(exists(&field));
    assert_int_equal(generate(&field, 0, NULL, &error), PZ_NOT_GENERATED);
    assert_contains(error.message, "row 0, col 0; click another cell");
}

static void the_board_follows_from_the_key_and_the_click(void **state) {
    board first = {expert, 100};
    board second = first;
    assert_int_equal(generate(&first, 1, NULL, NULL), PZ_OK);
    assert_int_equal(generate(&second, 2, NULL, NULL), PZ_OK);
    assert_string_not_equal(first.layout, second.layout);
    assert_int_equal(generate(&second, 1, NULL, NULL), PZ_OK);
    assert_string_equal(first.layout, second.layout);
}

static void repairs_do_not_sweep_mines_away_from_the_click(void **state) {
    enum { BOARDS = 100, MINES = 170 };
    int far = 0;
    for (int seed = 0; seed < BOARDS; seed++) {
        board field = {{16, 30, MINES}};
        assert_int_equal(generate(&field, (uint8_t)seed, NULL, NULL), PZ_OK);
        for (int cell = 0; cell < cells_of(&field); cell++) {
            far += cell % 30 >= 20 && field.layout[cell] == '*';
        }
    }
    assert_in_range(far / BOARDS, MINES / 3 - 4, MINES / 3 + 4);
}

static void any_allocation_may_fail(void **state) {
    for (size_t call = 1;; call++) {
        test_memory memory = test_memory_failing_at(call);
        board field = {{9, 9, 30}};
        pz_status status = generate(&field, 3, &memory.allocator, NULL);
        assert_int_equal(memory.live, 0);
        assert_int_equal(status, memory.calls < call ? PZ_OK : PZ_NO_MEMORY);
        if (status == PZ_OK) {
            return;
        }
    }
}

static void read_board(const cJSON *item, board *field) {
    const cJSON *click = cJSON_GetObjectItem(item, "first_click");
    const cJSON *row = NULL;
    cJSON_ArrayForEach(row, cJSON_GetObjectItem(item, "layout")) {
        field->rules.cols = (uint32_t)strlen(row->valuestring);
        memcpy(field->layout + cells_of(field), row->valuestring, field->rules.cols);
        field->rules.rows++;
    }
    field->rules.mines = count_mines(field);
    field->click = cJSON_GetObjectItem(click, "row")->valueint * (int)field->rules.cols +
                   cJSON_GetObjectItem(click, "col")->valueint;
}

static void the_solver_wins_the_boards_of_another_generator_without_a_guess(void **state) {
    pz_span file = test_data("mines/no-guess-boards.json");
    cJSON *boards = cJSON_ParseWithLength(file.data, file.size);
    assert_int_equal(cJSON_GetArraySize(boards), 100);
    const cJSON *item = NULL;
    cJSON_ArrayForEach(item, boards) {
        board field = {0};
        read_board(item, &field);
        assert_solver_never_guesses(&field);
    }
    cJSON_Delete(boards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_independent_player_does_not_guess),
        cmocka_unit_test(a_dense_board_is_made_from_every_first_click),
        cmocka_unit_test(boards_of_every_shape_are_won_by_logic),
        cmocka_unit_test(a_tiny_board_is_found_whenever_one_exists),
        cmocka_unit_test(where_none_exists_the_error_gives_the_cure),
        cmocka_unit_test(the_board_follows_from_the_key_and_the_click),
        cmocka_unit_test(repairs_do_not_sweep_mines_away_from_the_click),
        cmocka_unit_test(any_allocation_may_fail),
        cmocka_unit_test(the_solver_wins_the_boards_of_another_generator_without_a_guess),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
