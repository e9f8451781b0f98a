/* What the text and the picture share: where a point falls, and the words below. Private to this
 * folder. */
#ifndef PZ_QUADTREE_CANVAS_H
#define PZ_QUADTREE_CANVAS_H

#include "core/quadtree/area.h"
#include "core/quadtree/drawing/draw.h"

/* A tree's bounds, stretched over 0 to `width` from the left and 0 to `height` from the top. */
typedef struct {
    pz_box bounds;
    double width, height;
} pz_canvas;

/* (a - b) / (c - d), even where a difference is too large for a double. */
double pz_ratio_of_differences(double a, double b, double c, double d);

/* Where a point falls. One outside the bounds falls outside the canvas, perhaps at infinity. */
pz_point pz_canvas_project(const pz_canvas *canvas, pz_point point);

/* The part of the canvas that a box covers. `min` is its top left. */
pz_box pz_canvas_project_box(const pz_canvas *canvas, pz_box box);

/* The point within the bounds that falls on `spot`. */
pz_point pz_canvas_point_at(const pz_canvas *canvas, pz_point spot);

/* For a loop over all points: false once `out` has failed, or its allocator has ended the work. */
static inline bool pz_drawing_goes_on(pz_text *out, size_t round) {
    out->failed |= !pz_may_continue(out->memory, round);
    return !out->failed;
}

/* Such as "12 points, 17 nodes, depth 3, capacity 1". */
void pz_quadtree_write_summary(const pz_quadtree *tree, pz_text *out);

/* Such as "3 found within 0.25 of (0.5, 0.5)". The scene must have a search. */
void pz_quadtree_write_findings(const pz_quadtree_scene *scene, pz_text *out);

#endif
