/* The quadtree kind: its tables, creation, reset, undo and copy, and the forms of a session. */
#include "api/kinds/quadtrees/quadtrees.h"

#include "api/kinds/quadtrees/files/files.h"
#include "api/kinds/quadtrees/kind.h"

/* The text of a session lists this many points, which leaves its map on the screen. */
enum { POINTS_LISTED = 10 };

typedef struct {
    value bounds, capacity, metric;
} create_args;

static const field create_fields[] = {
    {"bounds", FIELD_NUMBERS, offsetof(create_args, bounds), .in_history = true, .min_items = 4,
     .max_items = 4},
    {"capacity", FIELD_INT, offsetof(create_args, capacity), .in_history = true, .fallback = "1",
     .min = 1, .max = PZ_QUADTREE_MAX_CAPACITY},
    {"metric", FIELD_CHOICE, offsetof(create_args, metric), .in_history = true, .fallback = "plane",
     .choice = quadtree_metric_name},
    {0},
};

static decision decide_create(const call *request, proposal *out) {
    const create_args *args = request->args;
    pz_metric metric = (pz_metric)args->metric.integer;
    pz_box bounds;
    if (!quadtree_read_bounds(&args->bounds, metric, &bounds, request->fault)) {
        return REFUSED;
    }
    quadtree_put_settings(out->payload, bounds, args->capacity.integer, metric);
    return CHANGED;
}

static void destroy(void *state) {
    quadtree_state *session = state;
    if (session) {
        pz_quadtree_destroy(session->tree);
        pz_free(session->memory, session);
    }
}

static pz_status start(pz_allocator *memory, change *entry, void **state) {
    quadtree_state *session = pz_allocate(memory, 1, sizeof *session);
    if (!session) {
        return PZ_NO_MEMORY;
    }
    session->memory = memory;
    pz_status status = quadtree_build(session, entry);
    if (status != PZ_OK) {
        destroy(session);
        return status;
    }
    *state = session;
    return PZ_OK;
}

static decision decide_reset(const call *request, proposal *out) {
    (void)out;
    return pz_quadtree_count(tree_of(request->state)) > 0 ? CHANGED : UNCHANGED;
}

static pz_status apply_reset(void *state, change *entry) {
    quadtree_state *session = state;
    quadtree_put_reset_inverse(session, entry->inverse);
    pz_quadtree_clear(session->tree);
    return PZ_OK;
}

/* Each point goes into the inverse, unless there are so many that freeing them takes as long. */
static size_t reset_work(const call *request) {
    return (size_t)2 * pz_quadtree_count(tree_of(request->state));
}

/* The payload is the next id, so that those of the points taken back stay used. */
static decision decide_undo(const call *request, proposal *out) {
    const quadtree_state *session = request->state;
    put_unsigned(out->payload, session->next_id);
    return CHANGED;
}

static pz_status apply_undo(void *state, change *entry) {
    quadtree_state *session = state;
    uint64_t next_id = take_unsigned(&entry->payload, (uint64_t)MAX_SAFE_INTEGER);
    if (entry->payload.failed || next_id < session->next_id) {
        return PZ_INVALID;
    }
    quadtree_begin_inverse(session, (point_changes){0}, entry->inverse);
    session->next_id = next_id;
    return PZ_OK;
}

static decision decide_copy(const call *request, proposal *out) {
    quadtree_put_copy(out->payload, request->state);
    return CHANGED;
}

static size_t copy_work(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    return pz_quadtree_count(tree) * quadtree_descent_work(tree);
}

static void describe(const void *state, session_view shown, pz_text *out) {
    (void)shown;
    const pz_quadtree *tree = tree_of(state);
    json_box(out, "bounds", pz_quadtree_bounds(tree));
    json_integer(out, "capacity", pz_quadtree_capacity(tree));
    json_string(out, "metric", quadtree_metric_name(metric_of(state)));
    json_integer(out, "count", pz_quadtree_count(tree));
}

static size_t json_work(const void *state) {
    (void)state;
    return (size_t)4 * NUMBER_WORK;
}

static bool write_text(const call *request, pz_text *out) {
    const pz_quadtree *tree = tree_of(request->state);
    uint32_t count = pz_quadtree_count(tree);
    uint32_t first = count > POINTS_LISTED ? count - POINTS_LISTED : 0;
    pz_quadtree_draw_text(&(pz_quadtree_scene){.tree = tree}, out);
    if (first > 0) {
        pz_text_printf(out, "the latest %d (query lists them all):\n", POINTS_LISTED);
    }
    for (uint32_t rank = first; rank < count; rank++) {
        pz_quadtree_write_item(pz_quadtree_item_at(tree, rank), out);
    }
    return true;
}

static bool write_svg(const call *request, pz_text *out) {
    pz_quadtree_draw_svg(&(pz_quadtree_scene){.tree = tree_of(request->state)}, out);
    return true;
}

static const action actions[] = {
    {"insert", quadtree_insert_fields, quadtree_decide_insert, quadtree_apply_insert,
     quadtree_insert_work, .max_body = MAX_INSERT_BODY},
    {"remove", quadtree_remove_fields, quadtree_decide_remove, quadtree_apply_remove,
     quadtree_remove_work, .max_body = MAX_REMOVE_BODY},
    {"move", quadtree_move_fields, quadtree_decide_move, quadtree_apply_move, quadtree_move_work,
     .max_body = MAX_MOVE_BODY},
    {"reset", NULL, decide_reset, apply_reset, reset_work, .clears = true},
    {0},
};

static const query queries[] = {
    {"query", quadtree_query_fields, quadtree_query_formats, quadtree_query_work},
    {"nearest", quadtree_nearest_fields, quadtree_nearest_formats, quadtree_nearest_work},
    {"nodes", quadtree_nodes_fields, quadtree_nodes_formats, quadtree_nodes_work},
    {0},
};

static const format formats[] = {
    {"text", MEDIA_TEXT, write_text},
    {"svg", MEDIA_SVG, write_svg},
    {"csv", MEDIA_CSV, quadtree_write_csv},
    {"geojson", MEDIA_GEOJSON, quadtree_write_geojson},
    {0},
};

const kind quadtrees_kind = {
    .name = "quadtrees",
    .create = {"create", create_fields, decide_create},
    .start = start,
    .destroy = destroy,
    .readers = quadtree_readers,
    .import_fields = quadtree_import_fields,
    .actions = actions,
    .queries = queries,
    .describe = describe,
    .formats = formats,
    .size = quadtree_drawing_work,
    .json_size = json_work,
    .revert = quadtree_revert,
    .revert_work = quadtree_revert_work,
    .undo = {"undo", NULL, decide_undo, apply_undo},
    .copy = {"copy", NULL, decide_copy, .work = copy_work},
};
