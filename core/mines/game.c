/* A game apart from its moves: making it, showing it, and its clock. */
#include "core/mines/game.h"

#include <string.h>

#include "core/mines/minefield.h"
#include "core/mines/state.h"

/* A board that is given, and promises the first click nothing, may be all mines. */
static pz_status check_game(pz_mines_rules rules, pz_span seed) {
    bool is_given = !seed.data && rules.first_click == PZ_MINES_FIRST_ANY;
    if (is_given && rules.mines == pz_mines_cell_count(&rules)) {
        rules.mines = 0; /* which leaves the sides to be checked */
    }
    return seed.size > UINT32_MAX ? PZ_INVALID : pz_mines_check_rules(&rules, NULL);
}

/* Where the seed starts in a game's storage. */
static size_t seed_offset(const pz_mines_rules *rules) {
    return pz_cells_size(pz_mines_cell_count(rules));
}

pz_status pz_mines_create(pz_allocator *memory, const pz_mines_rules *rules, pz_span seed,
                          pz_mines **game) {
    pz_status status = check_game(*rules, seed);
    if (status != PZ_OK) {
        return status;
    }
    pz_mines *made = pz_reallocate(memory, NULL, 1, sizeof *made + seed_offset(rules) + seed.size);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    *made = (pz_mines){
        .memory = memory,
        .summary = {.rules = *rules, .status = PZ_MINES_READY, .mines_left = (int32_t)rules->mines},
        .seed_size = (uint32_t)seed.size,
        .has_seed = seed.data != NULL,
    };
    pz_cells_clear(made->storage, pz_mines_cell_count(rules));
    if (seed.data) {
        memcpy(made->storage + seed_offset(rules), seed.data, seed.size);
    }
    *game = made;
    return PZ_OK;
}

pz_status pz_mines_copy(pz_allocator *memory, const pz_mines *game, pz_mines **copy) {
    size_t size = sizeof *game + seed_offset(&game->summary.rules) + game->seed_size;
    pz_mines *made = pz_reallocate(memory, NULL, 1, size);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    memcpy(made, game, size);
    made->memory = memory;
    *copy = made;
    return PZ_OK;
}

void pz_mines_destroy(pz_mines *game) {
    if (game) {
        pz_free(game->memory, game);
    }
}

pz_allocator *pz_mines_memory(const pz_mines *game) {
    return game->memory;
}

pz_span pz_mines_seed(const pz_mines *game) {
    const char *seed = (const char *)game->storage + seed_offset(&game->summary.rules);
    return game->has_seed ? (pz_span){seed, game->seed_size} : (pz_span){0};
}

bool pz_mines_needs_mines(const pz_mines *game) {
    return !game->laid;
}

static bool minefield_fits(const pz_mines_rules *rules, pz_span minefield) {
    if (minefield.size != pz_minefield_size(rules)) {
        return false;
    }
    size_t cells = pz_mines_cell_count(rules);
    size_t mines = 0;
    for (size_t i = 0; i < cells; i++) {
        mines += pz_minefield_has(minefield, i);
    }
    return mines == rules->mines;
}

pz_status pz_mines_lay(pz_mines *game, pz_span minefield) {
    if (game->laid || !minefield_fits(&game->summary.rules, minefield)) {
        return PZ_INVALID;
    }
    size_t cells = pz_mines_cell_count(&game->summary.rules);
    for (size_t i = 0; i < cells; i++) {
        if (pz_minefield_has(minefield, i)) {
            pz_cell_set_mine(game->storage, i, true);
        }
    }
    game->laid = true;
    return PZ_OK;
}

const pz_mines_summary *pz_mines_summarize(const pz_mines *game) {
    return &game->summary;
}

const char *pz_mines_status_name(pz_mines_status status) {
    static const char *const names[] = {
        [PZ_MINES_READY] = "ready", [PZ_MINES_PLAYING] = "playing", [PZ_MINES_PAUSED] = "paused",
        [PZ_MINES_WON] = "won",     [PZ_MINES_LOST] = "lost",
    };
    return names[status];
}

bool pz_mines_is_over(const pz_mines *game) {
    return game->summary.status == PZ_MINES_WON || game->summary.status == PZ_MINES_LOST;
}

static void show_rows(const pz_mines *game, uint32_t top, uint32_t rows, char *symbols,
                      size_t stride) {
    pz_grid grid = pz_mines_grid(game);
    bool is_paused = game->summary.status == PZ_MINES_PAUSED;
    if (!is_paused && !pz_mines_shows_all(game)) {
        pz_cells_show(grid.cells, pz_grid_index(grid, top, 0), rows, grid.cols, symbols, stride);
        return;
    }
    for (uint32_t row = 0; row < rows; row++) {
        for (uint32_t col = 0; col < grid.cols; col++) {
            unsigned cell = is_paused ? PZ_CELL_HIDDEN : pz_grid_cell(grid, top + row, col);
            symbols[row * stride + col] = pz_cell_symbol_at_the_end(cell);
        }
    }
}

void pz_mines_show_row(const pz_mines *game, uint32_t row, char *symbols) {
    show_rows(game, row, 1, symbols, 0);
}

void pz_mines_show_board(const pz_mines *game, char *symbols, size_t stride) {
    show_rows(game, 0, game->summary.rules.rows, symbols, stride);
}

pz_status pz_mines_check_playable(const pz_mines *game, pz_error *error) {
    if (pz_mines_is_over(game)) {
        return pz_fail(error, PZ_GAME_OVER, "this game is %s; start another, or undo the last move",
                       pz_mines_status_name(game->summary.status));
    }
    if (game->summary.status == PZ_MINES_PAUSED) {
        return pz_fail(error, PZ_PAUSED, "this game is paused; resume it first");
    }
    return PZ_OK;
}

/* Times may come from a damaged store, so the sum stops short of overflowing. */
static int64_t add_time_since_change(const pz_mines *game, int64_t total, int64_t now) {
    uint64_t passed = now > game->changed_at ? (uint64_t)now - (uint64_t)game->changed_at : 0;
    uint64_t room = (uint64_t)(INT64_MAX - total);
    return total + (int64_t)(passed < room ? passed : room);
}

pz_mines_clock pz_mines_clock_at(const pz_mines *game, int64_t now) {
    pz_mines_clock clock = game->summary.clock;
    if (clock.started && pz_mines_check_playable(game, NULL) == PZ_OK) {
        clock.elapsed_ms = add_time_since_change(game, clock.elapsed_ms, now);
    }
    return clock;
}

void pz_mines_tick(pz_mines *game, int64_t now) {
    game->summary.clock = pz_mines_clock_at(game, now);
    game->changed_at = now;
}

void pz_mines_assist(pz_mines *game, int64_t now) {
    pz_mines_tick(game, now);
    game->summary.assisted = true;
}

pz_status pz_mines_set_paused(pz_mines *game, bool paused, int64_t now) {
    if (pz_mines_is_over(game)) {
        return PZ_GAME_OVER;
    }
    if (game->summary.status == PZ_MINES_PAUSED) {
        game->paused_ms = add_time_since_change(game, game->paused_ms, now);
    }
    pz_mines_tick(game, now);
    pz_mines_status unpaused = game->opened ? PZ_MINES_PLAYING : PZ_MINES_READY;
    game->summary.status = paused ? PZ_MINES_PAUSED : unpaused;
    return PZ_OK;
}

void pz_mines_take_back(pz_mines *earlier, pz_mines_clock clock, int64_t now) {
    earlier->summary.assisted = true;
    earlier->summary.clock = clock;
    earlier->changed_at = now;
}
