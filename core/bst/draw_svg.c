/* A search tree as a picture: depth runs down it, and the values in sorted order across. */
#include "core/bst/draw.h"

#include <inttypes.h>
#include <math.h>

#include "core/formats/svg.h"

/* In pixels. */
enum {
    MARGIN = 24,
    NODE_HEIGHT = 36,
    LEVEL_HEIGHT = 64,
    DIGIT_WIDTH = 9, /* enough for the 14-pixel digits of common fonts */
    CAPTION_HEIGHT = 22,
    LEAST_WIDTH = 440, /* fits the longest caption */
    /* On a screen, the values of a larger picture are too small to read. */
    MAX_LABELLED_SIDE = 4000,
    /* Such a tree is drawn as its shape alone, with these sizes. */
    SHAPE_WIDTH = 1200,
    SHAPE_HEIGHT = 700,
    SHAPE_NODE_SIDE = 10,
};

#define PLAIN_NODE "fill=\"#e8f3fb\" stroke=\"" PZ_SVG_BLUE "\" stroke-width=\"1.5\""
#define COMPARED_NODE "fill=\"#fff3d6\" stroke=\"" PZ_SVG_ORANGE "\" stroke-width=\"4\""
#define FOUND_RING "fill=\"none\" stroke=\"" PZ_SVG_GREEN "\" stroke-width=\"3\""
#define DASHED "stroke=\"" PZ_SVG_RED "\" stroke-width=\"2\" stroke-dasharray=\"5 4\""

typedef struct {
    double x, y;
} point;

typedef struct {
    pz_text *out;
    bool labelled; /* if not, nodes are dots */
    double node_width;
    point origin; /* of rank 0 at depth 0 */
    point step;   /* from one rank, and one depth, to the next */
    double width, tree_height;
} picture;

/* Where a search ended. */
typedef struct {
    int64_t sought;
    pz_bst_walk last; /* the last node compared; none in an empty tree */
    bool found;
} search;

static search search_for(const pz_bst *tree, int64_t sought) {
    pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER);
    while (at.node && pz_bst_toward(at.node, sought)) {
        at = pz_bst_down(at, pz_bst_toward(at.node, sought));
    }
    return (search){sought, at, at.node && at.node->value == sought};
}

static picture lay_out(const pz_bst *tree, const search *shown, pz_text *out) {
    bool missed = shown && !shown->found && shown->last.node;
    double columns = fmax((double)pz_bst_count(tree) - 1, 0);
    double levels =
        fmax((double)pz_bst_height(tree) - 1, missed ? (double)shown->last.depth + 1 : 0);
    double digits = (double)pz_bst_label_size(tree, shown ? &shown->sought : NULL);

    picture made = {.out = out, .node_width = fmax(NODE_HEIGHT, (digits + 2) * DIGIT_WIDTH)};
    /* Columns may overlap, since nodes on one level are at least a column and a half apart. */
    made.step = (point){made.node_width * 0.75 + 6, LEVEL_HEIGHT};
    made.labelled = fmax(columns * made.step.x, levels * made.step.y) <= MAX_LABELLED_SIDE;
    if (!made.labelled) {
        made.node_width = 0;
        made.step = (point){SHAPE_WIDTH / columns, fmin(SHAPE_HEIGHT / levels, LEVEL_HEIGHT)};
    }
    made.width =
        ceil(fmax(LEAST_WIDTH, (columns + 1) * made.step.x + made.node_width + 2 * MARGIN));
    made.origin = (point){(made.width - columns * made.step.x) / 2, MARGIN + NODE_HEIGHT / 2.0};
    made.tree_height = ceil(2 * made.origin.y + levels * made.step.y);
    return made;
}

static point place_of(const picture *drawing, pz_bst_walk at) {
    return (point){drawing->origin.x + (double)at.rank * drawing->step.x,
                   drawing->origin.y + (double)at.depth * drawing->step.y};
}

static void add_segment(const picture *drawing, point from, point to) {
    pz_text_printf(drawing->out, "M%.1f %.1fL%.1f %.1f", from.x, from.y, to.x, to.y);
}

static void add_edge(const picture *drawing, pz_bst_walk at, const pz_bst_node *child) {
    if (child) {
        add_segment(drawing, place_of(drawing, at), place_of(drawing, pz_bst_down(at, child)));
    }
}

static void draw_edges(const picture *drawing, const pz_bst *tree) {
    pz_text_add(drawing->out, "<path stroke=\"" PZ_SVG_FAINT "\" stroke-width=\"1.5\" d=\"");
    for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER); at.node; pz_bst_next(&at)) {
        add_edge(drawing, at, at.node->left);
        add_edge(drawing, at, at.node->right);
    }
    pz_text_add(drawing->out, "\"/>\n");
}

/* A node's outline, `padding` pixels larger all round. */
static void draw_pill(const picture *drawing, point centre, double padding, const char *style) {
    double width = (drawing->labelled ? drawing->node_width : SHAPE_NODE_SIDE) + 2 * padding;
    double height = (drawing->labelled ? NODE_HEIGHT : SHAPE_NODE_SIDE) + 2 * padding;
    pz_text_printf(drawing->out,
                   "<rect x=\"%.1f\" y=\"%.1f\" width=\"%g\" height=\"%g\" rx=\"%g\" %s/>\n",
                   centre.x - width / 2, centre.y - height / 2, width, height, height / 2, style);
}

static void draw_node(const picture *drawing, point centre, int64_t value, const char *style) {
    draw_pill(drawing, centre, 0, style);
    if (drawing->labelled) {
        pz_text_printf(drawing->out,
                       "<text x=\"%.1f\" y=\"%.1f\" font-size=\"14\" text-anchor=\"middle\" "
                       "fill=\"" PZ_SVG_INK "\">%" PRId64 "</text>\n",
                       centre.x, centre.y + 5, value);
    }
}

static void draw_nodes(const picture *drawing, const pz_bst *tree, const search *shown) {
    const pz_bst_node *next_compared = shown ? pz_bst_root(tree) : NULL;
    for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER); at.node; pz_bst_next(&at)) {
        bool compared = shown && at.node == next_compared;
        if (compared) {
            next_compared = pz_bst_toward(at.node, shown->sought);
        }
        draw_node(drawing, place_of(drawing, at), at.node->value,
                  compared ? COMPARED_NODE : PLAIN_NODE);
    }
}

/* A dot is a line of no length with round ends: far fewer bytes than a circle. */
static void draw_dots(const picture *drawing, const pz_bst *tree) {
    pz_text_add(drawing->out, "<path stroke=\"" PZ_SVG_BLUE
                              "\" stroke-width=\"3\" stroke-linecap=\"round\" d=\"");
    for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER); at.node; pz_bst_next(&at)) {
        point centre = place_of(drawing, at);
        pz_text_printf(drawing->out, "M%.1f %.1fh0", centre.x, centre.y);
    }
    pz_text_add(drawing->out, "\"/>\n");
}

static void draw_path(const picture *drawing, const pz_bst *tree, const search *shown) {
    pz_text_add(drawing->out, "<path stroke=\"" PZ_SVG_ORANGE
                              "\" stroke-width=\"6\" stroke-linecap=\"round\" d=\"");
    for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER); at.node != shown->last.node;) {
        const pz_bst_node *child = pz_bst_toward(at.node, shown->sought);
        add_edge(drawing, at, child);
        at = pz_bst_down(at, child);
    }
    pz_text_add(drawing->out, "\"/>\n");
}

/* Rings the node that was found, or sketches the one that an insertion would add. */
static void draw_outcome(const picture *drawing, const search *shown) {
    point last = place_of(drawing, shown->last);
    if (shown->found) {
        draw_pill(drawing, last, 6, FOUND_RING);
        return;
    }
    double side = shown->sought < shown->last.node->value ? -0.5 : 0.5;
    point gap = {last.x + side * drawing->step.x, last.y + drawing->step.y};
    pz_text_add(drawing->out, "<path " DASHED " d=\"");
    add_segment(drawing, last, gap);
    pz_text_add(drawing->out, "\"/>\n");
    draw_node(drawing, gap, shown->sought, "fill=\"" PZ_SVG_PAPER "\" " DASHED);
}

static void write_captions(const picture *drawing, const pz_bst *tree, const search *shown,
                           pz_text *lines) {
    pz_bst_describe_size(tree, lines);
    pz_text_add(lines, drawing->labelled ? "\n" : " (too large to show its values)\n");
    if (!shown) {
        return;
    }
    pz_text_printf(lines, "%s %" PRId64, shown->found ? "Found" : "Did not find", shown->sought);
    if (shown->last.node) {
        pz_text_printf(lines, " in %zu comparison%s\nBold: the path. %s", shown->last.depth + 1,
                       shown->last.depth ? "s" : "",
                       shown->found ? "Ringed: the value." : "Dashed: where the value would go.");
    }
}

static void draw_captions(const picture *drawing, const pz_bst *tree, const search *shown) {
    pz_text lines = {.memory = drawing->out->memory};
    write_captions(drawing, tree, shown, &lines);
    pz_svg_captions(drawing->out, MARGIN, drawing->tree_height + CAPTION_HEIGHT / 2.0,
                    CAPTION_HEIGHT, &lines);
    pz_text_free(&lines);
}

void pz_bst_draw_svg(const pz_bst *tree, const int64_t *sought, pz_text *out) {
    search result = sought ? search_for(tree, *sought) : (search){0};
    const search *shown = sought ? &result : NULL;
    picture drawing = lay_out(tree, shown, out);
    int caption_lines = shown ? 3 : 1;

    pz_svg_begin(out, drawing.width, drawing.tree_height + (caption_lines + 0.5) * CAPTION_HEIGHT,
                 shown ? "A search in a binary search tree" : "A binary search tree");
    pz_svg_paper(out);
    draw_edges(&drawing, tree);
    if (!drawing.labelled) {
        draw_dots(&drawing, tree);
    }
    if (result.last.node) {
        draw_path(&drawing, tree, &result);
        draw_outcome(&drawing, &result);
    }
    if (drawing.labelled) {
        draw_nodes(&drawing, tree, shown);
    }
    draw_captions(&drawing, tree, shown);
    pz_svg_end(out);
}
