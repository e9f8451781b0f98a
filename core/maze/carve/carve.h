/* The generators, and what they share. Private to core/maze/: others go through generate.h.
 *
 * Each takes a maze with every wall standing and makes it perfect, or fails with PZ_NO_MEMORY. */
#ifndef PZ_MAZE_CARVE_H
#define PZ_MAZE_CARVE_H

#include "core/base/rng.h"
#include "core/maze/grid.h"

pz_status pz_carve_backtracker(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_kruskal(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_prim(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_wilson(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_aldous_broder(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_eller(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_hunt_and_kill(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_growing_tree(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_sidewinder(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_binary_tree(pz_maze *maze, pz_rng *rng);
pz_status pz_carve_division(pz_maze *maze, pz_rng *rng);

/* Whether any of a cell's walls is down. */
static inline bool is_carved(const pz_maze *maze, pz_maze_cell cell) {
    return maze->cells[cell] & PZ_ALL_SIDES;
}

static inline bool toss_coin(pz_rng *rng) {
    return pz_rng_below(rng, 2);
}

/* One of a set of sides, each as likely, or 0 if the set is empty. */
static inline unsigned pick_side(unsigned sides, pz_rng *rng) {
    unsigned choices[4];
    uint32_t count = 0;
    for (; sides; sides -= first_side(sides)) {
        choices[count++] = first_side(sides);
    }
    return count ? choices[pz_rng_below(rng, count)] : 0;
}

/* Removes one of `*count` items, each as likely, and fills its place with the last. */
static inline uint32_t take_any(uint32_t *items, uint32_t *count, pz_rng *rng) {
    uint32_t position = pz_rng_below(rng, *count);
    uint32_t item = items[position];
    items[position] = items[--*count];
    return item;
}

#endif
