/* A game of checkers and its moves, as JSON. */
#include <string.h>

#include "api/kinds/checkers/checkers.h"
#include "core/checkers/checkerboard.h"
#include "core/checkers/fen.h"
#include "core/checkers/notation.h"

/* In the units of SHORT_WORK, for each square that is written. */
enum { WORK_TO_LIST = 4, WORK_TO_DRAW = 20 };

const char *checkers_opponent_name(size_t index) {
    static const char *const names[] = {"computer", "human", "self"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

/* A board has at most 26 rows and columns. */
static char *put_coordinate(char *end, unsigned number) {
    if (number >= 10) {
        *end++ = (char)('0' + number / 10);
    }
    *end++ = (char)('0' + number % 10);
    return end;
}

/* In one piece, since a reply has some twenty squares, and they were most of its cost. */
static void write_square(unsigned size, pz_checkers_square square, pz_text *out) {
    char text[sizeof "{\"row\":25,\"col\":25}"];
    char *end = put_coordinate(stpcpy(text, "{\"row\":"), pz_checkers_row(size, square));
    end = put_coordinate(stpcpy(end, ",\"col\":"), pz_checkers_col(size, square));
    *end++ = '}';
    json_raw(out, NULL, (pz_span){text, (size_t)(end - text)});
}

/* Neither a move nor a FEN has a character that needs escaping. */
static void begin_plain_string(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("\""));
}

void checkers_write_move(unsigned size, const pz_checkers_move *move, pz_text *out) {
    begin_plain_string(out, "move");
    pz_checkers_write_move(move, out);
    pz_text_add_char(out, '"');
    json_begin_array(out, "path");
    for (size_t i = 0; i < move->length; i++) {
        write_square(size, move->path[i], out);
    }
    json_end_array(out);
    json_begin_array(out, "captures");
    for (unsigned i = 0; i < move->captures; i++) {
        write_square(size, pz_checkers_captured_square(size, move, i), out);
    }
    json_end_array(out);
}

void checkers_write_moves(unsigned size, const pz_checkers_move *moves, size_t count,
                          const char *name, pz_text *out) {
    json_begin_array(out, name);
    for (size_t i = 0; i < count; i++) {
        json_begin_object(out, NULL);
        checkers_write_move(size, &moves[i], out);
        json_end_object(out);
    }
    json_end_array(out);
}

void checkers_list_moves(const char *label, const pz_checkers_move *moves, size_t count,
                         pz_text *out) {
    pz_text_printf(out, "%s:%s", label, count ? "" : " none");
    for (size_t i = 0; i < count; i++) {
        pz_text_add_char(out, ' ');
        pz_checkers_write_move(&moves[i], out);
    }
    pz_text_add_char(out, '\n');
}

static void write_board(const pz_checkers_position *position, pz_text *out) {
    const uint8_t *piece = &position->pieces[1];
    json_begin_array(out, "board");
    for (unsigned row = 0; row < position->size; row++) {
        char *squares = json_plain_string(out, NULL, position->size);
        for (unsigned col = 0; squares && col < position->size; col++) {
            bool is_dark = (row + col) % 2;
            squares[col] = (char)(!is_dark ? PZ_SQUARE_LIGHT : *piece ? *piece : PZ_SQUARE_DARK);
            piece += is_dark;
        }
    }
    json_end_array(out);
}

static void write_side(pz_text *out, const char *name, bool is_there, pz_checkers_side side) {
    json_string(out, name, is_there ? pz_checkers_side_name(side) : NULL);
}

static void write_if(pz_text *out, const char *name, bool is_there, int64_t integer) {
    if (is_there) {
        json_integer(out, name, integer);
    } else {
        json_null(out, name);
    }
}

static void write_players(const checkers_state *match, pz_text *out) {
    json_begin_object(out, "players");
    for (unsigned side = 0; side < CHECKERS_SIDES; side++) {
        json_begin_object(out, pz_checkers_side_name(side));
        json_string(out, "name", match->names[side][0] ? match->names[side] : NULL);
        write_if(out, "clock_ms", match->settings.clock_ms, match->clocks[side]);
        json_end_object(out);
    }
    json_end_object(out);
}

static void write_status(const checkers_state *match, pz_text *out) {
    pz_checkers_result result = pz_checkers_result_of(match->game);
    const char *begun = result.reason == PZ_CHECKERS_NOT_OVER ? "playing" : "over";
    json_string(out, "status", checkers_is_waiting(match) ? "waiting" : begun);
    write_side(out, "winner", result.has_winner, result.winner);
    json_string(out, "reason", pz_checkers_reason_name(result.reason));
}

static void write_last_move(const pz_checkers_game *game, pz_text *out) {
    size_t plies = pz_checkers_plies(game);
    if (plies == 0) {
        json_null(out, "last_move");
        return;
    }
    pz_checkers_move last = pz_checkers_move_at(game, plies - 1);
    json_begin_object(out, "last_move");
    checkers_write_move(pz_checkers_current_position(game)->size, &last, out);
    json_end_object(out);
}

void checkers_describe(const void *state, session_view shown, pz_text *out) {
    const checkers_state *match = state;
    const pz_checkers_position *position = pz_checkers_current_position(match->game);
    json_integer(out, "size", position->size);
    if (!is_omitted(shown.omitted, "board")) {
        write_board(position, out);
    }
    begin_plain_string(out, "fen");
    pz_checkers_write_fen(position, out);
    pz_text_add_char(out, '"');
    write_side(out, "turn", true, position->turn);
    write_status(match, out);
    json_string(out, "opponent", checkers_opponent_name(match->settings.opponent));
    write_if(out, "level", match->settings.opponent == OPPONENT_COMPUTER, match->settings.level);
    write_side(out, "side", checkers_has_side(match, shown.who),
               checkers_side_of(match, shown.who));
    write_players(match, out);
    write_side(out, "draw_offer", match->has_draw_offer, match->offered_by);
    json_integer(out, "plies", (int64_t)pz_checkers_plies(match->game));
    write_last_move(match->game, out);
    if (!is_omitted(shown.omitted, "legal_moves")) {
        const pz_checkers_moves *legal = pz_checkers_legal_moves(match->game);
        checkers_write_moves(position->size, legal->items, legal->count, "legal_moves", out);
    }
}

size_t checkers_json_size(const void *state) {
    const pz_checkers_game *game = ((const checkers_state *)state)->game;
    size_t size = pz_checkers_current_position(game)->size;
    return size * size + pz_checkers_legal_moves(game)->count * size * WORK_TO_LIST;
}

size_t checkers_size(const void *state) {
    const pz_checkers_game *game = ((const checkers_state *)state)->game;
    size_t size = pz_checkers_current_position(game)->size;
    return checkers_json_size(state) + (size * size + pz_checkers_plies(game)) * WORK_TO_DRAW;
}
