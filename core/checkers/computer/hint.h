/* What a search of checkers finds: a score, and the moves that lead to it. */
#ifndef PZ_CHECKERS_HINT_H
#define PZ_CHECKERS_HINT_H

#include "core/checkers/moves.h"

enum {
    PZ_CHECKERS_MAN_SCORE = 100,
    /* A forced win scores this less the plies that it takes, and a forced loss the negative. It is
     * more than a full board of kings is worth. */
    PZ_CHECKERS_WIN_SCORE = 100000,
    PZ_CHECKERS_MAX_LINE = 12, /* later moves of a line are little more than guesses */
};

typedef struct {
    int score;                                   /* for the side to move */
    size_t length;                               /* 1 or more */
    pz_checkers_move line[PZ_CHECKERS_MAX_LINE]; /* the best move, then the play that it expects */
} pz_checkers_hint;

#endif
