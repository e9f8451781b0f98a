/* Search trees for people to look at. Where `sought` is not NULL, the drawing also shows a search
 * for that value. Drawing is O(n), and fails only as `out` does. */
#ifndef PZ_BST_DRAW_H
#define PZ_BST_DRAW_H

#include "core/base/text.h"
#include "core/bst/bst.h"

/* Plain ASCII with a status line: from the root down if it fits a terminal, else a node a line. */
void pz_bst_draw_text(const pz_bst *tree, const int64_t *sought, pz_text *out);

/* A tree too large for its values to be read is drawn as its shape alone. */
void pz_bst_draw_svg(const pz_bst *tree, const int64_t *sought, pz_text *out);

/* Appends a phrase like `compared 50, 30, 40`, leaving out the middle of a long path. */
void pz_bst_describe_path(const pz_bst *tree, int64_t sought, pz_text *out);

/* Appends a phrase like `7 nodes, height 3`. */
void pz_bst_describe_size(const pz_bst *tree, pz_text *out);

/* The characters in the longest of the tree's values and `sought`, at least 1. O(n). */
size_t pz_bst_label_size(const pz_bst *tree, const int64_t *sought);

#endif
