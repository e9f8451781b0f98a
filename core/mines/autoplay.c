/* The solver chooses, the copy is clicked, and the solver is told only what that changed. */
#include "core/mines/autoplay.h"

#include "core/mines/fair_play.h"
#include "core/mines/minefield.h"
#include "core/mines/solver/solver.h"

typedef struct {
    pz_mines *copy;
    pz_mines_solver *solver;
    const pz_key *key;
    pz_mines_changes changes; /* of the latest click */
    pz_mines_autoplay *out;
} autoplay_state;

pz_status pz_mines_player_view(const pz_mines *game, pz_text *board, pz_mines_view *view) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    char *symbols = pz_text_extend(board, pz_mines_cell_count(rules));
    if (!symbols) {
        return PZ_NO_MEMORY;
    }
    for (uint32_t row = 0; row < rules->rows; row++) {
        pz_mines_show_row(game, row, symbols + (size_t)row * rules->cols);
    }
    *view = (pz_mines_view){*rules, symbols};
    return PZ_OK;
}

static pz_status set_up(autoplay_state *play, const pz_mines *game) {
    pz_allocator *memory = play->out->memory;
    pz_text board = {.memory = memory};
    pz_mines_view view;
    pz_status status = pz_mines_player_view(game, &board, &view);
    if (status == PZ_OK) {
        status = pz_mines_solver_create(memory, &view, &play->solver);
    }
    pz_text_free(&board);
    return status == PZ_OK ? pz_mines_copy(memory, game, &play->copy) : status;
}

static pz_status lay_mines(autoplay_state *play, pz_mines_cell first, pz_error *error) {
    const pz_mines_rules *rules = &pz_mines_summarize(play->copy)->rules;
    pz_text *minefield = &play->out->minefield;
    pz_status status = pz_minefield_generate(play->out->memory, rules, play->key, first.row,
                                             first.col, minefield, error);
    return status == PZ_OK ? pz_mines_lay(play->copy, pz_text_span(minefield)) : status;
}

static pz_status click(autoplay_state *play, pz_mines_cell cell) {
    pz_mines_autoplay *out = play->out;
    if (!PZ_ARRAY_RESERVE(out->memory, out->clicks, 1)) {
        return PZ_NO_MEMORY;
    }
    out->clicks.items[out->clicks.count++] = cell;
    play->changes.count = 0;
    /* No one reads the copy's clock, so any time will do. */
    pz_status status = pz_mines_force_open(play->copy, cell.row, cell.col, 0, &play->changes);
    for (size_t i = 0; i < play->changes.count; i++) {
        pz_mines_change seen = play->changes.items[i];
        pz_mines_solver_learn(play->solver, (pz_mines_cell){seen.row, seen.col}, seen.symbol);
    }
    return status;
}

static pz_status take_turn(autoplay_state *play, pz_error *error) {
    const pz_mines_cell *start = pz_mines_pending_start(play->copy);
    pz_mines_choice choice = {.cell = start ? *start : (pz_mines_cell){0}};
    pz_status status = start ? PZ_OK : pz_mines_solver_choose(play->solver, &choice, error);
    if (status == PZ_OK && pz_mines_needs_mines(play->copy)) {
        status = lay_mines(play, choice.cell, error);
    }
    return status == PZ_OK ? click(play, choice.cell) : status;
}

static bool is_done(const autoplay_state *play, pz_mines_autoplay_limits limits) {
    return pz_mines_is_over(play->copy) || play->out->clicks.count >= limits.clicks ||
           pz_mines_solver_steps(play->solver) >= limits.steps;
}

pz_status pz_mines_autoplay_run(pz_allocator *memory, const pz_mines *game, const pz_key *key,
                                pz_mines_autoplay_limits limits, pz_mines_autoplay *out,
                                pz_error *error) {
    *out = (pz_mines_autoplay){memory, .minefield.memory = memory};
    autoplay_state play = {.key = key, .changes.memory = memory, .out = out};
    pz_status status = pz_mines_check_playable(game, error);
    if (status == PZ_OK) {
        status = set_up(&play, game);
    }
    while (status == PZ_OK && (out->clicks.count == 0 || !is_done(&play, limits))) {
        status = take_turn(&play, error);
    }
    pz_mines_changes_free(&play.changes);
    pz_mines_solver_destroy(play.solver);
    pz_mines_destroy(play.copy);
    return status;
}

void pz_mines_autoplay_free(pz_mines_autoplay *played) {
    pz_text_free(&played->minefield);
    pz_free(played->memory, played->clicks.items);
}
