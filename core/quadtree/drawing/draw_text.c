/* A quadtree as a map of characters. */
#include <string.h>

#include "core/quadtree/drawing/canvas.h"

/* Fits 80 columns, looks square in a terminal, and halves evenly. */
enum { LAST_COLUMN = 64, LAST_ROW = 32 };

/* The children of deeper branches would have no character between their walls. */
enum { DEEPEST_DRAWN = 3 };

/* Keeps an item of a list to about a line. */
enum { LABEL_SHOWN = 60 };

typedef struct {
    pz_canvas canvas;
    char marks[LAST_ROW + 1][LAST_COLUMN + 1];
} chart;

typedef struct {
    long row, column;
} square;

static square square_of(const chart *map, pz_point point) {
    pz_point spot = pz_canvas_project(&map->canvas, point);
    return (square){lround(spot.y), lround(spot.x)};
}

static char *mark_at(chart *map, pz_point point) {
    square at = square_of(map, point);
    return &map->marks[at.row][at.column];
}

static void shade_region(chart *map, pz_area area) {
    for (int row = 0; row <= LAST_ROW; row++) {
        for (int column = 0; column <= LAST_COLUMN; column++) {
            pz_point point = pz_canvas_point_at(&map->canvas, (pz_point){column, row});
            map->marks[row][column] = pz_area_holds(&area, point) ? '.' : ' ';
        }
    }
}

/* Draws a level or upright line, from its top left. Where lines meet there is a `+`. */
static void draw_line(chart *map, square from, square to) {
    char stroke = from.row == to.row ? '-' : '|';
    for (long row = from.row; row <= to.row; row++) {
        for (long column = from.column; column <= to.column; column++) {
            char *mark = &map->marks[row][column];
            *mark = (char)(*mark == ' ' || *mark == '.' || *mark == stroke ? stroke : '+');
        }
    }
}

static void draw_border(chart *map) {
    draw_line(map, (square){0, 0}, (square){0, LAST_COLUMN});
    draw_line(map, (square){LAST_ROW, 0}, (square){LAST_ROW, LAST_COLUMN});
    draw_line(map, (square){0, 0}, (square){LAST_ROW, 0});
    draw_line(map, (square){0, LAST_COLUMN}, (square){LAST_ROW, LAST_COLUMN});
}

static pz_quadtree_next draw_split(const pz_quadtree_node *visited, void *context) {
    chart *map = context;
    if (!visited->leaf) {
        square low = square_of(map, visited->bounds.min);
        square high = square_of(map, visited->bounds.max);
        square centre = square_of(map, pz_box_centre(visited->bounds));
        draw_line(map, (square){centre.row, low.column}, (square){centre.row, high.column});
        draw_line(map, (square){high.row, centre.column}, (square){low.row, centre.column});
    }
    return visited->depth < DEEPEST_DRAWN ? PZ_QUADTREE_DESCEND : PZ_QUADTREE_SKIP;
}

/* What a mark becomes when one more point falls on it. */
static char with_one_more(char mark) {
    if (mark == '9' || mark == '#') {
        return '#';
    }
    if (mark >= '2' && mark < '9') {
        return (char)(mark + 1);
    }
    return mark == '*' ? '2' : '*';
}

static void draw_points(chart *map, const pz_quadtree_scene *scene, pz_text *out) {
    uint32_t count = pz_quadtree_count(scene->tree);
    for (uint32_t rank = 0; rank < count && pz_drawing_goes_on(out, rank); rank++) {
        char *mark = mark_at(map, pz_quadtree_item_at(scene->tree, rank).position);
        *mark = with_one_more(*mark);
    }
    for (size_t i = 0; scene->hits && i < scene->hits->count && pz_drawing_goes_on(out, i); i++) {
        *mark_at(map, pz_quadtree_item_at(scene->tree, scene->hits->ranks[i]).position) = '@';
    }
}

/* Names the two corners at height `y`, one at each end of a line. */
static void write_corners(pz_box bounds, double y, pz_text *out) {
    pz_text right = {.memory = out->memory};
    pz_point_write((pz_point){bounds.max.x, y}, &right);
    size_t start = out->size;
    pz_point_write((pz_point){bounds.min.x, y}, out);
    size_t used = out->size - start + right.size;
    pz_text_repeat(out, ' ', used <= LAST_COLUMN ? LAST_COLUMN + 1 - used : 1);
    pz_text_add_span(out, pz_text_span(&right));
    pz_text_add_char(out, '\n');
    out->failed |= right.failed;
    pz_text_free(&right);
}

static void write_map(const chart *map, pz_text *out) {
    pz_box bounds = map->canvas.bounds;
    write_corners(bounds, bounds.max.y, out);
    for (int row = 0; row <= LAST_ROW; row++) {
        pz_text_add_span(out, (pz_span){map->marks[row], sizeof map->marks[row]});
        pz_text_add_char(out, '\n');
    }
    write_corners(bounds, bounds.min.y, out);
}

static void write_status(const pz_quadtree_scene *scene, pz_text *out) {
    pz_text_add(out, "* a point   2-9 that many   # more");
    pz_text_add(out, scene->region ? "   @ found   . the region\n" : "\n");
    pz_quadtree_write_summary(scene->tree, out);
    pz_text_add_char(out, '\n');
    if (scene->region) {
        pz_quadtree_write_findings(scene, out);
        pz_text_add_char(out, '\n');
    }
}

void pz_quadtree_draw_text(const pz_quadtree_scene *scene, pz_text *out) {
    chart map = {.canvas = {pz_quadtree_bounds(scene->tree), LAST_COLUMN, LAST_ROW}};
    memset(map.marks, ' ', sizeof map.marks);
    if (scene->region) {
        shade_region(&map, pz_area_of(pz_quadtree_metric(scene->tree), scene->region));
    }
    draw_border(&map);
    pz_quadtree_visit(scene->tree, NULL, draw_split, &map);
    draw_points(&map, scene, out);
    write_map(&map, out);
    write_status(scene, out);
}

void pz_quadtree_write_item(pz_quadtree_item item, pz_text *out) {
    pz_text_printf(out, "%7llu  ", (unsigned long long)item.id);
    pz_point_write(item.position, out);
    if (item.label.size > 0) {
        pz_text_add(out, "  ");
        pz_text_add_printable(out, item.label, LABEL_SHOWN);
    }
    pz_text_add_char(out, '\n');
}
