/* Plays through one game of a PDN file. */
#include <stdio.h>
#include <string.h>

#include "core/checkers/files/files.h"
#include "core/checkers/files/pdn_games.h"
#include "core/checkers/files/pdn_tags.h"
#include "core/checkers/notation.h"

enum {
    MAX_QUOTED = 30,
    TOKENS_TO_RECOGNISE = 2000, /* a few pages of introduction */
};

typedef struct {
    pz_allocator *memory;
    pz_span rest;
    pz_pdn_token token; /* the present one, which an error is about */
    pz_span number;     /* the latest move number in the file */
    pz_pdn_tags tags;
    pz_error error; /* without its place */
} reader;

bool pz_checkers_is_pdn(pz_span file) {
    for (int i = 0; i < TOKENS_TO_RECOGNISE && file.size; i++) {
        pz_pdn_token_type type = pz_pdn_next_token(&file).type;
        if (type == PZ_PDN_TAG || type == PZ_PDN_MOVE || type == PZ_PDN_UNCLOSED) {
            return true;
        }
    }
    return false;
}

static void advance(reader *in) {
    in->token = pz_pdn_next_token(&in->rest);
}

static pz_status refuse_token(reader *in, const char *complaint) {
    pz_span text = in->token.text;
    return pz_fail(&in->error, PZ_INVALID, "%.*s %s", pz_excerpt_size(text, MAX_QUOTED), text.data,
                   complaint);
}

static pz_status read_tags(reader *in) {
    pz_status status = PZ_OK;
    for (advance(in); in->token.type == PZ_PDN_TAG; advance(in)) {
        status = pz_pdn_note_tag(&in->tags, in->token, &in->error);
        if (status != PZ_OK) {
            return status;
        }
    }
    return in->token.type == PZ_PDN_BROKEN_TAG
               ? refuse_token(in, "is no tag, which is like [Event \"Final\"] on one line")
               : status;
}

static void unescape(pz_span value, pz_text *out) {
    for (size_t i = 0; i < value.size; i++) {
        if (value.data[i] == '\\' && i + 1 < value.size && strchr("\"\\", value.data[i + 1])) {
            i++;
        }
        pz_text_add_char(out, value.data[i]);
    }
}

/* Spells a move's token in ASCII, with an x where it has any sign but a hyphen. */
static void spell_plainly(pz_span move, pz_text *out) {
    bool is_capture = !memchr(move.data, '-', move.size);
    bool follows_digit = false;
    for (size_t i = 0; i < move.size; i++) {
        bool is_digit = move.data[i] >= '0' && move.data[i] <= '9';
        if (is_digit || follows_digit) {
            pz_text_add_char(out, (char)(is_digit ? move.data[i] : is_capture ? 'x' : '-'));
        }
        follows_digit = is_digit;
    }
}

static pz_status play_move(reader *in, pz_checkers_game *game) {
    if (pz_checkers_plies(game) == PZ_PDN_MAX_PLIES) {
        return pz_fail(&in->error, PZ_INVALID, "a game may have at most %d plies (half moves)",
                       PZ_PDN_MAX_PLIES);
    }
    if (pz_checkers_is_over(game)) {
        return refuse_token(in, "comes after the end, since that side has no move");
    }
    pz_text plain = {.memory = in->memory};
    pz_checkers_move move;
    spell_plainly(in->token.text, &plain);
    pz_status status = plain.failed
                           ? PZ_NO_MEMORY
                           : pz_checkers_read_move(pz_checkers_current_position(game),
                                                   pz_checkers_legal_moves(game),
                                                   pz_text_span(&plain), &move, &in->error);
    pz_text_free(&plain);
    return status == PZ_OK ? pz_checkers_play_without_draws(game, &move, &in->error) : status;
}

static pz_status read_moves(reader *in, pz_checkers_game *game) {
    for (; in->token.type != PZ_PDN_RESULT && in->token.type != PZ_PDN_END; advance(in)) {
        pz_status status = PZ_OK;
        if (in->token.type == PZ_PDN_NUMBER) {
            in->number = in->token.text;
        } else if (in->token.type == PZ_PDN_MOVE) {
            status = play_move(in, game);
        } else {
            status = refuse_token(in, "is no move like 11-15; put a comment between { and }");
        }
        if (status != PZ_OK) {
            return status;
        }
    }
    return PZ_OK;
}

/* Plays the last move again, this time letting it draw the game. */
static pz_status apply_automatic_draws(reader *in, pz_checkers_game *game) {
    size_t plies = pz_checkers_plies(game);
    if (plies == 0) {
        return PZ_OK;
    }
    pz_checkers_move last = pz_checkers_move_at(game, plies - 1);
    pz_checkers_take_back(game);
    return pz_checkers_play(game, &last, &in->error);
}

/* Many programs end every game with *, and keep its result in the tag. */
static pz_status apply_result(reader *in, pz_checkers_game *game) {
    pz_pdn_result tagged = PZ_PDN_UNFINISHED;
    pz_pdn_read_result(in->tags.result, &tagged);
    pz_pdn_result result = in->token.result == PZ_PDN_UNFINISHED ? tagged : in->token.result;
    if (tagged != PZ_PDN_UNFINISHED && tagged != result) {
        return refuse_token(in, "ends the moves, but the Result tag says otherwise");
    }
    if (result == PZ_PDN_UNFINISHED || pz_checkers_is_over(game)) {
        return PZ_OK;
    }
    return pz_checkers_end(
        game, result == PZ_PDN_DRAWN ? PZ_CHECKERS_AGREEMENT : PZ_CHECKERS_RESIGNATION,
        result == PZ_PDN_TOP_WON ? PZ_CHECKERS_BOTTOM : PZ_CHECKERS_TOP, &in->error);
}

static pz_status start_game(reader *in, unsigned size, pz_checkers_record *record) {
    unescape(in->tags.black, &record->names[PZ_CHECKERS_TOP]);
    unescape(in->tags.white, &record->names[PZ_CHECKERS_BOTTOM]);
    if (record->names[PZ_CHECKERS_TOP].failed || record->names[PZ_CHECKERS_BOTTOM].failed) {
        return PZ_NO_MEMORY;
    }
    pz_checkers_position start;
    pz_status status = pz_pdn_start_position(&in->tags, size, &start, &in->error);
    if (status == PZ_OK) {
        status = pz_checkers_create(in->memory, &start, &record->game, &in->error);
    }
    if (status != PZ_OK && in->tags.fen.size) {
        in->token = (pz_pdn_token){PZ_PDN_TAG, in->tags.fen};
    }
    return status;
}

static pz_status read_game(reader *in, unsigned size, pz_checkers_record *record) {
    pz_status status = read_tags(in);
    if (status == PZ_OK) {
        status = start_game(in, size, record);
    }
    if (status == PZ_OK) {
        status = read_moves(in, record->game);
    }
    if (status == PZ_OK) {
        status = apply_automatic_draws(in, record->game);
    }
    return status == PZ_OK ? apply_result(in, record->game) : status;
}

static pz_status fail_with_place(const reader *in, pz_span file, size_t game, pz_error *error) {
    char move[sizeof ", move " + MAX_QUOTED] = "";
    if (in->number.size && in->token.type == PZ_PDN_MOVE) {
        snprintf(move, sizeof move, ", move %.*s", pz_excerpt_size(in->number, MAX_QUOTED),
                 in->number.data);
    }
    return pz_fail(error, PZ_INVALID, "game %zu%s, on line %zu: %s", game, move,
                   pz_pdn_line_of(file, in->token.text), in->error.message);
}

pz_status pz_checkers_read_pdn(pz_allocator *memory, pz_span file, pz_checkers_choice choice,
                               pz_checkers_record *record, pz_error *error) {
    reader in = {memory};
    *record = (pz_checkers_record){.names = {{.memory = memory}, {.memory = memory}}};
    pz_status status =
        pz_pdn_find_game(memory, file, choice.number, &in.rest, &record->games, error);
    if (status == PZ_OUT_OF_BOUNDS && record->games == 0) {
        return pz_fail(error, PZ_INVALID,
                       "the file holds no game, which starts with a tag like [Event \"Final\"] or "
                       "a move like 1. 11-15");
    }
    if (status != PZ_OK) {
        return status;
    }
    status = read_game(&in, choice.size, record);
    return status == PZ_OK || status == PZ_NO_MEMORY
               ? status
               : fail_with_place(&in, file, choice.number, error);
}

void pz_checkers_record_free(pz_checkers_record *record) {
    pz_checkers_destroy(record->game);
    pz_text_free(&record->names[PZ_CHECKERS_TOP]);
    pz_text_free(&record->names[PZ_CHECKERS_BOTTOM]);
}
