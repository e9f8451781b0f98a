/* What a position on 8 by 8 is worth: a weighted sum of terms, each the count of some squares for
 * the side to move less that for the other. `bench/checkers_tune.c` fits the weights. */
#ifndef PZ_CHECKERS_EVALUATION_H
#define PZ_CHECKERS_EVALUATION_H

#include "core/checkers/bitboard.h"

enum {
    PZ_CHECKERS_TERMS = 17,
    PZ_CHECKERS_FULL_BOARD = 24, /* pieces */
};

/* A term's weight slides from `opening` on a full board to `ending` on an empty one. */
typedef struct {
    const char *name;
    int opening, ending;
} pz_checkers_weight;

/* The first is a man's, which sets the scale. */
extern const pz_checkers_weight pz_checkers_weights[PZ_CHECKERS_TERMS];

/* Writes each term's count, and returns the pieces on the board, up to a full one. */
int pz_checkers_count_terms(const pz_bitboard *board, int counts[PZ_CHECKERS_TERMS]);

/* For the side to move, which should have no capture. */
int pz_checkers_evaluate(const pz_bitboard *board);

#endif
