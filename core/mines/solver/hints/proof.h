/* Finds the simplest proof that some cell is safe. It takes no mine as known, so its numbers prove
 * the cell by themselves. */
#ifndef PZ_MINES_PROOF_H
#define PZ_MINES_PROOF_H

#include "core/base/array.h"
#include "core/mines/solver/analysis.h"

/* Starts zeroed, and its owner frees `numbers.items`. */
typedef struct {
    uint32_t cell; /* 0 while there is no proof */
    PZ_ARRAY(uint32_t) numbers;
    bool needs_count; /* of the mines on the whole board */
} pz_proof;

/* `seen` is the position with nothing deduced, and `analysis` has counted it and found a safe cell.
 * Both fail with PZ_NO_MEMORY. */

/* Looks for a proof by one number, else two, else three. */
pz_status pz_prove_briefly(const pz_position *seen, const pz_analysis *analysis, pz_proof *proof);

/* Always finds a proof, and uses the mine count only if it must. It drops numbers until none can
 * be left out, or until its steps are spent. */
pz_status pz_prove_at_length(const pz_position *seen, pz_analysis *analysis, pz_proof *proof);

#endif
