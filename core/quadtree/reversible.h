/* Changes to many points of a quadtree that happen whole or not at all, and taking them back.
 *
 * A change that fails leaves the tree as it was, its memory too, and needs no memory to do so.
 * Changes are undone from the latest backwards, and none may be left out. An undo fails only with
 * PZ_NO_MEMORY, and the tree is then fit only to be destroyed. */
#ifndef PZ_QUADTREE_REVERSIBLE_H
#define PZ_QUADTREE_REVERSIBLE_H

#include "core/quadtree/bulk.h"

/* `source` gives `count` points. Fails as `pz_quadtree_insert` does. */
pz_status pz_quadtree_insert_batch(pz_quadtree *tree, uint32_t count, pz_quadtree_source *source,
                                   void *context);

/* Costs no more than the insert did. The points' ids may then be used again. */
void pz_quadtree_undo_insert(pz_quadtree *tree, uint32_t count);

/* Only the ids of the source's points count. Each must be in the tree, and come once. */
void pz_quadtree_remove_batch(pz_quadtree *tree, pz_quadtree_source *source, void *context);

/* Also undoes `pz_quadtree_clear`. `source` gives the `count` removed points in the order of their
 * ids. Costs what the removal did, unless it has to build the tree anew. */
pz_status pz_quadtree_undo_remove(pz_quadtree *tree, uint32_t count, pz_quadtree_source *source,
                                  void *context);

/* Whether it has to, since the removed points' places were given up when the tree was packed. */
bool pz_quadtree_undo_remove_rebuilds(const pz_quadtree *tree, uint32_t count);

typedef struct {
    uint64_t id;
    pz_point position;
} pz_quadtree_move;

/* Moves each point in turn, and leaves its old position in `moves`: those, in reverse order, undo
 * it. A move costs a removal and an insert. Fails with PZ_OUT_OF_BOUNDS, PZ_NO_MEMORY, or
 * PZ_INVALID for an unknown id. */
pz_status pz_quadtree_move_batch(pz_quadtree *tree, pz_quadtree_move *moves, size_t count);

#endif
