/* A quadtree's points as a CSV or GeoJSON file. */
#include "api/kinds/quadtrees/files/files.h"
#include "api/kinds/quadtrees/quadtrees.h"

static void write_feature(const pz_point_list *list, size_t index, pz_text *out) {
    pz_quadtree_item item = pz_point_list_item(list, index);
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
    if (list->neighbours) {
        json_number(out, "distance", pz_quadtree_distance(list->neighbours[index]));
    }
    json_end_object(out);
    json_end_object(out);
}

void quadtree_write_features(const pz_point_list *list, pz_text *out) {
    json_begin_object(out, NULL);
    json_string(out, "type", "FeatureCollection");
    json_begin_array(out, "features");
    for (size_t index = 0; index < list->count && !out->failed; index++) {
        write_feature(list, index, out);
    }
    json_end_array(out);
    json_end_object(out);
    pz_text_add_char(out, '\n');
}

static pz_point_list all_points(const call *request) {
    const pz_quadtree *tree = tree_of(request->state);
    return (pz_point_list){tree, pz_quadtree_count(tree)};
}

bool quadtree_write_csv(const call *request, pz_text *out) {
    pz_point_list all = all_points(request);
    pz_points_write_csv(&all, out);
    return true;
}

bool quadtree_write_geojson(const call *request, pz_text *out) {
    pz_point_list all = all_points(request);
    quadtree_write_features(&all, out);
    return true;
}
