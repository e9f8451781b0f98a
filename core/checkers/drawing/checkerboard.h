/* A checkerboard for terminals and as a picture. Each takes O(squares), and fails as `out` does. */
#ifndef PZ_CHECKERS_DRAWING_CHECKERBOARD_H
#define PZ_CHECKERS_DRAWING_CHECKERBOARD_H

#include "core/base/text.h"
#include "core/checkers/checkerboard.h"
#include "core/formats/colour.h"

typedef struct {
    unsigned width; /* in pixels, and the height too */
    pz_colour light, dark, top, bottom;
} pz_checkerboard_style;

/* Plain ASCII with coordinates and a legend. */
void pz_checkerboard_draw_text(pz_checkerboard board, pz_text *out);

/* The board fills the picture, with no margin. */
void pz_checkerboard_draw_svg(pz_checkerboard board, const pz_checkerboard_style *style,
                              pz_text *out);

/* For other pictures: draws the empty board, and leaves a <g> open in which a square is one unit
 * wide, and `#top-piece` and `#bottom-piece` can be used. */
void pz_checkerboard_begin_svg_board(pz_checkerboard board, const pz_checkerboard_style *style,
                                     pz_text *out);

#endif
