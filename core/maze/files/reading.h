/* What the readers and writers of maze files share. Private to core/maze/files/. */
#ifndef PZ_MAZE_READING_H
#define PZ_MAZE_READING_H

#include "core/formats/lines.h"
#include "core/maze/files/legend.h"

/* The markers found so far. Starts zeroed. */
typedef struct {
    size_t start_line; /* 0 until a start is found */
    pz_maze_cell start;
    bool has_e, has_f, has_goal; /* `goals` holds those of E and F only until there is a goal */
    size_t goal_count;
    pz_maze_cell goals[PZ_MAZE_MAX_GOALS];
} pz_maze_marks;

/* Notes the cell if the meaning, from legend.h, is a mark. Fails for a second start or too many
 * goals. */
pz_status pz_maze_mark(pz_maze_marks *marks, char meaning, pz_maze_cell cell, size_t line,
                       pz_error *error);

/* Replaces the maze's start and its goals, each only if marked. Fails where an `E` or an `F` could
 * as well be something else. */
pz_status pz_maze_apply_marks(pz_maze_file *file, const pz_maze_marks *marks, pz_error *error);

/* Reads a grid of meanings, which must have a row. */
pz_maze_reader pz_maze_read_plain_grid;

/* Fails if, by that line, the maze has grown too large. */
pz_status pz_maze_check_size(size_t width, size_t height, size_t line, pz_error *error);

/* Makes `file->maze` with every wall closed, and the default start and goals of a micromouse
 * contest. */
pz_status pz_maze_create_contest(pz_maze_file *file, uint32_t width, uint32_t height);

/* `num` and `maz` list the cells up each column in turn, from the bottom left. Each has four bits:
 * its walls, clockwise from north in the lowest. */
enum { PZ_WALL_BITS = 4 };

/* The walls of the cell at (x, y), where y counts up from the bottom. */
unsigned pz_maze_contest_walls(const pz_maze *maze, uint32_t x, uint32_t y);

/* Makes `file->maze` from such a list. A wall on either side closes a passage. */
pz_status pz_maze_from_contest_walls(pz_maze_file *file, uint32_t width, uint32_t height,
                                     const uint8_t *walls);

/* How many spaces and tabs a line starts with; 0 if it holds nothing else. */
size_t pz_maze_indent_of(pz_span line);

#endif
