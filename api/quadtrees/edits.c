/* Makes an insert or a removal at once, or at the end of a replay. A few bytes of log can insert
 * millions of random points, so a replay must not build what a later reset throws away. */
#include "api/quadtrees/quadtrees.h"

static pz_status (*const editors[])(pz_quadtree *tree, decoder *payload) = {
    [EDIT_INSERT] = quadtree_insert_payload,
    [EDIT_REMOVE] = quadtree_remove_payload,
};

pz_status quadtree_edit(quadtree_state *session, edit_type type, change *entry) {
    if (!entry->replaying) {
        return editors[type](session->tree, &entry->payload);
    }
    put_unsigned(&session->postponed, type);
    put_span(&session->postponed, take_bytes(&entry->payload, entry->payload.rest.size));
    return session->postponed.failed ? PZ_NO_MEMORY : PZ_OK;
}

pz_status quadtree_settle(void *state) {
    quadtree_state *session = state;
    decoder postponed = {.rest = pz_text_span(&session->postponed)};
    pz_status status = PZ_OK;
    while (postponed.rest.size > 0 && status == PZ_OK) {
        uint64_t type = take_unsigned(&postponed, PZ_COUNT(editors) - 1);
        decoder payload = {.rest = take_span(&postponed)};
        status = editors[type](session->tree, &payload);
    }
    pz_text_free(&session->postponed);
    return status;
}
