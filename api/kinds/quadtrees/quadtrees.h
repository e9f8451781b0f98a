/* What the files of the quadtree kind share. */
#ifndef API_QUADTREES_H
#define API_QUADTREES_H

#include <stddef.h>

#include "api/kind.h"
#include "core/quadtree/drawing/draw.h"
#include "core/quadtree/reversible.h"

typedef struct {
    pz_allocator *memory;
    pz_quadtree *tree;
    uint64_t next_id; /* neither a reset nor an undo lowers it */
} quadtree_state;

/* The most points in one request. */
enum { MAX_BATCH = 100000 };

/* For each point: a pair at full precision and deeply indented, and the longest label with all
 * that is not ASCII escaped. */
enum { MAX_INSERT_BODY = MAX_BATCH * (160 + 3 * PZ_QUADTREE_MAX_LABEL) };

/* For each id: 16 digits, deeply indented. */
enum { MAX_REMOVE_BODY = MAX_BATCH * 48 };

/* For each id: that, and a pair as in an insert. */
enum { MAX_MOVE_BODY = MAX_REMOVE_BODY + MAX_BATCH * 160 };

/* The rows of a search's formats. */
enum { AS_JSON, AS_TEXT, AS_SVG, AS_CSV, AS_GEOJSON };

/* Those rows, each answered by `write`. A client whose Accept lists a file's type may rely on JSON.
 */
#define SEARCH_FORMATS(write)                                                                      \
    [AS_JSON] = {"json", MEDIA_JSON, write}, [AS_TEXT] = {"text", MEDIA_TEXT, write},              \
    [AS_SVG] = {"svg", MEDIA_SVG, write},                                                          \
    [AS_CSV] = {"csv", MEDIA_CSV, write, .ignores_accept = true},                                  \
    [AS_GEOJSON] = {"geojson", MEDIA_GEOJSON, write, .ignores_accept = true}

static inline bool is_drawing(ptrdiff_t row) {
    return row == AS_TEXT || row == AS_SVG;
}

/* metric.c. The checks refuse what is not on the earth, if that is the metric. `subject` starts the
 * message, and `culprit` is the field, or NULL for `x` or `y`. */
const char *quadtree_metric_name(size_t index);
bool quadtree_check_point(pz_metric metric, pz_point point, const char *subject,
                          const char *culprit, problem *fault);
bool quadtree_check_corners(pz_metric metric, pz_box box, const char *name, problem *fault);
/* Checks the field `bounds`, or gives the metric's default. */
bool quadtree_read_bounds(const value *given, pz_metric metric, pz_box *bounds, problem *fault);

/* checks.c. `index` is the place in `ids` or `points`, or LONE_POINT for the fields `x` and `y`. */
#define LONE_POINT SIZE_MAX
bool quadtree_check_id(const call *request, uint64_t id, size_t index);
bool quadtree_refuse_repeated_id(uint64_t id, problem *fault);
bool quadtree_check_position(const call *request, pz_point point, size_t index);

/* insert.c */
extern const field quadtree_insert_fields[];
decision quadtree_decide_insert(const call *request, proposal *out);
pz_status quadtree_apply_insert(void *state, change *entry);
size_t quadtree_insert_work(const call *request);

/* remove.c */
extern const field quadtree_remove_fields[];
decision quadtree_decide_remove(const call *request, proposal *out);
pz_status quadtree_apply_remove(void *state, change *entry);
size_t quadtree_remove_work(const call *request);

/* move.c */
extern const field quadtree_move_fields[];
decision quadtree_decide_move(const call *request, proposal *out);
pz_status quadtree_apply_move(void *state, change *entry);
size_t quadtree_move_work(const call *request);

/* payloads.c. A label whose `data` is NULL is no label. */
void quadtree_put_settings(pz_text *payload, pz_box bounds, int64_t capacity, pz_metric metric);
void quadtree_put_point(pz_text *payload, pz_point position, pz_span label);
/* A point with its id, which is at least `*next_id`. That starts at 0, and is moved past it. */
void quadtree_put_item(pz_text *payload, pz_quadtree_item item, uint64_t *next_id);
void quadtree_put_items(pz_text *payload, const pz_quadtree *tree);
/* The bytes that those take. It stops counting once they are `enough`. */
size_t quadtree_items_size(const pz_quadtree *tree, size_t enough);
void quadtree_put_copy(pz_text *payload, const quadtree_state *session);
void quadtree_put_move(pz_text *payload, pz_quadtree_move move);
/* Makes the next `count` moves of `in`, and adds those that undo them to `inverse`, if not NULL. */
pz_status quadtree_run_moves(quadtree_state *session, size_t count, decoder *in, pz_text *inverse);

/* The context of two sources, which read points or items up to the end of `in`. */
typedef struct {
    decoder *in;
    uint64_t next_id;
} stored_points;

bool quadtree_take_point(void *context, pz_quadtree_item *next);
bool quadtree_take_item(void *context, pz_quadtree_item *next);

/* From a creation's payload. The caller destroys the tree, even after a failure. */
pz_status quadtree_build(quadtree_state *session, change *entry);

/* How many points a change affects. At most one of these is above 0. */
typedef struct {
    uint64_t inserted, removed, moved;
} point_changes;

/* inverses.c. These two come before the change, and do nothing if `inverse` is NULL. After the
 * first, the caller puts each removed item or each move. */
void quadtree_begin_inverse(const quadtree_state *session, point_changes counts, pz_text *inverse);
void quadtree_put_reset_inverse(const quadtree_state *session, pz_text *inverse);
pz_status quadtree_revert(void *state, decoder *inverse);
size_t quadtree_revert_work(const void *state, decoder inverse);

/* nearest.c */
extern const field quadtree_nearest_fields[];
extern const format quadtree_nearest_formats[];
size_t quadtree_nearest_work(const call *request);

/* query.c */
void quadtree_item_members(pz_quadtree_item item, pz_text *out);
extern const field quadtree_query_fields[];
extern const format quadtree_query_formats[];
size_t quadtree_query_work(const call *request);

/* nodes.c */
extern const field quadtree_nodes_fields[];
extern const format quadtree_nodes_formats[];
size_t quadtree_nodes_work(const call *request);

/* A run of the nodes that a region touches, or of all if it is NULL. */
typedef struct {
    const pz_region *region;
    uint64_t first;
    uint64_t limit;
} node_page;

/* As the member `nodes`, and as an outline for a terminal. */
void quadtree_nodes_json(const pz_quadtree *tree, node_page page, pz_text *out);
void quadtree_nodes_text(const pz_quadtree *tree, node_page page, pz_text *out);

/* work.c */
size_t quadtree_descent_work(const pz_quadtree *tree); /* of reaching and changing one leaf */
size_t quadtree_drawing_work(const void *state);

/* The work of spelling one double so that it reads back the same. */
enum { NUMBER_WORK = 40 };

/* Two close points can make 2,000 nodes, and only the work itself tells, so a worker does it. */
enum { NODES_WORK = SHORT_WORK + 1 };

static inline const pz_quadtree *tree_of(const void *state) {
    return ((const quadtree_state *)state)->tree;
}

static inline pz_metric metric_of(const void *state) {
    return pz_quadtree_metric(tree_of(state));
}

/* From a list of [x, y]. */
static inline pz_point point_at(const value *points, size_t index) {
    return (pz_point){points->numbers[2 * index], points->numbers[2 * index + 1]};
}

/* From [min_x, min_y, max_x, max_y]. */
static inline pz_box box_of(const double *numbers) {
    return (pz_box){{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

static inline void json_box(pz_text *out, const char *name, pz_box box) {
    json_begin_array(out, name);
    json_number(out, NULL, box.min.x);
    json_number(out, NULL, box.min.y);
    json_number(out, NULL, box.max.x);
    json_number(out, NULL, box.max.y);
    json_end_array(out);
}

#endif
