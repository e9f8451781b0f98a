/* Writes moves, and finds the legal move that a text names or the rule that it breaks. */
#include "core/checkers/notation.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/prefetch.h"

enum {
    MOST_QUOTED = 40, /* bytes of the text, which leaves a message room for the reason */
    SQUARE_TEXT_SIZE = sizeof "x65535",
};

/* Books print an en dash and a multiplication sign, and some programs a colon. */
static const char *const separators[] = {"-", "x", "X", ":", "\xE2\x80\x93", "\xC3\x97"};

static const char *separator_before(const pz_checkers_move *move, unsigned index) {
    if (index == 0) {
        return "";
    }
    return move->captures ? "x" : "-";
}

void pz_checkers_write_move(const pz_checkers_move *move, pz_text *out) {
    for (unsigned i = 0; i < move->length; i++) {
        if (i > 0) {
            pz_text_add_char(out, *separator_before(move, i));
        }
        pz_text_add_integer(out, move->path[i]);
    }
}

static bool take_separator(pz_span *rest) {
    for (size_t i = 0; i < PZ_COUNT(separators); i++) {
        size_t size = strlen(separators[i]);
        if (rest->size >= size && memcmp(rest->data, separators[i], size) == 0) {
            *rest = pz_span_trim(pz_span_after(*rest, size));
            return true;
        }
    }
    return false;
}

static pz_status fail_to_parse(pz_error *why) {
    return pz_fail(why, PZ_INVALID, "write its squares, like 11-15 or 2x9x18");
}

pz_status pz_checkers_take_square(unsigned size, pz_span *rest, pz_checkers_square *square,
                                  pz_error *error) {
    pz_span digits = {rest->data, 0};
    while (digits.size < rest->size && rest->data[digits.size] >= '0' &&
           rest->data[digits.size] <= '9') {
        digits.size++;
    }
    if (digits.size == 0) {
        return PZ_INVALID;
    }
    int64_t number = 0;
    if (!pz_span_to_integer(digits, &number) || number < 1 ||
        number > pz_checkers_square_count(size)) {
        return pz_fail(error, PZ_OUT_OF_BOUNDS,
                       "there is no square %.*s; a board of size %u has 1 to %u",
                       pz_excerpt_size(digits, MOST_QUOTED), digits.data, size,
                       pz_checkers_square_count(size));
    }
    *square = (pz_checkers_square)number;
    *rest = pz_span_trim(pz_span_after(*rest, digits.size));
    return PZ_OK;
}

static pz_status parse_path(unsigned size, pz_span text, pz_checkers_move *named, pz_error *why) {
    do {
        if (named->length == PZ_COUNT(named->path)) {
            return pz_fail(why, PZ_INVALID, "no move has that many squares");
        }
        pz_status status = pz_checkers_take_square(size, &text, &named->path[named->length++], why);
        if (status != PZ_OK) {
            return status == PZ_INVALID ? fail_to_parse(why) : status;
        }
    } while (take_separator(&text));
    return text.size == 0 && named->length >= 2 ? PZ_OK : fail_to_parse(why);
}

static pz_checkers_square last_square(const pz_checkers_move *move) {
    return move->path[move->length - 1];
}

/* Whether `named` is the first `length` squares of `move`, but for any left out between. */
static bool abbreviates(const pz_checkers_move *named, const pz_checkers_move *move,
                        unsigned length) {
    if (named->path[0] != move->path[0] || last_square(named) != move->path[length - 1]) {
        return false;
    }
    unsigned matched = 1;
    for (unsigned i = 1; i + 1 < length && matched + 1 < named->length; i++) {
        matched += move->path[i] == named->path[matched];
    }
    return matched + 1 == named->length;
}

/* Counts the moves that `named` could mean, and gives one. If it spells a move in full, that one
 * alone counts. */
static size_t match(const pz_checkers_moves *legal, const pz_checkers_move *named,
                    const pz_checkers_move **found) {
    size_t count = 0;
    for (size_t i = 0; i < legal->count; i++) {
        const pz_checkers_move *move = &legal->items[i];
        if (abbreviates(named, move, move->length)) {
            *found = move;
            if (move->length == named->length) {
                return 1;
            }
            count++;
        }
    }
    return count;
}

static bool stops_half_way(const pz_checkers_moves *legal, const pz_checkers_move *named) {
    for (size_t i = 0; i < legal->count; i++) {
        for (unsigned length = 2; length < legal->items[i].length; length++) {
            if (abbreviates(named, &legal->items[i], length)) {
                return true;
            }
        }
    }
    return false;
}

/* Checks the step or jump from square `index` of `named`, and takes off what it captures. */
static pz_status check_hop(pz_checkers_position *board, pz_checkers_piece piece,
                           const pz_checkers_move *named, unsigned index, pz_error *why) {
    pz_checkers_square from = named->path[index], to = named->path[index + 1];
    int rows = (int)pz_checkers_row(board->size, to) - (int)pz_checkers_row(board->size, from);
    int cols = (int)pz_checkers_col(board->size, to) - (int)pz_checkers_col(board->size, from);
    bool is_king = pz_checkers_is_king(piece);
    if (!is_king && pz_checkers_crowns(board->size, board->turn, from)) {
        return pz_fail(why, PZ_INVALID, "the man is crowned on %u, which ends the move", from);
    }
    if (board->pieces[to] != PZ_CHECKERS_EMPTY) {
        return pz_fail(why, PZ_INVALID, "%u is occupied", to);
    }
    if (rows == 0 || abs(rows) != abs(cols) || abs(rows) > 2) {
        return pz_fail(why, PZ_INVALID, "%u is not one diagonal step or jump from %u", to, from);
    }
    if (!pz_checkers_may_move(piece, rows)) {
        return pz_fail(why, PZ_INVALID, "only a king moves or captures backwards");
    }
    if (abs(rows) == 1) {
        return named->length == 2
                   ? PZ_OK
                   : pz_fail(why, PZ_INVALID, "the step from %u to %u is a whole move", from, to);
    }
    pz_checkers_square over = pz_checkers_captured_square(board->size, named, index);
    pz_checkers_side opponent = pz_checkers_opponent(board->turn);
    if (!pz_checkers_belongs_to(board->pieces[over], opponent)) {
        return pz_fail(why, PZ_INVALID, "%s has no piece on %u to capture",
                       pz_checkers_side_name(opponent), over);
    }
    board->pieces[over] = PZ_CHECKERS_EMPTY;
    return PZ_OK;
}

/* Names the first rule that a path breaks, given that it fits no legal move. */
static pz_status explain(const pz_checkers_position *position, const pz_checkers_moves *legal,
                         const pz_checkers_move *named, pz_error *why) {
    pz_checkers_square from = named->path[0];
    pz_checkers_piece piece = position->pieces[from];
    if (legal->count == 0) {
        return pz_fail(why, PZ_INVALID, "the game is over");
    }
    if (piece == PZ_CHECKERS_EMPTY) {
        return pz_fail(why, PZ_INVALID, "there is no piece on %u", from);
    }
    if (!pz_checkers_belongs_to(piece, position->turn)) {
        return pz_fail(why, PZ_INVALID, "the piece on %u is %s's, and %s is to move", from,
                       pz_checkers_side_name(pz_checkers_opponent(position->turn)),
                       pz_checkers_side_name(position->turn));
    }
    if (stops_half_way(legal, named)) {
        return pz_fail(why, PZ_INVALID, "the capture must go on from %u", last_square(named));
    }
    pz_checkers_position board = *position;
    board.pieces[from] = PZ_CHECKERS_EMPTY;
    for (unsigned i = 0; i + 1 < named->length; i++) {
        if (check_hop(&board, piece, named, i, why) != PZ_OK) {
            return PZ_INVALID;
        }
    }
    return pz_fail(why, PZ_INVALID, "capturing is forced");
}

/* Appends to the message, unless that would leave no room for `reserved` more bytes. */
static bool append(pz_error *error, const char *text, size_t reserved) {
    size_t used = strlen(error->message), size = strlen(text) + 1;
    if (used + size + reserved > sizeof error->message) {
        return false;
    }
    memcpy(error->message + used, text, size);
    return true;
}

static void list_legal_moves(const pz_checkers_moves *legal, pz_error *error) {
    static const char more[] = " ...";
    for (size_t i = 0; i < legal->count; i++) {
        const pz_checkers_move *move = &legal->items[i];
        pz_error longer = *error;
        bool fits = append(&longer, i == 0 ? "; legal moves: " : ", ", sizeof more);
        for (unsigned j = 0; fits && j < move->length; j++) {
            char square[SQUARE_TEXT_SIZE];
            (void)snprintf(square, sizeof square, "%s%u", separator_before(move, j), move->path[j]);
            fits = append(&longer, square, sizeof more);
        }
        if (!fits) {
            append(error, i == 0 ? "" : more, 0);
            return;
        }
        *error = longer;
    }
}

pz_status pz_checkers_read_move(const pz_checkers_position *position,
                                const pz_checkers_moves *legal, pz_span text,
                                pz_checkers_move *move, pz_error *error) {
    for (size_t i = 0; i < legal->count; i++) {
        pz_prefetch(&legal->items[i]); /* they arrive while the text is read */
    }
    pz_checkers_move named = {0};
    const char *verdict = "is not a move";
    pz_error why;
    text = pz_span_trim(text);
    if (parse_path(position->size, text, &named, &why) == PZ_OK) {
        const pz_checkers_move *found = NULL;
        size_t count = match(legal, &named, &found);
        if (count == 1) {
            *move = *found;
            return PZ_OK;
        }
        verdict = count ? "is ambiguous" : "is not legal";
        if (count) {
            pz_fail(&why, PZ_INVALID, "it fits %zu captures, so write every square", count);
        } else {
            explain(position, legal, &named, &why);
        }
    }
    pz_fail(error, PZ_INVALID, "\"%.*s\" %s: %s", pz_excerpt_size(text, MOST_QUOTED),
            text.size ? text.data : "", verdict, why.message);
    if (error) {
        list_legal_moves(legal, error);
    }
    return PZ_INVALID;
}
