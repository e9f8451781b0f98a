/* The bounds that fit a file's points. */
#ifndef PZ_QUADTREE_BOUNDS_H
#define PZ_QUADTREE_BOUNDS_H

#include "core/quadtree/geometry.h"

/* The smallest box that holds both the box and the point. */
pz_box pz_bounds_including(pz_box bounds, pz_point point);

/* Pads a side of length 0 to length 1, or more where doubles are too coarse for that. */
pz_box pz_bounds_padded(pz_box bounds);

#endif
