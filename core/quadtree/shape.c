/* Counting the nodes with a visitor. */
#include "core/quadtree/shape.h"

typedef struct {
    pz_quadtree_shape shape;
    pz_allocator *memory; /* or NULL, to go on whatever happens */
    bool is_stopped;
} survey;

static pz_quadtree_next add_to_survey(const pz_quadtree_node *visited, void *context) {
    survey *taken = context;
    pz_quadtree_shape *shape = &taken->shape;
    taken->is_stopped = taken->memory && !pz_may_continue(taken->memory, (size_t)shape->nodes);
    shape->nodes++;
    shape->depth = visited->depth > shape->depth ? visited->depth : shape->depth;
    return taken->is_stopped ? PZ_QUADTREE_STOP : PZ_QUADTREE_DESCEND;
}

static survey take_survey(const pz_quadtree *tree, pz_allocator *memory) {
    survey taken = {.memory = memory};
    pz_quadtree_visit(tree, NULL, add_to_survey, &taken);
    return taken;
}

pz_status pz_quadtree_measure(const pz_quadtree *tree, pz_allocator *memory,
                              pz_quadtree_shape *shape) {
    survey taken = take_survey(tree, memory);
    *shape = taken.shape;
    return taken.is_stopped ? PZ_NO_MEMORY : PZ_OK;
}

uint32_t pz_quadtree_node_count(const pz_quadtree *tree) {
    uint64_t nodes = take_survey(tree, NULL).shape.nodes;
    return nodes < UINT32_MAX ? (uint32_t)nodes : UINT32_MAX;
}

uint32_t pz_quadtree_depth(const pz_quadtree *tree) {
    return take_survey(tree, NULL).shape.depth;
}
