/* The table of actions, and those that concern the clock: pause, resume and undo. */
#include "api/kinds/mines/parts.h"
#include "core/mines/edit.h"
#include "core/mines/fair_play.h"

/* Each move on lines of its own, deeply indented. */
enum { MAX_MOVES_BODY = 200 * MAX_MOVES };

static decision decide_paused(const call *request, bool wanted, proposal *out) {
    pz_error error;
    pz_status status = pz_mines_check_playable(request->state, &error);
    bool paused = status == PZ_PAUSED;
    if (!paused && !succeeded(request->fault, status, NULL, &error)) {
        return REFUSED;
    }
    if (paused == wanted) {
        return mines_change_nothing(
            paused ? "the game is already paused" : "the game is not paused", &out->reply);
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
    {"click", mines_cell_fields, mines_decide_click, mines_apply_move, mines_click_work},
    {"mark", mines_mark_fields, mines_decide_mark, mines_apply_move},
    {"chord", mines_cell_fields, mines_decide_chord, mines_apply_move, mines_opening_work},
    {"moves", mines_moves_fields, mines_decide_moves, mines_apply_moves, mines_click_work,
     MAX_MOVES_BODY},
    {"pause", NULL, decide_pause, apply_pause, .not_a_move = true, .is_assist = true},
    {"resume", NULL, decide_resume, apply_resume, .not_a_move = true, .is_assist = true},
    {"hint", NULL, mines_decide_hint, mines_apply_hint, mines_solver_work, .not_a_move = true,
     .is_assist = true},
    {"odds", NULL, mines_decide_odds, mines_apply_hint, mines_solver_work, .not_a_move = true,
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

/* The payload is the clock and then any time paused, which an undo does not wind back. */
decision mines_decide_undo(const call *request, proposal *out) {
    if (!mines_may_assist(request->state, request->fault) ||
        !mines_may_look_back(request->state, request->fault)) {
        return REFUSED;
    }
    pz_mines_clock clock = pz_mines_clock_at(request->state, out->at);
    put_unsigned(out->payload, (uint64_t)clock.elapsed_ms);
    put_unsigned(out->payload, clock.started);
    int64_t paused_ms = pz_mines_paused_ms(request->state);
    if (paused_ms) {
        put_unsigned(out->payload, (uint64_t)paused_ms);
    }
    return CHANGED;
}

pz_status mines_apply_undo(void *state, change *entry) {
    pz_mines_clock clock;
    clock.elapsed_ms = (int64_t)take_unsigned(&entry->payload, INT64_MAX);
    clock.started = take_unsigned(&entry->payload, true);
    int64_t paused_ms = entry->payload.rest.size
                            ? (int64_t)take_unsigned(&entry->payload, INT64_MAX)
                            : pz_mines_paused_ms(state);
    if (entry->payload.failed) {
        return PZ_INVALID;
    }
    pz_mines_edit edit;
    pz_mines_begin_edit(state, &edit);
    pz_mines_take_back(state, clock, entry->at);
    pz_mines_set_paused_ms(state, paused_ms);
    pz_mines_end_edit(state, &edit, PZ_OK, entry->inverse);
    return PZ_OK;
}
