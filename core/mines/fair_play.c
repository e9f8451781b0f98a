/* A game's start, its secrecy, its pauses, and what a contest reads of it. */
#include "core/mines/fair_play.h"

#include "core/mines/minefield.h"
#include "core/mines/state.h"

pz_status pz_mines_set_start(pz_mines *game, pz_mines_cell start) {
    pz_status status = pz_mines_check_cell(game->summary.rules.rows, game->summary.rules.cols,
                                           start.row, start.col, NULL);
    if (status == PZ_OK) {
        game->start = start;
        game->has_start = true;
    }
    return status;
}

const pz_mines_cell *pz_mines_start(const pz_mines *game) {
    return game->has_start ? &game->start : NULL;
}

const pz_mines_cell *pz_mines_pending_start(const pz_mines *game) {
    return game->opened ? NULL : pz_mines_start(game);
}

void pz_mines_set_secret(pz_mines *game, bool is_secret) {
    game->is_secret = is_secret;
}

bool pz_mines_is_secret(const pz_mines *game) {
    return game->is_secret;
}

bool pz_mines_is_disclosed(const pz_mines *game) {
    return pz_mines_is_over(game) && !game->is_secret;
}

void pz_mines_set_clock_start(pz_mines *game, int64_t from) {
    if (game->summary.clicks == 0) {
        game->summary.clock.started = from != 0;
        game->changed_at = from;
    }
}

int64_t pz_mines_paused_ms(const pz_mines *game) {
    return game->paused_ms;
}

void pz_mines_set_paused_ms(pz_mines *game, int64_t paused_ms) {
    game->paused_ms = paused_ms;
}

uint32_t pz_mines_opened(const pz_mines *game) {
    return game->opened;
}

pz_mines_cell pz_mines_first_opened(const pz_mines *game) {
    uint32_t cols = game->summary.rules.cols;
    return (pz_mines_cell){game->first_opened / cols, game->first_opened % cols};
}

int64_t pz_mines_changed_at(const pz_mines *game) {
    return game->changed_at;
}

void pz_mines_add_minefield(const pz_mines *game, pz_text *minefield) {
    const pz_mines_rules *rules = &game->summary.rules;
    char *bits = pz_minefield_add_empty(rules, minefield);
    size_t cells = pz_mines_cell_count(rules);
    for (size_t cell = 0; bits && cell < cells; cell++) {
        if (pz_cell_has_mine(pz_cell_at(game->storage, cell))) {
            pz_minefield_put(bits, cell);
        }
    }
}
