/* The stored form of a creation, and of the points that it shares with an insert.
 *
 * A creation is the four bounds and the capacity, and then any imported points, to its end. A point
 * is its x and y, then 0 or the size of its label plus 1, and the label. */
#include "api/quadtrees/quadtrees.h"

static void put_position(pz_text *payload, pz_point position) {
    put_double(payload, position.x);
    put_double(payload, position.y);
}

static pz_point take_position(decoder *in) {
    /* Two statements, since C leaves the order within an initialiser open. */
    double x = take_double(in);
    double y = take_double(in);
    return (pz_point){x, y};
}

void quadtree_put_settings(pz_text *payload, pz_box bounds, int64_t capacity) {
    put_position(payload, bounds.min);
    put_position(payload, bounds.max);
    put_unsigned(payload, (uint64_t)capacity);
}

void quadtree_put_point(pz_text *payload, pz_point position, pz_span label) {
    put_position(payload, position);
    put_unsigned(payload, label.data ? label.size + 1 : 0);
    pz_text_add_span(payload, label);
}

pz_status quadtree_insert_stored_point(pz_quadtree *tree, uint64_t id, decoder *in) {
    pz_quadtree_item item = {.id = id, .position = take_position(in)};
    size_t label = (size_t)take_unsigned(in, PZ_QUADTREE_MAX_LABEL + 1);
    if (label > 0) {
        item.label = take_bytes(in, label - 1);
    }
    return in->failed ? PZ_INVALID : pz_quadtree_insert(tree, item);
}

pz_status quadtree_build(pz_allocator *memory, decoder *in, pz_quadtree **built) {
    pz_box bounds;
    bounds.min = take_position(in);
    bounds.max = take_position(in);
    uint32_t capacity = (uint32_t)take_unsigned(in, PZ_QUADTREE_MAX_CAPACITY);
    pz_status status =
        in->failed ? PZ_INVALID : pz_quadtree_create(memory, bounds, capacity, built);
    for (uint64_t id = 0; in->rest.size && status == PZ_OK; id++) {
        status = quadtree_insert_stored_point(*built, id, in);
    }
    return status;
}
