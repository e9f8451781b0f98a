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
    return pz_mines_check_rules(&rules, NULL);
}

pz_status pz_mines_create(pz_allocator *memory, const pz_mines_rules *rules, pz_span seed,
                          pz_mines **game) {
    pz_status status = check_game(*rules, seed);
    if (status != PZ_OK) {
        return status;
    }
    size_t cells = pz_mines_cell_count(rules);
    pz_mines *made = pz_reallocate(memory, NULL, 1, sizeof *made + cells + seed.size);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    *made = (pz_mines){
        .memory = memory,
        .summary = {.rules = *rules, .status = PZ_MINES_READY, .mines_left = (int32_t)rules->mines},
        .grid = {rules->rows, rules->cols, made->storage},
    };
    memset(made->storage, PZ_MINES_HIDDEN, cells);
    if (seed.data) {
        made->seed = (pz_span){memcpy(made->storage + cells, seed.data, seed.size), seed.size};
    }
    *game = made;
    return PZ_OK;
}

pz_status pz_mines_copy(pz_allocator *memory, const pz_mines *game, pz_mines **copy) {
    size_t cells = pz_mines_cell_count(&game->summary.rules);
    size_t size = sizeof *game + cells + game->seed.size;
    pz_mines *made = pz_reallocate(memory, NULL, 1, size);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    memcpy(made, game, size);
    made->memory = memory;
    made->grid.cells = made->storage;
    made->seed.data = game->seed.data ? (const char *)made->storage + cells : NULL;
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
    return game->seed;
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
        game->storage[i] |= pz_minefield_has(minefield, i) ? PZ_GRID_MINE : 0;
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

/* Nearly every reply shows the whole board, so cells are masked a word at a time. */
static void show_eight(const uint8_t *cells, char *symbols) {
    uint64_t word = 0;
    memcpy(&word, cells, sizeof word);
    word &= UINT64_MAX / UINT8_MAX * PZ_GRID_SYMBOL;
    memcpy(symbols, &word, sizeof word);
}

char pz_cell_symbol_at_the_end(uint8_t cell) {
    char symbol = pz_cell_symbol(cell);
    if (cell & PZ_GRID_MINE) {
        return (char)(pz_symbol_can_open(symbol) ? PZ_MINES_MINE : symbol);
    }
    return (char)(symbol == PZ_MINES_FLAG ? PZ_MINES_WRONG_FLAG : symbol);
}

void pz_mines_show_row(const pz_mines *game, uint32_t row, char *symbols) {
    const size_t cols = game->grid.cols;
    if (game->summary.status == PZ_MINES_PAUSED) {
        memset(symbols, PZ_MINES_HIDDEN, cols);
        return;
    }
    const uint8_t *cells = pz_grid_cell(&game->grid, row, 0);
    if (game->was_secret && !game->is_secret && pz_mines_is_over(game)) {
        for (size_t col = 0; col < cols; col++) {
            symbols[col] = pz_cell_symbol_at_the_end(cells[col]);
        }
        return;
    }
    if (cols < sizeof(uint64_t)) {
        for (size_t col = 0; col < cols; col++) {
            symbols[col] = pz_cell_symbol(cells[col]);
        }
        return;
    }
    const size_t last = cols - sizeof(uint64_t); /* these may overlap the eight before */
    for (size_t col = 0; col < last; col += sizeof(uint64_t)) {
        show_eight(cells + col, symbols + col);
    }
    show_eight(cells + last, symbols + last);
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
