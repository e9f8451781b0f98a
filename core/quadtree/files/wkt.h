/* Reads a point in well-known text, such as POINT (6.9 50.9). */
#ifndef PZ_QUADTREE_WKT_H
#define PZ_QUADTREE_WKT_H

#include "core/quadtree/quadtree.h"

typedef struct {
    pz_point position;
    bool is_geographic; /* it starts with SRID=4326; */
} pz_wkt_point;

/* Reads the whole span. A height and a measure are dropped. */
bool pz_wkt_read_point(pz_span text, pz_wkt_point *point);

#endif
