/* A minefield in the making, and a player who knows only what logic has shown of it. Private to
 * this folder. Cells are numbered as in position.h. */
#ifndef PZ_MINES_CANDIDATE_H
#define PZ_MINES_CANDIDATE_H

#include "core/base/rng.h"
#include "core/mines/solver/counting/counter.h"

typedef struct {
    pz_mines_rules rules;
    pz_mines_cell click;
    uint32_t clear_radius; /* no mine lies this near the click: 1 for an opening, or else 0 */
    /* Whether a repair may add mines around a number as well as remove them. Removing alone pushes
     * the mines to the far end of the board; adding can enclose cells in mines, which a narrow or
     * dense board cannot afford. */
    bool keeps_even;
    pz_rng rng;
    size_t steps;  /* about one for each cell that was looked at */
    size_t opened; /* cells, in all passes */

    uint8_t *mines; /* 1 for a mine */
    pz_position known;
    pz_counter *counter;
    pz_cell_list pool; /* cells to draw from. In play: the unknown ones, and some known since */
} pz_candidate;

/* The distance in moves of a chess king: the larger of the row and column differences. */
static inline uint32_t pz_candidate_distance(pz_mines_cell from, pz_mines_cell to) {
    uint32_t down = from.row > to.row ? from.row - to.row : to.row - from.row;
    uint32_t across = from.col > to.col ? from.col - to.col : to.col - from.col;
    return down > across ? down : across;
}

/* Lays the mines afresh, by chance. Where they would be denser than `most_density`, it fills the
 * cells farthest from the click with mines until the rest are not. */
void pz_candidate_lay(pz_candidate *candidate, double most_density);

/* Moves a few mines so that a stuck player can go on. False if play must start again. */
bool pz_candidate_repair(pz_candidate *candidate);

/* Plays from the first click, with repairs, until the end or until `steps` reaches the limit.
 * PZ_OK if it won with no repair; else PZ_NOT_GENERATED or PZ_NO_MEMORY. */
pz_status pz_candidate_play(pz_candidate *candidate, size_t step_limit);

#endif
