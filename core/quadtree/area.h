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
    double rough_square;    /* no point in that circle has a greater one */
    pz_box halves[2];       /* of a box across the date line */
} pz_area;

pz_area pz_area_of(pz_metric metric, const pz_region *region);

static inline bool pz_area_holds(const pz_area *area, pz_point point) {
    if (area->shape == PZ_AREA_FLAT) {
        return pz_region_holds(&area->region, point);
    }
    if (area->shape == PZ_AREA_EARTH_CIRCLE) {
        return pz_earth_rough_square(&area->centre, point) <= area->rough_square &&
               pz_earth_distance(&area->centre, point) <= area->region.radius;
    }
    return pz_box_holds(area->halves[0], point) || pz_box_holds(area->halves[1], point);
}

/* True only if the area holds every point of the box. A curved area on the earth never says so. */
static inline bool pz_area_covers(const pz_area *area, pz_box box) {
    const pz_region *region = &area->region;
    if (area->shape != PZ_AREA_FLAT) {
        return false;
    }
    if (!region->is_circle) {
        pz_box outer = region->box;
        return (outer.min.x <= box.min.x) & (outer.max.x >= box.max.x) &
               (outer.min.y <= box.min.y) & (outer.max.y >= box.max.y);
    }
    return pz_region_holds(region, box.min) && pz_region_holds(region, box.max) &&
           pz_region_holds(region, (pz_point){box.min.x, box.max.y}) &&
           pz_region_holds(region, (pz_point){box.max.x, box.min.y});
}

/* Whether the area holds any point of the box. */
bool pz_area_touches(const pz_area *area, pz_box box);

#endif
