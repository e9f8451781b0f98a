/* 50/50s: cells whose mines can lie in two ways that no number will ever tell apart.
 *
 * Such a guess has the same risk whenever it is made, and made early it gives information sooner. A
 * cell that may yet turn out to be in one is likewise cheaper than it looks: where it is a mine,
 * the game was half lost anyway. */
#ifndef PZ_MINES_FIFTY_FIFTY_H
#define PZ_MINES_FIFTY_FIFTY_H

#include "core/mines/solver/guessing/what_if.h"

/* Returns a cell that is either safe or in a 50/50, or else 0. Writes to `forced_loss`, which is by
 * cell and starts zeroed, the chance that each is a mine in or beside a 50/50. */
uint32_t pz_find_fifty_fifty(pz_what_if *what_if, float *forced_loss);

#endif
