/* A quadtree's points as a CSV or GeoJSON file. */
#include "api/kinds/quadtrees/files.h"
#include "api/kinds/quadtrees/quadtrees.h"

bool quadtree_write_csv(const call *request, pz_text *out) {
    pz_points_write_csv(tree_of(request->state), out);
    return true;
}

static void write_feature(pz_quadtree_item item, pz_text *out) {
    json_begin_object(out, NULL);
    json_string(out, "type", "Feature");
    json_integer(out, "id", (int64_t)item.id);
    json_begin_object(out, "geometry");
    json_string(out, "type", "Point");
    json_begin_array(out, "coordinates");
    json_number(out, NULL, item.position.x);
    json_number(out, NULL, item.position.y);
    json_end_array(out);
    json_end_object(out);
    json_begin_object(out, "properties");
    json_span(out, "label", item.label);
    json_end_object(out);
    json_end_object(out);
}

bool quadtree_write_geojson(const call *request, pz_text *out) {
    const pz_quadtree *tree = tree_of(request->state);
    json_begin_object(out, NULL);
    json_string(out, "type", "FeatureCollection");
    json_begin_array(out, "features");
    for (uint32_t rank = 0; rank < pz_quadtree_count(tree) && !out->failed; rank++) {
        write_feature(pz_quadtree_item_at(tree, rank), out);
    }
    json_end_array(out);
    json_end_object(out);
    pz_text_add_char(out, '\n');
    return true;
}
