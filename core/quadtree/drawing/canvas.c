/* Projection that survives any bounds, and the sentences that describe a scene. */
#include "core/quadtree/drawing/canvas.h"

#include "core/quadtree/shape.h"

double pz_ratio_of_differences(double a, double b, double c, double d) {
    if (isfinite(a - b) && isfinite(c - d)) {
        return (a - b) / (c - d);
    }
    return (a / 2 - b / 2) / (c / 2 - d / 2);
}

pz_point pz_canvas_project(const pz_canvas *canvas, pz_point point) {
    pz_point min = canvas->bounds.min;
    pz_point max = canvas->bounds.max;
    return (pz_point){canvas->width * pz_ratio_of_differences(point.x, min.x, max.x, min.x),
                      canvas->height * pz_ratio_of_differences(max.y, point.y, max.y, min.y)};
}

static pz_point project_within(const pz_canvas *canvas, double x, double y) {
    pz_point spot = pz_canvas_project(canvas, (pz_point){x, y});
    return (pz_point){pz_clamp(spot.x, 0, canvas->width), pz_clamp(spot.y, 0, canvas->height)};
}

pz_box pz_canvas_project_box(const pz_canvas *canvas, pz_box box) {
    return (pz_box){project_within(canvas, box.min.x, box.max.y),
                    project_within(canvas, box.max.x, box.min.y)};
}

pz_point pz_canvas_point_at(const pz_canvas *canvas, pz_point spot) {
    pz_box bounds = canvas->bounds;
    return (pz_point){pz_between(bounds.min.x, bounds.max.x, spot.x / canvas->width),
                      pz_between(bounds.min.y, bounds.max.y, 1 - spot.y / canvas->height)};
}

void pz_quadtree_write_summary(const pz_quadtree *tree, pz_text *out) {
    unsigned long points = pz_quadtree_count(tree);
    pz_quadtree_shape shape;
    if (pz_quadtree_measure(tree, out->memory, &shape) != PZ_OK) {
        out->failed = true;
    }
    pz_text_printf(out, "%lu point%s, %llu node%s, depth %lu, capacity %lu", points,
                   pz_plural(points), (unsigned long long)shape.nodes, pz_plural(shape.nodes),
                   (unsigned long)shape.depth, (unsigned long)pz_quadtree_capacity(tree));
}

void pz_quadtree_write_findings(const pz_quadtree_scene *scene, pz_text *out) {
    pz_text_printf(out, "%zu %s ", scene->hits->count, scene->is_nearest ? "nearest" : "found");
    if (scene->is_nearest) {
        pz_text_add(out, "to ");
        pz_point_write(scene->region->centre, out);
        return;
    }
    if (scene->region->is_circle) {
        pz_text_add(out, "within ");
        pz_text_add_number(out, scene->region->radius);
        pz_text_add(out, pz_quadtree_metric(scene->tree) == PZ_METRIC_EARTH ? " m of " : " of ");
        pz_point_write(scene->region->centre, out);
    } else {
        pz_text_add(out, "in the box ");
        pz_box_write(scene->region->box, out);
    }
}
