/* What shrinking must know of an exercise: its input's form, and the ways to make one smaller. */
#ifndef PZ_EXERCISES_SHRINKER_H
#define PZ_EXERCISES_SHRINKER_H

#include "core/exercises/shrinking/draft.h"

enum { PZ_SHORT_INPUT_LINES = 12 }; /* few enough to follow by hand */

/* One way to shrink, which sees a draft as a row of units, such as commands or columns. What is
 * left need not be valid: the exercise's own reader decides that. */
typedef struct {
    size_t (*count)(const pz_draft *draft);
    void (*remove)(pz_draft *draft, size_t first, size_t end);
} pz_reduction;

typedef struct {
    /* Short inputs, each of which shows many usual mistakes, the likeliest first. One run of such
     * an input saves dozens of cuts. NULL, or ends with NULL. */
    const char *const *probes;
    bool (*read)(pz_draft *draft, pz_scanner *in); /* a valid input; false if memory ran out */
    void (*write)(const pz_draft *draft, pz_text *input);
    const pz_reduction *reductions; /* ends with {0} */
} pz_shrinker;

extern const pz_shrinker pz_bst_shrinker, pz_stack_shrinker, pz_queue_shrinker;
extern const pz_shrinker pz_maze_shrinker, pz_quadtree_shrinker;
extern const pz_shrinker pz_mines_reveal_shrinker, pz_mines_game_shrinker;
extern const pz_shrinker pz_checkerboard_shrinker, pz_checkerboard_drawing_shrinker;
extern const pz_shrinker pz_checkers_moves_shrinker;

#endif
