/* Moves of draughts as text: `11-15` for a step, and `2x9x18` for a capture. */
#ifndef PZ_CHECKERS_NOTATION_H
#define PZ_CHECKERS_NOTATION_H

#include "core/base/text.h"
#include "core/checkers/moves.h"

/* Appends a move with every square of its path. */
void pz_checkers_write_move(const pz_checkers_move *move, pz_text *out);

/* Takes a square's number, and the spaces after it, from the start of `*rest`. Fails with
 * PZ_OUT_OF_BOUNDS, or where no digit stands with PZ_INVALID and no message. */
pz_status pz_checkers_take_square(unsigned size, pz_span *rest, pz_checkers_square *square,
                                  pz_error *error);

/* Finds the move that `text` names among `legal`, the moves of `position`. `-`, `x` and their
 * like are not told apart, and spaces may stand around them. Squares between the first and the last
 * may be left out where one move fits. Fails with PZ_INVALID and a message that quotes the text,
 * says why it is no move, and lists the legal ones as far as they fit. */
pz_status pz_checkers_read_move(const pz_checkers_position *position,
                                const pz_checkers_moves *legal, pz_span text,
                                pz_checkers_move *move, pz_error *error);

#endif
