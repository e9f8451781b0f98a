/* What all SVG pictures share: the frame, the palette, and escaping of text. */
#ifndef PZ_SVG_H
#define PZ_SVG_H

#include "core/base/text.h"

/* The accents are Okabe and Ito's, which colour-blind readers can tell apart. */
#define PZ_SVG_PAPER "#ffffff"
#define PZ_SVG_INK "#1f2937"
#define PZ_SVG_FAINT "#9ca3af"
#define PZ_SVG_BLUE "#0072b2"
#define PZ_SVG_SKY "#56b4e9"
#define PZ_SVG_GREEN "#009e73"
#define PZ_SVG_ORANGE "#e69f00"
#define PZ_SVG_RED "#d55e00"

/* Opens a picture of that many pixels. Screen readers speak the title. */
void pz_svg_begin(pz_text *out, double width, double height, const char *title);

/* Fills the picture with PZ_SVG_PAPER, so that it can be read on a dark page. */
void pz_svg_paper(pz_text *out);

/* Writes one line of text in PZ_SVG_INK, 14 pixels high, starting at `x` on the baseline `y`. */
void pz_svg_caption(pz_text *out, double x, double y, pz_span caption);

/* Writes each line of `lines` like that, `pitch` pixels below the one before. If `lines` has
 * failed, so does `out`. */
void pz_svg_captions(pz_text *out, double x, double y, double pitch, const pz_text *lines);

/* Appends any bytes as XML text or as the value of an attribute. What XML cannot hold becomes the
 * replacement character. */
void pz_svg_escape(pz_text *out, pz_span text);

void pz_svg_end(pz_text *out);

#endif
