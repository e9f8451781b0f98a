/* The stored form of a creation, and of the points and moves that changes and inverses share.
 *
 * A creation is the four bounds and the capacity, and then any imported points, to its end. A point
 * is its x and y, then 0 or the size of its label plus 1, and the label.
 *
 * On the earth, EARTH_MARK comes between the bounds and the rest.
 *
 * A copy has COPY_MARK in the capacity's place, and then the capacity, the next id and its items.
 * An item is how many ids were left out before it, and then a point. */
#include "api/kinds/quadtrees/quadtrees.h"

#include "api/base/discard.h"

enum {
    /* No tree has these capacities. */
    COPY_MARK = 0,
    EARTH_MARK = 1 << 20,
    /* Two doubles, and at least a byte each for the gap in the ids and the label's size. */
    LEAST_ITEM_SIZE = 2 * sizeof(double) + 1 + 1,
};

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

void quadtree_put_settings(pz_text *payload, pz_box bounds, int64_t capacity, pz_metric metric) {
    put_position(payload, bounds.min);
    put_position(payload, bounds.max);
    if (metric == PZ_METRIC_EARTH) {
        put_unsigned(payload, EARTH_MARK);
    }
    put_unsigned(payload, (uint64_t)capacity);
}

void quadtree_put_point(pz_text *payload, pz_point position, pz_span label) {
    put_position(payload, position);
    put_unsigned(payload, label.data ? label.size + 1 : 0);
    pz_text_add_span(payload, label);
}

void quadtree_put_item(pz_text *payload, pz_quadtree_item item, uint64_t *next_id) {
    put_unsigned(payload, item.id - *next_id);
    quadtree_put_point(payload, item.position, item.label);
    *next_id = item.id + 1;
}

void quadtree_put_items(pz_text *payload, const pz_quadtree *tree) {
    uint64_t next_id = 0;
    for (uint32_t rank = 0; rank < pz_quadtree_count(tree) && !payload->failed; rank++) {
        quadtree_put_item(payload, pz_quadtree_item_at(tree, rank), &next_id);
    }
}

/* What the number takes beyond its first byte. */
static size_t extra_bytes_of(uint64_t number) {
    char bytes[MAX_UNSIGNED_SIZE];
    return spell_unsigned(number, bytes) - 1;
}

size_t quadtree_items_size(const pz_quadtree *tree, size_t enough) {
    size_t size = (size_t)pz_quadtree_count(tree) * LEAST_ITEM_SIZE;
    uint64_t next_id = 0;
    for (uint32_t rank = 0; rank < pz_quadtree_count(tree) && size < enough; rank++) {
        pz_quadtree_item item = pz_quadtree_item_at(tree, rank);
        size += extra_bytes_of(item.id - next_id) + extra_bytes_of(item.label.size + 1) +
                item.label.size;
        next_id = item.id + 1;
    }
    return size;
}

void quadtree_put_copy(pz_text *payload, const quadtree_state *session) {
    quadtree_put_settings(payload, pz_quadtree_bounds(session->tree), COPY_MARK,
                          metric_of(session));
    put_unsigned(payload, pz_quadtree_capacity(session->tree));
    put_unsigned(payload, session->next_id);
    /* Growing by halves could take half as much again, beside two trees. */
    pz_text_reserve(payload, quadtree_items_size(session->tree, SIZE_MAX));
    quadtree_put_items(payload, session->tree);
}

bool quadtree_take_point(void *context, pz_quadtree_item *next) {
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

bool quadtree_take_item(void *context, pz_quadtree_item *next) {
    stored_points *points = context;
    if (points->in->rest.size == 0) {
        return false;
    }
    points->next_id += take_unsigned(points->in, (uint64_t)MAX_SAFE_INTEGER);
    points->in->failed |=
        points->in->rest.size == 0 || points->next_id > (uint64_t)MAX_SAFE_INTEGER;
    return quadtree_take_point(points, next);
}

/* The points of a copy or an import, whose payload is half as large as the tree that it makes. */
typedef struct {
    pz_quadtree_source *take;
    stored_points points;
    const char *kept_from; /* or NULL, if all of the payload must be kept */
} first_points;

/* So that a load does not hold both, it discards the payload as it goes. */
static bool take_first_point(void *context, pz_quadtree_item *next) {
    enum { DISCARDED_AT_ONCE = 1 << 20 };
    first_points *source = context;
    const char *unread = source->points.in->rest.data;
    if (source->kept_from && unread - source->kept_from >= DISCARDED_AT_ONCE) {
        discard_bytes((pz_span){source->kept_from, (size_t)(unread - source->kept_from)});
        source->kept_from = unread;
    }
    return source->take(&source->points, next);
}

pz_status quadtree_build(quadtree_state *session, change *entry) {
    decoder *in = &entry->payload;
    pz_box bounds;
    bounds.min = take_position(in);
    bounds.max = take_position(in);
    uint32_t capacity = (uint32_t)take_unsigned(in, EARTH_MARK);
    pz_metric metric = capacity == EARTH_MARK ? PZ_METRIC_EARTH : PZ_METRIC_PLANE;
    if (metric == PZ_METRIC_EARTH) {
        capacity = (uint32_t)take_unsigned(in, PZ_QUADTREE_MAX_CAPACITY);
    }
    bool is_copy = capacity == COPY_MARK;
    if (is_copy) {
        capacity = (uint32_t)take_unsigned(in, PZ_QUADTREE_MAX_CAPACITY);
        session->next_id = take_unsigned(in, (uint64_t)MAX_SAFE_INTEGER);
    }
    pz_status status = in->failed ? PZ_INVALID
                                  : pz_quadtree_create_with_metric(
                                        session->memory, bounds, capacity, metric, &session->tree);
    if (status != PZ_OK) {
        return status;
    }
    first_points source = {is_copy ? quadtree_take_item : quadtree_take_point,
                           {in},
                           entry->is_read_once ? in->rest.data : NULL};
    status = pz_quadtree_insert_all(session->tree, take_first_point, &source);
    if (!is_copy) {
        session->next_id = source.points.next_id;
    }
    return in->failed || source.points.next_id > session->next_id ? PZ_INVALID : status;
}

void quadtree_put_move(pz_text *payload, pz_quadtree_move move) {
    put_unsigned(payload, move.id);
    put_position(payload, move.position);
}

pz_status quadtree_run_moves(quadtree_state *session, size_t count, decoder *in, pz_text *inverse) {
    pz_quadtree_move *moves = pz_allocate(session->memory, count, sizeof *moves);
    if (!moves) {
        return PZ_NO_MEMORY;
    }
    for (size_t i = 0; i < count; i++) {
        moves[i].id = take_unsigned(in, (uint64_t)MAX_SAFE_INTEGER);
        moves[i].position = take_position(in);
    }
    pz_status status =
        in->failed ? PZ_INVALID : pz_quadtree_move_batch(session->tree, moves, count);
    for (size_t i = count; inverse && status == PZ_OK && i > 0; i--) {
        quadtree_put_move(inverse, moves[i - 1]);
    }
    pz_free(session->memory, moves);
    return status;
}
