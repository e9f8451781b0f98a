/* Estimates of work that several actions and queries share, in the units of SHORT_WORK. */
#include "api/kinds/quadtrees/quadtrees.h"

/* The work of an insert into a shallow tree. */
enum { INSERT_WORK = 16 };

/* A picture spells out each point and cell, until there are so many that it shades tiles. */
enum { MARK_WORK = 150, MOST_MARKS = 4000 };

size_t quadtree_descent_work(const pz_quadtree *tree) {
    return INSERT_WORK + pz_quadtree_longest_descent(tree) / 4;
}

size_t quadtree_drawing_work(const void *state) {
    size_t count = pz_quadtree_count(tree_of(state));
    return count + MARK_WORK * (count < MOST_MARKS ? count : MOST_MARKS);
}
