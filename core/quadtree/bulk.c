/* In a large tree an insert mostly waits for memory, one level after another. So a batch of points
 * first descends side by side, which makes their waits overlap and leaves their nodes cached. */
#include "core/quadtree/bulk.h"

#include "core/quadtree/layout.h"

typedef struct {
    pz_point target;
    const node *here;
    pz_box cell;
} descent;

/* Takes one step down, without waiting for the node that it comes to. False at a leaf. */
static bool descend(const pz_quadtree *tree, descent *ahead) {
    if (!ahead->here->is_branch) {
        prefetch_sites(tree, *ahead->here);
        return false;
    }
    pz_point centre = pz_box_centre(ahead->cell);
    unsigned quadrant = quadrant_of(ahead->target, centre);
    ahead->cell = quadrant_box(ahead->cell, centre, quadrant);
    ahead->here = &tree->nodes.items[ahead->here->first + quadrant];
    PREFETCH(ahead->here);
    return true;
}

void pz_prefetch_paths(const pz_quadtree *tree, const pz_quadtree_item *batch, size_t count) {
    descent descents[BATCH_SIZE];
    for (size_t i = 0; i < count; i++) {
        descents[i] = (descent){batch[i].position, &tree->root, tree->bounds};
    }
    while (count > 1) { /* one descent alone has no waits to overlap */
        for (size_t i = count; i-- > 0;) {
            if (!descend(tree, &descents[i])) {
                descents[i] = descents[--count];
            }
        }
    }
}

pz_status pz_quadtree_insert_all(pz_quadtree *tree, pz_quadtree_source *source, void *context) {
    pz_quadtree_item batch[BATCH_SIZE];
    pz_status status = PZ_OK;
    size_t inserted = 0;
    for (size_t count = BATCH_SIZE; count == BATCH_SIZE && status == PZ_OK;) {
        count = 0;
        while (count < BATCH_SIZE && source(context, &batch[count])) {
            count++;
        }
        pz_prefetch_paths(tree, batch, count);
        for (size_t i = 0; i < count && status == PZ_OK; i++) {
            bool goes_on = pz_may_continue(tree->memory, inserted++);
            status = goes_on ? pz_quadtree_insert(tree, batch[i]) : PZ_NO_MEMORY;
        }
    }
    return status;
}
