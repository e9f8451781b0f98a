/* Minefields that logic alone wins. */
#ifndef PZ_MINES_NO_GUESS_H
#define PZ_MINES_NO_GUESS_H

#include "core/mines/minefield.h"

/* Appends a minefield that can be won without a guess from a first click on that cell, and that
 * keeps the rules' promise to the click. The rules and the cell must be valid.
 *
 * Effort is counted in steps, so the outcome follows from the arguments alone, though it may change
 * between releases. Borrows about 30 bytes a cell from `scratch`. Fails with PZ_NOT_GENERATED or
 * PZ_NO_MEMORY, and then appends nothing. */
pz_status pz_minefield_no_guess(pz_allocator *scratch, const pz_mines_rules *rules,
                                const pz_key *key, uint32_t row, uint32_t col, pz_text *minefield,
                                pz_error *error);

#endif
