/* GET /quadtrees/{id}/query: the points in a circle, a square or a box, or all of them, and of
 * those the ones with some text in their label. */
#include <inttypes.h>
#include <string.h>

#include "api/kinds/quadtrees/files/files.h"
#include "api/kinds/quadtrees/quadtrees.h"

enum { CIRCLE, SQUARE };

/* Estimating a search stops after this many nodes and points, since it runs on an event loop. */
enum { MOST_ESTIMATED = 2000 };

/* The work of looking through one label. */
enum { LABEL_WORK = 8 };

typedef struct {
    value x, y, radius, shape, box, label, trace, limit, after;
} query_args;

static const char *shape_name(size_t index) {
    static const char *const names[] = {[CIRCLE] = "circle", [SQUARE] = "square"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

const field quadtree_query_fields[] = {
    {"x", FIELD_NUMBER, offsetof(query_args, x)},
    {"y", FIELD_NUMBER, offsetof(query_args, y)},
    {"radius", FIELD_NUMBER, offsetof(query_args, radius)},
    {"shape", FIELD_CHOICE, offsetof(query_args, shape), .fallback = "circle",
     .choice = shape_name},
    {"box", FIELD_NUMBERS, offsetof(query_args, box), .min_items = 4, .max_items = 4},
    {"label", FIELD_TEXT, offsetof(query_args, label), .max = PZ_QUADTREE_MAX_LABEL},
    {"trace", FIELD_BOOL, offsetof(query_args, trace), .fallback = "false"},
    PAGE_FIELDS(query_args),
    {0},
};

static bool has_centre(const query_args *args) {
    return args->x.given || args->y.given || args->radius.given || args->shape.given;
}

static bool read_box(const query_args *args, pz_metric metric, pz_region *region, problem *fault) {
    pz_box box = box_of(args->box.numbers);
    if (has_centre(args)) {
        return refuse(fault, PROBLEM_INVALID, "box",
                      "box does not go with x, y, radius or shape; give one region");
    }
    if (!quadtree_check_corners(metric, box, "box", fault)) {
        return false;
    }
    /* On the earth, such a box crosses the date line. */
    bool is_x_reversed = box.min.x > box.max.x && metric == PZ_METRIC_PLANE;
    if (is_x_reversed || box.min.y > box.max.y) {
        char axis = is_x_reversed ? 'x' : 'y';
        return refuse(fault, PROBLEM_INVALID, "box",
                      "box is min_x,min_y,max_x,max_y, so min_%c must not be above max_%c", axis,
                      axis);
    }
    *region = pz_region_box(box);
    return true;
}

static const char *missing_field(const query_args *args) {
    if (!args->x.given) {
        return "x";
    }
    if (!args->y.given) {
        return "y";
    }
    return args->radius.given ? NULL : "radius";
}

static bool read_shape(const query_args *args, pz_metric metric, pz_region *region,
                       problem *fault) {
    if (args->shape.integer == SQUARE && metric == PZ_METRIC_EARTH) {
        return refuse(fault, PROBLEM_INVALID, "shape",
                      "a sphere has no squares; on the earth, ask for a circle or a box");
    }
    const char *missing = missing_field(args);
    if (missing) {
        return refuse(fault, PROBLEM_INVALID, missing,
                      "%s is missing; a circle or a square needs x, y and radius", missing);
    }
    double radius = args->radius.number;
    if (radius < 0) {
        return refuse(fault, PROBLEM_INVALID, "radius", "radius is %g, but must be 0 or more",
                      radius);
    }
    pz_point centre = {args->x.number, args->y.number};
    *region = args->shape.integer == SQUARE ? pz_region_square(centre, radius)
                                            : pz_region_circle(centre, radius);
    return quadtree_check_point(metric, centre, "the centre", NULL, fault);
}

/* With none asked for, the region is the tree's bounds. */
static bool read_region(const call *request, pz_region *region, problem *fault) {
    const query_args *args = request->args;
    *region = pz_region_box(pz_quadtree_bounds(tree_of(request->state)));
    if (args->box.given) {
        return read_box(args, metric_of(request->state), region, fault);
    }
    return !has_centre(args) || read_shape(args, metric_of(request->state), region, fault);
}

static bool asks_for_all(const query_args *args) {
    return !args->box.given && !has_centre(args) && !args->label.given;
}

typedef char folded_label[PZ_QUADTREE_MAX_LABEL + 1];

static const char *fold_case(pz_span label, folded_label folded) {
    for (size_t i = 0; i < label.size; i++) {
        char letter = label.data[i];
        folded[i] = (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
    }
    folded[label.size] = '\0';
    return folded;
}

static pz_status keep_labelled(const pz_quadtree *tree, pz_span text, pz_quadtree_hits *hits) {
    folded_label wanted;
    folded_label folded;
    fold_case(text, wanted);
    size_t kept = 0;
    for (size_t i = 0; i < hits->count; i++) {
        if (!pz_may_continue(hits->memory, i)) {
            return PZ_NO_MEMORY;
        }
        pz_span label = pz_quadtree_item_at(tree, hits->ranks[i]).label;
        if (label.data && strstr(fold_case(label, folded), wanted)) {
            hits->ranks[kept++] = hits->ranks[i];
        }
    }
    hits->count = kept;
    return PZ_OK;
}

/* A file has no way to say that more follow, so it has every hit unless a limit is sent. */
static size_t limit_asked(const call *request) {
    const value *limit = &((const query_args *)request->args)->limit;
    ptrdiff_t row = request->format - quadtree_query_formats;
    bool is_file = row == AS_CSV || row == AS_GEOJSON;
    return is_file && !limit->given ? SIZE_MAX : (size_t)limit->integer;
}

static size_t lesser(size_t a, size_t b) {
    return a < b ? a : b;
}

/* A query as it is answered. The caller frees the hits. */
typedef struct {
    const pz_quadtree *tree;
    const query_args *args;
    size_t limit;
    pz_region region;
    pz_quadtree_hits hits; /* empty where all points are asked for: they need no search */
    size_t total;
} finding;

static bool find(const call *request, finding *found) {
    const pz_quadtree *tree = tree_of(request->state);
    *found =
        (finding){tree, request->args, limit_asked(request), .hits = {.memory = request->scratch}};
    if (!read_region(request, &found->region, request->fault)) {
        return false;
    }
    if (asks_for_all(found->args)) {
        found->total = pz_quadtree_count(tree);
        return true;
    }
    pz_status status = pz_quadtree_search(tree, &found->region, &found->hits);
    if (status == PZ_OK && found->args->label.given) {
        status = keep_labelled(tree, found->args->label.text, &found->hits);
    }
    found->total = found->hits.count;
    return succeeded(request->fault, status, NULL, NULL);
}

static pz_quadtree_scene scene_of(const finding *found) {
    if (asks_for_all(found->args)) {
        return (pz_quadtree_scene){.tree = found->tree};
    }
    return (pz_quadtree_scene){found->tree, &found->region, &found->hits};
}

static node_page trace_of(const finding *found) {
    return (node_page){.region = &found->region, .limit = (uint64_t)found->args->limit.integer};
}

typedef struct {
    pz_point_list points;
    bool has_more;
} page;

/* Drops the hits that are not on the page. */
static page keep_page(finding *found) {
    const value *after = &found->args->after;
    uint32_t first =
        after->given ? pz_quadtree_rank_after(found->tree, (uint64_t)after->integer) : 0;
    if (asks_for_all(found->args)) {
        size_t left = found->total - first;
        return (page){{found->tree, lesser(left, found->limit), .first = first},
                      left > found->limit};
    }
    bool has_more = pz_quadtree_hits_keep_page(&found->hits, first, found->limit);
    return (page){{found->tree, found->hits.count, .ranks = found->hits.ranks}, has_more};
}

/* Returns whether more follow `*last_id`. */
static bool write_page(finding *found, void (*write)(pz_quadtree_item item, pz_text *out),
                       pz_text *out, uint64_t *last_id) {
    page kept = keep_page(found);
    for (size_t i = 0; i < kept.points.count; i++) {
        pz_quadtree_item item = pz_point_list_item(&kept.points, i);
        write(item, out);
        *last_id = item.id;
    }
    return kept.has_more;
}

void quadtree_item_members(pz_quadtree_item item, pz_text *out) {
    json_integer(out, "id", (int64_t)item.id);
    json_number(out, "x", item.position.x);
    json_number(out, "y", item.position.y);
    json_span(out, "label", item.label);
}

static void write_item_json(pz_quadtree_item item, pz_text *out) {
    json_begin_object(out, NULL);
    quadtree_item_members(item, out);
    json_end_object(out);
}

static void show_json(finding *found, pz_text *out) {
    uint64_t last_id = 0;
    json_integer(out, "total", (int64_t)found->total);
    json_begin_array(out, "points");
    bool more = write_page(found, write_item_json, out, &last_id);
    json_end_array(out);
    if (more) {
        json_integer(out, "next", (int64_t)last_id);
    } else {
        json_null(out, "next");
    }
    if (found->args->trace.truth) {
        quadtree_nodes_json(found->tree, trace_of(found), out);
    }
}

static void show_text(finding *found, pz_text *out) {
    uint64_t last_id = 0;
    pz_quadtree_scene scene = scene_of(found);
    pz_quadtree_draw_text(&scene, out);
    if (write_page(found, pz_quadtree_write_item, out, &last_id)) {
        pz_text_printf(out, "more follow: add after=%" PRIu64 "\n", last_id);
    }
    if (found->args->trace.truth) {
        pz_text_add(out, "nodes touched:\n");
        quadtree_nodes_text(found->tree, trace_of(found), out);
    }
}

static void show_svg(finding *found, pz_text *out) {
    pz_quadtree_scene scene = scene_of(found);
    pz_quadtree_draw_svg(&scene, out);
}

static void show_csv(finding *found, pz_text *out) {
    page kept = keep_page(found);
    pz_points_write_csv(&kept.points, out);
}

static void show_geojson(finding *found, pz_text *out) {
    page kept = keep_page(found);
    quadtree_write_features(&kept.points, out);
}

static bool answer(const call *request, pz_text *out) {
    static void (*const shows[])(finding * found, pz_text * out) = {[AS_JSON] = show_json,
                                                                    [AS_TEXT] = show_text,
                                                                    [AS_SVG] = show_svg,
                                                                    [AS_CSV] = show_csv,
                                                                    [AS_GEOJSON] = show_geojson};
    finding found;
    bool valid = find(request, &found);
    if (valid) {
        shows[request->format - quadtree_query_formats](&found, out);
    }
    pz_quadtree_hits_free(&found.hits);
    return valid;
}

const format quadtree_query_formats[] = {
    SEARCH_FORMATS(answer),
    {0},
};

size_t quadtree_query_work(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    const query_args *args = request->args;
    pz_region region;
    problem ignored;
    if (!read_region(request, &region, &ignored)) {
        return 0;
    }
    size_t looked_at = pz_quadtree_search_size(tree, &region, MOST_ESTIMATED);
    size_t numbers = 2 * lesser(looked_at, limit_asked(request));
    size_t searching = asks_for_all(args) ? 0 : looked_at;
    searching += args->label.given ? looked_at * LABEL_WORK : 0;
    searching += args->trace.truth ? NODES_WORK : 0;
    bool draws = is_drawing(request->format - quadtree_query_formats);
    return searching + numbers * NUMBER_WORK + (draws ? quadtree_drawing_work(request->state) : 0);
}
