/* Reads and writes the FEN of draughts. */
#include "core/checkers/fen.h"

#include "core/checkers/notation.h"

enum { MOST_QUOTED = 20 };

static char letter_of(pz_checkers_side side) {
    return side == PZ_CHECKERS_TOP ? 'B' : 'W';
}

static void write_side(const pz_checkers_position *position, pz_checkers_side side, pz_text *out) {
    pz_text_add_char(out, ':');
    pz_text_add_char(out, letter_of(side));
    bool is_first = true;
    unsigned last = pz_checkers_square_count(position->size);
    for (unsigned square = 1; square <= last; square++) {
        pz_checkers_piece piece = position->pieces[square];
        if (!pz_checkers_belongs_to(piece, side)) {
            continue;
        }
        if (!is_first) {
            pz_text_add_char(out, ',');
        }
        if (pz_checkers_is_king(piece)) {
            pz_text_add_char(out, 'K');
        }
        pz_text_add_integer(out, square);
        is_first = false;
    }
}

void pz_checkers_write_fen(const pz_checkers_position *position, pz_text *out) {
    pz_text_add_char(out, letter_of(position->turn));
    write_side(position, PZ_CHECKERS_BOTTOM, out);
    write_side(position, PZ_CHECKERS_TOP, out);
}

/* Takes a sign, or a capital letter in either case, and the spaces after it. */
static bool take(pz_span *rest, char wanted) {
    if (rest->size == 0 || !pz_span_is_like((pz_span){rest->data, 1}, (char[]){wanted, '\0'})) {
        return false;
    }
    *rest = pz_span_trim(pz_span_after(*rest, 1));
    return true;
}

static pz_status expected(const char *what, pz_span rest, pz_error *error) {
    static const char example[] = "a FEN is like B:W18,K32:B1-3";
    if (rest.size == 0) {
        return pz_fail(error, PZ_INVALID, "the FEN ends where it needs %s; %s", what, example);
    }
    return pz_fail(error, PZ_INVALID, "the FEN has \"%.*s\" where it needs %s; %s",
                   pz_excerpt_size(rest, MOST_QUOTED), rest.data, what, example);
}

static bool take_side(pz_span *rest, pz_checkers_side *side) {
    *side = take(rest, letter_of(PZ_CHECKERS_TOP)) ? PZ_CHECKERS_TOP : PZ_CHECKERS_BOTTOM;
    return *side == PZ_CHECKERS_TOP || take(rest, letter_of(PZ_CHECKERS_BOTTOM));
}

static pz_status read_square(unsigned size, pz_span *rest, pz_checkers_square *square,
                             pz_error *error) {
    pz_status status = pz_checkers_take_square(size, rest, square, error);
    if (status == PZ_INVALID) {
        return expected("a square's number", *rest, error);
    }
    return status == PZ_OK ? PZ_OK : PZ_INVALID;
}

static pz_status place(pz_checkers_position *position, pz_checkers_side side, bool is_king,
                       pz_checkers_square square, pz_error *error) {
    if (position->pieces[square] != PZ_CHECKERS_EMPTY) {
        return pz_fail(error, PZ_INVALID, "the FEN has two pieces on square %u", square);
    }
    if (!is_king && pz_checkers_crowns(position->size, side, square)) {
        return pz_fail(error, PZ_INVALID,
                       "%c's man on %u would have been crowned there; write K%u for a king",
                       letter_of(side), square, square);
    }
    position->pieces[square] =
        (uint8_t)(is_king ? pz_checkers_king_of(side) : pz_checkers_man_of(side));
    return PZ_OK;
}

/* Reads a square or a range, such as `K1-3`. */
static pz_status read_range(pz_span *rest, pz_checkers_side side, pz_checkers_position *position,
                            pz_error *error) {
    bool is_king = take(rest, 'K');
    pz_checkers_square first = 0;
    pz_status status = read_square(position->size, rest, &first, error);
    pz_checkers_square last = first;
    if (status == PZ_OK && take(rest, '-')) {
        status = read_square(position->size, rest, &last, error);
    }
    if (status == PZ_OK && last < first) {
        return pz_fail(error, PZ_INVALID, "the FEN's range %u-%u runs backwards; write %u-%u",
                       first, last, last, first);
    }
    for (pz_checkers_square square = first; status == PZ_OK && square <= last; square++) {
        status = place(position, side, is_king, square, error);
    }
    return status;
}

static bool ends_list(pz_span rest) {
    return rest.size == 0 || rest.data[0] == ':' || rest.data[0] == '.';
}

/* The list may be empty, or end in a comma. */
static pz_status read_pieces(pz_span *rest, pz_checkers_side side, pz_checkers_position *position,
                             pz_error *error) {
    pz_status status = PZ_OK;
    while (status == PZ_OK && !ends_list(*rest)) {
        status = read_range(rest, side, position, error);
        if (status == PZ_OK && !take(rest, ',') && !ends_list(*rest)) {
            return expected("a comma", *rest, error);
        }
    }
    return status;
}

static pz_status read_fields(pz_span rest, pz_checkers_position *position, pz_error *error) {
    if (!take_side(&rest, &position->turn)) {
        return expected("B or W, the side to move", rest, error);
    }
    bool was_read[2] = {false, false};
    for (size_t i = 0; i < PZ_COUNT(was_read); i++) {
        pz_checkers_side side;
        if (!take(&rest, ':') || !take_side(&rest, &side)) {
            return expected(":W or :B and that side's squares", rest, error);
        }
        if (was_read[side]) {
            return pz_fail(error, PZ_INVALID, "the FEN lists %c's squares twice, and not %c's",
                           letter_of(side), letter_of(pz_checkers_opponent(side)));
        }
        was_read[side] = true;
        pz_status status = read_pieces(&rest, side, position, error);
        if (status != PZ_OK) {
            return status;
        }
    }
    take(&rest, '.');
    return rest.size == 0 ? PZ_OK : expected("nothing more", rest, error);
}

static pz_span unquote(pz_span text) {
    if (text.size >= 2 && text.data[0] == '"' && text.data[text.size - 1] == '"') {
        return pz_span_trim((pz_span){text.data + 1, text.size - 2});
    }
    return text;
}

pz_status pz_checkers_read_fen(unsigned size, pz_span text, pz_checkers_position *position,
                               pz_error *error) {
    pz_checkers_position read = {.size = size};
    pz_status status = pz_checkers_check_size(size, error);
    if (status == PZ_OK) {
        status = read_fields(unquote(pz_span_trim(pz_span_skip_bom(text))), &read, error);
    }
    if (status == PZ_OK) {
        *position = read;
    }
    return status;
}
