/* Reading a region by a metric, and whether it touches a box. */
#include "core/quadtree/area.h"

pz_area pz_area_of(pz_metric metric, const pz_region *region) {
    pz_area area = {PZ_AREA_FLAT, *region};
    if (metric == PZ_METRIC_EARTH && region->is_circle) {
        area.shape = PZ_AREA_EARTH_CIRCLE;
        area.centre = pz_earth_origin_at(region->centre);
        area.rough_square = (region->radius + PZ_EARTH_SLACK) * (region->radius + PZ_EARTH_SLACK);
    } else if (metric == PZ_METRIC_EARTH && region->box.min.x > region->box.max.x) {
        area.shape = PZ_AREA_ACROSS_DATE_LINE;
        area.halves[0] = area.halves[1] = region->box;
        area.halves[0].max.x = PZ_WHOLE_EARTH.max.x;
        area.halves[1].min.x = PZ_WHOLE_EARTH.min.x;
    }
    return area;
}

bool pz_area_touches(const pz_area *area, pz_box box) {
    if (area->shape == PZ_AREA_FLAT) {
        return pz_region_touches(&area->region, box);
    }
    if (area->shape == PZ_AREA_EARTH_CIRCLE) {
        return pz_earth_rough_box_distance(&area->centre, box) <= area->region.radius &&
               pz_earth_box_distance(&area->centre, box) <= area->region.radius;
    }
    return pz_boxes_meet(area->halves[0], box) || pz_boxes_meet(area->halves[1], box);
}
