/* The `map` format: a drawing in which lines of posts and rows of cells take turns.
 *
 *     +---+---+
 *     | S   G |
 *     +---+---+
 */
#include <ctype.h>
#include <string.h>

#include "core/maze/files/reading.h"

enum {
    MOST_GAPS = 2, /* an entrance and an exit; more in the bottom wall suggest truncation */
    LAST_ASCII = 0x7E,
};

/* What the first pass finds. */
typedef struct {
    pz_lines below_top;
    pz_span top;  /* the first line of posts, trimmed, like all the others */
    size_t pitch; /* columns from one post to the next */
    size_t width, height;
    pz_maze_legend legend;
} drawing;

/* A row of cells and the posts below it. */
typedef struct {
    pz_span cells, posts; /* both start at the west wall */
    size_t cells_line, posts_line;
} row;

/* The distance between the posts of a trimmed line, or 0 if it is not a line of posts. */
static size_t pitch_of(pz_span line) {
    if (line.size < 3 || !strchr("+oO", line.data[0]) || line.data[1] == line.data[0]) {
        return 0;
    }
    for (size_t at = 1; at < line.size; at++) {
        if (line.data[at] == line.data[0]) {
            return at;
        }
        if (isalnum((unsigned char)line.data[at])) {
            return 0;
        }
    }
    return 0;
}

static bool is_drawn(pz_span line) {
    return line.data[0] == '|' || pitch_of(line);
}

/* Skips text, and takes the next line that belongs to a drawing. */
static bool next_drawn(pz_lines *lines, pz_span *line) {
    while (pz_lines_next_filled(lines, line)) {
        if (is_drawn(*line)) {
            return true;
        }
    }
    return false;
}

bool pz_maze_is_map(pz_span text) {
    pz_lines lines = {text};
    for (pz_span line; next_drawn(&lines, &line);) {
        if (pitch_of(line)) {
            /* A grid whose walls are + or O has rows that look like posts. */
            return !pz_span_is(pz_maze_frame_of(text), (char[]){line.data[0], 0});
        }
    }
    return false;
}

/* Past the end of a line it is a space, since editors drop trailing spaces. */
static char character_at(pz_span line, size_t column) {
    return (char)(column < line.size ? line.data[column] : ' ');
}

static bool is_open_below(const drawing *map, pz_span posts, size_t x) {
    return character_at(posts, x * map->pitch + map->pitch / 2) == ' ';
}

static size_t gaps_in(const drawing *map, pz_span posts) {
    size_t gaps = 0;
    for (size_t x = 0; x < map->width; x++) {
        gaps += is_open_below(map, posts, x);
    }
    return gaps;
}

/* The character `out_of_place` is allowed only in the columns of the posts. */
static pz_status check_columns(const drawing *map, pz_span line, size_t number, char out_of_place,
                               pz_error *error) {
    for (size_t at = 0; at < line.size; at++) {
        if (line.data[at] < ' ' || line.data[at] > LAST_ASCII) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu has a tab or another character of uncertain width; draw the "
                           "maze with spaces and plain ASCII",
                           number);
        }
        if (at >= map->top.size || (line.data[at] == out_of_place && at % map->pitch)) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu does not line up with the top wall, which has %zu characters "
                           "and a post every %zu",
                           number, map->top.size, map->pitch);
        }
    }
    return PZ_OK;
}

static pz_status check_posts(const drawing *map, pz_span posts, size_t number, pz_error *error) {
    if (posts.size != map->width * map->pitch + 1 || posts.data[0] != map->top.data[0]) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu should be a line of posts, from %c to %c in %zu characters",
                       number, map->top.data[0], map->top.data[0], map->width * map->pitch + 1);
    }
    return check_columns(map, posts, number, map->top.data[0], error);
}

static bool next_untrimmed(pz_lines *lines, pz_span *line) {
    while (pz_lines_next(lines, line)) {
        if (pz_span_trim(*line).size) {
            return true;
        }
    }
    return false;
}

/* A row with a gap in its west wall starts with spaces, so its indent is that of its posts. */
static pz_span align_cells(pz_span line, size_t posts_indent, size_t full_size) {
    pz_span filled = pz_span_trim(line);
    size_t indent = pz_maze_indent_of(line);
    size_t gap = filled.size < full_size && indent > posts_indent ? indent - posts_indent : 0;
    return (pz_span){filled.data - gap, filled.size + gap};
}

/* False, leaving `lines` alone, where the next two lines are not cells and then posts. */
static bool next_row(const drawing *map, pz_lines *lines, row *next) {
    pz_lines ahead = *lines;
    pz_span cells;
    pz_span posts;
    if (!next_untrimmed(&ahead, &cells) || pitch_of(pz_span_trim(cells))) {
        return false;
    }
    next->cells_line = ahead.number;
    if (!next_untrimmed(&ahead, &posts)) {
        return false;
    }
    next->posts_line = ahead.number;
    next->posts = pz_span_trim(posts);
    next->cells = align_cells(cells, pz_maze_indent_of(posts), map->top.size);
    if (next->cells.data[0] != '|' && !pitch_of(next->posts)) {
        return false;
    }
    *lines = ahead;
    return true;
}

static pz_status find_top(pz_span text, drawing *map, pz_error *error) {
    map->below_top = (pz_lines){text};
    bool is_found = next_drawn(&map->below_top, &map->top);
    map->pitch = is_found ? pitch_of(map->top) : 0;
    if (!map->pitch) {
        pz_fail(error, PZ_INVALID,
                "line %zu has no top wall above or on it; a map starts with posts and "
                "walls, like +---+---+ or o---o---o",
                is_found ? map->below_top.number : 1);
        return PZ_INVALID;
    }
    map->width = (map->top.size - 1) / map->pitch;
    return check_posts(map, map->top, map->below_top.number, error);
}

/* `lines` is positioned just below `bottom`, the last line of posts. */
static pz_status check_end(const drawing *map, pz_lines lines, pz_span bottom, pz_error *error) {
    size_t bottom_line = lines.number;
    pz_span line;
    if (next_drawn(&lines, &line)) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu is out of turn; a map is one maze, with a line of posts above and "
                       "below each row of cells",
                       lines.number);
    }
    if (!map->height || gaps_in(map, bottom) > gaps_in(map, map->top) + MOST_GAPS) {
        return pz_fail(error, PZ_INVALID,
                       "the maze ends at line %zu without a bottom wall; is the file cut short?",
                       bottom_line);
    }
    return PZ_OK;
}

static pz_status measure_rows(drawing *map, pz_error *error) {
    pz_lines lines = map->below_top;
    pz_span bottom = map->top;
    pz_status status = pz_maze_check_size(map->width, 0, lines.number, error);
    for (row next; status == PZ_OK && next_row(map, &lines, &next); bottom = next.posts) {
        status = pz_maze_check_size(map->width, ++map->height, next.cells_line, error);
        if (status == PZ_OK && isdigit((unsigned char)next.cells.data[0])) {
            status =
                pz_fail(error, PZ_INVALID,
                        "line %zu starts with a row number, as in a format=text picture, which "
                        "may show only a part; export the maze with format=map",
                        next.cells_line);
        }
        if (status == PZ_OK) {
            status = check_columns(map, next.cells, next.cells_line, '|', error);
        }
        if (status == PZ_OK) {
            status = check_posts(map, next.posts, next.posts_line, error);
        }
    }
    return status == PZ_OK ? check_end(map, lines, bottom, error) : status;
}

static pz_status read_row(const drawing *map, const row *drawn, size_t y, pz_maze *maze,
                          pz_maze_marks *marks, pz_error *error) {
    pz_status status = PZ_OK;
    for (size_t x = 0; x < map->width; x++) {
        pz_maze_cell cell = (pz_maze_cell)(y * map->width + x);
        size_t east = (x + 1) * map->pitch;
        if (x + 1 < map->width && character_at(drawn->cells, east) == ' ') {
            pz_maze_open(maze, cell, PZ_EAST);
        }
        if (y + 1 < map->height && is_open_below(map, drawn->posts, x)) {
            pz_maze_open(maze, cell, PZ_SOUTH);
        }
        for (size_t at = east - map->pitch + 1; status == PZ_OK && at < east; at++) {
            char character = character_at(drawn->cells, at);
            status = pz_maze_mark(marks, pz_maze_meaning(&map->legend, (pz_span){&character, 1}),
                                  cell, drawn->cells_line, error);
        }
    }
    return status;
}

/* The cells behind the gaps in the outer wall, in reading order. */
typedef struct {
    size_t count;
    pz_maze_cell cells[MOST_GAPS];
} doors;

static void note_door(doors *found, bool is_open, size_t cell) {
    if (is_open && found->count++ < MOST_GAPS) {
        found->cells[found->count - 1] = (pz_maze_cell)cell;
    }
}

static doors find_doors(const drawing *map) {
    doors found = {0};
    for (size_t x = 0; x < map->width; x++) {
        note_door(&found, is_open_below(map, map->top, x), x);
    }
    pz_lines lines = map->below_top;
    row next;
    for (size_t y = 0; next_row(map, &lines, &next); y++) {
        size_t first = y * map->width;
        note_door(&found, character_at(next.cells, 0) == ' ', first);
        note_door(&found, character_at(next.cells, map->top.size - 1) == ' ',
                  first + map->width - 1);
        for (size_t x = 0; y + 1 == map->height && x < map->width; x++) {
            note_door(&found, is_open_below(map, next.posts, x), first + x);
        }
    }
    return found;
}

/* With no marks, two gaps are the way in and the way out. */
static pz_status place_ends(const drawing *map, const pz_maze_marks *marks, pz_maze_file *file,
                            pz_error *error) {
    doors found = {0};
    if (!marks->start_line && !marks->goal_count) {
        found = find_doors(map);
    }
    if (found.count != MOST_GAPS) {
        return pz_maze_apply_marks(file, marks, error);
    }
    pz_maze_set_start(file->maze, found.cells[0]);
    return pz_maze_set_goals(file->maze, &found.cells[1], 1);
}

pz_status pz_maze_read_map(pz_span content, pz_maze_file *file, pz_error *error) {
    drawing map = {.legend = pz_maze_plain_legend(&file->symbols)};
    pz_status status = find_top(content, &map, error);
    if (status == PZ_OK) {
        status = measure_rows(&map, error);
    }
    if (status == PZ_OK) {
        status = pz_maze_create_contest(file, (uint32_t)map.width, (uint32_t)map.height);
    }
    pz_maze_marks marks = {0};
    pz_lines lines = map.below_top;
    row next;
    for (size_t y = 0; status == PZ_OK && next_row(&map, &lines, &next); y++) {
        status = pz_can_allocate(file->memory) ? read_row(&map, &next, y, file->maze, &marks, error)
                                               : PZ_NO_MEMORY;
    }
    return status == PZ_OK ? place_ends(&map, &marks, file, error) : status;
}

static void write_posts(const pz_maze *maze, uint32_t y, unsigned side, pz_text *out) {
    uint32_t width = pz_maze_width(maze);
    for (pz_maze_cell cell = y * width; cell < (y + 1) * width; cell++) {
        pz_text_add(out, pz_maze_exits(maze, cell) & side ? "+   " : "+---");
    }
    pz_text_add(out, "+\n");
}

static void write_cells(const pz_maze *maze, uint32_t y, pz_text *out) {
    static const char *const insides[2][2] = {{"   ", " G "}, {" S ", "SG "}};
    uint32_t width = pz_maze_width(maze);
    for (pz_maze_cell cell = y * width; cell < (y + 1) * width; cell++) {
        pz_text_add(out, pz_maze_exits(maze, cell) & PZ_WEST ? " " : "|");
        pz_text_add(out, insides[cell == pz_maze_start(maze)][pz_maze_is_goal(maze, cell)]);
    }
    pz_text_add(out, "|\n");
}

void pz_maze_write_map(const pz_maze *maze, pz_text *out) {
    write_posts(maze, 0, PZ_NORTH, out);
    for (uint32_t y = 0; y < pz_maze_height(maze); y++) {
        write_cells(maze, y, out);
        write_posts(maze, y, PZ_SOUTH, out);
    }
}
