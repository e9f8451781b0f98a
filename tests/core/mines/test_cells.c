/* Cells of four bits keep their looks and their mines, wherever in a byte a row starts. */
#include <string.h>

#include "core/mines/cells.h"
#include "tests/support/testing.h"

static void a_cell_is_found_from_its_look_and_its_mine(void **state) {
    for (unsigned cell = 0; cell <= PZ_CELL_QUESTIONED_MINE; cell++) {
        assert_int_equal(pz_cell_of(pz_cell_symbol(cell), pz_cell_has_mine(cell)), cell);
    }
}

static void rows_of_any_width_show_every_pair_of_cells(void **state) {
    enum { COUNT = 512, STRIDE = 50 };
    uint8_t cells[COUNT / 2];
    for (size_t i = 0; i < sizeof cells; i++) {
        cells[i] = (uint8_t)i;
    }
    for (size_t cols = 1; cols < STRIDE; cols++) {
        char shown[COUNT][STRIDE] = {0};
        pz_cells_show(cells, 0, COUNT / cols, cols, (char *)shown, STRIDE);
        for (size_t i = 0; i < COUNT / cols * cols; i++) {
            assert_int_equal(shown[i / cols][i % cols], pz_cell_symbol(pz_cell_at(cells, i)));
            assert_int_equal(shown[i / cols][cols], 0);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cell_is_found_from_its_look_and_its_mine),
        cmocka_unit_test(rows_of_any_width_show_every_pair_of_cells),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
