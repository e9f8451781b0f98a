/* Puts the reason for a hint into sentences for a beginner. Cells are named as (row, col). */
#ifndef PZ_MINES_WORDING_H
#define PZ_MINES_WORDING_H

#include "core/base/text.h"
#include "core/mines/solver/guessing/guess.h"
#include "core/mines/solver/hints/overlap.h"
#include "core/mines/solver/hints/proof.h"

/* The cells that some sentences say are mines, in reading order. */
typedef struct {
    size_t count;
    uint32_t cells[PZ_OVERLAP_NUMBERS * PZ_NEIGHBOURS];
} pz_shown_mines;

/* `seen` is the position with nothing deduced. */
pz_shown_mines pz_word_proof(const pz_position *seen, const pz_proof *proof, pz_text *out);

void pz_word_guess(const pz_analysis *analysis, pz_guess guess, double mine_chance, bool is_exact,
                   pz_text *out);

void pz_word_first_click(const pz_analysis *analysis, uint32_t cell, pz_text *out);

void pz_word_start(pz_mines_cell start, pz_text *out);

/* Appends "(row, col)". */
void pz_word_cell(const pz_position *seen, uint32_t cell, pz_text *out);

#endif
