/* Draws a game as SVG: a line for the top player, the board, the bottom player, and the status. */
#include "core/checkers/drawing/captions.h"
#include "core/checkers/drawing/checkerboard.h"
#include "core/formats/svg.h"

#define TOP_COLOUR "yellow"
#define BOTTOM_COLOUR "green"

enum {
    /* In pixels. */
    USUAL_WIDTH = 512,
    MIN_SQUARE = 44, /* its number can still be read */
    LINE = 32,
    BASELINE = 21,
    MARGIN = 8,
    NAME_X = LINE + MARGIN,
    CLOCK_WIDTH = 72,
};

/* For a square one unit wide. It covers the mark in the middle of a man. */
static const char crown_shape[] =
    "<defs><g id=\"crown\" transform=\"translate(.5 .5)\"><circle r=\".26\"/>"
    "<path d=\"M-.19 .16l-.06-.29 .15 .12L0-.23l.1 .22 .15-.12-.06 .29z\" fill=\"#fff\" "
    "stroke=\"#000\" stroke-width=\".03\" stroke-linejoin=\"round\"/></g></defs>\n";

static void draw_piece(pz_checkers_piece piece, unsigned row, unsigned col, pz_text *out) {
    bool is_top = pz_checkers_belongs_to(piece, PZ_CHECKERS_TOP);
    const char *colour = is_top ? TOP_COLOUR : BOTTOM_COLOUR;
    static const char use[] = "<use href=\"#%s\" x=\"%u\" y=\"%u\" fill=\"%s\"/>\n";
    pz_text_printf(out, use, is_top ? "top-piece" : "bottom-piece", col, row, colour);
    if (pz_checkers_is_king(piece)) {
        pz_text_printf(out, use, "crown", col, row, colour);
    }
}

/* Its squares are blue, a line joins them, and a ring stands for each piece that it took. */
static void draw_last_move(unsigned size, const pz_checkers_move *move, pz_text *out) {
    pz_text_add(out, "<path fill=\"" PZ_SVG_BLUE "\" d=\"");
    for (unsigned i = 0; i < move->length; i++) {
        pz_text_printf(out, "M%u %uh1v1h-1z", pz_checkers_col(size, move->path[i]),
                       pz_checkers_row(size, move->path[i]));
    }
    pz_text_add(out, "\"/>\n<path fill=\"none\" stroke=\"" PZ_SVG_SKY "\" stroke-width=\".06\" "
                     "stroke-linecap=\"round\" stroke-linejoin=\"round\" d=\"");
    for (unsigned i = 0; i < move->length; i++) {
        pz_text_printf(out, "%c%u.5 %u.5", i ? 'L' : 'M', pz_checkers_col(size, move->path[i]),
                       pz_checkers_row(size, move->path[i]));
    }
    pz_text_add(out, "\"/>\n");
    for (unsigned i = 0; i < move->captures; i++) {
        pz_checkers_square taken = pz_checkers_captured_square(size, move, i);
        pz_text_printf(out,
                       "<circle cx=\"%u.5\" cy=\"%u.5\" r=\".3\" fill=\"none\" stroke=\"#fff\" "
                       "stroke-width=\".03\" stroke-dasharray=\".07\"/>\n",
                       pz_checkers_col(size, taken), pz_checkers_row(size, taken));
    }
}

/* In pixels, since text that is scaled up from a tiny size is badly spaced. */
static void draw_numbers(unsigned size, unsigned width, pz_text *out) {
    unsigned font_size = width / size / 8 + 5; /* 10 on the smallest squares */
    pz_text_printf(out,
                   "<g font-size=\"%u\" fill=\"#fff\" stroke=\"#000\" stroke-width=\"2\" "
                   "stroke-linejoin=\"round\" paint-order=\"stroke\">\n",
                   font_size);
    for (unsigned i = 1; i <= pz_checkers_square_count(size); i++) {
        pz_checkers_square square = (pz_checkers_square)i;
        pz_text_printf(out, "<text x=\"%u\" y=\"%u\">%u</text>\n",
                       pz_checkers_col(size, square) * width / size + 1,
                       pz_checkers_row(size, square) * width / size + font_size, i);
    }
    pz_text_add(out, "</g>\n");
}

static void draw_board(const pz_checkers_scene *scene, unsigned width, pz_text *out) {
    const pz_checkers_position *position = pz_checkers_current_position(scene->game);
    unsigned size = position->size;
    pz_checkerboard_style style = {width, {"red", PZ_OPAQUE}, {"black", PZ_OPAQUE}};
    pz_checkers_move last = pz_checkers_last_move_in(scene);
    pz_text_printf(out, "<g transform=\"translate(0 %d)\">\n%s", LINE, crown_shape);
    pz_checkerboard_begin_svg_board((pz_checkerboard){size}, &style, out);
    if (last.length) {
        draw_last_move(size, &last, out);
    }
    for (unsigned i = 1; i <= pz_checkers_square_count(size); i++) {
        pz_checkers_square square = (pz_checkers_square)i;
        if (position->pieces[square]) {
            draw_piece(position->pieces[square], pz_checkers_row(size, square),
                       pz_checkers_col(size, square), out);
        }
    }
    pz_text_add(out, "</g>\n");
    draw_numbers(size, width, out);
    pz_text_add(out, "</g>\n");
}

/* Writes the words as a caption on the line that starts at `y`, and frees them. */
static void flush_caption(pz_text *words, unsigned x, unsigned y, pz_text *out) {
    pz_svg_captions(out, x, y + BASELINE, 0, words);
    pz_text_free(words);
}

/* The line of the side to move is blue. */
static void draw_player(const pz_checkers_scene *scene, pz_checkers_side side, unsigned width,
                        pz_text *out) {
    unsigned y = side == PZ_CHECKERS_TOP ? 0 : LINE + width;
    if (!scene->is_waiting && !pz_checkers_is_over(scene->game) &&
        pz_checkers_current_position(scene->game)->turn == side) {
        pz_text_printf(out, "<rect y=\"%u\" width=\"%u\" height=\"%d\" fill=\"" PZ_SVG_SKY "\"/>\n",
                       y, width, LINE);
    }
    pz_text_printf(out, "<g transform=\"translate(%d %u) scale(%d)\">", MARGIN / 2, y, LINE);
    draw_piece(pz_checkers_man_of(side), 0, 0, out);
    pz_text words = {.memory = out->memory};
    /* An inner picture clips a wide name before it reaches the clock. */
    pz_text_printf(out, "</g>\n<svg x=\"%d\" y=\"%u\" width=\"%u\" height=\"%d\">", NAME_X, y,
                   width - NAME_X - MARGIN - (scene->has_clocks ? CLOCK_WIDTH : 0), LINE);
    pz_checkers_caption_player(scene, side, &words);
    flush_caption(&words, 0, 0, out);
    pz_text_add(out, "</svg>\n");
    if (scene->has_clocks) {
        pz_text_add(out, "<g text-anchor=\"end\" font-weight=\"bold\">");
        pz_checkers_caption_clock(scene->clocks_ms[side], &words);
        flush_caption(&words, width - MARGIN, y, out);
        pz_text_add(out, "</g>\n");
    }
}

void pz_checkers_draw_svg(const pz_checkers_scene *scene, pz_text *out) {
    unsigned size = pz_checkers_current_position(scene->game)->size;
    unsigned width = size * MIN_SQUARE > USUAL_WIDTH ? size * MIN_SQUARE : USUAL_WIDTH;
    pz_svg_begin(out, width, width + 3 * LINE, "A game of checkers");
    pz_svg_paper(out);
    draw_board(scene, width, out);
    draw_player(scene, PZ_CHECKERS_TOP, width, out);
    draw_player(scene, PZ_CHECKERS_BOTTOM, width, out);
    pz_text words = {.memory = out->memory};
    pz_checkers_caption_status(scene, &words);
    flush_caption(&words, MARGIN, width + 2 * LINE, out);
    pz_svg_end(out);
}
