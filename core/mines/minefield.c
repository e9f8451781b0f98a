/* Making minefields: by chance, or from a drawing. */
#include "core/mines/minefield.h"

#include <string.h>

#include "core/mines/grid.h"

/* The cells that may get no mine, in rising order. */
typedef struct {
    uint32_t cells[PZ_GRID_AREA];
    uint32_t count;
} clear_cells;

size_t pz_minefield_size(const pz_mines_rules *rules) {
    return (pz_mines_cell_count(rules) + 7) / 8;
}

char *pz_minefield_add_empty(const pz_mines_rules *rules, pz_text *out) {
    size_t size = pz_minefield_size(rules);
    char *bits = pz_text_extend(out, size);
    return bits ? memset(bits, 0, size) : NULL;
}

bool pz_minefield_can_open(const pz_mines_rules *rules, uint32_t row, uint32_t col) {
    pz_area around = pz_area_around(rules->rows, rules->cols, row, col);
    uint32_t opened = (around.bottom - around.top + 1) * (around.right - around.left + 1);
    return rules->mines + opened <= pz_mines_cell_count(rules);
}

static clear_cells cells_to_keep_clear(const pz_mines_rules *rules, uint32_t row, uint32_t col) {
    clear_cells spared = {0};
    if (rules->first_click == PZ_MINES_FIRST_ANY) {
        return spared;
    }
    if (rules->first_click == PZ_MINES_FIRST_SAFE || !pz_minefield_can_open(rules, row, col)) {
        return (clear_cells){{row * rules->cols + col}, 1};
    }
    pz_area around = pz_area_around(rules->rows, rules->cols, row, col);
    for (uint32_t y = around.top; y <= around.bottom; y++) {
        for (uint32_t x = around.left; x <= around.right; x++) {
            spared.cells[spared.count++] = y * rules->cols + x;
        }
    }
    return spared;
}

/* The cell that is number `rank` among those not spared. */
static uint32_t candidate_at(const clear_cells *spared, uint32_t rank) {
    uint32_t cell = rank;
    for (uint32_t i = 0; i < spared->count && spared->cells[i] <= cell; i++) {
        cell++;
    }
    return cell;
}

/* Floyd's sampling: one draw a mine however dense the board, and no list to shuffle. */
void pz_minefield_scatter(const pz_mines_rules *rules, const pz_key *key, uint32_t row,
                          uint32_t col, pz_text *minefield) {
    char *bits = pz_minefield_add_empty(rules, minefield);
    if (!bits) {
        return;
    }
    pz_span placed = {bits, pz_minefield_size(rules)};
    pz_rng rng = pz_rng_from_key(key);
    clear_cells spared = cells_to_keep_clear(rules, row, col);
    uint32_t candidates = rules->rows * rules->cols - spared.count;
    for (uint32_t last = candidates - rules->mines; last < candidates; last++) {
        uint32_t drawn = candidate_at(&spared, pz_rng_below(&rng, last + 1));
        bool is_taken = pz_minefield_has(placed, drawn);
        pz_minefield_put(bits, is_taken ? candidate_at(&spared, last) : drawn);
    }
}

static pz_status check_row(const pz_span *rows, size_t row, pz_error *error) {
    for (size_t col = 0; col < rows[row].size; col++) {
        if (rows[row].data[col] != '*' && rows[row].data[col] != '.') {
            return pz_fail(error, PZ_INVALID,
                           "row %zu, col %zu of the layout must be * (a mine) or . (clear)", row,
                           col);
        }
    }
    if (rows[row].size != rows[0].size) {
        return pz_fail(error, PZ_INVALID,
                       "row %zu of the layout is %zu wide; make it %zu, like row 0", row,
                       rows[row].size, rows[0].size);
    }
    return PZ_OK;
}

static pz_status check_layout(const pz_span *rows, size_t count, pz_error *error) {
    if (count < 1 || count > PZ_MINES_MAX_SIDE || rows[0].size < 1 ||
        rows[0].size > PZ_MINES_MAX_SIDE) {
        return pz_fail(error, PZ_INVALID, "a layout must have 1 to %d rows of 1 to %d cells",
                       PZ_MINES_MAX_SIDE, PZ_MINES_MAX_SIDE);
    }
    pz_status status = PZ_OK;
    for (size_t row = 0; row < count && status == PZ_OK; row++) {
        status = check_row(rows, row, error);
    }
    return status;
}

pz_status pz_minefield_read(const pz_span *rows, size_t count, pz_mines_rules *rules,
                            pz_text *minefield, pz_error *error) {
    pz_status status = check_layout(rows, count, error);
    if (status != PZ_OK) {
        return status;
    }
    *rules = (pz_mines_rules){(uint32_t)count, (uint32_t)rows[0].size, 0, PZ_MINES_FIRST_ANY};
    char *bits = pz_minefield_add_empty(rules, minefield);
    if (!bits) {
        return PZ_NO_MEMORY;
    }
    for (size_t row = 0; row < count; row++) {
        for (size_t col = 0; col < rules->cols; col++) {
            if (rows[row].data[col] == '*') {
                pz_minefield_put(bits, row * rules->cols + col);
                rules->mines++;
            }
        }
    }
    return PZ_OK;
}
