/* POST /quadtrees/{id}/remove. The payload is the count and then the ids, from the least, each as
 * its distance from the one before. */
#include <stdlib.h>

#include "api/kinds/quadtrees/quadtrees.h"
#include "core/quadtree/reversible.h"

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
    const remove_args *args = request->args;
    for (size_t i = 0; i < args->ids.count; i++) {
        ids[i] = (uint64_t)args->ids.numbers[i];
        if (!quadtree_check_id(request, ids[i], i)) {
            return false;
        }
    }
    return true;
}

static bool put_ids(uint64_t *ids, size_t count, pz_text *payload, problem *fault) {
    qsort(ids, count, sizeof *ids, compare_ids);
    put_unsigned(payload, count);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && ids[i] == ids[i - 1]) {
            return quadtree_refuse_repeated_id(ids[i], fault);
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

typedef struct {
    decoder in;
    uint64_t left, id;
} stored_ids;

static bool take_id(void *context, pz_quadtree_item *next) {
    stored_ids *ids = context;
    if (ids->left == 0) {
        return false;
    }
    ids->left--;
    ids->id += take_unsigned(&ids->in, (uint64_t)MAX_SAFE_INTEGER);
    *next = (pz_quadtree_item){ids->id};
    return !ids->in.failed;
}

/* False only for a damaged payload. */
static bool are_removable(const pz_quadtree *tree, stored_ids ids) {
    uint64_t least = 0;
    for (pz_quadtree_item item; take_id(&ids, &item); least = item.id + 1) {
        if (item.id < least || !pz_quadtree_has(tree, item.id)) {
            return false;
        }
    }
    return !ids.in.failed;
}

static void put_inverse(const quadtree_state *session, stored_ids ids, pz_text *inverse) {
    quadtree_begin_inverse(session, (point_changes){.removed = ids.left}, inverse);
    uint64_t next_id = 0;
    for (pz_quadtree_item item; !inverse->failed && take_id(&ids, &item);) {
        uint32_t rank = pz_quadtree_rank_after(session->tree, item.id) - 1;
        quadtree_put_item(inverse, pz_quadtree_item_at(session->tree, rank), &next_id);
    }
}

pz_status quadtree_apply_remove(void *state, change *entry) {
    quadtree_state *session = state;
    if (entry->is_superseded) {
        return PZ_OK;
    }
    stored_ids ids = {entry->payload};
    ids.left = take_unsigned(&ids.in, MAX_BATCH);
    if (!are_removable(session->tree, ids)) {
        return PZ_INVALID;
    }
    if (entry->inverse) {
        put_inverse(session, ids, entry->inverse);
    }
    pz_quadtree_remove_batch(session->tree, take_id, &ids);
    return PZ_OK;
}

size_t quadtree_remove_work(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    size_t count = ((const remove_args *)request->args)->ids.count;
    size_t packed = pz_quadtree_would_pack(tree, count) ? pz_quadtree_count(tree) : 0;
    /* Each id is also found for two checks and for the inverse, at about a descent each. */
    return 4 * count * quadtree_descent_work(tree) + 2 * packed;
}
