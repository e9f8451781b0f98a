/* A region as a tree's metric reads it. On the earth a radius is in metres, and a box whose `min.x`
 * is above its `max.x` crosses the date line. */
#ifndef PZ_QUADTREE_AREA_H
#define PZ_QUADTREE_AREA_H

#include "core/quadtree/earth.h"

typedef enum { PZ_AREA_FLAT, PZ_AREA_EARTH_CIRCLE, PZ_AREA_ACROSS_DATE_LINE } pz_area_shape;

typedef struct {
    pz_area_shape shape;
    pz_region region;
    pz_earth_origin centre; /* of a circle on the earth */
    pz_box halves[2];       /* of a box across the date line */
} pz_area;

static inline pz_area pz_area_of(pz_metric metric, const pz_region *region) {
    pz_area area = {PZ_AREA_FLAT, *region};
    if (metric == PZ_METRIC_EARTH && region->is_circle) {
        area.shape = PZ_AREA_EARTH_CIRCLE;
        area.centre = pz_earth_origin_at(region->centre);
    } else if (metric == PZ_METRIC_EARTH && region->box.min.x > region->box.max.x) {
        area.shape = PZ_AREA_ACROSS_DATE_LINE;
        area.halves[0] = area.halves[1] = region->box;
        area.halves[0].max.x = PZ_WHOLE_EARTH.max.x;
        area.halves[1].min.x = PZ_WHOLE_EARTH.min.x;
    }
    return area;
}

static inline bool pz_area_holds(const pz_area *area, pz_point point) {
    if (area->shape == PZ_AREA_FLAT) {
        return pz_region_holds(&area->region, point);
    }
    if (area->shape == PZ_AREA_EARTH_CIRCLE) {
        return pz_earth_distance(&area->centre, point) <= area->region.radius;
    }
    return pz_box_holds(area->halves[0], point) || pz_box_holds(area->halves[1], point);
}

/* Whether the area holds any point of the box. */
static inline bool pz_area_touches(const pz_area *area, pz_box box) {
    if (area->shape == PZ_AREA_FLAT) {
        return pz_region_touches(&area->region, box);
    }
    if (area->shape == PZ_AREA_EARTH_CIRCLE) {
        return pz_earth_rough_box_distance(&area->centre, box) <= area->region.radius &&
               pz_earth_box_distance(&area->centre, box) <= area->region.radius;
    }
    return pz_boxes_meet(area->halves[0], box) || pz_boxes_meet(area->halves[1], box);
}

#endif
