/* What each exercise can tell a student about a wrong output. */
#ifndef PZ_EXERCISES_ADVICE_H
#define PZ_EXERCISES_ADVICE_H

#include "core/base/text.h"
#include "core/exercises/compare.h"

typedef struct {
    pz_span input;                 /* a valid one */
    const pz_judgement *judgement; /* the checker's */
    pz_difference line;            /* where only one output is right; `wanted` is not empty */
} pz_mistake;

/* Appends to `origin` a sentence and a space, if it can say what the wrong line stands for. Returns
 * what to try next, in at most 190 bytes, so that a whole message fits a judgement. */
typedef const char *pz_adviser(const pz_mistake *mistake, pz_text *origin);

pz_adviser pz_advise_on_bst, pz_advise_on_stack, pz_advise_on_queue, pz_advise_on_quadtree;
pz_adviser pz_advise_on_mines_reveal, pz_advise_on_mines_game;
pz_adviser pz_advise_on_depth_first, pz_advise_on_breadth_first;
pz_adviser pz_advise_on_checkerboard, pz_advise_on_drawing, pz_advise_on_checkers_moves;

#endif
