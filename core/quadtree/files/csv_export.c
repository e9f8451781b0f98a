/* Writes a tree's points as a CSV file that spreadsheets open safely. */
#include "core/formats/csv.h"
#include "core/quadtree/files/files.h"

static bool are_labels_ascii(const pz_quadtree *tree) {
    for (uint32_t rank = 0; rank < pz_quadtree_count(tree); rank++) {
        pz_span label = pz_quadtree_item_at(tree, rank).label;
        for (size_t i = 0; i < label.size; i++) {
            if ((unsigned char)label.data[i] > 0x7F) {
                return false;
            }
        }
    }
    return true;
}

/* The label comes first: a spreadsheet that expects semicolons honours a quote only at the start of
 * a line, and would otherwise split the label and run a part of it as a formula. */
void pz_points_write_csv(const pz_quadtree *tree, pz_text *out) {
    if (!are_labels_ascii(tree)) {
        /* Without a byte order mark, Excel reads UTF-8 in the system's code page. */
        pz_text_add(out, "\xEF\xBB\xBF");
    }
    pz_text_add(out, "label,x,y,id\n");
    for (uint32_t rank = 0; rank < pz_quadtree_count(tree) && !out->failed; rank++) {
        pz_quadtree_item item = pz_quadtree_item_at(tree, rank);
        if (item.label.data) {
            pz_csv_write_text(item.label, out);
        }
        pz_text_add_char(out, ',');
        pz_text_add_number(out, item.position.x);
        pz_text_add_char(out, ',');
        pz_text_add_number(out, item.position.y);
        pz_text_add_char(out, ',');
        pz_text_add_integer(out, (int64_t)item.id);
        pz_text_add_char(out, '\n');
    }
}
