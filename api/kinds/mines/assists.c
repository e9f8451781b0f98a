/* Hints, odds, and the solver's moves. The payload of a step or a solve is the minefield, if the
 * mines were yet to be laid, and then the cells that were clicked, so a replay never runs the
 * solver. */
#include "api/kinds/mines/one_move.h"
#include "core/mines/autoplay.h"
#include "core/mines/drawing/draw.h"
#include "core/mines/edit.h"
#include "core/mines/fair_play.h"

/* Up to ten seconds of a worker's time. Only a huge and hard board takes as many. */
enum { MAX_SOLVER_STEPS = 400000000 };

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

static bool may_assist_now(const call *request) {
    pz_error error;
    return mines_may_assist(request->state, request->fault) &&
           succeeded(request->fault, pz_mines_check_playable(request->state, &error), NULL, &error);
}

typedef void reporter(const pz_mines_view *view, const pz_mines_advice *advice,
                      const extras *reply);

static void report_hint(const pz_mines_view *view, const pz_mines_advice *advice,
                        const extras *reply) {
    (void)view;
    if (reply->members) {
        mines_write_hint(advice, "hint", reply->members);
    }
    if (reply->note) {
        pz_text_printf(reply->note, "hint: %s\n",
                       advice->has_hint ? advice->hint.reason.data
                                        : "Every hidden cell is a mine.");
    }
}

static void report_odds(const pz_mines_view *view, const pz_mines_advice *advice,
                        const extras *reply) {
    pz_text *large = large_extra(reply, "probabilities");
    if (large) {
        mines_write_probabilities(view, advice, large);
    }
    if (reply->members) {
        json_bool(reply->members, "exact", advice->is_exact);
    }
    if (reply->note) {
        pz_mines_draw_advice(view, advice, reply->note);
    }
}

static bool advise(const call *request, const pz_mines_view *view, reporter *report,
                   const extras *reply) {
    const pz_mines_cell *start = pz_mines_pending_start(request->state);
    pz_mines_advice advice;
    pz_error error;
    pz_status status = pz_mines_advise(request->scratch, view, &advice, &error);
    if (status == PZ_OK && start) {
        status = pz_mines_advise_start(view, *start, &advice);
    }
    if (status == PZ_OK) {
        report(view, &advice, reply);
    }
    pz_mines_advice_free(&advice);
    return succeeded(request->fault, status, NULL, &error);
}

static decision decide_advice(const call *request, reporter *report, proposal *out) {
    pz_text board = {.memory = request->scratch};
    pz_mines_view view;
    bool given = may_assist_now(request) &&
                 succeeded(request->fault, pz_mines_player_view(request->state, &board, &view),
                           NULL, NULL) &&
                 advise(request, &view, report, &out->reply);
    pz_text_free(&board);
    if (!given) {
        return REFUSED;
    }
    return pz_mines_summarize(request->state)->assisted ? UNCHANGED : CHANGED;
}

decision mines_decide_hint(const call *request, proposal *out) {
    return decide_advice(request, report_hint, out);
}

decision mines_decide_odds(const call *request, proposal *out) {
    return decide_advice(request, report_odds, out);
}

pz_status mines_apply_hint(void *state, change *entry) {
    pz_mines_edit edit;
    pz_mines_begin_edit(state, &edit);
    pz_mines_assist(state, entry->at);
    pz_mines_end_edit(state, &edit, PZ_OK, entry->inverse);
    return PZ_OK;
}

static void put_autoplay(const pz_mines_autoplay *played, pz_text *payload) {
    pz_text_add_span(payload, pz_text_span(&played->minefield));
    for (size_t i = 0; i < played->clicks.count; i++) {
        put_unsigned(payload, played->clicks.items[i].row);
        put_unsigned(payload, played->clicks.items[i].col);
    }
}

static decision decide_clicks(const call *request, size_t clicks, proposal *out) {
    const pz_mines *game = request->state;
    if (!mines_may_assist(game, request->fault)) {
        return REFUSED;
    }
    pz_key key = mines_key(pz_mines_seed(game));
    pz_mines_autoplay_limits limits = {clicks, MAX_SOLVER_STEPS};
    pz_mines_autoplay played;
    pz_error error;
    pz_status status = pz_mines_autoplay_run(request->scratch, game, &key, limits, &played, &error);
    if (status == PZ_OK) {
        put_autoplay(&played, out->payload);
    }
    pz_mines_autoplay_free(&played);
    return succeeded(request->fault, status, NULL, &error) ? CHANGED : REFUSED;
}

decision mines_decide_step(const call *request, proposal *out) {
    const step_args *args = request->args;
    return decide_clicks(request, (size_t)args->count.integer, out);
}

decision mines_decide_solve(const call *request, proposal *out) {
    return decide_clicks(request, PZ_MINES_MAX_CELLS, out);
}

pz_status mines_apply_clicks(void *state, change *entry) {
    pz_mines *game = state;
    decoder *in = &entry->payload;
    pz_mines_edit edit;
    pz_mines_begin_edit(game, &edit);
    if (pz_mines_needs_mines(game)) {
        mines_take_minefield(in, game);
    }
    pz_status status = in->failed ? PZ_INVALID : PZ_OK;
    pz_mines_assist(game, entry->at);
    while (status == PZ_OK && in->rest.size) {
        uint32_t row = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
        uint32_t col = (uint32_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
        status =
            in->failed ? PZ_INVALID : pz_mines_force_open(game, row, col, entry->at, &edit.changes);
    }
    if (status == PZ_OK) {
        mines_write_changes(&edit.changes, large_extra(&entry->reply, "changes"));
    }
    pz_mines_end_edit(game, &edit, status, entry->inverse);
    return status;
}

/* Even a small board can be hard, so the solver never runs on the event loop. */
size_t mines_solver_work(const call *request) {
    (void)request;
    return SOLVER_WORK;
}
