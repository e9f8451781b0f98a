/* A quadtree as text and as a picture, with y pointing up. Both take O(count) time, and are of
 * bounded size however many points there are. Running out of memory marks `out` as failed. */
#ifndef PZ_QUADTREE_DRAW_H
#define PZ_QUADTREE_DRAW_H

#include "core/quadtree/nodes.h"
#include "core/quadtree/search.h"

/* What to draw. */
typedef struct {
    const pz_quadtree *tree;
    const pz_region *region;      /* of a search, or NULL */
    const pz_quadtree_hits *hits; /* all of that search's, or NULL */
    bool is_nearest; /* the hits are neighbours of the region's centre, and it reaches the last */
} pz_quadtree_scene;

/* A map in ASCII, its legend and a status line. */
void pz_quadtree_draw_text(const pz_quadtree_scene *scene, pz_text *out);

void pz_quadtree_draw_svg(const pz_quadtree_scene *scene, pz_text *out);

/* One line of a list for a terminal: the id, the position and the label. */
void pz_quadtree_write_item(pz_quadtree_item item, pz_text *out);

#endif
