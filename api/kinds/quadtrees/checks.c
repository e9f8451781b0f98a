/* The refusals that the actions share: of an id that names no point, and of a position that the
 * tree cannot hold. */
#include <inttypes.h>
#include <stdio.h>

#include "api/kinds/quadtrees/quadtrees.h"

bool quadtree_check_id(const call *request, uint64_t id, size_t index) {
    const quadtree_state *session = request->state;
    return pz_quadtree_has(session->tree, id) ||
           refuse(request->fault, PROBLEM_INVALID, "ids",
                  "ids[%zu] is %" PRIu64 ", but %s; leave it out (query lists the points)", index,
                  id,
                  id < session->next_id ? "that point is no longer in the tree"
                                        : "no point has had that id");
}

bool quadtree_refuse_repeated_id(uint64_t id, problem *fault) {
    return refuse(fault, PROBLEM_INVALID, "ids",
                  "ids has %" PRIu64 " more than once; give each id once", id);
}

static bool refuse_outside(const call *request, pz_point point, const char *subject,
                           const char *culprit) {
    pz_box bounds = pz_quadtree_bounds(tree_of(request->state));
    const char *axis = point.x < bounds.min.x || point.x > bounds.max.x ? "x" : "y";
    pz_text cause = {.memory = request->scratch};
    pz_point_write(point, &cause);
    pz_text_add(&cause, ", outside this tree's bounds ");
    pz_box_write(bounds, &cause);
    if (cause.failed) {
        refuse_for_memory(request->fault);
    } else {
        refuse(request->fault, PROBLEM_INVALID, culprit ? culprit : axis,
               "%s is %s; keep within them, or create a tree with wider bounds", subject,
               cause.data);
    }
    pz_text_free(&cause);
    return false;
}

bool quadtree_check_position(const call *request, pz_point point, size_t index) {
    if (pz_box_holds(pz_quadtree_bounds(tree_of(request->state)), point)) {
        return true;
    }
    char subject[sizeof "points[18446744073709551615]"] = "the point";
    const char *culprit = NULL;
    if (index != LONE_POINT) {
        (void)snprintf(subject, sizeof subject, "points[%zu]", index);
        culprit = "points";
    }
    return quadtree_check_point(metric_of(request->state), point, subject, culprit,
                                request->fault) &&
           refuse_outside(request, point, subject, culprit);
}
