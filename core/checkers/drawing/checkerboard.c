/* Draws the squares and pieces of a checkerboard, as text and as SVG. */
#include "core/checkers/drawing/checkerboard.h"

#include "core/formats/svg.h"

/* One line of the columns' numbers, which read downwards: the digits worth `place`. */
static void draw_column_digits(pz_checkerboard board, unsigned place, pz_text *out) {
    pz_text_add(out, "   ");
    for (unsigned col = 0; col < board.size; col++) {
        pz_text_add_char(out, ' ');
        pz_text_add_char(out, (char)(col >= place || place == 1 ? '0' + col / place % 10 : ' '));
    }
    pz_text_add_char(out, '\n');
}

void pz_checkerboard_draw_text(pz_checkerboard board, pz_text *out) {
    for (unsigned place = 100; place > 0; place /= 10) {
        if (place < board.size) {
            draw_column_digits(board, place, out);
        }
    }
    for (unsigned row = 0; row < board.size; row++) {
        pz_text_printf(out, "%3u", row);
        for (unsigned col = 0; col < board.size; col++) {
            pz_text_add_char(out, ' ');
            pz_text_add_char(out, (char)pz_checkerboard_square(board, row, col));
        }
        pz_text_add_char(out, '\n');
    }
    pz_text_add(out, ". light   # dark   t top piece   b bottom piece\n");
}

/* Pieces for a square one unit wide, in the colour of whatever uses them. Each line is drawn in
 * both black and white, so that one of them shows on any colour. The top side's pieces bear a
 * ring and the bottom side's a dot, so that colour is not all that tells them apart. */
static const char piece_shapes[] =
    "<defs>\n"
    "<g id=\"top-piece\" transform=\"translate(.5 .5)\" stroke-width=\".025\">"
    "<circle r=\".37\" stroke=\"#000\"/><circle r=\".39\" fill=\"none\" stroke=\"#fff\"/>"
    "<circle r=\".2\" fill=\"none\" stroke=\"#000\"/>"
    "<circle r=\".22\" fill=\"none\" stroke=\"#fff\"/></g>\n"
    "<g id=\"bottom-piece\" transform=\"translate(.5 .5)\" stroke-width=\".025\">"
    "<circle r=\".37\" stroke=\"#000\"/><circle r=\".39\" fill=\"none\" stroke=\"#fff\"/>"
    "<circle r=\".07\" fill=\"#fff\" fill-opacity=\"1\" stroke=\"#000\"/></g>\n"
    "</defs>\n";

static void draw_squares(pz_checkerboard board, bool light, const pz_colour *colour, pz_text *out) {
    pz_text_add(out, "<path shape-rendering=\"crispEdges\"");
    pz_colour_write_fill(colour, out);
    pz_text_add(out, " d=\"");
    for (unsigned row = 0; row < board.size; row++) {
        for (unsigned col = 0; col < board.size; col++) {
            if ((pz_checkerboard_square(board, row, col) == PZ_SQUARE_LIGHT) == light) {
                pz_text_printf(out, "M%u %uh1v1h-1z", col, row);
            }
        }
    }
    pz_text_add(out, "\"/>\n");
}

/* One sheet below the dark squares leaves no seam for the page to show through, wherever their
 * edges fall among the pixels. But it would tint dark squares that are not opaque. */
static void draw_light_squares(pz_checkerboard board, const pz_checkerboard_style *style,
                               pz_text *out) {
    if (style->dark.alpha != PZ_OPAQUE) {
        draw_squares(board, true, &style->light, out);
        return;
    }
    pz_text_printf(out, "<rect width=\"%u\" height=\"%u\"", board.size, board.size);
    pz_colour_write_fill(&style->light, out);
    pz_text_add(out, "/>\n");
}

static void draw_pieces(pz_checkerboard board, pz_square side, const pz_colour *colour,
                        pz_text *out) {
    pz_text_add(out, "<g");
    pz_colour_write_fill(colour, out);
    pz_text_add(out, ">\n");
    for (unsigned row = 0; row < board.size; row++) {
        for (unsigned col = 0; col < board.size; col++) {
            if (pz_checkerboard_square(board, row, col) == side) {
                pz_text_printf(out, "<use href=\"#%s-piece\" x=\"%u\" y=\"%u\"/>\n",
                               side == PZ_SQUARE_TOP_PIECE ? "top" : "bottom", col, row);
            }
        }
    }
    pz_text_add(out, "</g>\n");
}

void pz_checkerboard_begin_svg_board(pz_checkerboard board, const pz_checkerboard_style *style,
                                     pz_text *out) {
    pz_text_add(out, piece_shapes);
    pz_text_add(out, "<g transform=\"scale(");
    pz_text_add_number(out, (double)style->width / board.size);
    pz_text_add(out, ")\">\n");
    draw_light_squares(board, style, out);
    draw_squares(board, false, &style->dark, out);
}

void pz_checkerboard_draw_svg(pz_checkerboard board, const pz_checkerboard_style *style,
                              pz_text *out) {
    pz_svg_begin(out, style->width, style->width, "A checkerboard");
    pz_checkerboard_begin_svg_board(board, style, out);
    draw_pieces(board, PZ_SQUARE_TOP_PIECE, &style->top, out);
    draw_pieces(board, PZ_SQUARE_BOTTOM_PIECE, &style->bottom, out);
    pz_text_add(out, "</g>\n");
    pz_svg_end(out);
}
