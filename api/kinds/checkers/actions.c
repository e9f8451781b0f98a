/* Checks a player's request against the game, and decides the entry that it makes. */
#include "api/kinds/checkers/checkers.h"
#include "core/checkers/notation.h"

/* The longest capture, with room for spaces. */
enum { MAX_MOVE_SIZE = 1024 };

typedef struct {
    value move;
} move_args;

static const field move_fields[] = {
    {"move", FIELD_TEXT, offsetof(move_args, move), .required = true, .in_history = true,
     .max = MAX_MOVE_SIZE},
    {0},
};

static bool is_playing(const checkers_state *match, problem *fault) {
    if (checkers_is_waiting(match)) {
        return refuse(fault, PROBLEM_NOT_STARTED, NULL,
                      "no one has joined yet; give the game's code to your opponent");
    }
    pz_checkers_result result = pz_checkers_result_of(match->game);
    return result.reason == PZ_CHECKERS_NOT_OVER ||
           refuse(fault, PROBLEM_GAME_OVER, NULL, "the game is over: %s%s (%s); start another",
                  result.has_winner ? pz_checkers_side_name(result.winner) : "a draw",
                  result.has_winner ? " has won" : "", pz_checkers_reason_name(result.reason));
}

static bool may_assist(const checkers_state *match, problem *fault) {
    return match->settings.opponent != OPPONENT_HUMAN ||
           refuse(fault, PROBLEM_ASSISTS_OFF, NULL,
                  "a game against a human has no hint or undo; play the computer or yourself to "
                  "use them");
}

static decision decide_join(const call *request, proposal *out) {
    const join_args *args = request->args;
    checkers_put_join(out->payload, checkers_side_of(request->state, VIEWER_GUEST), request->seats,
                      args->name.text);
    return CHANGED;
}

static bool read_move(const call *request, pz_checkers_move *move) {
    const checkers_state *match = request->state;
    const move_args *args = request->args;
    pz_checkers_side side = checkers_side_of(match, request->who);
    if (side != checkers_turn(match)) {
        return refuse(request->fault, PROBLEM_NOT_YOUR_TURN, NULL,
                      "you play %s, and %s is to move; wait for that move",
                      pz_checkers_side_name(side), pz_checkers_side_name(checkers_turn(match)));
    }
    pz_error error;
    return pz_checkers_read_move(pz_checkers_current_position(match->game),
                                 pz_checkers_legal_moves(match->game), args->move.text, move,
                                 &error) == PZ_OK ||
           refuse(request->fault, PROBLEM_ILLEGAL_MOVE, "move", "%s", error.message);
}

/* A move is first tried on a copy where the computer must answer it, and on a board so large that
 * it could leave more captures than can be listed. */
static bool needs_trial(const checkers_state *match) {
    return match->settings.opponent == OPPONENT_COMPUTER ||
           pz_checkers_current_position(match->game)->size > PZ_CHECKERS_DEFAULT_SIZE;
}

static bool try_move(const call *request, const pz_checkers_move *move, pz_text *payload) {
    const checkers_state *match = request->state;
    pz_checkers_game *trial = NULL;
    pz_error error;
    bool is_played =
        succeeded(request->fault, pz_checkers_copy(request->scratch, match->game, &trial), NULL,
                  NULL) &&
        succeeded(request->fault, pz_checkers_play(trial, move, &error), "move", &error) &&
        checkers_answer(request, &match->settings, trial, payload);
    pz_checkers_destroy(trial);
    return is_played;
}

static decision decide_move(const call *request, proposal *out) {
    const checkers_state *match = request->state;
    pz_checkers_move move;
    if (!is_playing(match, request->fault) || !read_move(request, &move)) {
        return REFUSED;
    }
    checkers_put_move(out->payload, checkers_turn(match), &move, false);
    return !needs_trial(match) || try_move(request, &move, out->payload) ? CHANGED : REFUSED;
}

static size_t move_work(const call *request) {
    return needs_trial(request->state) ? SEARCH_WORK : 0;
}

static decision decide_resign(const call *request, proposal *out) {
    checkers_put_side(out->payload, checkers_side_of(request->state, request->who));
    return is_playing(request->state, request->fault) ? CHANGED : REFUSED;
}

static decision decide_draw(const call *request, proposal *out) {
    const checkers_state *match = request->state;
    if (!is_playing(match, request->fault)) {
        return REFUSED;
    }
    pz_checkers_side side = checkers_side_of(match, request->who);
    if (match->settings.opponent == OPPONENT_COMPUTER) {
        if (out->reply.note) {
            pz_text_add(out->reply.note, "The computer declines the draw.\n");
        }
        return UNCHANGED;
    }
    if (match->has_draw_offer && match->offered_by == side) {
        return UNCHANGED;
    }
    checkers_put_draw(out->payload, side,
                      match->has_draw_offer || match->settings.opponent == OPPONENT_SELF);
    return CHANGED;
}

static decision decide_hint(const call *request, proposal *out) {
    bool is_given = may_assist(request->state, request->fault) &&
                    is_playing(request->state, request->fault) &&
                    checkers_give_hint(request, &out->reply);
    return is_given ? UNCHANGED : REFUSED;
}

decision checkers_decide_undo(const call *request, proposal *out) {
    (void)out;
    return may_assist(request->state, request->fault) ? CHANGED : REFUSED;
}

static decision decide_timeout(const call *request, proposal *out) {
    checkers_put_side(out->payload, checkers_turn(request->state));
    return CHANGED;
}

enum { TIMEOUT_ACTION };

const action checkers_actions[] = {
    [TIMEOUT_ACTION] = {"timeout", NULL, decide_timeout, checkers_apply_timeout,
                        .caller = BY_ENGINE},
    {"join", NULL, decide_join, checkers_apply_join, .not_a_move = true, .caller = BY_JOINING},
    {"move", move_fields, decide_move, checkers_apply_move, move_work},
    {"resign", NULL, decide_resign, checkers_apply_resign},
    {"draw", NULL, decide_draw, checkers_apply_draw},
    {"hint", checkers_hint_fields, decide_hint, .work = checkers_search_work, .not_a_move = true},
    {0},
};

deadline checkers_next_deadline(const void *state) {
    const checkers_state *match = state;
    if (!checkers_clock_runs(match)) {
        return (deadline){0};
    }
    return (deadline){&checkers_actions[TIMEOUT_ACTION],
                      match->changed_at + match->clocks[checkers_turn(match)]};
}

/* No one makes a timeout: it happens to the side that it names. */
const char *checkers_author(pz_span action_name, decoder payload) {
    pz_checkers_side side = checkers_take_side(&payload);
    return payload.failed || pz_span_is(action_name, checkers_actions[TIMEOUT_ACTION].name)
               ? NULL
               : pz_checkers_side_name(side);
}
