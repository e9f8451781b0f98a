/* A loop of inserts that an allocator can end. */
#include "core/quadtree/bulk.h"

#include "core/quadtree/layout.h"

pz_status pz_quadtree_insert_all(pz_quadtree *tree, pz_quadtree_source *source, void *context) {
    pz_status status = PZ_OK;
    size_t inserted = 0;
    for (pz_quadtree_item item; status == PZ_OK && source(context, &item);) {
        bool goes_on = pz_may_continue(tree->memory, inserted++);
        status = goes_on ? pz_quadtree_insert(tree, item) : PZ_NO_MEMORY;
    }
    return status;
}
