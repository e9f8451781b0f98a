/* Makes an insert or a removal at once, or at the end of a replay. A few bytes of log can insert
 * millions of random points, so a replay must not build what a later reset throws away. */
#include "api/kinds/quadtrees/quadtrees.h"

pz_status quadtree_edit(quadtree_state *session, edit_function *edit, change *entry) {
    if (!entry->replaying) {
        return edit(session->tree, &entry->payload);
    }
    if (!PZ_ARRAY_RESERVE(session->memory, session->postponed, 1)) {
        return PZ_NO_MEMORY;
    }
    session->postponed.items[session->postponed.count++] =
        (postponed_edit){edit, entry->payload.rest};
    return PZ_OK;
}

void quadtree_drop_postponed(quadtree_state *session) {
    pz_free(session->memory, session->postponed.items);
    session->postponed = (edit_list){0};
}

pz_status quadtree_settle(void *state) {
    quadtree_state *session = state;
    pz_status status = PZ_OK;
    for (size_t i = 0; i < session->postponed.count && status == PZ_OK; i++) {
        postponed_edit next = session->postponed.items[i];
        status = next.edit(session->tree, &(decoder){.rest = next.payload});
    }
    quadtree_drop_postponed(session);
    return status;
}
