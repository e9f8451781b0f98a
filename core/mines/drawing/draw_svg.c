/* A game as a picture: tile by tile, or as an overview where the tiles would be too many. */
#include "core/mines/drawing/draw.h"

#include <string.h>

#include "core/formats/svg.h"

enum {
    MAX_TILES = 10000,   /* half a megabyte of SVG */
    MAX_BLOCKS = 250,    /* on an overview's side, which keeps the busiest under 2 MB */
    TILE = 32,           /* pixels, as are the rest; the shapes below are drawn to this size */
    BLOCK = 4,           /* on a side */
    MARGIN = 36,         /* holds the coordinates */
    LINE = 24,           /* of a caption */
    CHARACTER_WIDTH = 8, /* of a caption, at most on average */
    LEGEND_ENTRY = 100,  /* a swatch and a word */
};

#define COVERED "#b6c2d2"
#define UNCOVERED "#f8fafc"
#define COVERED_TILE                                                                               \
    "<rect x=\"1\" y=\"1\" width=\"30\" height=\"30\" rx=\"3\" fill=\"" COVERED                    \
    "\" stroke=\"#8494aa\"/>"
#define FLAT_TILE(fill) "<rect width=\"32\" height=\"32\" fill=\"" fill "\" stroke=\"#d8dee7\"/>"
#define GLYPH(text, fill)                                                                          \
    "<text x=\"16\" y=\"23\" font-size=\"20\" font-weight=\"bold\" text-anchor=\"middle\" "        \
    "fill=\"" fill "\">" text "</text>"
#define NUMBER(text, fill) FLAT_TILE(UNCOVERED) GLYPH(text, fill)
#define FLAG                                                                                       \
    "<path d=\"M13 6l12 5.5-12 5.5z\" fill=\"" PZ_SVG_RED "\"/>"                                   \
    "<path d=\"M12 6v19M8 25h12\" fill=\"none\" stroke=\"" PZ_SVG_INK "\" stroke-width=\"2\"/>"
#define MINE                                                                                       \
    "<path d=\"M16 6v20M6 16h20M9 9l14 14M23 9L9 23\" stroke=\"" PZ_SVG_INK                        \
    "\" stroke-width=\"2\"/><circle cx=\"16\" cy=\"16\" r=\"7\" fill=\"" PZ_SVG_INK                \
    "\"/><circle cx=\"13.5\" cy=\"13.5\" r=\"1.8\" fill=\"#fff\"/>"
#define BLAST                                                                                      \
    "<path d=\"M16 0l3 7 8-4-2 9 7 4-7 4 3 8-9-3-3 7-3-7-9 3 3-8-7-4 7-4-2-9 8 4z\" "              \
    "fill=\"#ffe08a\"/>"
#define CROSS "<path d=\"M5 5l22 22M27 5L5 27\" stroke=\"" PZ_SVG_INK "\" stroke-width=\"2.5\"/>"

static const struct {
    char symbol;
    const char *shapes;
} tiles[] = {
    {PZ_MINES_HIDDEN, COVERED_TILE},
    {PZ_MINES_FLAG, COVERED_TILE FLAG},
    {PZ_MINES_QUESTION, COVERED_TILE GLYPH("?", PZ_SVG_INK)},
    {PZ_MINES_MINE, COVERED_TILE MINE},
    {PZ_MINES_HIT, FLAT_TILE(PZ_SVG_RED) BLAST MINE},
    {PZ_MINES_WRONG_FLAG, COVERED_TILE FLAG CROSS},
    {PZ_MINES_BLANK, FLAT_TILE(UNCOVERED)},
    {'1', NUMBER("1", PZ_SVG_BLUE)},
    {'2', NUMBER("2", "#00795a")},
    {'3', NUMBER("3", "#c2410c")},
    {'4', NUMBER("4", "#312e81")},
    {'5', NUMBER("5", "#7f1d1d")},
    {'6', NUMBER("6", "#0e7490")},
    {'7', NUMBER("7", PZ_SVG_INK)},
    {'8', NUMBER("8", "#6b7280")},
};

enum { SHADE_OPEN, SHADE_HIDDEN, SHADE_FLAG, SHADE_MINE };

/* The shades of an overview. Each is darker than the one before, so they can be told apart without
 * colour. */
static const struct {
    const char *symbols;
    const char *name;
    const char *fill;
} shades[] = {
    [SHADE_OPEN] = {"B12345678", "open", UNCOVERED},
    [SHADE_HIDDEN] = {"E?", "hidden", COVERED},
    [SHADE_FLAG] = {"FW", "flag", PZ_SVG_RED},
    [SHADE_MINE] = {"MX", "mine", PZ_SVG_INK},
};

static uint32_t larger(uint32_t a, uint32_t b) {
    return a > b ? a : b;
}

static uint32_t divide_up(uint32_t number, uint32_t divisor) {
    return (number + divisor - 1) / divisor;
}

/* Opens a picture with the status at its top, and moves the origin to the board's corner. */
static void begin_picture(const pz_mines *game, uint32_t width, uint32_t height, pz_text *out) {
    pz_text status = {.memory = out->memory};
    pz_mines_draw_status(game, &status);
    width = larger(width, (uint32_t)status.size * CHARACTER_WIDTH);
    pz_svg_begin(out, width + 2 * MARGIN, height + LINE + 2 * MARGIN, "Minesweeper");
    pz_svg_paper(out);
    pz_svg_caption(out, MARGIN, LINE, pz_text_span(&status));
    pz_text_printf(out, "<g transform=\"translate(%d %d)\">\n", MARGIN, LINE + MARGIN);
    out->failed |= status.failed;
    pz_text_free(&status);
}

static void end_picture(pz_text *out) {
    pz_text_add(out, "</g>\n");
    pz_svg_end(out);
}

static void draw_coordinates(const pz_mines_rules *rules, pz_text *out) {
    pz_text_add(out, "<g font-size=\"12\" fill=\"#6b7280\" text-anchor=\"middle\">\n");
    for (unsigned col = 0; col < rules->cols; col++) {
        pz_text_printf(out, "<text x=\"%u\" y=\"-8\">%u</text>\n", col * TILE + TILE / 2, col);
    }
    for (unsigned row = 0; row < rules->rows; row++) {
        pz_text_printf(out, "<text x=\"-16\" y=\"%u\">%u</text>\n", row * TILE + TILE * 2 / 3, row);
    }
    pz_text_add(out, "</g>\n");
}

/* A tile's id holds the code of its symbol, since `?` may not stand in one. */
static void draw_tiles(const pz_mines *game, pz_text *out) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    begin_picture(game, rules->cols * TILE, rules->rows * TILE, out);
    pz_text_add(out, "<defs>\n");
    for (size_t i = 0; i < PZ_COUNT(tiles); i++) {
        pz_text_printf(out, "<g id=\"tile%d\">%s</g>\n", tiles[i].symbol, tiles[i].shapes);
    }
    pz_text_add(out, "</defs>\n");
    draw_coordinates(rules, out);
    char symbols[PZ_MINES_MAX_SIDE];
    for (unsigned row = 0; row < rules->rows; row++) {
        pz_mines_show_row(game, row, symbols);
        for (unsigned col = 0; col < rules->cols; col++) {
            pz_text_printf(out, "<use href=\"#tile%d\" x=\"%u\" y=\"%u\"/>\n", symbols[col],
                           col * TILE, row * TILE);
        }
    }
    end_picture(out);
}

static uint8_t shade_of(char symbol) {
    uint8_t shade = 0;
    while (shade + 1U < PZ_COUNT(shades) && !strchr(shades[shade].symbols, symbol)) {
        shade++;
    }
    return shade;
}

/* Finds the shades of the row of blocks that starts at row `top`. A mine or a flag always shows.
 * Otherwise the majority decides, since hidden mines dot even a board that is nearly cleared. */
static void shade_blocks(const pz_mines *game, uint32_t top, uint32_t scale, uint8_t *blocks) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    char symbols[PZ_MINES_MAX_SIDE];
    int open_lead[MAX_BLOCKS] = {0}; /* a block's open cells less its others */
    for (uint32_t row = top; row < top + scale && row < rules->rows; row++) {
        pz_mines_show_row(game, row, symbols);
        for (uint32_t col = 0; col < rules->cols; col++) {
            uint8_t shade = shade_of(symbols[col]);
            blocks[col / scale] = (uint8_t)larger(blocks[col / scale], shade);
            open_lead[col / scale] += shade == SHADE_OPEN ? 1 : -1;
        }
    }
    for (size_t i = 0; i < MAX_BLOCKS; i++) {
        if (blocks[i] == SHADE_HIDDEN && open_lead[i] > 0) {
            blocks[i] = SHADE_OPEN;
        }
    }
}

/* One path a shade, with a thick stroke for each run of blocks. */
static void draw_blocks(const uint8_t *blocks, unsigned count, unsigned y, pz_text *out) {
    for (size_t shade = 0; shade < PZ_COUNT(shades); shade++) {
        if (!memchr(blocks, (int)shade, count)) {
            continue;
        }
        pz_text_printf(out, "<path stroke=\"%s\" d=\"", shades[shade].fill);
        for (unsigned start = 0, end = 0; start < count; start = end) {
            while (end < count && blocks[end] == blocks[start]) {
                end++;
            }
            if (blocks[start] == shade) {
                pz_text_printf(out, "M%u %uh%u", start * BLOCK, y, (end - start) * BLOCK);
            }
        }
        pz_text_add(out, "\"/>\n");
    }
}

static void draw_legend(const pz_mines_rules *rules, unsigned scale, unsigned y, pz_text *out) {
    for (unsigned i = 0; i < PZ_COUNT(shades); i++) {
        pz_text_printf(out,
                       "<rect x=\"%u\" y=\"%u\" width=\"12\" height=\"12\" fill=\"%s\" "
                       "stroke=\"" PZ_SVG_FAINT "\"/>\n",
                       i * LEGEND_ENTRY, y - LINE / 2, shades[i].fill);
        pz_svg_caption(out, i * LEGEND_ENTRY + LINE, y, pz_span_of(shades[i].name));
    }
    pz_text_printf(out,
                   "<text y=\"-10\" font-size=\"12\" fill=\"#6b7280\">%ux%u cells, "
                   "in blocks of %ux%u</text>\n",
                   (unsigned)rules->rows, (unsigned)rules->cols, scale, scale);
}

static void draw_overview(const pz_mines *game, pz_text *out) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    unsigned scale = divide_up(larger(rules->rows, rules->cols), MAX_BLOCKS);
    unsigned across = divide_up(rules->cols, scale);
    unsigned down = divide_up(rules->rows, scale);
    begin_picture(game, larger(across * BLOCK, PZ_COUNT(shades) * LEGEND_ENTRY),
                  down * BLOCK + LINE, out);
    pz_text_printf(out, "<g stroke-width=\"%d\" shape-rendering=\"crispEdges\">\n", BLOCK);
    for (unsigned row = 0; row < down; row++) {
        uint8_t blocks[MAX_BLOCKS] = {0};
        shade_blocks(game, row * scale, scale, blocks);
        draw_blocks(blocks, across, row * BLOCK + BLOCK / 2, out);
    }
    pz_text_printf(
        out, "</g>\n<rect width=\"%u\" height=\"%u\" fill=\"none\" stroke=\"" PZ_SVG_FAINT "\"/>\n",
        across * BLOCK, down * BLOCK);
    draw_legend(rules, scale, down * BLOCK + LINE, out);
    end_picture(out);
}

void pz_mines_draw_svg(const pz_mines *game, pz_text *out) {
    if (pz_mines_cell_count(&pz_mines_summarize(game)->rules) <= MAX_TILES) {
        draw_tiles(game, out);
    } else {
        draw_overview(game, out);
    }
}
