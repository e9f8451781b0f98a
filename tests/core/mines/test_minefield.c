/* Where mines are scattered. Boards here have at most 16 cells, so a minefield is a small mask. */
#include <stdlib.h>

#include "core/mines/minefield.h"
#include "tests/support/testing.h"

static unsigned scatter(pz_mines_rules rules, uint32_t row, uint32_t col, pz_rng *rng) {
    pz_key key;
    for (size_t i = 0; i < sizeof key.bytes; i++) {
        key.bytes[i] = (uint8_t)pz_rng_below(rng, 256);
    }
    pz_text minefield = {0};
    pz_minefield_scatter(&rules, &key, row, col, &minefield);
    unsigned mask = 0;
    for (size_t cell = 0; cell < minefield.size * 8; cell++) {
        mask |= (unsigned)pz_minefield_has(pz_text_span(&minefield), cell) << cell;
    }
    pz_text_free(&minefield);
    return mask;
}

static unsigned mask_around(int rows, int cols, int centre) {
    unsigned mask = 0;
    for (int cell = 0; cell < rows * cols; cell++) {
        bool near = abs(cell / cols - centre / cols) <= 1 && abs(cell % cols - centre % cols) <= 1;
        mask |= (unsigned)near << cell;
    }
    return mask;
}

static void check_every_click(pz_mines_rules rules, pz_rng *rng) {
    uint32_t cells = rules.rows * rules.cols;
    for (uint32_t cell = 0; cell < cells; cell++) {
        unsigned around = mask_around((int)rules.rows, (int)rules.cols, (int)cell);
        bool has_room = rules.mines + (uint32_t)__builtin_popcount(around) <= cells;
        unsigned mines = scatter(rules, cell / rules.cols, cell % rules.cols, rng);
        assert_int_equal(__builtin_popcount(mines), rules.mines);
        assert_int_equal(mines >> cells, 0);
        assert_false(mines >> cell & 1);
        if (rules.first_click == PZ_MINES_FIRST_OPENING && has_room) {
            assert_int_equal(mines & around, 0);
        }
    }
}

static void the_first_click_gets_its_promise_at_every_density(void **state) {
    pz_rng rng = pz_rng_from_number(1);
    for (uint32_t rows = 1; rows <= 4; rows++) {
        for (uint32_t cols = 1; cols <= 4; cols++) {
            for (uint32_t mines = 0; mines < rows * cols; mines++) {
                check_every_click((pz_mines_rules){rows, cols, mines, PZ_MINES_FIRST_OPENING},
                                  &rng);
                check_every_click((pz_mines_rules){rows, cols, mines, PZ_MINES_FIRST_SAFE}, &rng);
            }
        }
    }
}

static void every_allowed_board_is_equally_likely(void **state) {
    /* Each of these leaves six cells for three mines, which makes 20 boards. */
    const pz_mines_rules cases[] = {
        {3, 4, 3, PZ_MINES_FIRST_OPENING},
        {1, 7, 3, PZ_MINES_FIRST_SAFE},
        {2, 3, 3, PZ_MINES_FIRST_ANY},
    };
    enum { BOARDS = 20, EACH = 1000, CHI_SQUARED_ONE_IN_1000 = 44 };
    pz_rng rng = pz_rng_from_number(2);
    for (size_t i = 0; i < PZ_COUNT(cases); i++) {
        int seen[1 << 12] = {0};
        for (int draw = 0; draw < BOARDS * EACH; draw++) {
            seen[scatter(cases[i], 0, 1, &rng)]++;
        }
        int boards = 0;
        int squares = 0;
        for (size_t mask = 0; mask < PZ_COUNT(seen); mask++) {
            boards += seen[mask] > 0;
            squares += seen[mask] ? (seen[mask] - EACH) * (seen[mask] - EACH) : 0;
        }
        assert_int_equal(boards, BOARDS);
        assert_true(squares / EACH < CHI_SQUARED_ONE_IN_1000);
    }
}

static void with_no_promise_the_click_does_not_matter(void **state) {
    pz_mines_rules rules = {4, 4, 6, PZ_MINES_FIRST_ANY};
    pz_rng one = pz_rng_from_number(3);
    pz_rng other = one;
    for (uint32_t cell = 0; cell < 16; cell++) {
        assert_int_equal(scatter(rules, 0, 0, &one), scatter(rules, cell / 4, cell % 4, &other));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_click_gets_its_promise_at_every_density),
        cmocka_unit_test(every_allowed_board_is_equally_likely),
        cmocka_unit_test(with_no_promise_the_click_does_not_matter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
