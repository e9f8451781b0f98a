/* Perfect play, by trying every sequence of moves against every layout that is left. */
#ifndef PZ_MINES_ENDGAME_H
#define PZ_MINES_ENDGAME_H

#include "core/mines/solver/analysis.h"
#include "core/mines/solver/guessing/guess.h"

/* `most_layouts` is below 65,536. A step is a look at one layout, about 20 ns. Fails with
 * PZ_NO_MEMORY, or with PZ_FULL if there are too many layouts or it takes too many steps. Where
 * only luck is left, it keeps the cell that `guess` has. */
pz_status pz_endgame_solve(pz_analysis *analysis, size_t most_layouts, size_t most_steps,
                           pz_guess *guess);

#endif
