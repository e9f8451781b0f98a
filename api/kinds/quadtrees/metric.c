/* The field `metric`, and what it asks of bounds and points. */
#include "api/kinds/quadtrees/quadtrees.h"

const char *quadtree_metric_name(size_t index) {
    static const char *const names[] = {[PZ_METRIC_PLANE] = "plane", [PZ_METRIC_EARTH] = "earth"};
    return index < PZ_COUNT(names) ? names[index] : NULL;
}

bool quadtree_check_point(pz_metric metric, pz_point point, const char *subject,
                          const char *culprit, problem *fault) {
    pz_error error;
    if (metric == PZ_METRIC_PLANE || pz_earth_check_point(point, &error) == PZ_OK) {
        return true;
    }
    const char *axis = fabs(point.y) > PZ_WHOLE_EARTH.max.y ? "y" : "x";
    return refuse(fault, PROBLEM_INVALID, culprit ? culprit : axis, "%s %s", subject,
                  error.message);
}

bool quadtree_check_corners(pz_metric metric, pz_box box, const char *name, problem *fault) {
    return quadtree_check_point(metric, box.min, name, name, fault) &&
           quadtree_check_point(metric, box.max, name, name, fault);
}

bool quadtree_read_bounds(const value *given, pz_metric metric, pz_box *bounds, problem *fault) {
    const pz_box usual = metric == PZ_METRIC_EARTH ? PZ_WHOLE_EARTH : (pz_box){{0, 0}, {1, 1}};
    *bounds = given->given ? box_of(given->numbers) : usual;
    pz_error error;
    return succeeded(fault, pz_quadtree_check_bounds(*bounds, &error), "bounds", &error) &&
           quadtree_check_corners(metric, *bounds, "bounds", fault);
}
