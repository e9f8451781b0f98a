/* Taking a change back. An inverse is the next id before the change, how many points it inserted,
 * removed and moved, and then the removed points with their ids, or the moves back. */
#include "api/kinds/quadtrees/quadtrees.h"
#include "core/quadtree/reversible.h"

/* The engine keeps no more than this of a session's inverses, so a larger one for a reset would
 * cost its time and memory for nothing. */
enum { MAX_RESET_INVERSE = 4 * 1024 * 1024 };

typedef struct {
    uint64_t next_id;
    uint32_t inserted, removed, moved;
} inverse_head;

void quadtree_begin_inverse(const quadtree_state *session, point_changes counts, pz_text *inverse) {
    if (inverse) {
        put_unsigned(inverse, session->next_id);
        put_unsigned(inverse, counts.inserted);
        put_unsigned(inverse, counts.removed);
        put_unsigned(inverse, counts.moved);
    }
}

void quadtree_put_reset_inverse(const quadtree_state *session, pz_text *inverse) {
    if (inverse && quadtree_items_size(session->tree, MAX_RESET_INVERSE) < MAX_RESET_INVERSE) {
        quadtree_begin_inverse(
            session, (point_changes){.removed = pz_quadtree_count(session->tree)}, inverse);
        quadtree_put_items(inverse, session->tree);
    }
}

static inverse_head take_head(decoder *in) {
    inverse_head head;
    head.next_id = take_unsigned(in, UINT64_MAX);
    head.inserted = (uint32_t)take_unsigned(in, PZ_QUADTREE_MAX_POINTS);
    head.removed = (uint32_t)take_unsigned(in, PZ_QUADTREE_MAX_POINTS);
    head.moved = (uint32_t)take_unsigned(in, MAX_BATCH);
    return head;
}

pz_status quadtree_revert(void *state, decoder *inverse) {
    quadtree_state *session = state;
    inverse_head head = take_head(inverse);
    session->next_id = head.next_id;
    if (head.inserted > 0) {
        pz_quadtree_undo_insert(session->tree, head.inserted);
        return PZ_OK;
    }
    if (head.moved > 0) {
        return quadtree_run_moves(session, head.moved, inverse, NULL);
    }
    return pz_quadtree_undo_remove(session->tree, head.removed, quadtree_take_item,
                                   &(stored_points){inverse});
}

size_t quadtree_revert_work(const void *state, decoder inverse) {
    const pz_quadtree *tree = tree_of(state);
    inverse_head head = take_head(&inverse);
    size_t rebuilt =
        pz_quadtree_undo_remove_rebuilds(tree, head.removed) ? pz_quadtree_count(tree) : 0;
    return (rebuilt + head.inserted + head.removed + (size_t)2 * head.moved) *
           quadtree_descent_work(tree);
}
