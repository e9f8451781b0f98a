/* Points on the earth, taken as a sphere: x is longitude and y latitude, both in degrees, and
 * distances are metres along its surface. */
#ifndef PZ_QUADTREE_EARTH_H
#define PZ_QUADTREE_EARTH_H

#include "core/quadtree/geometry.h"

/* How distances are measured. */
typedef enum { PZ_METRIC_PLANE, PZ_METRIC_EARTH } pz_metric;

#define PZ_WHOLE_EARTH ((pz_box){{-180, -90}, {180, 90}})

/* Fails with PZ_INVALID unless the point is within PZ_WHOLE_EARTH. The message reads well after
 * "line 3" or "the point". */
pz_status pz_earth_check_point(pz_point point, pz_error *error);

#endif
