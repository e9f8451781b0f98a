/* One expert game, played by the solver under the real rules. */
#ifndef BENCH_EXPERT_H
#define BENCH_EXPERT_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "api/kinds/mines/parts.h"
#include "core/mines/game.h"
#include "core/mines/minefield.h"
#include "core/mines/solver/solver.h"

enum { EXPERT_ROWS = 16, EXPERT_COLS = 30, EXPERT_MINES = 99 };

static inline void require(pz_status status) {
    if (status != PZ_OK) {
        abort();
    }
}

static inline void lay_from_seed(pz_mines *game, pz_mines_cell first) {
    pz_key key = mines_key(pz_mines_seed(game));
    pz_text minefield = {0};
    pz_minefield_scatter(&pz_mines_summarize(game)->rules, &key, first.row, first.col, &minefield);
    require(pz_mines_lay(game, pz_text_span(&minefield)));
    pz_text_free(&minefield);
}

/* Returns whether it won. `watch`, unless it is NULL, is shown the position before each click. */
static inline bool play_expert(bool has_opening, const char *prefix, long number,
                               void (*watch)(const pz_mines_view *view, pz_mines_choice next)) {
    char seed[64];
    snprintf(seed, sizeof seed, "%s-%ld", prefix, number);
    char symbols[EXPERT_ROWS][EXPERT_COLS];
    memset(symbols, PZ_MINES_HIDDEN, sizeof symbols);
    pz_mines_view view = {{EXPERT_ROWS, EXPERT_COLS, EXPERT_MINES}, (const char *)symbols};
    view.rules.first_click = has_opening ? PZ_MINES_FIRST_OPENING : PZ_MINES_FIRST_SAFE;
    pz_mines *game = NULL;
    pz_mines_solver *solver = NULL;
    require(pz_mines_create(NULL, &view.rules, pz_span_of(seed), &game));
    require(pz_mines_solver_create(NULL, &view, &solver));
    pz_mines_changes changes = {0};
    while (!pz_mines_is_over(game)) {
        pz_mines_choice next;
        require(pz_mines_solver_choose(solver, &next, NULL));
        if (pz_mines_needs_mines(game)) {
            lay_from_seed(game, next.cell);
        } else if (watch) {
            watch(&view, next);
        }
        changes.count = 0;
        pz_mines_move click = {PZ_MINES_CLICK, next.cell.row, next.cell.col};
        require(pz_mines_play(game, click, 0, &changes));
        for (const pz_mines_change *at = changes.items; at < changes.items + changes.count; at++) {
            symbols[at->row][at->col] = at->symbol;
            pz_mines_solver_learn(solver, (pz_mines_cell){at->row, at->col}, at->symbol);
        }
    }
    bool has_won = pz_mines_summarize(game)->status == PZ_MINES_WON;
    pz_mines_changes_free(&changes);
    pz_mines_solver_destroy(solver);
    pz_mines_destroy(game);
    return has_won;
}

#endif
