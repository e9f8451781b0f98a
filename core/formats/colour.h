/* Colours as people write them in CSS. */
#ifndef PZ_COLOUR_H
#define PZ_COLOUR_H

#include "core/base/text.h"

enum { PZ_OPAQUE = 255 };

/* Opacity is kept apart, because many SVG readers do not know CSS's ways to spell it. */
typedef struct {
    char paint[sizeof "lightgoldenrodyellow"]; /* a name, or `#` and 3 or 6 digits */
    uint8_t alpha;                             /* from 0 to PZ_OPAQUE */
} pz_colour;

/* Reads a CSS name in any letter case, or 3, 4, 6 or 8 hexadecimal digits with an optional `#`. */
bool pz_colour_read(pz_span text, pz_colour *colour);

/* Appends the SVG attributes that fill with the colour, each after a space. */
void pz_colour_write_fill(const pz_colour *colour, pz_text *out);

#endif
