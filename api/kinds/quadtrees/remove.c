/* POST /quadtrees/{id}/remove. The payload is the count and then the ids, from the least, each as
 * its distance from the one before. */
#include <inttypes.h>
#include <stdlib.h>

#include "api/kinds/quadtrees/quadtrees.h"

typedef struct {
    value ids;
} remove_args;

const field quadtree_remove_fields[] = {
    {"ids", FIELD_INTS, offsetof(remove_args, ids), .required = true, .max = MAX_SAFE_INTEGER,
     .max_items = MAX_BATCH},
    {0},
};

static int compare_ids(const void *left, const void *right) {
    uint64_t a = *(const uint64_t *)left;
    uint64_t b = *(const uint64_t *)right;
    return (a > b) - (a < b);
}

static bool read_ids(const call *request, uint64_t *ids) {
    const quadtree_state *session = request->state;
    const remove_args *args = request->args;
    for (size_t i = 0; i < args->ids.count; i++) {
        ids[i] = (uint64_t)args->ids.numbers[i];
        if (!pz_quadtree_has(session->tree, ids[i])) {
            return refuse(request->fault, PROBLEM_INVALID, "ids",
                          "ids[%zu] is %" PRIu64 ", but %s; leave it out (query lists the points)",
                          i, ids[i],
                          ids[i] < session->next_id ? "that point is no longer in the tree"
                                                    : "no point has had that id");
        }
    }
    return true;
}

static bool put_ids(uint64_t *ids, size_t count, pz_text *payload, problem *fault) {
    qsort(ids, count, sizeof *ids, compare_ids);
    put_unsigned(payload, count);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && ids[i] == ids[i - 1]) {
            return refuse(fault, PROBLEM_INVALID, "ids",
                          "ids has %" PRIu64 " more than once; give each id once", ids[i]);
        }
        put_unsigned(payload, ids[i] - (i > 0 ? ids[i - 1] : 0));
    }
    return true;
}

decision quadtree_decide_remove(const call *request, proposal *out) {
    size_t count = ((const remove_args *)request->args)->ids.count;
    uint64_t *ids = pz_allocate(request->scratch, count, sizeof *ids);
    if (!ids) {
        refuse_for_memory(request->fault);
        return REFUSED;
    }
    bool valid = read_ids(request, ids) && put_ids(ids, count, out->payload, request->fault);
    pz_free(request->scratch, ids);
    if (!valid) {
        return REFUSED;
    }
    if (out->reply.members) {
        json_integer(out->reply.members, "removed", (int64_t)count);
    }
    if (out->reply.note) {
        pz_text_printf(out->reply.note, "removed %zu point%s\n", count, pz_plural(count));
    }
    return count > 0 ? CHANGED : UNCHANGED;
}

static pz_status remove_payload(pz_quadtree *tree, decoder *in) {
    uint64_t count = take_unsigned(in, MAX_BATCH);
    pz_status status = in->failed ? PZ_INVALID : PZ_OK;
    for (uint64_t id = 0; count > 0 && status == PZ_OK; count--) {
        id += take_unsigned(in, (uint64_t)MAX_SAFE_INTEGER);
        status = in->failed ? PZ_INVALID : pz_quadtree_remove(tree, id);
    }
    return status;
}

pz_status quadtree_apply_remove(void *state, change *entry) {
    quadtree_state *session = state;
    return entry->is_superseded ? PZ_OK : remove_payload(session->tree, &entry->payload);
}

size_t quadtree_remove_work(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    size_t count = ((const remove_args *)request->args)->ids.count;
    size_t packed = pz_quadtree_would_pack(tree, count) ? pz_quadtree_count(tree) : 0;
    /* Finding each id, twice, costs about as much as the descent. */
    return (2 * count + packed) * quadtree_descent_work(tree);
}
