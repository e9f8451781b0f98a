/* The set of cells that were seen, and which walls that shows. */
#include "core/maze/fog.h"

#include <limits.h>

struct pz_maze_fog {
    uint32_t seen_count;
    uint8_t seen[]; /* a bit a cell */
};

static unsigned bit_of(pz_maze_cell cell) {
    return 1U << cell % CHAR_BIT;
}

pz_maze_fog *pz_maze_fog_create(pz_allocator *memory, const pz_maze *maze) {
    size_t bytes = (pz_maze_cell_count(maze) + CHAR_BIT - 1) / CHAR_BIT;
    pz_maze_fog *fog = pz_allocate(memory, 1, sizeof *fog + bytes);
    if (fog) {
        pz_maze_fog_set_seen(fog, pz_maze_start(maze), true);
    }
    return fog;
}

void pz_maze_fog_set_seen(pz_maze_fog *fog, pz_maze_cell cell, bool is_seen) {
    if (pz_maze_fog_hides(fog, cell) == is_seen) {
        fog->seen[cell / CHAR_BIT] ^= (uint8_t)bit_of(cell);
        fog->seen_count = is_seen ? fog->seen_count + 1 : fog->seen_count - 1;
    }
}

uint32_t pz_maze_fog_seen_count(const pz_maze_fog *fog) {
    return fog->seen_count;
}

bool pz_maze_fog_hides(const pz_maze_fog *fog, pz_maze_cell cell) {
    return fog && !(fog->seen[cell / CHAR_BIT] & bit_of(cell));
}

bool pz_maze_fog_shows_wall(const pz_maze_fog *fog, const pz_maze *maze, pz_maze_cell cell,
                            unsigned side) {
    bool is_unknown = pz_maze_fog_hides(fog, cell) && (pz_maze_inner_sides(maze, cell) & side) &&
                      pz_maze_fog_hides(fog, pz_maze_neighbour(maze, cell, side));
    return !is_unknown && !(pz_maze_exits(maze, cell) & side);
}
