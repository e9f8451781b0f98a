/* A quadtree as a picture: its cells and captions, and a search's region and nodes. */
#include "core/formats/svg.h"
#include "core/quadtree/drawing/picture.h"

/* Pixels. The map keeps the shape of the bounds, unless that would make it a sliver. */
enum { LEAST_SIDE = 160, MARGIN = 32, LINE_HEIGHT = 22, LEGEND_STEP = 130 };

/* Pixels. Smaller cells are not split in the picture, as their lines would hide the points. */
enum { LEAST_CELL_AMONG_DOTS = 6, LEAST_CELL_AMONG_TILES = 24 };

/* Pixels. Renderers fail on circles far larger than the picture. */
enum { LARGEST_CIRCLE = 10000 };

/* The straight pieces in each side of a circle on the earth, which a map does not show round. */
enum { SIDE_STEPS = 64 };

#define TOUCHED_STYLE "fill=\"" PZ_SVG_SKY "\" fill-opacity=\".25\" stroke=\"" PZ_SVG_BLUE "\""
#define REGION_STYLE                                                                               \
    "fill=\"" PZ_SVG_ORANGE "\" fill-opacity=\".15\" stroke=\"" PZ_SVG_RED                         \
    "\" stroke-width=\"2\" stroke-dasharray=\"7 4\""

static pz_canvas fit_canvas(pz_box bounds) {
    double aspect = pz_ratio_of_differences(bounds.max.x, bounds.min.x, bounds.max.y, bounds.min.y);
    return (pz_canvas){bounds, round(pz_clamp(LONG_SIDE * aspect, LEAST_SIDE, LONG_SIDE)),
                       round(pz_clamp(LONG_SIDE / aspect, LEAST_SIDE, LONG_SIDE))};
}

static void trace_box(pz_box box, pz_text *out) {
    pz_text_printf(out, "M%.1f %.1fH%.1fV%.1fH%.1fz", box.min.x, box.min.y, box.max.x, box.max.y,
                   box.min.x);
}

static void draw_box(pz_box box, const char *style, pz_text *out) {
    pz_text_printf(out, "<path %s d=\"", style);
    trace_box(box, out);
    pz_text_add(out, "\"/>\n");
}

static bool shows_children(const picture *image, const pz_quadtree_node *visited) {
    double side = ldexp(LONG_SIDE, -(int)visited->depth);
    return !visited->leaf &&
           side >= (image->tiled ? LEAST_CELL_AMONG_TILES : LEAST_CELL_AMONG_DOTS);
}

static pz_quadtree_next trace_split(const pz_quadtree_node *visited, void *context) {
    picture *image = context;
    if (!shows_children(image, visited)) {
        return PZ_QUADTREE_SKIP;
    }
    pz_box cell = pz_canvas_project_box(&image->canvas, visited->bounds);
    pz_point centre = pz_canvas_project(&image->canvas, pz_box_centre(visited->bounds));
    pz_text_printf(image->out, "M%.1f %.1fH%.1fM%.1f %.1fV%.1f", cell.min.x, centre.y, cell.max.x,
                   centre.x, cell.min.y, cell.max.y);
    return PZ_QUADTREE_DESCEND;
}

static pz_quadtree_next trace_touched(const pz_quadtree_node *visited, void *context) {
    picture *image = context;
    if (shows_children(image, visited)) {
        return PZ_QUADTREE_DESCEND;
    }
    trace_box(pz_canvas_project_box(&image->canvas, visited->bounds), image->out);
    return PZ_QUADTREE_SKIP;
}

static void draw_cells(picture *image, const pz_region *region) {
    pz_text_add(image->out, "<path class=\"cells\" fill=\"none\" stroke=\"" PZ_SVG_FAINT "\" d=\"");
    pz_quadtree_visit(image->tree, NULL, trace_split, image);
    pz_text_add(image->out, "\"/>\n");
    if (region) {
        pz_text_add(image->out,
                    "<path class=\"touched\" stroke-width=\"1.5\" " TOUCHED_STYLE " d=\"");
        pz_quadtree_visit(image->tree, region, trace_touched, image);
        pz_text_add(image->out, "\"/>\n");
    }
    draw_box(pz_canvas_project_box(&image->canvas, image->canvas.bounds),
             "fill=\"none\" stroke=\"" PZ_SVG_INK "\" stroke-width=\"1.5\"", image->out);
}

/* Follows the left (-1) or right (1) side of a circle through each row of pixels that it meets:
 * down the left and up the right, so that the two make one outline. */
static void trace_side(picture *image, const pz_region *circle, int side, char *command) {
    const pz_canvas *canvas = &image->canvas;
    int rows = (int)canvas->height;
    for (int i = 0; i <= rows; i++) {
        int row = side < 0 ? i : rows - i;
        double y = pz_canvas_point_at(canvas, (pz_point){0, row}).y;
        double sine = pz_ratio_of_differences(y, circle->centre.y, circle->radius, 0);
        if (fabs(sine) <= 1) {
            double x = circle->centre.x + side * circle->radius * sqrt(1 - sine * sine);
            double column = pz_canvas_project(canvas, (pz_point){x, y}).x;
            pz_text_printf(image->out, "%c%.1f %d", *command,
                           pz_clamp(column, -MARGIN, canvas->width + MARGIN), row);
            *command = 'L';
        }
    }
}

static void draw_circle(picture *image, const pz_region *circle) {
    const pz_canvas *canvas = &image->canvas;
    pz_box bounds = canvas->bounds;
    pz_point centre = pz_canvas_project(canvas, circle->centre);
    double across =
        canvas->width * pz_ratio_of_differences(circle->radius, 0, bounds.max.x, bounds.min.x);
    double up =
        canvas->height * pz_ratio_of_differences(circle->radius, 0, bounds.max.y, bounds.min.y);
    if (across <= LARGEST_CIRCLE && up <= LARGEST_CIRCLE) {
        pz_text_printf(image->out,
                       "<ellipse cx=\"%.1f\" cy=\"%.1f\" rx=\"%.1f\" ry=\"%.1f\" " REGION_STYLE
                       "/>\n",
                       centre.x, centre.y, fmax(across, 1), fmax(up, 1));
        return;
    }
    char command = 'M';
    pz_text_add(image->out, "<path " REGION_STYLE " d=\"");
    trace_side(image, circle, -1, &command);
    trace_side(image, circle, 1, &command);
    pz_text_add(image->out, "\"/>\n");
}

/* Goes up the west side and down the east, with the centre at `longitude`. */
static void trace_earth_circle(picture *image, const pz_area *circle, double longitude) {
    const pz_canvas *canvas = &image->canvas;
    double radius = circle->region.radius;
    double reach = radius / PZ_EARTH_RADIUS / PZ_RADIANS_PER_DEGREE;
    double south = fmax(circle->region.centre.y - reach, canvas->bounds.min.y);
    double north = fmin(circle->region.centre.y + reach, canvas->bounds.max.y);
    for (int i = 0; i <= 2 * SIDE_STEPS + 1; i++) {
        bool is_west = i <= SIDE_STEPS;
        int step = is_west ? i : 2 * SIDE_STEPS + 1 - i;
        /* The steps are shorter at the ends, where the outline turns fastest. */
        double y = pz_between(south, north,
                              (1 - cos(step * 180 * PZ_RADIANS_PER_DEGREE / SIDE_STEPS)) / 2);
        double width = pz_earth_half_width(&circle->centre, radius, y);
        pz_point spot =
            pz_canvas_project(canvas, (pz_point){longitude + (is_west ? -width : width), y});
        pz_text_printf(image->out, "%c%.1f %.1f", i == 0 ? 'M' : 'L',
                       pz_clamp(spot.x, -MARGIN, canvas->width + MARGIN),
                       pz_clamp(spot.y, 0, canvas->height));
    }
    pz_text_add_char(image->out, 'z');
}

/* What passes the date line comes in at the other side, as a second copy one turn away. */
static void draw_earth_circle(picture *image, const pz_area *circle) {
    double longitude = circle->region.centre.x;
    pz_text_add(image->out, "<path " REGION_STYLE " d=\"");
    trace_earth_circle(image, circle, longitude);
    trace_earth_circle(image, circle, longitude - copysign(360, longitude));
    pz_text_add(image->out, "\"/>\n");
}

static void draw_region_box(picture *image, pz_box box) {
    if (pz_boxes_meet(box, image->canvas.bounds)) {
        draw_box(pz_canvas_project_box(&image->canvas, box), REGION_STYLE, image->out);
    }
}

static void draw_region(picture *image, const pz_region *region) {
    pz_area area = pz_area_of(pz_quadtree_metric(image->tree), region);
    if (!pz_area_touches(&area, image->canvas.bounds)) {
        return;
    }
    /* An inner picture clips its content, and needs no id that could clash within a page. */
    pz_text_printf(image->out, "<svg class=\"region\" width=\"%g\" height=\"%g\">\n",
                   image->canvas.width, image->canvas.height);
    if (area.shape == PZ_AREA_EARTH_CIRCLE) {
        draw_earth_circle(image, &area);
    } else if (area.shape == PZ_AREA_ACROSS_DATE_LINE) {
        draw_region_box(image, area.halves[0]);
        draw_region_box(image, area.halves[1]);
    } else if (region->is_circle) {
        draw_circle(image, region);
    } else {
        draw_region_box(image, region->box);
    }
    pz_text_add(image->out, "</svg>\n");
}

static void draw_corners(picture *image) {
    const pz_canvas *canvas = &image->canvas;
    pz_point_write(canvas->bounds.min, &image->words);
    pz_picture_words(image, (pz_point){0, canvas->height + 18}, "");
    pz_point_write(canvas->bounds.max, &image->words);
    pz_picture_words(image, (pz_point){canvas->width, -9},
                     canvas->width > LONG_SIDE / 2.0 ? " text-anchor=\"end\"" : "");
}

static void draw_legend(picture *image, double y) {
    static const struct {
        const char *sample; /* drawn about the origin */
        const char *meaning;
    } keys[] = {
        {"<circle r=\"4\"/>", "point"},
        {"<path fill=\"" PZ_SVG_RED "\" d=\"M0-7l7 7-7 7-7-7z\"/>", "found"},
        {"<path " REGION_STYLE " d=\"M-8-7H8V7H-8z\"/>", "region"},
        {"<path " TOUCHED_STYLE " d=\"M-8-7H8V7H-8z\"/>", "leaf that it touches"},
    };
    for (size_t i = 0; i < PZ_COUNT(keys); i++) {
        pz_text_printf(
            image->out,
            "<g transform=\"translate(%zu %g)\">%s<text x=\"14\" y=\"5\">%s</text></g>\n",
            8 + i * LEGEND_STEP, y - 5, keys[i].sample, keys[i].meaning);
    }
}

static void draw_captions(picture *image, const pz_quadtree_scene *scene) {
    double y = image->canvas.height + 2 * LINE_HEIGHT;
    pz_quadtree_write_summary(image->tree, &image->words);
    pz_text_add(&image->words, image->tiled ? "; darker is denser" : "");
    pz_picture_words(image, (pz_point){0, y}, "");
    if (scene->region) {
        pz_quadtree_write_findings(scene, &image->words);
        pz_picture_words(image, (pz_point){0, y + LINE_HEIGHT}, "");
        draw_legend(image, y + 2 * LINE_HEIGHT);
    }
}

void pz_quadtree_draw_svg(const pz_quadtree_scene *scene, pz_text *out) {
    picture image = {.tree = scene->tree,
                     .canvas = fit_canvas(pz_quadtree_bounds(scene->tree)),
                     .tiled = pz_quadtree_count(scene->tree) > MOST_DOTS,
                     .out = out,
                     .words = {.memory = out->memory}};
    int lines_below = scene->region ? 5 : 3;
    pz_svg_begin(out, LONG_SIDE + 2 * MARGIN,
                 MARGIN + image.canvas.height + lines_below * LINE_HEIGHT,
                 scene->region ? "A search in a quadtree" : "A quadtree");
    pz_svg_paper(out);
    pz_text_printf(out,
                   "<g transform=\"translate(%d %d)\" font-size=\"14\" fill=\"" PZ_SVG_INK "\">\n",
                   MARGIN, MARGIN);
    draw_cells(&image, scene->region);
    pz_picture_points(&image, scene);
    if (scene->region) {
        draw_region(&image, scene->region);
    }
    draw_corners(&image);
    draw_captions(&image, scene);
    pz_text_add(out, "</g>\n");
    pz_svg_end(out);
    pz_text_free(&image.words);
}
