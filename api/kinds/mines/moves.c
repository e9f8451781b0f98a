/* Clicks, marks and chords, one to a request. */
#include "api/kinds/mines/one_move.h"
#include "core/mines/edit.h"
#include "core/mines/fair_play.h"

/* Opening a cell, reporting it and measuring the finished board, in the units of SHORT_WORK. */
enum { WORK_PER_CELL = 4 };

typedef struct {
    value row, col, mark;
} move_args;

/* They have no range here, so that an error can name that of the board. */
const field mines_cell_fields[] = {
    {"row", FIELD_INT, offsetof(move_args, row), .required = true, .in_history = true},
    {"col", FIELD_INT, offsetof(move_args, col), .required = true, .in_history = true},
    {0},
};

const field mines_mark_fields[] = {
    {"row", FIELD_INT, offsetof(move_args, row), .required = true, .in_history = true},
    {"col", FIELD_INT, offsetof(move_args, col), .required = true, .in_history = true},
    {"mark", FIELD_CHOICE, offsetof(move_args, mark), .in_history = true,
     .choice = mines_mark_name},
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

decision mines_change_nothing(const char *reason, const extras *reply) {
    if (reply->note) {
        pz_text_printf(reply->note, "nothing changed: %s\n", reason);
    }
    return UNCHANGED;
}

static bool lays_mines(const pz_mines *game, pz_mines_move move) {
    return move.verb == PZ_MINES_CLICK && pz_mines_needs_mines(game);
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
        return mines_change_nothing(idle, &out->reply);
    }
    mines_put_move(out->payload, move);
    if (lays_mines(game, move) && !mines_put_minefield(request, move, out->payload)) {
        return REFUSED;
    }
    return CHANGED;
}

decision mines_decide_click(const call *request, proposal *out) {
    return decide_move(request, PZ_MINES_CLICK, out);
}

decision mines_decide_chord(const call *request, proposal *out) {
    return decide_move(request, PZ_MINES_CHORD, out);
}

decision mines_decide_mark(const call *request, proposal *out) {
    return decide_move(request, mines_mark_verb(&((const move_args *)request->args)->mark), out);
}

pz_status mines_apply_move(void *state, change *entry) {
    pz_mines *game = state;
    decoder *in = &entry->payload;
    pz_mines_move move = mines_take_move(in);
    pz_mines_edit edit;
    pz_mines_begin_edit(game, &edit);
    if (lays_mines(game, move)) {
        mines_take_minefield(in, game);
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
size_t mines_opening_work(const call *request) {
    return pz_mines_cell_count(&pz_mines_summarize(request->state)->rules) * WORK_PER_CELL;
}

size_t mines_click_work(const call *request) {
    const pz_mines *game = request->state;
    bool searches = pz_mines_summarize(game)->rules.no_guess && pz_mines_needs_mines(game);
    return mines_opening_work(request) + (searches ? SOLVER_WORK : 0);
}
