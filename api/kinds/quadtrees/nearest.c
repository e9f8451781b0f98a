/* GET /quadtrees/{id}/nearest: the k points nearest to a position. */
#include "core/quadtree/nearest.h"

#include <float.h>

#include "api/kinds/quadtrees/files/files.h"
#include "api/kinds/quadtrees/quadtrees.h"

/* The work of a search is estimated by running it. That happens on an event loop, so it stops at
 * these limits. */
enum { MOST_TRIED_POINTS = 128, MOST_TRIED_STEPS = 4000 };

typedef struct {
    value x, y, k, max_distance;
} nearest_args;

const field quadtree_nearest_fields[] = {
    {"x", FIELD_NUMBER, offsetof(nearest_args, x), .required = true},
    {"y", FIELD_NUMBER, offsetof(nearest_args, y), .required = true},
    {"k", FIELD_INT, offsetof(nearest_args, k), .fallback = "1", .min = 1, .max = MAX_BATCH},
    {"max_distance", FIELD_NUMBER, offsetof(nearest_args, max_distance)},
    {0},
};

static pz_quadtree_nearest_query query_asked(const call *request) {
    const nearest_args *args = request->args;
    size_t count = pz_quadtree_count(tree_of(request->state));
    return (pz_quadtree_nearest_query){
        .centre = {args->x.number, args->y.number},
        .max_distance = args->max_distance.given ? args->max_distance.number : INFINITY,
        .wanted = (size_t)args->k.integer < count ? (size_t)args->k.integer : count};
}

typedef struct {
    const pz_quadtree *tree;
    pz_quadtree_nearest_query query;
    pz_quadtree_neighbour *points;
    size_t count;
} neighbours;

static void show_json(const neighbours *found, pz_text *out) {
    json_begin_array(out, "points");
    for (size_t i = 0; i < found->count; i++) {
        json_begin_object(out, NULL);
        quadtree_item_members(pz_quadtree_item_at(found->tree, found->points[i].rank), out);
        json_number(out, "distance", pz_quadtree_distance(found->points[i]));
        json_end_object(out);
    }
    json_end_array(out);
}

/* To the last neighbour or, with none, as far as the search went. */
static double radius_of(const neighbours *found) {
    if (found->count > 0) {
        return fmin(pz_quadtree_distance(found->points[found->count - 1]), DBL_MAX);
    }
    return isfinite(found->query.max_distance) ? found->query.max_distance : 0;
}

static void draw(const neighbours *found,
                 void (*paint)(const pz_quadtree_scene *scene, pz_text *out), pz_text *out) {
    pz_quadtree_hits hits = {
        .memory = out->memory, .count = found->count, .capacity = found->count};
    hits.ranks = pz_allocate(hits.memory, hits.count, sizeof *hits.ranks);
    if (!hits.ranks) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < found->count; i++) {
        hits.ranks[i] = found->points[i].rank;
    }
    pz_region circle = pz_region_circle(found->query.centre, radius_of(found));
    paint(&(pz_quadtree_scene){found->tree, &circle, &hits, .is_nearest = true}, out);
    pz_quadtree_hits_free(&hits);
}

static void show_text(const neighbours *found, pz_text *out) {
    bool is_on_earth = pz_quadtree_metric(found->tree) == PZ_METRIC_EARTH;
    draw(found, pz_quadtree_draw_text, out);
    if (found->count > 0) {
        pz_text_printf(out, "%12s%7s  point\n", "distance", "id");
    }
    for (size_t i = 0; i < found->count; i++) {
        pz_text_printf(out, is_on_earth ? "%10.0f m" : "%12.6g",
                       pz_quadtree_distance(found->points[i]));
        pz_quadtree_write_item(pz_quadtree_item_at(found->tree, found->points[i].rank), out);
    }
}

static void show_svg(const neighbours *found, pz_text *out) {
    draw(found, pz_quadtree_draw_svg, out);
}

static void show_csv(const neighbours *found, pz_text *out) {
    pz_points_write_csv(&(pz_point_list){found->tree, found->count, found->points}, out);
}

static void show_geojson(const neighbours *found, pz_text *out) {
    quadtree_write_features(&(pz_point_list){found->tree, found->count, found->points}, out);
}

static bool check_query(const call *request, pz_quadtree_nearest_query asked, problem *fault) {
    if (asked.max_distance < 0) {
        return refuse(fault, PROBLEM_INVALID, "max_distance",
                      "max_distance is %g, but must be 0 or more", asked.max_distance);
    }
    return quadtree_check_point(metric_of(request->state), asked.centre, "the centre", NULL, fault);
}

static bool answer(const call *request, pz_text *out) {
    static void (*const shows[])(const neighbours *found,
                                 pz_text *out) = {[AS_JSON] = show_json,
                                                  [AS_TEXT] = show_text,
                                                  [AS_SVG] = show_svg,
                                                  [AS_CSV] = show_csv,
                                                  [AS_GEOJSON] = show_geojson};
    neighbours found = {tree_of(request->state), query_asked(request)};
    if (!check_query(request, found.query, request->fault)) {
        return false;
    }
    found.points = pz_allocate(request->scratch, found.query.wanted, sizeof *found.points);
    if (!found.points) {
        refuse_for_memory(request->fault);
        return false;
    }
    found.count = pz_quadtree_nearest(found.tree, found.query, found.points);
    shows[request->format - quadtree_nearest_formats](&found, out);
    pz_free(request->scratch, found.points);
    return true;
}

const format quadtree_nearest_formats[] = {
    SEARCH_FORMATS(answer),
    {0},
};

size_t quadtree_nearest_work(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    pz_quadtree_nearest_query asked = query_asked(request);
    problem ignored;
    if (!check_query(request, asked, &ignored)) {
        return 0;
    }
    pz_quadtree_neighbour scratch[MOST_TRIED_POINTS];
    bool is_short = asked.wanted <= MOST_TRIED_POINTS &&
                    pz_quadtree_nearest_is_short(tree, asked, MOST_TRIED_STEPS, scratch);
    size_t searching = is_short ? MOST_TRIED_STEPS : pz_quadtree_stored_size(tree);
    bool draws = is_drawing(request->format - quadtree_nearest_formats);
    return searching + 3 * asked.wanted * NUMBER_WORK +
           (draws ? quadtree_drawing_work(request->state) : 0);
}
