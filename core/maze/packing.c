/* Each cell keeps its south and east sides; its neighbours keep the other two. Four cells share a
 * byte, the first in its lowest bits. */
#include "core/maze/packing.h"

#include <string.h>

#include "core/maze/grid.h"

enum { KEPT_SIDES = PZ_SOUTH | PZ_EAST, BITS_PER_CELL = 2, CELLS_PER_BYTE = 4 };

static unsigned shift_of(pz_maze_cell cell) {
    return cell % CELLS_PER_BYTE * BITS_PER_CELL;
}

size_t pz_maze_packed_size(const pz_maze *maze) {
    return (pz_maze_cell_count(maze) + CELLS_PER_BYTE - 1) / CELLS_PER_BYTE;
}

void pz_maze_pack(const pz_maze *maze, pz_text *out) {
    uint8_t *bytes = (uint8_t *)pz_text_extend(out, pz_maze_packed_size(maze));
    if (!bytes) {
        return;
    }
    memset(bytes, 0, pz_maze_packed_size(maze));
    uint32_t count = pz_maze_cell_count(maze);
    for (pz_maze_cell cell = 0; cell < count; cell++) {
        unsigned bits = (maze->cells[cell] & KEPT_SIDES) / PZ_SOUTH;
        bytes[cell / CELLS_PER_BYTE] |= (uint8_t)(bits << shift_of(cell));
    }
}

pz_status pz_maze_unpack(pz_maze *maze, pz_span packed) {
    if (packed.size != pz_maze_packed_size(maze)) {
        return PZ_INVALID;
    }
    const uint8_t *bytes = (const uint8_t *)packed.data;
    uint32_t count = pz_maze_cell_count(maze);
    for (pz_maze_cell cell = 0; cell < count; cell++) {
        unsigned bits = (unsigned)bytes[cell / CELLS_PER_BYTE] >> shift_of(cell);
        unsigned sides = bits * PZ_SOUTH & KEPT_SIDES;
        if (sides & ~pz_maze_inner_sides(maze, cell)) {
            return PZ_INVALID;
        }
        pz_maze_open(maze, cell, sides & PZ_SOUTH);
        pz_maze_open(maze, cell, sides & PZ_EAST);
    }
    return PZ_OK;
}
