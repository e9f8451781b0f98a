/* POST /quadtrees/{id}/insert: one point, a list of them, or random ones.
 *
 * The payload is the first id, the count and the source. For random points the key follows, as a
 * seed's points are promised never to change. Listed ones follow one by one. */
#include <inttypes.h>
#include <string.h>

#include "api/kinds/quadtrees/quadtrees.h"
#include "core/quadtree/reversible.h"

/* Stored, so never renumbered. */
typedef enum { LISTED_POINTS, RANDOM_POINTS } source;

typedef struct {
    value x, y, label, points, labels, random, seed;
} insert_args;

const field quadtree_insert_fields[] = {
    {"x", FIELD_NUMBER, offsetof(insert_args, x), .in_history = true},
    {"y", FIELD_NUMBER, offsetof(insert_args, y), .in_history = true},
    {"label", FIELD_TEXT, offsetof(insert_args, label), .in_history = true,
     .max = PZ_QUADTREE_MAX_LABEL},
    {"points", FIELD_NUMBERS, offsetof(insert_args, points), .max_items = MAX_BATCH, .width = 2},
    {"labels", FIELD_TEXTS, offsetof(insert_args, labels), .null_items = true,
     .max = PZ_QUADTREE_MAX_LABEL, .max_items = MAX_BATCH},
    {"random", FIELD_INT, offsetof(insert_args, random), .in_history = true,
     .max = PZ_QUADTREE_MAX_POINTS},
    {"seed", FIELD_SEED, offsetof(insert_args, seed), .in_history = true},
    {0},
};

static size_t count_asked(const insert_args *args) {
    if (args->random.given) {
        return (size_t)args->random.integer;
    }
    return args->points.given ? args->points.count : 1;
}

/* The field that says which form the request has. */
static const char *leading_field(const insert_args *args) {
    if (args->random.given) {
        return "random";
    }
    return args->points.given ? "points" : "x";
}

static pz_point position_asked(const insert_args *args, size_t index) {
    if (args->points.given) {
        return point_at(&args->points, index);
    }
    return (pz_point){args->x.number, args->y.number};
}

static pz_span label_asked(const insert_args *args, size_t index) {
    if (args->labels.given) {
        return args->labels.texts[index];
    }
    return args->label.given ? args->label.text : (pz_span){0};
}

static bool check_form(const insert_args *args, problem *fault) {
    int forms = (args->x.given || args->y.given) + args->points.given + args->random.given;
    if (forms != 1) {
        return refuse(fault, PROBLEM_INVALID, leading_field(args),
                      "%s; give either x and y, or points, or random",
                      forms == 0 ? "there is nothing to insert"
                                 : "these fields do not go together");
    }
    if (args->x.given != args->y.given) {
        const char *missing = args->x.given ? "y" : "x";
        return refuse(fault, PROBLEM_INVALID, missing, "%s is missing; a point needs both x and y",
                      missing);
    }
    const struct {
        const char *name, *partner;
        bool alone;
    } companions[] = {
        {"label", "x and y", args->label.given && !args->x.given},
        {"labels", "points", args->labels.given && !args->points.given},
        {"seed", "random", args->seed.given && !args->random.given},
    };
    for (size_t i = 0; i < PZ_COUNT(companions); i++) {
        if (companions[i].alone) {
            return refuse(fault, PROBLEM_INVALID, companions[i].name,
                          "%s goes only with %s; leave it out", companions[i].name,
                          companions[i].partner);
        }
    }
    return true;
}

static bool check_counts(const call *request) {
    const insert_args *args = request->args;
    size_t count = count_asked(args);
    size_t room = PZ_QUADTREE_MAX_POINTS - pz_quadtree_count(tree_of(request->state));
    if (args->labels.given && args->labels.count != count) {
        return refuse(request->fault, PROBLEM_INVALID, "labels",
                      "labels has %zu where points has %zu; give each point a label, or null",
                      args->labels.count, count);
    }
    if (count > room) {
        return refuse(request->fault, PROBLEM_INVALID, leading_field(args),
                      "a tree holds up to %d points, so this one has room for %zu more, not %zu; "
                      "insert fewer, or reset it",
                      PZ_QUADTREE_MAX_POINTS, room, count);
    }
    return true;
}

static bool put_listed_points(const call *request, pz_text *payload) {
    const insert_args *args = request->args;
    put_unsigned(payload, LISTED_POINTS);
    for (size_t i = 0; i < count_asked(args); i++) {
        pz_point point = position_asked(args, i);
        if (!quadtree_check_position(request, point, args->points.given ? i : LONE_POINT)) {
            return false;
        }
        quadtree_put_point(payload, point, label_asked(args, i));
    }
    return true;
}

static void put_random_points(pz_span seed, pz_text *payload) {
    pz_key key = seed_key(seed, "quadtree points");
    put_unsigned(payload, RANDOM_POINTS);
    pz_text_add_span(payload, (pz_span){(const char *)key.bytes, sizeof key.bytes});
}

static void report(extras reply, uint64_t first_id, size_t count) {
    if (reply.members) {
        json_integer(reply.members, "inserted", (int64_t)count);
        if (count > 0) {
            json_integer(reply.members, "first_id", (int64_t)first_id);
        } else {
            json_null(reply.members, "first_id");
        }
    }
    if (reply.note && count == 1) {
        pz_text_printf(reply.note, "inserted point %" PRIu64 "\n", first_id);
    } else if (reply.note && count > 1) {
        pz_text_printf(reply.note, "inserted points %" PRIu64 " to %" PRIu64 "\n", first_id,
                       first_id + count - 1);
    }
}

decision quadtree_decide_insert(const call *request, proposal *out) {
    const quadtree_state *session = request->state;
    const insert_args *args = request->args;
    if (!check_form(args, request->fault) || !check_counts(request)) {
        return REFUSED;
    }
    size_t count = count_asked(args);
    put_unsigned(out->payload, session->next_id);
    put_unsigned(out->payload, count);
    if (args->random.given) {
        put_random_points(args->seed.text, out->payload);
    } else if (!put_listed_points(request, out->payload)) {
        return REFUSED;
    }
    report(out->reply, session->next_id, count);
    return count > 0 ? CHANGED : UNCHANGED;
}

size_t quadtree_insert_work(const call *request) {
    return count_asked(request->args) * quadtree_descent_work(tree_of(request->state));
}

/* The ids that a payload gives out. */
typedef struct {
    uint64_t first, end;
} id_range;

static id_range take_ids(decoder *in) {
    uint64_t first = take_unsigned(in, (uint64_t)MAX_SAFE_INTEGER);
    return (id_range){first, first + take_unsigned(in, PZ_QUADTREE_MAX_POINTS)};
}

static uint32_t count_of(id_range ids) {
    return (uint32_t)(ids.end - ids.first);
}

static pz_status insert_listed(pz_quadtree *tree, id_range ids, decoder *in) {
    stored_points points = {in, ids.first};
    pz_status status = pz_quadtree_insert_batch(tree, count_of(ids), quadtree_take_point, &points);
    return in->failed || (status == PZ_OK && points.next_id != ids.end) ? PZ_INVALID : status;
}

typedef struct {
    pz_rng rng;
    pz_box bounds;
    id_range left;
} random_points;

static bool draw_point(void *context, pz_quadtree_item *next) {
    random_points *points = context;
    if (points->left.first == points->left.end) {
        return false;
    }
    *next = (pz_quadtree_item){.id = points->left.first++,
                               .position = pz_box_random_point(points->bounds, &points->rng)};
    return true;
}

static pz_status insert_random(pz_quadtree *tree, id_range ids, decoder *in) {
    pz_key key;
    pz_span bytes = take_bytes(in, sizeof key.bytes);
    if (in->failed) {
        return PZ_INVALID;
    }
    memcpy(key.bytes, bytes.data, sizeof key.bytes);
    random_points points = {pz_rng_from_key(&key), pz_quadtree_bounds(tree), ids};
    return pz_quadtree_insert_batch(tree, count_of(ids), draw_point, &points);
}

pz_status quadtree_apply_insert(void *state, change *entry) {
    quadtree_state *session = state;
    decoder *in = &entry->payload;
    id_range ids = take_ids(in);
    source from = (source)take_unsigned(in, RANDOM_POINTS);
    if (in->failed || ids.first < session->next_id) {
        return PZ_INVALID;
    }
    pz_status status = PZ_OK;
    if (!entry->is_superseded) { /* a few bytes of log can ask for millions of points */
        quadtree_begin_inverse(session, (point_changes){.inserted = count_of(ids)}, entry->inverse);
        status = from == RANDOM_POINTS ? insert_random(session->tree, ids, in)
                                       : insert_listed(session->tree, ids, in);
    }
    if (status == PZ_OK) {
        session->next_id = ids.end;
    }
    return status;
}
