/* A maze as a picture. Each thing has a shape of its own as well as a colour: visited cells are
 * shaded, the frontier is diamonds, the path a line, and the start and goals carry letters. */
#include "core/formats/svg.h"
#include "core/maze/drawing/view.h"

enum {
    /* As 250 by 250 cells: a megabyte or two, with walls that can still be told apart. */
    MAX_TILES = 62500,
    /* The rest are pixels. A maze is drawn about this large, if its tiles can be. */
    TARGET_SIZE = 900,
    MIN_TILE = 4,
    MAX_TILE = 56,
    /* Markers stay legible where tiles are tiny. */
    MIN_MARKER_RADIUS = 8,
    MARGIN = 20,
    LINE_HEIGHT = 22,
    LEGEND_PITCH = 92,
    /* Fits the legend and the longest caption. */
    MIN_WIDTH = 580,
};

#define VISITED_SHADE "#cfe6f7"
#define FOG_SHADE "#c4c8ce"

typedef struct {
    pz_maze_view view;
    int tile;      /* its side in pixels, which is even */
    int left, top; /* the maze's corner */
    pz_text *out;
} picture;

/* Whether something is to be drawn at a place in the grid. */
typedef bool (*tile_test)(const pz_maze_view *view, uint32_t column, uint32_t row);

static bool is_visited(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return pz_maze_view_tile(view, column, row) & TILE_VISITED;
}

static bool path_goes_east(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return pz_maze_view_tile(view, column, row) & TILE_PATH_EAST;
}

static bool path_goes_south(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return pz_maze_view_tile(view, column, row) & TILE_PATH_SOUTH;
}

static bool has_north_wall(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return pz_maze_view_has_wall(view, column, row, PZ_NORTH);
}

static bool has_west_wall(const pz_maze_view *view, uint32_t column, uint32_t row) {
    return pz_maze_view_has_wall(view, column, row, PZ_WEST);
}

/* Appends a command of path data, such as "M4 8" or "h12". These are too many for printf. */
static void command(pz_text *out, char letter, int number) {
    pz_text_add_char(out, letter);
    pz_text_add_integer(out, number);
}

static void move_to(pz_text *out, int x, int y) {
    command(out, 'M', x);
    command(out, ' ', y);
}

/* One stroke for each run of tiles that pass the test, along rows ('h') or down columns ('v').
 * A stroke starts `inset_x` and `inset_y` pixels from the corner of its first tile. */
static void trace_runs(const picture *drawing, tile_test test, char axis, int inset_x,
                       int inset_y) {
    const pz_maze_view *view = &drawing->view;
    bool across = axis == 'h';
    uint32_t lines = across ? view->rows : view->columns;
    uint32_t length = across ? view->columns : view->rows;
    for (uint32_t line = 0; line < lines; line++) {
        uint32_t first = 0;
        for (uint32_t at = 0; at <= length; at++) {
            if (at < length && (across ? test(view, at, line) : test(view, line, at))) {
                continue;
            }
            if (at > first) {
                int x = (int)(across ? first : line) * drawing->tile;
                int y = (int)(across ? line : first) * drawing->tile;
                move_to(drawing->out, drawing->left + x + inset_x, drawing->top + y + inset_y);
                command(drawing->out, axis, (int)(at - first) * drawing->tile);
            }
            first = at + 1;
        }
    }
}

static void begin_strokes(pz_text *out, const char *colour, double width, const char *cap) {
    pz_text_printf(
        out, "<path fill=\"none\" stroke=\"%s\" stroke-width=\"%g\" stroke-linecap=\"%s\" d=\"",
        colour, width, cap);
}

static void begin_diamonds(pz_text *out, double outline) {
    pz_text_printf(
        out, "<path fill=\"" PZ_SVG_ORANGE "\" stroke=\"" PZ_SVG_INK "\" stroke-width=\"%g\" d=\"",
        outline);
}

static void end_path(pz_text *out) {
    pz_text_add(out, "\"/>\n");
}

static void trace_diamond(pz_text *out, int x, int y, int radius) {
    move_to(out, x, y - radius);
    pz_text_printf(out, "l%d %d-%d %d-%d-%dz", radius, radius, radius, radius, radius, radius);
}

static void shade_tiles(const picture *drawing, tile_test test, const char *colour) {
    begin_strokes(drawing->out, colour, drawing->tile, "butt");
    trace_runs(drawing, test, 'h', 0, drawing->tile / 2);
    end_path(drawing->out);
}

static void draw_path(const picture *drawing) {
    int middle = drawing->tile / 2;
    begin_strokes(drawing->out, PZ_SVG_BLUE, 1 + drawing->tile / 5.0, "round");
    trace_runs(drawing, path_goes_east, 'h', middle, middle);
    trace_runs(drawing, path_goes_south, 'v', middle, middle);
    end_path(drawing->out);
}

static void draw_frontier(const picture *drawing) {
    const pz_maze_view *view = &drawing->view;
    int tile = drawing->tile;
    begin_diamonds(drawing->out, tile / 32.0);
    for (uint32_t row = 0; row < view->rows; row++) {
        for (uint32_t column = 0; column < view->columns; column++) {
            if (pz_maze_view_tile(view, column, row) & TILE_FRONTIER) {
                trace_diamond(drawing->out, drawing->left + (int)column * tile + tile / 2,
                              drawing->top + (int)row * tile + tile / 2, 1 + tile / 4);
            }
        }
    }
    end_path(drawing->out);
}

static void draw_walls(const picture *drawing) {
    int width = (int)drawing->view.columns * drawing->tile;
    int height = (int)drawing->view.rows * drawing->tile;
    int thickness = 1 + drawing->tile / 16;
    begin_strokes(drawing->out, PZ_SVG_INK, thickness, "square");
    move_to(drawing->out, drawing->left, drawing->top);
    pz_text_printf(drawing->out, "h%dv%dh-%dz", width, height, width);
    if (drawing->view.block == 1) {
        trace_runs(drawing, has_north_wall, 'h', 0, 0);
        trace_runs(drawing, has_west_wall, 'v', 0, 0);
    }
    end_path(drawing->out);
}

/* Draws a marker with its centre at (x, y). */
typedef void (*marker)(pz_text *out, int x, int y, int radius);

static void draw_badge(pz_text *out, int x, int y, int radius, const char *colour, char letter) {
    pz_text_printf(out, "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" rx=\"3\" fill=\"%s\"/>",
                   x - radius, y - radius, 2 * radius, 2 * radius, colour);
    pz_text_printf(out,
                   "<text x=\"%d\" y=\"%g\" font-size=\"%g\" font-weight=\"bold\" "
                   "text-anchor=\"middle\" fill=\"" PZ_SVG_PAPER "\">%c</text>\n",
                   x, y + 0.55 * radius, 1.5 * radius, letter);
}

static void draw_start(pz_text *out, int x, int y, int radius) {
    draw_badge(out, x, y, radius, PZ_SVG_GREEN, 'S');
}

static void draw_goal(pz_text *out, int x, int y, int radius) {
    draw_badge(out, x, y, radius, PZ_SVG_RED, 'G');
}

/* A ring, so that the letter of a start or goal shows through it. */
static void draw_player(pz_text *out, int x, int y, int radius) {
    pz_text_printf(out,
                   "<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"none\" stroke=\"" PZ_SVG_INK
                   "\" stroke-width=\"%g\"/>\n",
                   x, y, radius, radius / 3.0);
}

static void draw_path_sample(pz_text *out, int x, int y, int radius) {
    begin_strokes(out, PZ_SVG_BLUE, radius / 2.0, "round");
    move_to(out, x - radius, y);
    command(out, 'h', 2 * radius);
    end_path(out);
}

static void draw_frontier_sample(pz_text *out, int x, int y, int radius) {
    begin_diamonds(out, 1);
    trace_diamond(out, x, y, radius);
    end_path(out);
}

static void draw_shade_sample(pz_text *out, int x, int y, int radius, const char *colour) {
    begin_strokes(out, colour, 2 * radius, "butt");
    move_to(out, x - radius, y);
    command(out, 'h', 2 * radius);
    end_path(out);
}

static void draw_visited_sample(pz_text *out, int x, int y, int radius) {
    draw_shade_sample(out, x, y, radius, VISITED_SHADE);
}

static void draw_fog_sample(pz_text *out, int x, int y, int radius) {
    draw_shade_sample(out, x, y, radius, FOG_SHADE);
}

static void place(const picture *drawing, marker draw, pz_maze_cell cell) {
    const pz_maze *maze = drawing->view.scene->maze;
    int tile = drawing->tile;
    int column = (int)(pz_maze_x(maze, cell) / drawing->view.block);
    int row = (int)(pz_maze_y(maze, cell) / drawing->view.block);
    draw(drawing->out, drawing->left + column * tile + tile / 2,
         drawing->top + row * tile + tile / 2,
         tile / 3 > MIN_MARKER_RADIUS ? tile / 3 : MIN_MARKER_RADIUS);
}

static void draw_markers(const picture *drawing) {
    const pz_maze_scene *scene = drawing->view.scene;
    place(drawing, draw_start, pz_maze_start(scene->maze));
    for (size_t i = 0; i < pz_maze_goal_count(scene->maze); i++) {
        place(drawing, draw_goal, pz_maze_goal(scene->maze, i));
    }
    place(drawing, draw_player, scene->player.cell);
}

static void draw_legend(const picture *drawing, int baseline) {
    const pz_maze_scene *scene = drawing->view.scene;
    const struct {
        const char *name;
        marker draw;
        bool applies;
    } keys[] = {
        {"start", draw_start, true},
        {"goal", draw_goal, true},
        {"player", draw_player, true},
        {"unseen", draw_fog_sample, scene->fog != NULL},
        {"path", draw_path_sample, scene->search != NULL},
        {"frontier", draw_frontier_sample, scene->search != NULL},
        {"visited", draw_visited_sample, scene->search != NULL},
    };
    int x = MARGIN + MIN_MARKER_RADIUS;
    for (size_t i = 0; i < PZ_COUNT(keys); i++) {
        if (keys[i].applies) {
            keys[i].draw(drawing->out, x, baseline - 5, MIN_MARKER_RADIUS);
            pz_svg_caption(drawing->out, x + 2 * MIN_MARKER_RADIUS, baseline,
                           pz_span_of(keys[i].name));
            x += LEGEND_PITCH;
        }
    }
}

/* Writes the lines that go under the legend, and returns how many there are. */
static int write_captions(const pz_maze_view *view, pz_text *captions) {
    int lines = 1;
    pz_maze_caption_player(view->scene, captions);
    if (view->scene->search) {
        pz_text_add_char(captions, '\n');
        pz_maze_caption_search(view->scene->search, captions);
        lines++;
    }
    if (view->block > 1) {
        pz_text_printf(captions, "\nwalls are too fine to draw; each point stands for %dx%d cells",
                       (int)view->block, (int)view->block);
        lines++;
    }
    return lines;
}

static void draw_picture(picture *drawing) {
    pz_text *out = drawing->out;
    pz_text captions = {.memory = out->memory};
    int lines = write_captions(&drawing->view, &captions);
    int maze_width = (int)drawing->view.columns * drawing->tile;
    int width = maze_width + 2 * MARGIN > MIN_WIDTH ? maze_width + 2 * MARGIN : MIN_WIDTH;
    int baseline = MARGIN + (int)drawing->view.rows * drawing->tile + MARGIN + LINE_HEIGHT / 2;
    drawing->left = (width - maze_width) / 2;
    drawing->top = MARGIN;

    pz_svg_begin(out, width, baseline + lines * LINE_HEIGHT + MARGIN, "Maze");
    pz_svg_paper(out);
    if (drawing->view.scene->fog) {
        shade_tiles(drawing, pz_maze_view_is_foggy, FOG_SHADE);
    }
    if (drawing->view.scene->search) {
        shade_tiles(drawing, is_visited, VISITED_SHADE);
        draw_frontier(drawing);
        draw_path(drawing);
    }
    draw_walls(drawing);
    draw_markers(drawing);
    draw_legend(drawing, baseline);
    pz_svg_captions(out, MARGIN, baseline + LINE_HEIGHT, LINE_HEIGHT, &captions);
    pz_svg_end(out);
    pz_text_free(&captions);
}

/* The finest view of the whole maze that has few enough tiles. */
static pz_maze_view fit_view(const pz_maze_scene *scene) {
    pz_maze_view view = {.scene = scene};
    do {
        view.block++;
        view.columns = (pz_maze_width(scene->maze) + view.block - 1) / view.block;
        view.rows = (pz_maze_height(scene->maze) + view.block - 1) / view.block;
    } while (view.columns * view.rows > MAX_TILES);
    return view;
}

static int fit_tile(const pz_maze_view *view) {
    int longest = (int)(view->columns > view->rows ? view->columns : view->rows);
    int tile = TARGET_SIZE / longest / 2 * 2;
    if (tile < MIN_TILE) {
        return MIN_TILE;
    }
    return tile < MAX_TILE ? tile : MAX_TILE;
}

void pz_maze_draw_svg(const pz_maze_scene *scene, pz_text *out) {
    picture drawing = {.view = fit_view(scene), .out = out};
    drawing.tile = fit_tile(&drawing.view);
    if (pz_maze_view_fill(&drawing.view, out->memory)) {
        draw_picture(&drawing);
    } else {
        out->failed = true;
    }
    pz_free(out->memory, drawing.view.tiles);
}
