/* Clicks, chords and marks, and the end of the game that they bring about. */
#include <inttypes.h>

#include "core/mines/state.h"

/* These take a move that has passed its check. */

static char symbol_under(const pz_mines *game, pz_mines_move move) {
    return pz_grid_symbol(pz_mines_grid(game), (uint32_t)move.row, (uint32_t)move.col);
}

static pz_area area_to_open(const pz_mines *game, pz_mines_move move) {
    uint32_t row = (uint32_t)move.row;
    uint32_t col = (uint32_t)move.col;
    if (move.verb == PZ_MINES_CHORD) {
        return pz_area_around(game->summary.rules.rows, game->summary.rules.cols, row, col);
    }
    return (pz_area){row, col, row, col};
}

static char symbol_once_marked(char symbol, pz_mines_verb verb) {
    static const char marks[] = {
        [PZ_MINES_PUT_FLAG] = PZ_MINES_FLAG,
        [PZ_MINES_PUT_QUESTION] = PZ_MINES_QUESTION,
        [PZ_MINES_CLEAR_MARK] = PZ_MINES_HIDDEN,
    };
    if (verb != PZ_MINES_CYCLE_MARK) {
        return marks[verb];
    }
    if (symbol == PZ_MINES_HIDDEN) {
        return PZ_MINES_FLAG;
    }
    return symbol == PZ_MINES_FLAG ? PZ_MINES_QUESTION : PZ_MINES_HIDDEN;
}

static bool misses_start(const pz_mines *game, pz_mines_move move) {
    return game->has_start && game->opened == 0 && move.verb == PZ_MINES_CLICK &&
           (move.row != game->start.row || move.col != game->start.col);
}

pz_status pz_mines_check_move(const pz_mines *game, pz_mines_move move, pz_error *error) {
    pz_status status = pz_mines_check_playable(game, error);
    if (status != PZ_OK) {
        return status;
    }
    status = pz_mines_check_cell(game->summary.rules.rows, game->summary.rules.cols, move.row,
                                 move.col, error);
    if (status == PZ_OK && misses_start(game, move)) {
        return pz_fail(error, PZ_INVALID,
                       "the first click must be on the start, at row %" PRIu32 ", col %" PRIu32,
                       game->start.row, game->start.col);
    }
    return status;
}

static const char *why_chord_is_idle(const pz_mines *game, pz_mines_move move) {
    char symbol = symbol_under(game, move);
    if (!pz_symbol_is_open(symbol)) {
        return "a chord needs an open cell";
    }
    pz_area around = area_to_open(game, move);
    int flags = 0;
    int closed = 0;
    for (uint32_t row = around.top; row <= around.bottom; row++) {
        for (uint32_t col = around.left; col <= around.right; col++) {
            char neighbour = pz_grid_symbol(pz_mines_grid(game), row, col);
            flags += neighbour == PZ_MINES_FLAG;
            closed += pz_symbol_can_open(neighbour);
        }
    }
    if (flags != (symbol == PZ_MINES_BLANK ? 0 : symbol - '0')) {
        return "a chord needs as many flags around the cell as its number";
    }
    return closed ? NULL : "that cell has no neighbour left to open";
}

const char *pz_mines_why_idle(const pz_mines *game, pz_mines_move move) {
    if (move.verb == PZ_MINES_CHORD) {
        return why_chord_is_idle(game, move);
    }
    char symbol = symbol_under(game, move);
    if (pz_symbol_is_open(symbol)) {
        return "that cell is already open";
    }
    if (move.verb == PZ_MINES_CLICK) {
        return symbol == PZ_MINES_FLAG ? "that cell has a flag; take it off first" : NULL;
    }
    return symbol_once_marked(symbol, move.verb) == symbol ? "that cell is already so" : NULL;
}

static pz_status mark(pz_mines *game, pz_mines_move move, pz_mines_changes *changes) {
    char before = symbol_under(game, move);
    char after = symbol_once_marked(before, move.verb);
    game->summary.mines_left += (before == PZ_MINES_FLAG) - (after == PZ_MINES_FLAG);
    bool fits =
        pz_grid_show(pz_mines_grid(game), (uint32_t)move.row, (uint32_t)move.col, after, changes);
    return fits ? PZ_OK : PZ_NO_MEMORY;
}

static pz_status finish(pz_mines *game, pz_mines_status outcome, pz_mines_changes *changes) {
    pz_grid grid = pz_mines_grid(game);
    game->summary.status = outcome;
    for (uint32_t row = 0; pz_mines_shows_all(game) && row < grid.rows; row++) {
        for (uint32_t col = 0; col < grid.cols; col++) {
            unsigned cell = pz_grid_cell(grid, row, col);
            char symbol = pz_cell_symbol_at_the_end(cell);
            if (symbol != pz_cell_symbol(cell) && !pz_grid_show(grid, row, col, symbol, changes)) {
                return PZ_NO_MEMORY;
            }
        }
    }
    return pz_grid_measure(grid, game->memory, &game->summary.stats);
}

static pz_status open_cells(pz_mines *game, pz_mines_move move, pz_mines_changes *changes) {
    size_t first = changes->count;
    if (!pz_grid_open(pz_mines_grid(game), area_to_open(game, move), changes)) {
        return PZ_NO_MEMORY;
    }
    size_t hits = 0;
    for (size_t i = first; i < changes->count; i++) {
        hits += changes->items[i].symbol == PZ_MINES_HIT;
    }
    if (game->opened == 0) {
        game->first_opened = (uint32_t)(move.row * game->summary.rules.cols + move.col);
    }
    game->opened += (uint32_t)(changes->count - first - hits);
    game->summary.clock.started = true;
    game->summary.status = PZ_MINES_PLAYING;
    if (hits) {
        return finish(game, PZ_MINES_LOST, changes);
    }
    const pz_mines_rules *rules = &game->summary.rules;
    bool cleared = game->opened == pz_mines_cell_count(rules) - rules->mines;
    return cleared ? finish(game, PZ_MINES_WON, changes) : PZ_OK;
}

pz_status pz_mines_play(pz_mines *game, pz_mines_move move, int64_t now,
                        pz_mines_changes *changes) {
    pz_status status = pz_mines_check_move(game, move, NULL);
    if (status != PZ_OK || pz_mines_why_idle(game, move)) {
        return status;
    }
    bool opens = move.verb == PZ_MINES_CLICK || move.verb == PZ_MINES_CHORD;
    if (opens && !game->laid) {
        return PZ_INVALID;
    }
    pz_mines_tick(game, now);
    game->summary.clicks++;
    return opens ? open_cells(game, move, changes) : mark(game, move, changes);
}

pz_status pz_mines_force_open(pz_mines *game, uint32_t row, uint32_t col, int64_t now,
                              pz_mines_changes *changes) {
    pz_mines_move click = {PZ_MINES_CLICK, row, col};
    pz_status status = pz_mines_check_move(game, click, NULL);
    if (status != PZ_OK) {
        return status;
    }
    if (symbol_under(game, click) != PZ_MINES_FLAG) {
        return pz_mines_play(game, click, now, changes);
    }
    if (!game->laid) {
        return PZ_INVALID;
    }
    size_t first = changes->count;
    status = pz_mines_play(game, (pz_mines_move){PZ_MINES_CLEAR_MARK, row, col}, now, changes);
    if (status == PZ_OK) {
        changes->count =
            first; /* so the click's first change has room, and takes this one's place */
        status = pz_mines_play(game, click, now, changes);
        changes->items[first].before = PZ_MINES_FLAG;
    }
    return status;
}
