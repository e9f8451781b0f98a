/* Reads the input of a maze exercise: a size, a start, a goal and each cell's open sides. */
#include "core/exercises/maze/input.h"

#include <string.h>

/* Every cell can then be printed twice, as a visit and on the path, within PZ_MAX_CASE_SIZE. */
enum { MAX_SIDE = 200 };

enum { MAX_SCALED_SIDE = 400 };

pz_maze_cell pz_expect_maze_cell(pz_scanner *in, const char *what, const pz_maze *maze) {
    int64_t x = 0;
    int64_t y = 0;
    pz_expect_line(in, what);
    pz_expect_integer(in, "an x", 0, pz_maze_width(maze) - 1, &x);
    pz_expect_integer(in, "a y", 0, pz_maze_height(maze) - 1, &y);
    return (pz_maze_cell)(y * pz_maze_width(maze) + x);
}

static unsigned read_sides(pz_scanner *in) {
    static const char letters[] = PZ_SIDE_LETTERS;
    pz_span word;
    if (!pz_expect_word(in, "a cell's open sides", &word) || pz_span_is(word, "-")) {
        return 0;
    }
    unsigned sides = 0;
    for (size_t i = 0; i < word.size; i++) {
        const char *letter = memchr(letters, word.data[i], sizeof letters - 1);
        unsigned side = letter ? 1U << (letter - letters) : 0;
        if (!side || (sides & side)) {
            pz_scan_fail(in, "expected some of N, S, E and W, each once, or -, but got %s",
                         pz_quote(word).text);
            return 0;
        }
        sides |= side;
    }
    return sides;
}

/* Cells come in reading order, so those to the north and west have opened their passages. */
static void read_cell(pz_scanner *in, pz_maze *maze, pz_maze_cell cell) {
    unsigned sides = read_sides(in);
    unsigned outward = sides & ~pz_maze_inner_sides(maze, cell);
    unsigned one_way = (sides ^ pz_maze_exits(maze, cell)) & (PZ_NORTH | PZ_WEST);
    if (outward || one_way) {
        char letters[sizeof PZ_SIDE_LETTERS];
        pz_maze_spell_sides(outward ? outward : one_way, letters);
        pz_scan_fail(in, "side %c of cell (%u, %u) %s", letters[0], pz_maze_x(maze, cell),
                     pz_maze_y(maze, cell),
                     outward ? "leads out of the maze, so it must be closed"
                             : "must be open from both ends or from neither");
        return;
    }
    pz_maze_open(maze, cell, sides & PZ_SOUTH);
    pz_maze_open(maze, cell, sides & PZ_EAST);
}

static pz_status read_contents(pz_scanner *in, pz_maze *maze) {
    pz_maze_set_start(maze, pz_expect_maze_cell(in, "the start", maze));
    pz_maze_cell goal = pz_expect_maze_cell(in, "the goal", maze);
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze) && !in->failed; cell++) {
        if (pz_maze_x(maze, cell) == 0) {
            pz_expect_line(in, "a row of cells");
        }
        read_cell(in, maze, cell);
    }
    return in->failed ? PZ_INVALID : pz_maze_set_goals(maze, &goal, 1);
}

pz_status pz_maze_input_read(pz_allocator *memory, pz_scanner *in, pz_maze **maze) {
    int64_t width = 0;
    int64_t height = 0;
    int64_t most = in->is_scaled ? MAX_SCALED_SIDE : MAX_SIDE;
    pz_expect_line(in, "the width and the height");
    pz_expect_integer(in, "a width", 1, most, &width);
    if (!pz_expect_integer(in, "a height", 1, most, &height)) {
        return PZ_INVALID;
    }
    pz_status status = pz_maze_create(memory, (uint32_t)width, (uint32_t)height, maze);
    return status == PZ_OK ? read_contents(in, *maze) : status;
}
