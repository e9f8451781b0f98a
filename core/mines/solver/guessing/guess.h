/* A cell to open where none is certainly safe, and why it was picked. */
#ifndef PZ_MINES_GUESS_H
#define PZ_MINES_GUESS_H

#include <stdint.h>

typedef enum {
    PZ_GUESS_SAFEST,    /* the least chance of a mine, with no look ahead */
    PZ_GUESS_PROMISING, /* the best chance to survive both this move and the next */
    PZ_GUESS_FORCED,    /* safe, or in a 50/50 that nothing can ever settle */
    PZ_GUESS_ENDGAME,   /* the best chance to win, found by exhaustive search */
} pz_guess_reason;

typedef struct {
    uint32_t cell;
    pz_guess_reason reason;
    double chance_to_win; /* for PZ_GUESS_ENDGAME */
} pz_guess;

#endif
