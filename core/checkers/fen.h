/* Positions of draughts in the FEN of PDN, such as `B:W18,K32:B1-3`: the side to move, then each
 * side's squares, with K before a king's. B is the top side and W the bottom. */
#ifndef PZ_CHECKERS_FEN_H
#define PZ_CHECKERS_FEN_H

#include "core/base/text.h"
#include "core/checkers/position.h"

/* Appends W's squares and then B's, each in ascending order and without ranges. */
void pz_checkers_write_fen(const pz_checkers_position *position, pz_text *out);

/* Reads a position for a board of `size`, which a FEN does not state. It takes ranges, an empty
 * side, the sides in either order, either case, spaces, quotes and a final full stop. Fails with
 * PZ_INVALID, also for a bad size, a square named twice or a man that would have been crowned, and
 * then leaves `position` as it was. */
pz_status pz_checkers_read_fen(unsigned size, pz_span text, pz_checkers_position *position,
                               pz_error *error);

#endif
