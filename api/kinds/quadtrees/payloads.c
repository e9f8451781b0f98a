/* The stored form of a creation, and of the points that it shares with an insert.
 *
 * A creation is the four bounds and the capacity, and then any imported points, to its end. A point
 * is its x and y, then 0 or the size of its label plus 1, and the label. */
#include "api/kinds/quadtrees/quadtrees.h"
#include "core/quadtree/bulk.h"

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

typedef struct {
    decoder *in;
    uint64_t next_id;
} stored_points;

static bool take_point(void *context, pz_quadtree_item *next) {
    stored_points *points = context;
    decoder *in = points->in;
    if (in->rest.size == 0) {
        return false;
    }
    *next = (pz_quadtree_item){.id = points->next_id++, .position = take_position(in)};
    size_t label = (size_t)take_unsigned(in, PZ_QUADTREE_MAX_LABEL + 1);
    if (label > 0) {
        next->label = take_bytes(in, label - 1);
    }
    return !in->failed;
}

pz_status quadtree_insert_stored(pz_quadtree *tree, uint64_t first_id, decoder *in) {
    pz_status status = pz_quadtree_insert_all(tree, take_point, &(stored_points){in, first_id});
    return in->failed ? PZ_INVALID : status;
}

pz_status quadtree_build(pz_allocator *memory, decoder *in, pz_quadtree **built) {
    pz_box bounds;
    bounds.min = take_position(in);
    bounds.max = take_position(in);
    uint32_t capacity = (uint32_t)take_unsigned(in, PZ_QUADTREE_MAX_CAPACITY);
    pz_status status =
        in->failed ? PZ_INVALID : pz_quadtree_create(memory, bounds, capacity, built);
    return status == PZ_OK ? quadtree_insert_stored(*built, 0, in) : status;
}
