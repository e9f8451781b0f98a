/* Maze files. `map`, `num` and `maz` are those of micromouse contests: unless marked, they start at
 * the bottom left and end in the centre. `grid` and `movingai` have a character a cell, and are
 * only read. */
#ifndef PZ_MAZE_FILES_H
#define PZ_MAZE_FILES_H

#include "core/maze/maze.h"

/* The characters, in UTF-8, that mean each thing in a file. An empty span leaves it to the reader.
 * With `wall` and no `free`, every other character but the marks is free. */
typedef struct {
    pz_span wall, free, start, goal;
} pz_maze_symbols;

/* Fails with PZ_INVALID if a character has two meanings. */
pz_status pz_maze_check_symbols(const pz_maze_symbols *symbols, pz_error *error);

/* What a reader is told and what it fills, which starts zeroed. Free it even after a failure. */
typedef struct {
    pz_allocator *memory;
    pz_maze_symbols symbols; /* `map` uses only the marks, and `num` and `maz` nothing */
    bool is_end_given;       /* the caller places a start or goals, so `E` and `F` need no check */
    pz_maze *maze;
    bool *solid; /* for each cell; NULL where the format has walls only between cells */
} pz_maze_file;

void pz_maze_file_free(pz_maze_file *file);

/* Fails with PZ_INVALID if the cell is solid. The message refers to the cell as `name`. */
pz_status pz_maze_file_check_free(const pz_maze_file *file, const char *name, pz_maze_cell cell,
                                  pz_error *error);

/* Fails with PZ_NO_MEMORY, or PZ_INVALID and the place of the fault. A text format takes UTF-8
 * with no NUL and no byte order mark. Gaps in the outer wall are closed. */
typedef pz_status pz_maze_reader(pz_span content, pz_maze_file *file, pz_error *error);

pz_maze_reader pz_maze_read_map, pz_maze_read_num, pz_maze_read_maz, pz_maze_read_grid,
    pz_maze_read_movingai;

/* Like `pz_maze_read_grid`, but also refuses a single line that could be several rows. */
pz_maze_reader pz_maze_read_grid_strictly;

/* Whether the content is meant to be of that format. Try `grid` last: a line of `#` above another
 * format looks like a grid. */
bool pz_maze_is_map(pz_span text);
bool pz_maze_is_num(pz_span text);
bool pz_maze_is_maz(pz_span bytes);
bool pz_maze_is_movingai(pz_span text);
bool pz_maze_is_grid(pz_span text);

/* Only `map` keeps the start and the goals. */
void pz_maze_write_map(const pz_maze *maze, pz_text *out);
void pz_maze_write_num(const pz_maze *maze, pz_text *out);

/* Fails with PZ_INVALID unless `maz` can hold the maze, which `pz_maze_write_maz` expects. */
pz_status pz_maze_check_maz(const pz_maze *maze, pz_error *error);
void pz_maze_write_maz(const pz_maze *maze, pz_text *out);

#endif
