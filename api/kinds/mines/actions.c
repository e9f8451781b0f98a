/* What a player can do. A move's payload is its verb, row and column; that of the first click goes
 * on with the minefield, so a stored game does not depend on how mines are scattered. */
#include "api/kinds/mines/parts.h"
#include "core/mines/edit.h"
#include "core/mines/fair_play.h"
#include "core/mines/minefield.h"

/* Opening a cell, reporting it and measuring the finished board, in the units of SHORT_WORK. */
enum { WORK_PER_CELL = 4 };

typedef struct {
    value row, col, mark;
} move_args;

static const char *mark_name(size_t index) {
    static const char *const names[] = {
        [PZ_MINES_PUT_FLAG] = "flag",
        [PZ_MINES_PUT_QUESTION] = "question",
        [PZ_MINES_CLEAR_MARK] = "none",
    };
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

/* They have no range here, so that an error can name that of the board. */
static const field cell_fields[] = {
    {"row", FIELD_INT, offsetof(move_args, row), .required = true, .in_history = true},
    {"col", FIELD_INT, offsetof(move_args, col), .required = true, .in_history = true},
    {0},
};

static const field mark_fields[] = {
    {"row", FIELD_INT, offsetof(move_args, row), .required = true, .in_history = true},
    {"col", FIELD_INT, offsetof(move_args, col), .required = true, .in_history = true},
    {"mark", FIELD_CHOICE, offsetof(move_args, mark), .in_history = true, .choice = mark_name},
    {0},
};

static bool check_move(const pz_mines *game, pz_mines_move move, problem *fault) {
    pz_error error;
    pz_status status = pz_mines_check_move(game, move, &error);
    const char *at_fault = NULL;
    if (status == PZ_OUT_OF_BOUNDS) {
        bool has_row = move.row >= 0 && move.row < pz_mines_summarize(game)->rules.rows;
        at_fault = has_row ? "col" : "row";
    } else if (status == PZ_INVALID) {
        at_fault = move.row == pz_mines_start(game)->row ? "col" : "row";
    }
    return succeeded(fault, status, at_fault, &error);
}

static decision change_nothing(const char *reason, const extras *reply) {
    if (reply->note) {
        pz_text_printf(reply->note, "nothing changed: %s\n", reason);
    }
    return UNCHANGED;
}

static bool lays_mines(const pz_mines *game, pz_mines_move move) {
    return move.verb == PZ_MINES_CLICK && pz_mines_needs_mines(game);
}

static bool put_minefield(const call *request, pz_mines_move first, pz_text *payload) {
    const pz_mines *game = request->state;
    return mines_generate(request, &pz_mines_summarize(game)->rules, pz_mines_seed(game),
                          (pz_mines_cell){(uint32_t)first.row, (uint32_t)first.col}, payload);
}

static decision decide_move(const call *request, pz_mines_verb verb, proposal *out) {
    const pz_mines *game = request->state;
    const move_args *args = request->args;
    pz_mines_move move = {verb, args->row.integer, args->col.integer};
    if (!check_move(game, move, request->fault)) {
        return REFUSED;
    }
    const char *idle = pz_mines_why_idle(game, move);
    if (idle) {
        mines_write_changes(&(pz_mines_changes){0}, large_extra(&out->reply, "changes"));
        return change_nothing(idle, &out->reply);
    }
    put_unsigned(out->payload, verb);
    put_unsigned(out->payload, (uint64_t)move.row);
    put_unsigned(out->payload, (uint64_t)move.col);
    if (lays_mines(game, move) && !put_minefield(request, move, out->payload)) {
        return REFUSED;
    }
    return CHANGED;
}

static decision decide_click(const call *request, proposal *out) {
    return decide_move(request, PZ_MINES_CLICK, out);
}

static decision decide_chord(const call *request, proposal *out) {
    return decide_move(request, PZ_MINES_CHORD, out);
}

static decision decide_mark(const call *request, proposal *out) {
    const value *mark = &((const move_args *)request->args)->mark;
    pz_mines_verb verb = mark->given ? (pz_mines_verb)mark->integer : PZ_MINES_CYCLE_MARK;
    return decide_move(request, verb, out);
}

static pz_status apply_move(void *state, change *entry) {
    pz_mines *game = state;
    decoder *in = &entry->payload;
    pz_mines_move move;
    move.verb = (pz_mines_verb)take_unsigned(in, PZ_MINES_CHORD);
    move.row = (int64_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    move.col = (int64_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    pz_mines_edit edit;
    pz_mines_begin_edit(game, &edit);
    if (lays_mines(game, move)) {
        pz_span minefield = take_bytes(in, pz_minefield_size(&pz_mines_summarize(game)->rules));
        in->failed |= pz_mines_lay(game, minefield) != PZ_OK;
    }
    pz_status status =
        in->failed ? PZ_INVALID : pz_mines_play(game, move, entry->at, &edit.changes);
    if (status == PZ_OK) {
        mines_write_changes(&edit.changes, large_extra(&entry->reply, "changes"));
    }
    pz_mines_end_edit(game, &edit, status, entry->inverse);
    return status;
}

/* Any click may open the whole board, or end the game. */
static size_t opening_work(const call *request) {
    return pz_mines_cell_count(&pz_mines_summarize(request->state)->rules) * WORK_PER_CELL;
}

static size_t click_work(const call *request) {
    const pz_mines *game = request->state;
    bool searches = pz_mines_summarize(game)->rules.no_guess && pz_mines_needs_mines(game);
    return opening_work(request) + (searches ? SOLVER_WORK : 0);
}

static decision decide_paused(const call *request, bool wanted, proposal *out) {
    pz_error error;
    pz_status status = pz_mines_check_playable(request->state, &error);
    bool paused = status == PZ_PAUSED;
    if (!paused && !succeeded(request->fault, status, NULL, &error)) {
        return REFUSED;
    }
    if (paused == wanted) {
        return change_nothing(paused ? "the game is already paused" : "the game is not paused",
                              &out->reply);
    }
    return CHANGED;
}

static decision decide_pause(const call *request, proposal *out) {
    return decide_paused(request, true, out);
}

static decision decide_resume(const call *request, proposal *out) {
    return decide_paused(request, false, out);
}

static pz_status apply_paused(pz_mines *game, bool paused, change *entry) {
    pz_mines_edit edit;
    pz_mines_begin_edit(game, &edit);
    pz_status status = pz_mines_set_paused(game, paused, entry->at);
    pz_mines_end_edit(game, &edit, status, entry->inverse);
    return status;
}

static pz_status apply_pause(void *state, change *entry) {
    return apply_paused(state, true, entry);
}

static pz_status apply_resume(void *state, change *entry) {
    return apply_paused(state, false, entry);
}

const action mines_actions[] = {
    {"click", cell_fields, decide_click, apply_move, click_work},
    {"mark", mark_fields, decide_mark, apply_move},
    {"chord", cell_fields, decide_chord, apply_move, opening_work},
    {"pause", NULL, decide_pause, apply_pause, .not_a_move = true, .is_assist = true},
    {"resume", NULL, decide_resume, apply_resume, .not_a_move = true, .is_assist = true},
    {"hint", NULL, mines_decide_hint, mines_apply_hint, mines_solver_work, .not_a_move = true,
     .is_assist = true},
    {"step", mines_step_fields, mines_decide_step, mines_apply_clicks, mines_solver_work,
     .is_assist = true},
    {"solve", NULL, mines_decide_solve, mines_apply_clicks, mines_solver_work, .is_assist = true},
    {0},
};

/* A paused game shows no earlier version, or a player could study it with the clock stopped. */
bool mines_may_look_back(const void *state, problem *fault) {
    pz_error error;
    pz_status status = pz_mines_check_playable(state, &error);
    return status != PZ_PAUSED || succeeded(fault, status, NULL, &error);
}

/* The payload is the clock, which an undo does not wind back. */
decision mines_decide_undo(const call *request, proposal *out) {
    if (!mines_may_assist(request->state, request->fault) ||
        !mines_may_look_back(request->state, request->fault)) {
        return REFUSED;
    }
    pz_mines_clock clock = pz_mines_clock_at(request->state, out->at);
    put_unsigned(out->payload, (uint64_t)clock.elapsed_ms);
    put_unsigned(out->payload, clock.started);
    return CHANGED;
}

pz_status mines_apply_undo(void *state, change *entry) {
    pz_mines_clock clock;
    clock.elapsed_ms = (int64_t)take_unsigned(&entry->payload, INT64_MAX);
    clock.started = take_unsigned(&entry->payload, true);
    if (entry->payload.failed) {
        return PZ_INVALID;
    }
    pz_mines_edit edit;
    pz_mines_begin_edit(state, &edit);
    pz_mines_take_back(state, clock, entry->at);
    pz_mines_end_edit(state, &edit, PZ_OK, entry->inverse);
    return PZ_OK;
}
