/* Where the computer searches: for its own move, for a hint, and for POST /checkers/analyze. */
#include "api/kinds/checkers/checkers.h"

typedef struct {
    value level, fen, size;
} search_args;

/* Whoever asks for advice wants the best, whatever the level of the opponent. */
#define ADVICE_LEVEL_FIELD CHECKERS_LEVEL_FIELD(search_args, "10")

const field checkers_hint_fields[] = {
    ADVICE_LEVEL_FIELD,
    {0},
};

const field checkers_analyze_fields[] = {
    {"fen", FIELD_TEXT, offsetof(search_args, fen), .required = true, .max = MAX_FEN_SIZE},
    CHECKERS_SIZE_FIELD(search_args),
    ADVICE_LEVEL_FIELD,
    {0},
};

size_t checkers_search_work(const call *request) {
    (void)request;
    return SEARCH_WORK;
}

bool checkers_answer(const call *request, const checkers_settings *settings,
                     pz_checkers_game *trial, pz_text *payload) {
    if (settings->opponent != OPPONENT_COMPUTER || pz_checkers_is_over(trial)) {
        return true;
    }
    pz_checkers_move move;
    pz_error error;
    pz_status status = pz_checkers_choose_move(request->scratch, trial, settings->level,
                                               &settings->key, &move, &error);
    if (status == PZ_OK) {
        checkers_put_path(payload, &move);
        status = pz_checkers_play(trial, &move, &error);
    }
    return succeeded(request->fault, status, NULL, &error);
}

static bool advise(const call *request, const pz_checkers_game *game, const char *name,
                   const extras *reply) {
    const search_args *args = request->args;
    pz_checkers_hint hint;
    pz_error error;
    pz_status status =
        pz_checkers_find_hint(request->scratch, game, (unsigned)args->level.integer, &hint, &error);
    if (status == PZ_OK && reply->members) {
        unsigned size = pz_checkers_current_position(game)->size;
        json_begin_object(reply->members, name);
        checkers_write_move(size, &hint.line[0], reply->members);
        json_integer(reply->members, "score", hint.score);
        checkers_write_moves(size, hint.line, hint.length, "line", reply->members);
        json_end_object(reply->members);
    }
    if (status == PZ_OK && reply->note) {
        checkers_list_moves(name, hint.line, 1, reply->note);
        pz_text_printf(reply->note, "score: %+d\n", hint.score);
        checkers_list_moves("line", hint.line, hint.length, reply->note);
    }
    return succeeded(request->fault, status, NULL, &error);
}

bool checkers_give_hint(const call *request, const extras *reply) {
    const checkers_state *match = request->state;
    return advise(request, match->game, "hint", reply);
}

static bool report(const call *request, const pz_checkers_game *game, const extras *reply) {
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    if (reply->note) {
        checkers_list_moves("legal moves", legal->items, legal->count, reply->note);
    } else {
        checkers_write_moves(pz_checkers_current_position(game)->size, legal->items, legal->count,
                             "legal_moves", reply->members);
    }
    if (legal->count == 0 && reply->members) {
        json_null(reply->members, "best");
    }
    return legal->count == 0 || advise(request, game, "best", reply);
}

static bool analyze(const call *request, const extras *reply) {
    const search_args *args = request->args;
    pz_checkers_position position;
    if (!checkers_read_fen(&args->size, &args->fen, &position, request->fault)) {
        return false;
    }
    pz_checkers_game *game = NULL;
    pz_error error;
    pz_status status = pz_checkers_create(request->scratch, &position, &game, &error);
    bool is_answered =
        succeeded(request->fault, status, "fen", &error) && report(request, game, reply);
    pz_checkers_destroy(game);
    return is_answered;
}

static bool write_json(const call *request, pz_text *out) {
    return analyze(request, &(extras){.members = out});
}

static bool write_text(const call *request, pz_text *out) {
    return analyze(request, &(extras){.note = out});
}

const format checkers_analyze_formats[] = {
    {"json", MEDIA_JSON, write_json},
    {"text", MEDIA_TEXT, write_text},
    {0},
};
