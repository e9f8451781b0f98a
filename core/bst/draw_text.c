/* A search tree as text. */
#include "core/bst/draw.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum {
    MAX_WIDTH = 100, /* a wider drawing would wrap in most terminals */
    MAX_INDENT = 24, /* levels; without a limit, the outline of a chain is quadratic */
    PATH_ENDS = 8, /* the values shown at each end of a long path, which then fits a line or two */
    LABEL_ROOM = sizeof "[-9223372036854775808]",
};

typedef struct {
    char text[LABEL_ROOM];
    size_t size;
} label;

static label label_of(int64_t value, bool compared) {
    label made;
    int size =
        snprintf(made.text, sizeof made.text, compared ? "[%" PRId64 "]" : "%" PRId64, value);
    made.size = (size_t)size;
    return made;
}

/* Labels the nodes of a preorder walk, which meets those of a search's path in order. */
typedef struct {
    const pz_bst_node *next_compared;
    int64_t sought;
} labeller;

static labeller start_labelling(const pz_bst *tree, const int64_t *sought) {
    return sought ? (labeller){pz_bst_root(tree), *sought} : (labeller){0};
}

static label next_label(labeller *labels, const pz_bst_node *node) {
    bool compared = node == labels->next_compared;
    if (compared) {
        labels->next_compared = pz_bst_toward(node, labels->sought);
    }
    return label_of(node->value, compared);
}

size_t pz_bst_label_size(const pz_bst *tree, const int64_t *sought) {
    int64_t least = sought ? *sought : 0;
    int64_t greatest = least;
    for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_INORDER); at.node; pz_bst_next(&at)) {
        least = at.node->value < least ? at.node->value : least;
        greatest = at.node->value > greatest ? at.node->value : greatest;
    }
    size_t low = label_of(least, false).size;
    size_t high = label_of(greatest, false).size;
    return low > high ? low : high;
}

void pz_bst_describe_size(const pz_bst *tree, pz_text *out) {
    size_t count = pz_bst_count(tree);
    pz_text_printf(out, "%zu node%s, height %zu", count, pz_plural(count), pz_bst_height(tree));
}

void pz_bst_describe_path(const pz_bst *tree, int64_t sought, pz_text *out) {
    size_t length = 0;
    for (const pz_bst_node *node = pz_bst_root(tree); node; node = pz_bst_toward(node, sought)) {
        length++;
    }
    pz_text_add(out, length ? "compared " : "compared nothing");
    size_t step = 0;
    for (const pz_bst_node *node = pz_bst_root(tree); node; node = pz_bst_toward(node, sought)) {
        if (step < PATH_ENDS || step + PATH_ENDS >= length) {
            pz_text_printf(out, "%s%" PRId64, step ? ", " : "", node->value);
        } else if (step == PATH_ENDS) {
            pz_text_printf(out, ", (%zu more)", length - PATH_ENDS - step);
        }
        step++;
    }
}

/* The two lines of one level: its values, and the branches below them. */
typedef struct {
    char values[MAX_WIDTH];
    char branches[MAX_WIDTH];
    size_t column_width; /* each value has a column of its own, in sorted order */
} level;

static size_t centre_of(const level *lines, pz_bst_walk at) {
    return at.rank * lines->column_width + (lines->column_width - 1) / 2;
}

static void place_node(level *lines, pz_bst_walk at, label name) {
    size_t centre = centre_of(lines, at);
    if (at.node->left) {
        size_t branch = centre_of(lines, pz_bst_down(at, at.node->left)) + 1;
        lines->branches[branch] = '/';
        memset(lines->values + branch + 1, '_', centre - branch - 1);
    }
    if (at.node->right) {
        size_t lean = lines->column_width % 2; /* a label of even size sits left of its centre */
        size_t branch = centre_of(lines, pz_bst_down(at, at.node->right)) - 1 - lean;
        lines->branches[branch] = '\\';
        memset(lines->values + centre + 1, '_', branch - centre - 1);
    }
    memcpy(lines->values + centre - name.size / 2, name.text, name.size);
}

/* Appends the line without the spaces at its end, unless that is all of it. */
static void add_line(pz_text *out, const char *line) {
    size_t size = MAX_WIDTH;
    while (size && line[size - 1] == ' ') {
        size--;
    }
    pz_text_add_span(out, (pz_span){line, size});
    pz_text_add(out, size ? "\n" : "");
}

static void draw_levels(const pz_bst *tree, labeller first, size_t column_width, pz_text *out) {
    for (size_t depth = 0; depth < pz_bst_height(tree); depth++) {
        level lines = {.column_width = column_width};
        memset(lines.values, ' ', sizeof lines.values);
        memset(lines.branches, ' ', sizeof lines.branches);
        labeller labels = first;
        for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER); at.node; pz_bst_next(&at)) {
            label name = next_label(&labels, at.node);
            if (at.depth == depth) {
                place_node(&lines, at, name);
            }
        }
        add_line(out, lines.values);
        add_line(out, lines.branches);
    }
}

static void draw_outline(const pz_bst *tree, labeller labels, pz_text *out) {
    for (pz_bst_walk at = pz_bst_first(tree, PZ_BST_PREORDER); at.node; pz_bst_next(&at)) {
        pz_text_repeat(out, ' ', 2 * (at.depth < MAX_INDENT ? at.depth : MAX_INDENT));
        if (at.depth > MAX_INDENT) {
            pz_text_printf(out, "(depth %zu) ", at.depth);
        }
        if (at.node->parent) {
            pz_text_add(out, at.node == at.node->parent->left ? "L " : "R ");
        }
        pz_text_printf(out, "%s\n", next_label(&labels, at.node).text);
    }
    pz_text_add(out, "L is a left child and R a right one, indented below its parent\n");
}

void pz_bst_draw_text(const pz_bst *tree, const int64_t *sought, pz_text *out) {
    size_t column_width = pz_bst_label_size(tree, NULL) + strlen(sought ? "[] " : " ");
    if (pz_bst_count(tree) * column_width <= MAX_WIDTH) {
        draw_levels(tree, start_labelling(tree, sought), column_width, out);
    } else {
        draw_outline(tree, start_labelling(tree, sought), out);
    }
    pz_bst_describe_size(tree, out);
    if (sought) {
        pz_text_printf(out, "\n%s %" PRId64 ": ",
                       pz_bst_contains(tree, *sought) ? "found" : "did not find", *sought);
        pz_bst_describe_path(tree, *sought, out);
    }
    pz_text_add_char(out, '\n');
}
