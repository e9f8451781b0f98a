/* Picks a cell where none is certainly safe. */
#ifndef PZ_MINES_GUESS_H
#define PZ_MINES_GUESS_H

#include "core/mines/solver/analysis.h"

typedef enum {
    PZ_GUESS_SAFEST,    /* there was no time for more */
    PZ_GUESS_PROMISING, /* the best chance to survive both this move and the next */
    PZ_GUESS_FORCED,    /* safe, or in a 50/50 that nothing can ever settle */
    PZ_GUESS_ENDGAME,   /* the best chance to win, found by trying every way on */
} pz_guess_reason;

typedef struct {
    uint32_t cell;
    pz_guess_reason reason;
    double chance_to_win; /* for PZ_GUESS_ENDGAME */
} pz_guess;

typedef enum {
    PZ_EFFORT_HINT, /* answers within a few milliseconds on an expert board */
    PZ_EFFORT_PLAY,
} pz_effort;

/* The survey has just been counted, and has an unknown cell. Fails with PZ_NO_MEMORY. */
pz_status pz_guess_best(pz_survey *survey, pz_effort effort, pz_guess *guess);

#endif
