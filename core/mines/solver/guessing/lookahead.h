/* Scores a guess by what it may show. */
#ifndef PZ_MINES_LOOKAHEAD_H
#define PZ_MINES_LOOKAHEAD_H

#include "core/mines/solver/guessing/what_if.h"

/* Mostly the chance to survive both this guess and the move after it. It is at most the chance to
 * survive this one, and 0 for a cell that can show only one number, and so tells nothing. Once the
 * score cannot be above `to_beat`, it stops and returns one that is not. */
double pz_lookahead_score(pz_what_if *what_if, uint32_t cell, double to_beat);

#endif
