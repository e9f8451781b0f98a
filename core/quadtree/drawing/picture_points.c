/* The points of a picture: marks while they are few, shaded tiles after that, and labels. */
#include "core/formats/svg.h"
#include "core/quadtree/drawing/hit_order.h"
#include "core/quadtree/drawing/picture.h"

/* Tiles this many pixels wide keep the fullest picture under a megabyte. */
enum { TILE = 4, TILES_ACROSS = LONG_SIDE / TILE, TILES = TILES_ACROSS * TILES_ACROSS, SHADES = 5 };

/* More labels, or longer ones, would cover the map. */
enum { MOST_LABELS = 60, LABEL_SHOWN = 24 };

/* An outline of paper keeps a label legible over cell lines and dense points. */
#define HALO " stroke=\"" PZ_SVG_PAPER "\" stroke-width=\"3\" paint-order=\"stroke\""

/* Points that are drawn alike. */
typedef struct {
    const uint32_t *ranks; /* NULL for all */
    size_t count;
    const char *colour;
    void (*draw_mark)(pz_point spot, double radius, pz_text *out);
} layer;

static void draw_dot(pz_point spot, double radius, pz_text *out) {
    pz_text_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\"/>\n", spot.x, spot.y, radius);
}

/* Large enough to cover a dot of that radius. */
static void draw_diamond(pz_point spot, double radius, pz_text *out) {
    double reach = 2 * radius;
    pz_text_printf(out, "<path d=\"M%.1f %.1fl%.1f %.1f %.1f %.1f %.1f %.1fz\"/>\n", spot.x,
                   spot.y - reach, reach, reach, -reach, reach, -reach, -reach);
}

static pz_quadtree_item item_of(const picture *image, const layer *points, size_t index) {
    return pz_quadtree_item_at(image->tree, points->ranks ? points->ranks[index] : (uint32_t)index);
}

static void draw_marks(picture *image, const layer *points) {
    /* Marks shrink as they crowd. */
    double radius = pz_clamp(50 / sqrt(pz_quadtree_count(image->tree) + 1), 1.4, 4);
    for (size_t i = 0; i < points->count; i++) {
        pz_point spot = pz_canvas_project(&image->canvas, item_of(image, points, i).position);
        points->draw_mark(spot, radius, image->out);
    }
}

/* Counts the points on each tile, and returns the greatest count. */
static uint32_t count_tiles(const picture *image, const layer *points, uint32_t *counts) {
    uint32_t most = 0;
    for (size_t i = 0; i < points->count && pz_drawing_goes_on(image->out, i); i++) {
        pz_point spot = pz_canvas_project(&image->canvas, item_of(image, points, i).position);
        size_t column = (size_t)pz_clamp(spot.x, 0, image->canvas.width - 1) / TILE;
        size_t row = (size_t)pz_clamp(spot.y, 0, image->canvas.height - 1) / TILE;
        uint32_t count = ++counts[row * TILES_ACROSS + column];
        most = count > most ? count : most;
    }
    return most;
}

/* From 1 to SHADES, or 0 for an empty tile. A logarithm lets sparse tiles differ beside a crowd. */
static int shade_of(uint32_t count, uint32_t most) {
    return (int)ceil(SHADES * (log1p(count) / log1p(most)));
}

static void draw_tiles(picture *image, const layer *points) {
    pz_text *out = image->out;
    uint32_t *counts = pz_allocate(out->memory, TILES, sizeof *counts);
    if (!counts) {
        out->failed = true;
        return;
    }
    uint32_t most = count_tiles(image, points, counts);
    for (int shade = 1; shade <= SHADES && !out->failed; shade++) {
        pz_text_printf(out, "<path fill-opacity=\"%.2f\" d=\"", (shade + 1.0) / (SHADES + 3));
        for (int i = 0; i < TILES; i++) {
            if (shade_of(counts[i], most) == shade) {
                pz_text_printf(out, "M%d %dh%dv%dh-%dz", i % TILES_ACROSS * TILE,
                               i / TILES_ACROSS * TILE, TILE, TILE, TILE);
            }
        }
        pz_text_add(out, "\"/>\n");
    }
    pz_free(out->memory, counts);
}

static void draw_layer(picture *image, const layer *points) {
    pz_text_printf(image->out, "<g fill=\"%s\">\n", points->colour);
    if (points->count <= MOST_DOTS) {
        draw_marks(image, points);
    } else {
        draw_tiles(image, points);
    }
    pz_text_add(image->out, "</g>\n");
}

static size_t count_labels(const picture *image, const layer *points) {
    size_t count = 0;
    for (size_t i = 0;
         i < points->count && count <= MOST_LABELS && pz_drawing_goes_on(image->out, i); i++) {
        count += item_of(image, points, i).label.size > 0;
    }
    return count;
}

/* Labels the points and returns true, unless there are too many labels. */
static bool draw_labels(picture *image, const layer *points) {
    size_t left = count_labels(image, points);
    if (left > MOST_LABELS) {
        return false;
    }
    for (size_t i = 0; left > 0 && pz_drawing_goes_on(image->out, i); i++) {
        pz_quadtree_item item = item_of(image, points, i);
        if (item.label.size > 0) {
            left--;
            pz_point spot = pz_canvas_project(&image->canvas, item.position);
            bool leftwards = spot.x > LONG_SIDE / 2.0; /* so that it stays in the picture */
            pz_text_add_printable(&image->words, item.label, LABEL_SHOWN);
            pz_picture_words(image, (pz_point){spot.x + (leftwards ? -10 : 10), spot.y + 4},
                             leftwards ? HALO " text-anchor=\"end\"" : HALO);
        }
    }
    return true;
}

void pz_picture_points(picture *image, const pz_quadtree_scene *scene) {
    const pz_quadtree_hits *hits = scene->hits;
    layer all = {NULL, pz_quadtree_count(image->tree), PZ_SVG_INK, draw_dot};
    layer found = {hits ? hits->ranks : NULL, hits ? hits->count : 0, PZ_SVG_RED, draw_diamond};
    uint32_t *ordered = NULL;
    if (found.count > 1 && found.count <= MOST_DOTS && !scene->is_nearest) {
        found.ranks = ordered = pz_hits_by_leaf(scene, image->out->memory);
        image->out->failed |= !ordered;
    }
    draw_layer(image, &all);
    draw_layer(image, &found);
    if (!draw_labels(image, &all)) {
        draw_labels(image, &found);
    }
    pz_free(image->out->memory, ordered);
}
