/* A list of moves as one change. Its payload is their count, and then each. */
#include "api/kinds/mines/one_move.h"
#include "core/mines/edit.h"
#include "core/mines/fair_play.h"

typedef struct {
    value action, row, col, mark;
} listed_move;

typedef struct {
    value moves;
} moves_args;

typedef enum { ACTION_CLICK, ACTION_MARK, ACTION_CHORD } listed_action;

static const char *action_name(size_t index) {
    static const char *const names[] = {
        [ACTION_CLICK] = "click",
        [ACTION_MARK] = "mark",
        [ACTION_CHORD] = "chord",
    };
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

static const field listed_move_fields[] = {
    {"action", FIELD_CHOICE, offsetof(listed_move, action), .required = true,
     .choice = action_name},
    {"row", FIELD_INT, offsetof(listed_move, row), .required = true},
    {"col", FIELD_INT, offsetof(listed_move, col), .required = true},
    {"mark", FIELD_CHOICE, offsetof(listed_move, mark), .choice = mines_mark_name},
    {0},
};

const field mines_moves_fields[] = {
    {"moves", FIELD_RECORDS, offsetof(moves_args, moves), .required = true, .min_items = 1,
     .max_items = MAX_MOVES, .width = sizeof(listed_move) / sizeof(value),
     .parts = listed_move_fields},
    {0},
};

static pz_mines_move move_of(const listed_move *listed) {
    pz_mines_verb verb = listed->action.integer == ACTION_CLICK ? PZ_MINES_CLICK : PZ_MINES_CHORD;
    if (listed->action.integer == ACTION_MARK) {
        verb = mines_mark_verb(&listed->mark);
    }
    return (pz_mines_move){verb, listed->row.integer, listed->col.integer};
}

static bool refuse_listed(problem *fault, size_t index, const char *complaint) {
    return refuse(fault, PROBLEM_INVALID, "moves", "moves[%zu] is wrong: %s", index, complaint);
}

static bool check_list(const call *request, const listed_move *list, size_t count) {
    const pz_mines_rules *rules = &pz_mines_summarize(request->state)->rules;
    pz_error error;
    if (!succeeded(request->fault, pz_mines_check_playable(request->state, &error), NULL, &error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        if (list[i].mark.given && list[i].action.integer != ACTION_MARK) {
            return refuse_listed(request->fault, i, "mark goes only with the action mark");
        }
        if (pz_mines_check_cell(rules->rows, rules->cols, list[i].row.integer, list[i].col.integer,
                                &error) != PZ_OK) {
            return refuse_listed(request->fault, i, error.message);
        }
    }
    return true;
}

/* Finds the click that opens the first cell, or else gives `count`. A flag can make a click idle,
 * so the marks before it are made on a copy. No mine has a say in any of this. */
static bool find_first_click(const call *request, const listed_move *list, size_t count,
                             size_t *first) {
    pz_mines *copy = NULL;
    pz_mines_changes changes = {.memory = request->scratch};
    pz_error error;
    pz_status status = pz_mines_copy(request->scratch, request->state, &copy);
    for (*first = 0; status == PZ_OK && *first < count; ++*first) {
        pz_mines_move move = move_of(&list[*first]);
        status = pz_mines_check_move(copy, move, &error);
        if (status != PZ_OK || (move.verb == PZ_MINES_CLICK && !pz_mines_why_idle(copy, move))) {
            break;
        }
        status = pz_mines_play(copy, move, 0, &changes);
    }
    pz_mines_changes_free(&changes);
    pz_mines_destroy(copy);
    return status == PZ_INVALID ? refuse_listed(request->fault, *first, error.message)
                                : succeeded(request->fault, status, NULL, NULL);
}

static bool are_all_idle(const pz_mines *game, const listed_move *list, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!pz_mines_why_idle(game, move_of(&list[i]))) {
            return false;
        }
    }
    return true;
}

static void report_list(size_t applied, const pz_mines_changes *changes, const extras *reply) {
    if (reply->members) {
        json_integer(reply->members, "applied", (int64_t)applied);
    }
    if (reply->note) {
        pz_text_printf(reply->note, "applied: %zu\n", applied);
    }
    mines_write_changes(changes, large_extra(reply, "changes"));
}

decision mines_decide_moves(const call *request, proposal *out) {
    const pz_mines *game = request->state;
    const value *moves = &((const moves_args *)request->args)->moves;
    const listed_move *list = (const listed_move *)moves->records;
    size_t count = moves->count;
    size_t first = count;
    if (!check_list(request, list, count) ||
        (pz_mines_opened(game) == 0 && !find_first_click(request, list, count, &first))) {
        return REFUSED;
    }
    if (are_all_idle(game, list, count)) {
        report_list(count, &(pz_mines_changes){0}, &out->reply);
        return mines_change_nothing("none of the moves has an effect", &out->reply);
    }
    put_unsigned(out->payload, count);
    for (size_t i = 0; i < count; i++) {
        mines_put_move(out->payload, move_of(&list[i]));
    }
    if (first < count && pz_mines_needs_mines(game) &&
        !mines_put_minefield(request, move_of(&list[first]), out->payload)) {
        return REFUSED;
    }
    return CHANGED;
}

pz_status mines_apply_moves(void *state, change *entry) {
    pz_mines *game = state;
    decoder *in = &entry->payload;
    pz_mines_move moves[MAX_MOVES];
    size_t count = take_unsigned(in, MAX_MOVES);
    for (size_t i = 0; i < count; i++) {
        moves[i] = mines_take_move(in);
    }
    pz_mines_edit edit;
    pz_mines_begin_edit(game, &edit);
    if (in->rest.size) {
        mines_take_minefield(in, game);
    }
    size_t applied = 0;
    pz_status status =
        in->failed ? PZ_INVALID : pz_mines_play_all(game, &edit, moves, count, entry->at, &applied);
    if (status == PZ_OK) {
        report_list(applied, &edit.changes, &entry->reply);
    }
    pz_mines_end_edit(game, &edit, status, entry->inverse);
    return status;
}
