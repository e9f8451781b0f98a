/* Text in a picture, for both its captions and its points' labels. */
#include "core/quadtree/drawing/picture.h"

#include "core/formats/svg.h"

void pz_picture_words(picture *image, pz_point spot, const char *attributes) {
    pz_text_printf(image->out, "<text x=\"%.1f\" y=\"%.1f\"%s>", spot.x, spot.y, attributes);
    pz_svg_escape(image->out, pz_text_span(&image->words));
    pz_text_add(image->out, "</text>\n");
    image->out->failed |= image->words.failed;
    pz_text_clear(&image->words);
}
