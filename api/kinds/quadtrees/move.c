/* POST /quadtrees/{id}/move. The payload is the count, and then each id with its new position, from
 * the least id. An inverse has the old positions in that form, from the greatest. */
#include <stdlib.h>

#include "api/kinds/quadtrees/quadtrees.h"

typedef struct {
    value ids, points;
} move_args;

const field quadtree_move_fields[] = {
    {"ids", FIELD_INTS, offsetof(move_args, ids), .required = true, .max = MAX_SAFE_INTEGER,
     .max_items = MAX_BATCH},
    {"points", FIELD_NUMBERS, offsetof(move_args, points), .required = true, .max_items = MAX_BATCH,
     .width = 2},
    {0},
};

static int compare_moves(const void *left, const void *right) {
    uint64_t a = ((const pz_quadtree_move *)left)->id;
    uint64_t b = ((const pz_quadtree_move *)right)->id;
    return (a > b) - (a < b);
}

/* Checks them, and sorts them by id. */
static bool read_moves(const call *request, pz_quadtree_move *moves) {
    const move_args *args = request->args;
    size_t count = args->ids.count;
    for (size_t i = 0; i < count; i++) {
        moves[i] = (pz_quadtree_move){(uint64_t)args->ids.numbers[i], point_at(&args->points, i)};
        if (!quadtree_check_id(request, moves[i].id, i) ||
            !quadtree_check_position(request, moves[i].position, i)) {
            return false;
        }
    }
    qsort(moves, count, sizeof *moves, compare_moves);
    for (size_t i = 1; i < count; i++) {
        if (moves[i].id == moves[i - 1].id) {
            return quadtree_refuse_repeated_id(moves[i].id, request->fault);
        }
    }
    return true;
}

static bool goes_anywhere(const pz_quadtree *tree, pz_quadtree_move move) {
    pz_point now = pz_quadtree_item_at(tree, pz_quadtree_rank_after(tree, move.id) - 1).position;
    return now.x != move.position.x || now.y != move.position.y;
}

static void report(extras reply, size_t count) {
    if (reply.members) {
        json_integer(reply.members, "moved", (int64_t)count);
    }
    if (reply.note) {
        pz_text_printf(reply.note, "moved %zu point%s\n", count, pz_plural(count));
    }
}

decision quadtree_decide_move(const call *request, proposal *out) {
    const move_args *args = request->args;
    size_t count = args->ids.count;
    if (args->points.count != count) {
        return refuse(request->fault, PROBLEM_INVALID, "points",
                      "points has %zu where ids has %zu; give each id one [x, y]",
                      args->points.count, count);
    }
    pz_quadtree_move *moves = pz_allocate(request->scratch, count, sizeof *moves);
    if (!moves) {
        refuse_for_memory(request->fault);
        return REFUSED;
    }
    decision result = REFUSED;
    if (read_moves(request, moves)) {
        bool changes = false;
        put_unsigned(out->payload, count);
        for (size_t i = 0; i < count; i++) {
            changes = changes || goes_anywhere(tree_of(request->state), moves[i]);
            quadtree_put_move(out->payload, moves[i]);
        }
        report(out->reply, count);
        result = changes ? CHANGED : UNCHANGED;
    }
    pz_free(request->scratch, moves);
    return result;
}

pz_status quadtree_apply_move(void *state, change *entry) {
    if (entry->is_superseded) {
        return PZ_OK;
    }
    size_t count = (size_t)take_unsigned(&entry->payload, MAX_BATCH);
    quadtree_begin_inverse(state, (point_changes){.moved = count}, entry->inverse);
    return quadtree_run_moves(state, count, &entry->payload, entry->inverse);
}

size_t quadtree_move_work(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    const value *points = &((const move_args *)request->args)->points;
    /* Each id is found twice, and its point is unlinked and linked. */
    return 4 * points->count * quadtree_descent_work(tree);
}
