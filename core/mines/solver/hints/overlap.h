/* How the hidden cells of up to three numbers overlap, and what follows from that alone. */
#ifndef PZ_MINES_OVERLAP_H
#define PZ_MINES_OVERLAP_H

#include "core/mines/solver/position.h"

enum { PZ_OVERLAP_NUMBERS = 3, PZ_OVERLAP_REGIONS = 1 << PZ_OVERLAP_NUMBERS };

/* A region is the cells that touch the same numbers, and is named by a bit for each of those. */
typedef struct {
    int needed[PZ_OVERLAP_NUMBERS]; /* 0 past the last number */
    int sizes[PZ_OVERLAP_REGIONS];
    size_t count;
    uint32_t cells[PZ_OVERLAP_NUMBERS * PZ_NEIGHBOURS];
    uint8_t regions[PZ_OVERLAP_NUMBERS * PZ_NEIGHBOURS]; /* of those cells */
} pz_overlap;

pz_overlap pz_overlap_of(const pz_position *seen, const uint32_t *numbers, size_t count);

/* The first cell that holds no mine however the numbers are met, or 0. */
uint32_t pz_overlap_safe_cell(const pz_overlap *overlap);

#endif
