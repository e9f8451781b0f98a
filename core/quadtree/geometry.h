/* Points, boxes and the regions that a search covers. All coordinates are finite, and nothing here
 * overflows however large they are. */
#ifndef PZ_QUADTREE_GEOMETRY_H
#define PZ_QUADTREE_GEOMETRY_H

#include <math.h>

#include "core/base/rng.h"
#include "core/base/text.h"

typedef struct {
    double x, y;
} pz_point;

/* Closed: its edges belong to it. */
typedef struct {
    pz_point min, max;
} pz_box;

/* Closed too. Make one with the functions below. */
typedef struct {
    bool is_circle;
    pz_box box; /* if it is not a circle */
    pz_point centre;
    double radius;
    double scale; /* a power of two that keeps the squares of distances near `radius` in range */
} pz_region;

pz_region pz_region_box(pz_box box);

/* `radius` must not be negative. A square reaches that far to each side. */
pz_region pz_region_square(pz_point centre, double radius);
pz_region pz_region_circle(pz_point centre, double radius);

/* The number that lies `share` (0 to 1) of the way from `low` to `high`. */
double pz_between(double low, double high, double share);

/* Uniform in the box. Seeds are promised, so this must never change. */
pz_point pz_box_random_point(pz_box box, pz_rng *rng);

/* Append `(x, y)` and `[min_x, min_y, max_x, max_y]`, with digits that read back the same. */
void pz_point_write(pz_point point, pz_text *out);
void pz_box_write(pz_box box, pz_text *out);

static inline double pz_clamp(double number, double least, double most) {
    double raised = number > least ? number : least;
    return raised < most ? raised : most;
}

static inline double pz_midpoint(double low, double high) {
    /* Halving first would lose the last bit of the smallest numbers. */
    double sum = low + high;
    return isfinite(sum) ? sum / 2 : low / 2 + high / 2;
}

static inline pz_point pz_box_centre(pz_box box) {
    return (pz_point){pz_midpoint(box.min.x, box.max.x), pz_midpoint(box.min.y, box.max.y)};
}

static inline bool pz_box_holds(pz_box box, pz_point point) {
    return point.x >= box.min.x && point.x <= box.max.x && point.y >= box.min.y &&
           point.y <= box.max.y;
}

static inline bool pz_boxes_meet(pz_box a, pz_box b) {
    return a.min.x <= b.max.x && a.max.x >= b.min.x && a.min.y <= b.max.y && a.max.y >= b.min.y;
}

static inline bool pz_region_holds(const pz_region *region, pz_point point) {
    if (!region->is_circle) {
        return pz_box_holds(region->box, point);
    }
    /* What overflows here is infinite, and so rightly outside. */
    double across = (point.x - region->centre.x) * region->scale;
    double up = (point.y - region->centre.y) * region->scale;
    double radius = region->radius * region->scale;
    return across * across + up * up <= radius * radius;
}

/* Whether the region holds any point of the box. */
static inline bool pz_region_touches(const pz_region *region, pz_box box) {
    if (!region->is_circle) {
        return pz_boxes_meet(box, region->box);
    }
    pz_point nearest = {pz_clamp(region->centre.x, box.min.x, box.max.x),
                        pz_clamp(region->centre.y, box.min.y, box.max.y)};
    return pz_region_holds(region, nearest);
}

#endif
