/* Hints, and the solver's moves. The payload of a step or a solve is the minefield, if the mines
 * were yet to be laid, and then the cells that were clicked, so a replay never runs the solver. */
#include "api/mines/parts.h"
#include "core/mines/minefield.h"

typedef struct {
    value count;
} step_args;

const field mines_step_fields[] = {
    {"count", FIELD_INT, offsetof(step_args, count), .in_history = true, .fallback = "1", .min = 1,
     .max = PZ_MINES_MAX_CELLS},
    {0},
};

bool mines_may_assist(const pz_mines *game, problem *fault) {
    return !pz_mines_summarize(game)->rules.assists_off ||
           refuse(fault, PROBLEM_ASSISTS_OFF, NULL,
                  "this game was made with assists false, so it has no hint, step, solve or undo; "
                  "start another to use them");
}

/* Gives what the player sees, if they may have help now. Its symbols are kept in `board`. */
static bool look_over(const call *request, pz_text *board, pz_mines_view *view) {
    const pz_mines *game = request->state;
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    pz_error error;
    if (!mines_may_assist(game, request->fault) ||
        !succeeded(request->fault, pz_mines_check_playable(game, &error), NULL, &error)) {
        return false;
    }
    char *symbols = pz_text_extend(board, pz_mines_cell_count(rules));
    for (uint32_t row = 0; symbols && row < rules->rows; row++) {
        pz_mines_show_row(game, row, symbols + (size_t)row * rules->cols);
    }
    *view = (pz_mines_view){*rules, symbols};
    return symbols || refuse_for_memory(request->fault);
}

static bool give_hint(const call *request, const pz_mines_view *view, const extras *reply) {
    pz_mines_advice advice;
    pz_error error;
    pz_status status = pz_mines_advise(request->scratch, view, &advice, &error);
    if (status == PZ_OK && reply->members) {
        mines_write_hint(&advice, "hint", reply->members);
    }
    if (status == PZ_OK && reply->note) {
        pz_text_printf(reply->note, "hint: %s\n",
                       advice.has_hint ? advice.hint.reason.data : "Every hidden cell is a mine.");
    }
    pz_mines_advice_free(&advice);
    return succeeded(request->fault, status, NULL, &error);
}

decision mines_decide_hint(const call *request, proposal *out) {
    pz_text board = {.memory = request->scratch};
    pz_mines_view view;
    bool given = look_over(request, &board, &view) && give_hint(request, &view, &out->reply);
    pz_text_free(&board);
    if (!given) {
        return REFUSED;
    }
    return pz_mines_summarize(request->state)->assisted ? UNCHANGED : CHANGED;
}

pz_status mines_apply_hint(void *state, change *entry) {
    pz_mines_assist(state, entry->at);
    return PZ_OK;
}

/* The solver at play on a copy of the game. */
typedef struct {
    pz_mines *game;
    pz_mines_solver *solver;
    pz_mines_changes changes;
    pz_text minefield;
    pz_error error;
} rehearsal;

static pz_status lay_mines(rehearsal *play, pz_mines_cell first, pz_text *payload) {
    pz_status status = mines_make_minefield(play->game, play->minefield.memory, first,
                                            &play->minefield, &play->error);
    if (status != PZ_OK) {
        return status;
    }
    pz_text_add_span(payload, pz_text_span(&play->minefield));
    return pz_mines_lay(play->game, pz_text_span(&play->minefield));
}

static pz_status rehearse_click(rehearsal *play, proposal *out) {
    pz_mines_choice choice;
    pz_status status = pz_mines_solver_choose(play->solver, &choice, &play->error);
    if (status == PZ_OK && pz_mines_needs_mines(play->game)) {
        status = lay_mines(play, choice.cell, out->payload);
    }
    if (status != PZ_OK) {
        return status;
    }
    put_unsigned(out->payload, choice.cell.row);
    put_unsigned(out->payload, choice.cell.col);
    play->changes.count = 0;
    status =
        pz_mines_force_open(play->game, choice.cell.row, choice.cell.col, out->at, &play->changes);
    for (size_t i = 0; i < play->changes.count; i++) {
        pz_mines_change seen = play->changes.items[i];
        pz_mines_solver_learn(play->solver, (pz_mines_cell){seen.row, seen.col}, seen.symbol);
    }
    return status;
}

static bool rehearse(const call *request, const pz_mines_view *view, int64_t clicks,
                     proposal *out) {
    pz_allocator *scratch = request->scratch;
    rehearsal play = {.changes.memory = scratch, .minefield.memory = scratch};
    pz_status status = pz_mines_copy(scratch, request->state, &play.game);
    if (status == PZ_OK) {
        status = pz_mines_solver_create(scratch, view, &play.solver);
    }
    for (; status == PZ_OK && clicks > 0 && !pz_mines_is_over(play.game); clicks--) {
        status = rehearse_click(&play, out);
        if (pz_mines_solver_is_tired(play.solver)) {
            break;
        }
    }
    pz_text_free(&play.minefield);
    pz_mines_changes_free(&play.changes);
    pz_mines_solver_destroy(play.solver);
    pz_mines_destroy(play.game);
    return succeeded(request->fault, status, NULL, &play.error);
}

static decision decide_clicks(const call *request, int64_t clicks, proposal *out) {
    pz_text board = {.memory = request->scratch};
    pz_mines_view view;
    bool played = look_over(request, &board, &view) && rehearse(request, &view, clicks, out);
    pz_text_free(&board);
    return played ? CHANGED : REFUSED;
}

decision mines_decide_step(const call *request, proposal *out) {
    return decide_clicks(request, ((const step_args *)request->args)->count.integer, out);
}

decision mines_decide_solve(const call *request, proposal *out) {
    return decide_clicks(request, PZ_MINES_MAX_CELLS, out);
}

pz_status mines_apply_clicks(void *state, change *entry) {
    pz_mines *game = state;
    decoder *in = &entry->payload;
    pz_status status = PZ_OK;
    if (pz_mines_needs_mines(game)) {
        size_t size = pz_minefield_size(&pz_mines_summarize(game)->rules);
        status = pz_mines_lay(game, take_bytes(in, size));
    }
    pz_mines_assist(game, entry->at);
    pz_mines_changes changes = {.memory = pz_mines_memory(game)};
    while (status == PZ_OK && in->rest.size) {
        uint32_t row = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
        uint32_t col = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
        status = in->failed ? PZ_INVALID : pz_mines_force_open(game, row, col, entry->at, &changes);
    }
    if (status == PZ_OK) {
        mines_write_changes(&changes, entry->reply.large);
    }
    pz_mines_changes_free(&changes);
    return status;
}

/* Even a small board can be hard, so the solver never runs on the event loop. */
size_t mines_solver_work(const call *request) {
    (void)request;
    return SOLVER_WORK;
}
