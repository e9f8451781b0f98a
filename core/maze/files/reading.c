/* Markers, limits and the conventions of contests, for the readers and writers of maze files. */
#include "core/maze/files/reading.h"

#include <inttypes.h>

enum { NORTH_WALL = 1, EAST_WALL = 2, SOUTH_WALL = 4, WEST_WALL = 8 };

void pz_maze_file_free(pz_maze_file *file) {
    pz_maze_destroy(file->maze);
    pz_free(file->memory, file->solid);
    *file = (pz_maze_file){.memory = file->memory};
}

pz_status pz_maze_file_check_free(const pz_maze_file *file, const char *name, pz_maze_cell cell,
                                  pz_error *error) {
    if (file->solid && file->solid[cell]) {
        return pz_fail(error, PZ_INVALID,
                       "%s is solid: [%" PRIu32 ", %" PRIu32
                       "] is a wall in the grid; choose a free "
                       "cell, counting x and y from 0 at the top left",
                       name, pz_maze_x(file->maze, cell), pz_maze_y(file->maze, cell));
    }
    return PZ_OK;
}

static pz_status mark_start(pz_maze_marks *marks, pz_maze_cell cell, size_t line, pz_error *error) {
    if (marks->start_line) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu marks a second start, after the one on line %zu; keep one", line,
                       marks->start_line);
    }
    marks->start_line = line;
    marks->start = cell;
    return PZ_OK;
}

static pz_status mark_goal(pz_maze_marks *marks, pz_maze_cell cell, size_t line, pz_error *error) {
    if (marks->goal_count == PZ_MAZE_MAX_GOALS) {
        return pz_fail(error, PZ_INVALID, "line %zu marks a goal too many; keep at most %d", line,
                       PZ_MAZE_MAX_GOALS);
    }
    marks->goals[marks->goal_count++] = cell;
    return PZ_OK;
}

pz_status pz_maze_mark(pz_maze_marks *marks, char meaning, pz_maze_cell cell, size_t line,
                       pz_error *error) {
    if (meaning == PZ_START) {
        return mark_start(marks, cell, line, error);
    }
    if (meaning == PZ_GOAL && !marks->has_goal) {
        marks->has_goal = true;
        marks->goal_count = 0;
    }
    marks->has_e |= meaning == 'E';
    marks->has_f |= meaning == 'F';
    bool is_goal = marks->has_goal ? meaning == PZ_GOAL : meaning == 'E' || meaning == 'F';
    return is_goal ? mark_goal(marks, cell, line, error) : PZ_OK;
}

pz_status pz_maze_apply_marks(pz_maze_file *file, const pz_maze_marks *marks, pz_error *error) {
    pz_maze *maze = file->maze;
    /* In a map, a letter that is no mark is only a label. */
    bool is_label = marks->has_goal && (marks->start_line || !file->solid);
    if (marks->has_e && (marks->has_f || !marks->start_line) && !is_label && !file->is_end_given) {
        return pz_fail(error, PZ_INVALID,
                       "E could be the entrance, the end or neither; say which characters mark "
                       "the ends, with ?start_mark= and ?goal_mark=");
    }
    if (marks->start_line) {
        pz_maze_set_start(maze, marks->start);
    }
    return marks->goal_count ? pz_maze_set_goals(maze, marks->goals, marks->goal_count) : PZ_OK;
}

pz_status pz_maze_check_size(size_t width, size_t height, size_t line, pz_error *error) {
    if (width > PZ_MAZE_MAX_SIDE || height > PZ_MAZE_MAX_SIDE) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu makes the maze too %s; it may have at most %d cells a side", line,
                       width > PZ_MAZE_MAX_SIDE ? "wide" : "high", PZ_MAZE_MAX_SIDE);
    }
    return PZ_OK;
}

pz_status pz_maze_create_contest(pz_maze_file *file, uint32_t width, uint32_t height) {
    pz_status status = pz_maze_create(file->memory, width, height, &file->maze);
    if (status != PZ_OK) {
        return status;
    }
    pz_maze_set_start(file->maze, (height - 1) * width);
    /* On a side of odd length the two middles are the same, and repeats are dropped. */
    uint32_t left = (width - 1) / 2;
    uint32_t right = width / 2;
    pz_maze_cell upper = (height - 1) / 2 * width;
    pz_maze_cell lower = height / 2 * width;
    const pz_maze_cell centre[] = {upper + left, upper + right, lower + left, lower + right};
    return pz_maze_set_goals(file->maze, centre, PZ_COUNT(centre));
}

static pz_maze_cell contest_cell(const pz_maze *maze, uint32_t x, uint32_t y) {
    return (pz_maze_height(maze) - 1 - y) * pz_maze_width(maze) + x;
}

unsigned pz_maze_contest_walls(const pz_maze *maze, uint32_t x, uint32_t y) {
    unsigned exits = pz_maze_exits(maze, contest_cell(maze, x, y));
    return (exits & PZ_NORTH ? 0U : NORTH_WALL) | (exits & PZ_EAST ? 0U : EAST_WALL) |
           (exits & PZ_SOUTH ? 0U : SOUTH_WALL) | (exits & PZ_WEST ? 0U : WEST_WALL);
}

pz_status pz_maze_from_contest_walls(pz_maze_file *file, uint32_t width, uint32_t height,
                                     const uint8_t *walls) {
    pz_status status = pz_maze_create_contest(file, width, height);
    for (uint32_t x = 0; status == PZ_OK && x < width; x++) {
        for (uint32_t y = 0; y < height; y++, walls++) {
            pz_maze_cell cell = contest_cell(file->maze, x, y);
            if (y + 1 < height && !(walls[0] & NORTH_WALL) && !(walls[1] & SOUTH_WALL)) {
                pz_maze_open(file->maze, cell, PZ_NORTH);
            }
            if (x + 1 < width && !(walls[0] & EAST_WALL) && !(walls[height] & WEST_WALL)) {
                pz_maze_open(file->maze, cell, PZ_EAST);
            }
        }
    }
    return status;
}

size_t pz_maze_indent_of(pz_span line) {
    pz_span filled = pz_span_trim(line);
    return filled.size ? (size_t)(filled.data - line.data) : 0;
}
