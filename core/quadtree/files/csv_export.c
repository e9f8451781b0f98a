/* Writes a list of points as a CSV file that spreadsheets open safely. */
#include "core/formats/csv.h"
#include "core/quadtree/files/export.h"

static bool are_labels_ascii(const pz_point_list *list) {
    for (size_t index = 0; index < list->count; index++) {
        pz_span label = pz_point_list_item(list, index).label;
        for (size_t i = 0; i < label.size; i++) {
            if ((unsigned char)label.data[i] > 0x7F) {
                return false;
            }
        }
    }
    return true;
}

/* The cell is empty for one above the largest double. */
static void write_distance(double distance, pz_text *out) {
    pz_text_add_char(out, ',');
    if (isfinite(distance)) {
        pz_text_add_number(out, distance);
    }
}

/* The label comes first: a spreadsheet that expects semicolons honours a quote only at the start of
 * a line, and would otherwise split the label and run a part of it as a formula. */
void pz_points_write_csv(const pz_point_list *list, pz_text *out) {
    if (!are_labels_ascii(list)) {
        /* Without a byte order mark, Excel reads UTF-8 in the system's code page. */
        pz_text_add(out, "\xEF\xBB\xBF");
    }
    pz_text_add(out, list->neighbours ? "label,x,y,id,distance\n" : "label,x,y,id\n");
    for (size_t index = 0; index < list->count && !out->failed; index++) {
        pz_quadtree_item item = pz_point_list_item(list, index);
        if (item.label.data) {
            pz_csv_write_text(item.label, out);
        }
        pz_text_add_char(out, ',');
        pz_text_add_number(out, item.position.x);
        pz_text_add_char(out, ',');
        pz_text_add_number(out, item.position.y);
        pz_text_add_char(out, ',');
        pz_text_add_integer(out, (int64_t)item.id);
        if (list->neighbours) {
            write_distance(pz_quadtree_distance(list->neighbours[index]), out);
        }
        pz_text_add_char(out, '\n');
    }
}
