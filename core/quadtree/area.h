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

pz_area pz_area_of(pz_metric metric, const pz_region *region);

bool pz_area_holds(const pz_area *area, pz_point point);

/* Whether the area holds any point of the box. */
bool pz_area_touches(const pz_area *area, pz_box box);

#endif
