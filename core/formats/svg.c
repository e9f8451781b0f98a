/* The frame of a picture, and escaping for XML. */
#include "core/formats/svg.h"

void pz_svg_begin(pz_text *out, double width, double height, const char *title) {
    pz_text_printf(out,
                   "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%g\" height=\"%g\" "
                   "viewBox=\"0 0 %g %g\" role=\"img\" font-family=\"sans-serif\">\n<title>",
                   width, height, width, height);
    pz_svg_escape(out, pz_span_of(title));
    pz_text_add(out, "</title>\n");
}

void pz_svg_paper(pz_text *out) {
    pz_text_add(out, "<rect width=\"100%\" height=\"100%\" fill=\"" PZ_SVG_PAPER "\"/>\n");
}

void pz_svg_caption(pz_text *out, double x, double y, pz_span caption) {
    pz_text_printf(out, "<text x=\"%g\" y=\"%g\" font-size=\"14\" fill=\"" PZ_SVG_INK "\">", x, y);
    pz_svg_escape(out, caption);
    pz_text_add(out, "</text>\n");
}

void pz_svg_captions(pz_text *out, double x, double y, double pitch, const pz_text *lines) {
    pz_span rest = pz_text_span(lines);
    for (int line = 0; rest.size; line++) {
        pz_svg_caption(out, x, y + line * pitch, pz_span_cut(&rest, '\n'));
    }
    out->failed |= lines->failed;
}

static bool xml_can_hold(uint32_t character) {
    if (character < ' ') {
        return character == '\t' || character == '\n' || character == '\r';
    }
    return character != 0xFFFE && character != 0xFFFF;
}

void pz_svg_escape(pz_text *out, pz_span text) {
    static const char *const entities[] = {
        ['"'] = "&quot;", ['&'] = "&amp;", ['\''] = "&#39;", ['<'] = "&lt;", ['>'] = "&gt;",
    };
    while (text.size) {
        uint32_t character = 0;
        size_t size = pz_utf8_decode(text, &character);
        if (size == 0 || !xml_can_hold(character)) {
            pz_text_add(out, "\xEF\xBF\xBD");
        } else if (character < PZ_COUNT(entities) && entities[character]) {
            pz_text_add(out, entities[character]);
        } else {
            pz_text_add_span(out, (pz_span){text.data, size});
        }
        text = pz_span_after(text, size ? size : 1);
    }
}

void pz_svg_end(pz_text *out) {
    pz_text_add(out, "</svg>\n");
}
