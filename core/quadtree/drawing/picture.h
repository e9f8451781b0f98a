/* A picture as it is being drawn. Private to this folder. */
#ifndef PZ_QUADTREE_PICTURE_H
#define PZ_QUADTREE_PICTURE_H

#include "core/quadtree/drawing/canvas.h"

/* Of the map, in pixels. */
enum { LONG_SIDE = 640 };

/* More dots than this hide one another, so square tiles are shaded by their count instead. */
enum { MOST_DOTS = 4000 };

typedef struct {
    const pz_quadtree *tree;
    pz_canvas canvas;
    bool tiled;
    pz_text *out;
    pz_text words; /* scratch, for text on its way to being escaped */
} picture;

/* Writes the words gathered so far as a text element, and forgets them. */
void pz_picture_words(picture *image, pz_point spot, const char *attributes);

/* Draws every point, marks any hits, and adds labels where they are few. */
void pz_picture_points(picture *image, const pz_quadtree_scene *scene);

#endif
