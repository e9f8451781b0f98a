/* The points that go into a file: all of a tree's, or what a search found. */
#ifndef PZ_QUADTREE_EXPORT_H
#define PZ_QUADTREE_EXPORT_H

#include "core/quadtree/nearest.h"

/* `count` points: the `neighbours`, with their distances; or else those of `ranks`; or else the run
 * of ranks that starts at `first`. */
typedef struct {
    const pz_quadtree *tree;
    size_t count;
    const pz_quadtree_neighbour *neighbours;
    const uint32_t *ranks;
    uint32_t first;
} pz_point_list;

static inline pz_quadtree_item pz_point_list_item(const pz_point_list *list, size_t index) {
    if (list->neighbours) {
        return pz_quadtree_item_at(list->tree, list->neighbours[index].rank);
    }
    uint32_t rank = list->ranks ? list->ranks[index] : list->first + (uint32_t)index;
    return pz_quadtree_item_at(list->tree, rank);
}

void pz_points_write_csv(const pz_point_list *list, pz_text *out);

#endif
