/* Each cell's chance of a mine, and the best guess, against brute force and published values. */
#include <cJSON.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/rng.h"
#include "core/mines/solver/guessing/best_guess.h"
#include "core/mines/solver/guessing/endgame.h"
#include "tests/support/testing.h"

enum { MOST_CELLS = 36, MOST_HIDDEN = 14, MOST_LAYOUTS = 1 << MOST_HIDDEN };

static pz_analysis analysis;
static pz_error error;

static pz_status count(const pz_mines_view *view, bool deduces) {
    pz_analysis_free(&analysis);
    assert_int_equal(pz_analysis_init(&analysis, NULL, view), PZ_OK);
    for (uint32_t cell = 0; cell < analysis.known.size; cell++) {
        analysis.chances[cell] = -1;
    }
    uint32_t safe = 0;
    pz_status status = PZ_OK;
    do {
        status = deduces ? pz_analysis_deduce(&analysis, &error) : PZ_OK;
    } while (status == PZ_OK && pz_position_take_safe(&analysis.known, &safe));
    return status == PZ_OK ? pz_analysis_count(&analysis, &error) : status;
}

/* Rows are parted by slashes. */
static pz_status count_drawn(const char *drawing, uint32_t mines) {
    char symbols[256];
    size_t size = 0;
    for (const char *at = drawing; *at; at++) {
        symbols[size] = *at;
        size += *at != '/';
    }
    uint32_t cols = (uint32_t)strcspn(drawing, "/");
    return count(&(pz_mines_view){{(uint32_t)size / cols, cols, mines}, symbols}, false);
}

static double chance_at(size_t index) {
    const pz_position *known = &analysis.known;
    uint32_t cell =
        pz_position_cell(known, (uint32_t)index / known->cols, (uint32_t)index % known->cols);
    return pz_position_is(known, cell, PZ_IS_UNKNOWN) ? analysis.chances[cell]
                                                      : pz_position_is(known, cell, PZ_IS_MINE);
}

static void assert_near(double found, double right, double error_allowed) {
    bool is_certain = right == 0 || right == 1 || found == 0 || found == 1;
    if (is_certain ? found != right : !(fabs(found - right) <= error_allowed)) {
        fail_msg("%.17g is not %.17g", found, right);
    }
}

/* The oracle: a small board, and every layout that fits it, as a bit a cell. */
typedef struct {
    pz_mines_view view;
    char symbols[MOST_CELLS];
    uint64_t around[MOST_CELLS];
    uint64_t hidden;
    uint64_t layouts[MOST_LAYOUTS];
    size_t layout_count;
} small_board;

static small_board board;

static int number_at(uint64_t mines, size_t cell) {
    return __builtin_popcountll(mines & board.around[cell]);
}

static void list_layouts(void) {
    size_t cells = pz_mines_cell_count(&board.view.rules);
    board.layout_count = 0;
    uint64_t mines = 0;
    do {
        bool fits = __builtin_popcountll(mines) == (int)board.view.rules.mines;
        for (size_t i = 0; fits && i < cells; i++) {
            fits = board.hidden >> i & 1 || number_at(mines, i) == pz_view_number(board.symbols[i]);
        }
        board.layouts[board.layout_count] = mines;
        board.layout_count += fits;
        mines = (mines - board.hidden) & board.hidden;
    } while (mines);
}

/* If it `lies`, a number or the count may be wrong. */
static void draw_board(pz_rng *rng, uint32_t most_hidden, bool lies) {
    int rows = 1 + (int)pz_rng_below(rng, 6);
    int cols = 2 + (int)pz_rng_below(rng, 5);
    uint32_t cells = (uint32_t)(rows * cols);
    uint64_t mines = 0;
    board.hidden = 0;
    for (uint32_t i = 0; i < most_hidden; i++) {
        uint64_t bit = UINT64_C(1) << pz_rng_below(rng, cells);
        board.hidden |= bit;
        mines |= pz_rng_below(rng, 3) == 0 ? bit : 0;
    }
    for (int i = 0; i < (int)cells; i++) {
        board.around[i] = 0;
        for (int j = 0; j < (int)cells; j++) {
            bool touch = i != j && abs(i / cols - j / cols) < 2 && abs(i % cols - j % cols) < 2;
            board.around[i] |= (uint64_t)touch << j;
        }
        int number = number_at(mines, (size_t)i) + (lies && pz_rng_below(rng, cells) == 0);
        board.symbols[i] = "B123456788E"[board.hidden >> i & 1 ? 10 : number];
    }
    uint32_t total = (uint32_t)__builtin_popcountll(mines) + (lies ? pz_rng_below(rng, 3) : 0);
    board.view = (pz_mines_view){{(uint32_t)rows, (uint32_t)cols, total}, board.symbols};
    list_layouts();
}

static void chances_are_those_of_brute_force(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    int impossible = 0;
    for (int round = 0; round < 6000; round++) {
        draw_board(&rng, MOST_HIDDEN, round % 3 == 0);
        impossible += board.layout_count == 0;
        assert_int_equal(count(&board.view, round % 2),
                         board.layout_count ? PZ_OK : PZ_CONTRADICTION);
        for (size_t i = 0; board.layout_count && i < pz_mines_cell_count(&board.view.rules); i++) {
            double with_mine = 0;
            for (size_t each = 0; each < board.layout_count; each++) {
                with_mine += (double)(board.layouts[each] >> i & 1);
            }
            assert_near(chance_at(i), with_mine / (double)board.layout_count, 1e-12);
            assert_true(fabs(exp(analysis.count.log_total) - (double)board.layout_count) < 1e-8);
        }
    }
    assert_in_range(impossible, 500, 2000);
}

static int most_wins(const uint64_t *layouts, size_t count, uint64_t hidden);

static int wins_after(const uint64_t *layouts, size_t count, uint64_t hidden, size_t cell) {
    int wins = 0;
    for (int number = 0; number <= 8; number++) {
        uint64_t part[64];
        size_t size = 0;
        for (size_t i = 0; i < count; i++) {
            part[size] = layouts[i];
            size += !(layouts[i] >> cell & 1) && number_at(layouts[i], cell) == number;
        }
        wins += most_wins(part, size, hidden & ~(UINT64_C(1) << cell));
    }
    return wins;
}

/* Tries every cell in every position, with no shortcut. */
static int most_wins(const uint64_t *layouts, size_t count, uint64_t hidden) {
    int best = count > 0;
    for (size_t cell = 0; count > 1 && cell < MOST_CELLS; cell++) {
        int wins = hidden >> cell & 1 ? wins_after(layouts, count, hidden, cell) : 0;
        best = wins > best ? wins : best;
    }
    return best;
}

static void an_endgame_is_played_as_well_as_by_trying_everything(void **state) {
    pz_rng rng = pz_rng_from_number(2);
    for (int played = 0; played < 300;) {
        draw_board(&rng, 9, false);
        uint32_t safe = 0;
        if (board.layout_count < 3 || board.layout_count > 63 ||
            count(&board.view, false) != PZ_OK || pz_position_take_safe(&analysis.known, &safe)) {
            continue;
        }
        pz_guess guess;
        assert_int_equal(pz_guess_best(&analysis, PZ_EFFORT_PLAY, &guess), PZ_OK);
        assert_int_equal(guess.reason, PZ_GUESS_ENDGAME);
        int best = most_wins(board.layouts, board.layout_count, board.hidden);
        assert_int_equal(lround(guess.chance_to_win * (double)board.layout_count), best);
        pz_mines_cell place = pz_position_place(&analysis.known, guess.cell);
        assert_int_equal(wins_after(board.layouts, board.layout_count, board.hidden,
                                    place.row * board.view.rules.cols + place.col),
                         best);
        played++;
    }
}

static pz_mines_cell guess_for(const char *drawing, uint32_t mines, pz_guess_reason reason) {
    assert_int_equal(count_drawn(drawing, mines), PZ_OK);
    pz_guess guess;
    assert_int_equal(pz_guess_best(&analysis, PZ_EFFORT_PLAY, &guess), PZ_OK);
    assert_int_equal(guess.reason, reason);
    return pz_position_place(&analysis.known, guess.cell);
}

static void a_fifty_fifty_that_nothing_can_settle_comes_before_safer_cells(void **state) {
    pz_mines_cell pair = guess_for("E1B1EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE/"
                                   "E1B1EEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEEE",
                                   9, PZ_GUESS_FORCED);
    assert_int_equal(pair.col, 0);
}

static void a_first_guess_goes_to_a_corner(void **state) {
    pz_mines_cell cell = guess_for("1EEEEEEEE/EEEEEEEEE/EEEEEEEEE/EEEEEEEEE/EEEEEEEEE/EEEEEEEEE/"
                                   "EEEEEEEEE/EEEEEEEEE/EEEEEEEEE",
                                   14, PZ_GUESS_PROMISING);
    assert_true(cell.row % 8 == 0 && cell.col % 8 == 0);
}

static void an_impossible_board_names_a_cell_or_the_count(void **state) {
    assert_int_equal(count_drawn("EEEEE3E", 3), PZ_CONTRADICTION);
    assert_contains(error.message, "row 0, col 5");
    assert_int_equal(count_drawn("E1EE", 3), PZ_CONTRADICTION);
    assert_contains(error.message, "exactly 3 mines");
}

static void expert_chances_are_the_published_ones(void **state) {
    pz_span file = test_data("mines/expert-probabilities.json");
    cJSON *positions = cJSON_ParseWithLength(file.data, file.size);
    assert_int_equal(cJSON_GetArraySize(positions), 40);
    for (const cJSON *each = positions->child; each; each = each->next) {
        const char *symbols = "";
        for (const cJSON *row = cJSON_GetObjectItem(each, "board")->child; row; row = row->next) {
            symbols = formatted("%s%s", symbols, row->valuestring);
        }
        assert_int_equal(count(&(pz_mines_view){{16, 30, 99}, symbols}, false), PZ_OK);
        assert_true(analysis.count.is_exact);
        size_t index = 0;
        for (const cJSON *row = cJSON_GetObjectItem(each, "probabilities")->child; row;
             row = row->next) {
            for (const cJSON *cell = row->child; cell; cell = cell->next) {
                assert_near(chance_at(index++), cell->valuedouble, 1e-8);
            }
        }
        assert_int_equal(index, 480);
    }
    cJSON_Delete(positions);
}

static char huge[PZ_MINES_MAX_CELLS];

/* A million cells with so many pairs of 1s, each far from the rest. A pair shares one mine in the
 * three cells between, or has one on each side, among five. */
static pz_mines_view huge_board(size_t pairs, uint32_t mines) {
    memset(huge, 'E', sizeof huge);
    for (size_t i = 0; i < pairs; i++) {
        char *left = &huge[(1 + i / 200 * 3) * 1000 + 1 + i % 200 * 5];
        left[0] = left[2] = '1';
    }
    return (pz_mines_view){{1000, 1000, mines}, huge};
}

/* The chance of one of the cells between, from the binomial sum over the pairs that have two. */
static double chance_between(size_t pairs, uint32_t mines) {
    double loose = 1e6 - 15.0 * (double)pairs;
    double all = (double)pairs;
    double log_weight = 0;
    double most = -HUGE_VAL;
    double total = 0;
    double shared = 0;
    for (size_t k = 0; k <= pairs; k++) {
        double doubles = (double)k;
        double scale = log_weight > most ? exp(most - log_weight) : 1;
        most = fmax(most, log_weight);
        total = total * scale + exp(log_weight - most);
        shared = shared * scale + exp(log_weight - most) * (all - doubles);
        double rest = mines - all - doubles;
        if (rest <= 0 || k == pairs) {
            break;
        }
        log_weight += log((all - doubles) / (doubles + 1) * 25 / 3 * rest / (loose - rest + 1));
    }
    return shared / total / all / 3;
}

static void a_million_cells_overflow_nothing(void **state) {
    static const uint32_t totals[] = {2001, 2500, 200000, 950000};
    for (size_t i = 0; i < PZ_COUNT(totals); i++) {
        pz_mines_view view = huge_board(2000, totals[i]);
        assert_int_equal(count(&view, false), PZ_OK);
        assert_true(analysis.count.is_exact);
        assert_near(chance_at(1002), chance_between(2000, totals[i]), 1e-9);
    }
}

static void on_a_million_cells_only_what_is_certain_is_0(void **state) {
    pz_mines_view view = huge_board(2000, 2000);
    assert_int_equal(count(&view, false), PZ_OK);
    assert_true(chance_at(0) == 0 && chance_at(999999) == 0);
    view = huge_board(2000, 1999);
    assert_int_equal(count(&view, false), PZ_CONTRADICTION);
    view = huge_board(2000, 970000 + 3999);
    assert_int_equal(count(&view, false), PZ_OK);
    assert_true(chance_at(1002) > 0 && chance_at(999999) < 1);
}

static void too_many_parts_get_a_close_estimate(void **state) {
    pz_mines_view view = huge_board(20000, 200000);
    assert_int_equal(count(&view, false), PZ_OK);
    assert_false(analysis.count.is_exact);
    assert_near(chance_at(1002), chance_between(20000, 200000), 1e-4);
}

/* Numbers on every other row and column leave nothing that a sweep could merge. */
static void a_tangle_gets_an_estimate_that_fits_its_numbers(void **state) {
    enum { SIDE = 101, AREA = SIDE * SIDE };
    pz_rng rng = pz_rng_from_number(3);
    static bool is_mine[AREA];
    uint32_t mines = 0;
    for (size_t cell = 0; cell < AREA; cell++) {
        huge[cell] = cell / SIDE % 2 && cell % SIDE % 2 ? 'B' : 'E';
        is_mine[cell] = huge[cell] == 'E' && pz_rng_below(&rng, 3) == 0;
        mines += is_mine[cell];
    }
    for (size_t cell = 0; cell < AREA; cell++) {
        for (size_t i = 0; huge[cell] != 'E' && i < 9; i++) {
            bool counts = is_mine[cell + i / 3 * SIDE + i % 3 - SIDE - 1];
            huge[cell] = "B12345678"[pz_view_number(huge[cell]) + counts];
        }
    }
    assert_int_equal(count(&(pz_mines_view){{SIDE, SIDE, mines}, huge}, true), PZ_OK);
    assert_false(analysis.count.is_exact);
    double total = 0;
    for (size_t cell = 0; cell < AREA; cell++) {
        total += chance_at(cell);
    }
    assert_near(total, mines, 1);
    double worst = 0;
    for (size_t cell = SIDE + 1; cell < AREA; cell++) {
        double sum = 0;
        for (size_t i = 0; huge[cell] != 'E' && i < 9; i++) {
            sum += chance_at(cell + i / 3 * SIDE + i % 3 - SIDE - 1);
        }
        worst = huge[cell] == 'E' ? worst : fmax(worst, fabs(sum - pz_view_number(huge[cell])));
    }
    assert_true(worst < 0.05); /* of a mine; the last of it settles slowly */
}

static int free_analysis(void **state) {
    pz_analysis_free(&analysis);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(chances_are_those_of_brute_force),
        cmocka_unit_test(an_endgame_is_played_as_well_as_by_trying_everything),
        cmocka_unit_test(a_fifty_fifty_that_nothing_can_settle_comes_before_safer_cells),
        cmocka_unit_test(a_first_guess_goes_to_a_corner),
        cmocka_unit_test(an_impossible_board_names_a_cell_or_the_count),
        cmocka_unit_test(expert_chances_are_the_published_ones),
        cmocka_unit_test(a_million_cells_overflow_nothing),
        cmocka_unit_test(on_a_million_cells_only_what_is_certain_is_0),
        cmocka_unit_test(too_many_parts_get_a_close_estimate),
        cmocka_unit_test(a_tangle_gets_an_estimate_that_fits_its_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, free_analysis);
}
