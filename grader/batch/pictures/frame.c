/* Lays out the captions, and draws single cells. */
#include "grader/batch/pictures/frame.h"

#include <string.h>

#include "core/formats/svg.h"

enum { MARGIN = 16, LINE_PIXELS = 20, NUMBERS_PIXELS = 26, LINE_BYTES = 110 };

stretch stretch_around(uint32_t centre, uint32_t total, uint32_t most) {
    uint32_t count = total < most ? total : most;
    uint32_t first = centre > count / 2 ? centre - count / 2 : 0;
    return (stretch){first + count > total ? total - count : first, count};
}

/* Returns the number of lines. */
static uint32_t add_wrapped(pz_text *lines, const char *text) {
    uint32_t count = 0;
    for (pz_span rest = pz_span_of(text); rest.size; count++) {
        size_t size = (size_t)pz_excerpt_size(rest, LINE_BYTES);
        const char *space = size < rest.size ? memrchr(rest.data, ' ', size) : NULL;
        size = space ? (size_t)(space + 1 - rest.data) : size;
        pz_text_printf(lines, "%.*s\n", (int)size, rest.data);
        rest = pz_span_after(rest, size);
    }
    return count;
}

void frame_begin(const wrong_answer *answer, const char *legend, uint32_t rows, pz_text *out) {
    const graded_case *failed = answer->failed;
    pz_text lines = {0};
    pz_text_printf(&lines, "%s: %s\n", failed->name, pz_verdict_name(failed->judgement.verdict));
    uint32_t count = 1 + add_wrapped(&lines, failed->judgement.message);
    count += add_wrapped(&lines, legend);
    uint32_t top = MARGIN + count * LINE_PIXELS + NUMBERS_PIXELS;
    pz_svg_begin(out, FRAME_WIDTH, top + rows * CELL_PIXELS + MARGIN, failed->name);
    pz_svg_paper(out);
    pz_svg_captions(out, MARGIN, 1.5 * MARGIN, LINE_PIXELS, &lines);
    pz_text_printf(out,
                   "<g transform=\"translate(%d %u)\" text-anchor=\"middle\" font-size=\"11\" "
                   "fill=\"" PZ_SVG_INK "\">\n",
                   MARGIN + NUMBERS_PIXELS, top);
    pz_text_free(&lines);
}

void frame_end(pz_text *out) {
    pz_text_add(out, "</g>\n");
    pz_svg_end(out);
}

static uint32_t middle_of(uint32_t cell) {
    return cell * CELL_PIXELS + CELL_PIXELS / 2;
}

void frame_number(stretch rows, stretch cols, pz_text *out) {
    for (uint32_t row = 0; row < rows.count; row++) {
        pz_text_printf(out, "<text x=\"-16\" y=\"%u\" dy=\"4\">%u</text>\n", middle_of(row),
                       rows.first + row);
    }
    for (uint32_t col = 0; col < cols.count; col++) {
        pz_text_printf(out, "<text x=\"%u\" y=\"-8\">%u</text>\n", middle_of(col),
                       cols.first + col);
    }
}

void frame_fill(uint32_t row, uint32_t col, const char *colour, pz_text *out) {
    pz_text_printf(out, "<path d=\"M%u %uh%dv%dh-%dz\" fill=\"%s\" stroke=\"#fff\"/>\n",
                   col * CELL_PIXELS, row * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS, CELL_PIXELS,
                   colour);
}

void frame_label(uint32_t row, uint32_t col, pz_span label, pz_text *out) {
    pz_text_printf(out, "<text x=\"%u\" y=\"%u\" dy=\"4\"%s>", middle_of(col), middle_of(row),
                   label.size > 3 ? " font-size=\"8\"" : "");
    pz_svg_escape(out, label);
    pz_text_add(out, "</text>\n");
}

void frame_mark(uint32_t row, uint32_t col, pz_text *out) {
    pz_text_printf(out,
                   "<circle id=\"first-wrong\" cx=\"%u\" cy=\"%u\" r=\"%d\" fill=\"none\" "
                   "stroke=\"" PZ_SVG_RED "\" stroke-width=\"4\"/>\n",
                   middle_of(col), middle_of(row), CELL_PIXELS / 2 + 1);
}
