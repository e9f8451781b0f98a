/* The presets, and the limits of a board. */
#include "core/mines/rules.h"

#include <inttypes.h>

#include "core/base/memory.h"

static const pz_mines_preset presets[] = {
    {"beginner", {.rows = 5, .cols = 5, .mines = 3}},
    {"intermediate", {.rows = 8, .cols = 8, .mines = 8}},
    {"advanced", {.rows = 10, .cols = 10, .mines = 15}},
    {"classic-beginner", {.rows = 9, .cols = 9, .mines = 10}},
    {"classic-intermediate", {.rows = 16, .cols = 16, .mines = 40}},
    {"classic-expert", {.rows = 16, .cols = 30, .mines = 99}},
};

const pz_mines_preset *pz_mines_preset_at(size_t index) {
    return index < PZ_COUNT(presets) ? &presets[index] : NULL;
}

size_t pz_mines_cell_count(const pz_mines_rules *rules) {
    return (size_t)rules->rows * rules->cols;
}

pz_status pz_mines_check_rules(const pz_mines_rules *rules, pz_error *error) {
    if (rules->rows < 1 || rules->rows > PZ_MINES_MAX_SIDE || rules->cols < 1 ||
        rules->cols > PZ_MINES_MAX_SIDE) {
        return pz_fail(error, PZ_INVALID,
                       "the board is %" PRIu32 "x%" PRIu32 ", but each side must be 1 to %d",
                       rules->rows, rules->cols, PZ_MINES_MAX_SIDE);
    }
    size_t cells = pz_mines_cell_count(rules);
    if (rules->mines >= cells) {
        return pz_fail(error, PZ_INVALID,
                       "mines is %" PRIu32 ", but a %" PRIu32 "x%" PRIu32
                       " board holds at most %zu, since one cell must be clear",
                       rules->mines, rules->rows, rules->cols, cells - 1);
    }
    if (rules->no_guess && rules->first_click == PZ_MINES_FIRST_ANY) {
        return pz_fail(error, PZ_INVALID,
                       "no_guess needs a safe first click; make first_click opening or safe");
    }
    return PZ_OK;
}

static pz_status check_coordinate(const char *name, int64_t value, uint32_t count,
                                  pz_error *error) {
    if (value < 0 || value >= count) {
        return pz_fail(error, PZ_OUT_OF_BOUNDS,
                       "%s is %" PRId64 ", but this board has %ss 0 to %" PRIu32, name, value, name,
                       count - 1);
    }
    return PZ_OK;
}

pz_status pz_mines_check_cell(uint32_t rows, uint32_t cols, int64_t row, int64_t col,
                              pz_error *error) {
    pz_status status = check_coordinate("row", row, rows, error);
    return status == PZ_OK ? check_coordinate("col", col, cols, error) : status;
}
