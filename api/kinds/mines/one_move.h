/* A move in a request and in a payload, whether it comes alone or in a list. Its payload is its
 * verb, row and column. Where a move lays the mines, the minefield ends the payload, so a stored
 * game does not depend on how mines are scattered. */
#ifndef API_MINES_ONE_MOVE_H
#define API_MINES_ONE_MOVE_H

#include "api/kinds/mines/parts.h"
#include "core/mines/minefield.h"

static inline const char *mines_mark_name(size_t index) {
    static const char *const names[] = {
        [PZ_MINES_PUT_FLAG] = "flag",
        [PZ_MINES_PUT_QUESTION] = "question",
        [PZ_MINES_CLEAR_MARK] = "none",
    };
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

static inline pz_mines_verb mines_mark_verb(const value *mark) {
    return mark->given ? (pz_mines_verb)mark->integer : PZ_MINES_CYCLE_MARK;
}

static inline bool mines_put_minefield(const call *request, pz_mines_move first, pz_text *payload) {
    const pz_mines *game = request->state;
    return mines_generate(request, &pz_mines_summarize(game)->rules, pz_mines_seed(game),
                          (pz_mines_cell){(uint32_t)first.row, (uint32_t)first.col}, payload);
}

static inline void mines_take_minefield(decoder *in, pz_mines *game) {
    pz_span minefield = take_bytes(in, pz_minefield_size(&pz_mines_summarize(game)->rules));
    in->failed |= pz_mines_lay(game, minefield) != PZ_OK;
}

static inline void mines_put_move(pz_text *payload, pz_mines_move move) {
    put_unsigned(payload, move.verb);
    put_unsigned(payload, (uint64_t)move.row);
    put_unsigned(payload, (uint64_t)move.col);
}

static inline pz_mines_move mines_take_move(decoder *in) {
    pz_mines_move move;
    move.verb = (pz_mines_verb)take_unsigned(in, PZ_MINES_CHORD);
    move.row = (int64_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    move.col = (int64_t)take_unsigned(in, PZ_MINES_MAX_SIDE);
    return move;
}

#endif
