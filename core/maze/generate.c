/* The table of generators, and the opening of dead ends. The generators are in carve/. */
#include "core/maze/generate.h"

#include "core/maze/carve/carve.h"

static const struct {
    const char *name;
    pz_status (*carve)(pz_maze *maze, pz_rng *rng);
    unsigned work_per_cell; /* roughly, where the backtracker's is 2 */
    bool wanders;           /* so that crossing n cells takes it about n² steps */
} generators[] = {
    [PZ_MAZE_BACKTRACKER] = {"backtracker", pz_carve_backtracker, 2},
    [PZ_MAZE_KRUSKAL] = {"kruskal", pz_carve_kruskal, 4},
    [PZ_MAZE_PRIM] = {"prim", pz_carve_prim, 4},
    [PZ_MAZE_WILSON] = {"wilson", pz_carve_wilson, 4, .wanders = true},
    [PZ_MAZE_ALDOUS_BRODER] = {"aldous-broder", pz_carve_aldous_broder, 20, .wanders = true},
    [PZ_MAZE_ELLER] = {"eller", pz_carve_eller, 2},
    [PZ_MAZE_HUNT_AND_KILL] = {"hunt-and-kill", pz_carve_hunt_and_kill, 2},
    [PZ_MAZE_GROWING_TREE] = {"growing-tree", pz_carve_growing_tree, 4},
    [PZ_MAZE_SIDEWINDER] = {"sidewinder", pz_carve_sidewinder, 1},
    [PZ_MAZE_BINARY_TREE] = {"binary-tree", pz_carve_binary_tree, 1},
    [PZ_MAZE_DIVISION] = {"division", pz_carve_division, 2},
};

const char *pz_maze_generator_name(size_t generator) {
    return generator < PZ_COUNT(generators) ? generators[generator].name : NULL;
}

size_t pz_maze_generator_work(size_t generator, uint32_t width, uint32_t height) {
    size_t longer = width > height ? width : height;
    size_t crossing = generators[generator].wanders ? longer * longer : 0;
    return (size_t)width * height * generators[generator].work_per_cell + crossing;
}

static void raise_every_wall(pz_maze *maze) {
    uint32_t cells = pz_maze_cell_count(maze);
    for (pz_maze_cell cell = 0; cell < cells; cell++) {
        maze->cells[cell] &= GOAL_FLAG;
    }
}

pz_status pz_maze_generate(pz_maze *maze, size_t generator, pz_rng *rng) {
    if (generator >= PZ_COUNT(generators)) {
        return PZ_INVALID;
    }
    raise_every_wall(maze);
    return generators[generator].carve(maze, rng);
}

static bool is_dead_end(const pz_maze *maze, pz_maze_cell cell) {
    unsigned exits = pz_maze_exits(maze, cell);
    return exits && exits == first_side(exits);
}

/* Returns how many dead ends that removed: two if the wall parted two, none if it has no wall. */
static uint32_t open_dead_end(pz_maze *maze, pz_maze_cell cell, pz_rng *rng) {
    unsigned side = pick_side(pz_maze_inner_sides(maze, cell) & ~pz_maze_exits(maze, cell), rng);
    if (!side) {
        return 0;
    }
    uint32_t removed = is_dead_end(maze, cell + maze->stride[side]) ? 2 : 1;
    pz_maze_open(maze, cell, side);
    return removed;
}

/* Counts them, and lists them too unless `found` is NULL. */
static uint32_t find_dead_ends(const pz_maze *maze, pz_maze_cell *found) {
    uint32_t cells = pz_maze_cell_count(maze);
    uint32_t count = 0;
    for (pz_maze_cell cell = 0; cell < cells; cell++) {
        if (is_dead_end(maze, cell)) {
            if (found) {
                found[count] = cell;
            }
            count++;
        }
    }
    return count;
}

pz_status pz_maze_add_loops(pz_maze *maze, double share, pz_rng *rng) {
    if (!(share > 0 && share <= 1)) {
        return share == 0 ? PZ_OK : PZ_INVALID;
    }
    uint32_t count = find_dead_ends(maze, NULL);
    pz_maze_cell *dead_ends = pz_allocate(maze->memory, count, sizeof *dead_ends);
    if (!dead_ends) {
        return PZ_NO_MEMORY;
    }
    find_dead_ends(maze, dead_ends);
    uint32_t wanted = (uint32_t)(2 * share * count + 1) / 2; /* to the nearest */
    for (uint32_t removed = 0; removed < wanted && count > 0;) {
        pz_maze_cell cell = take_any(dead_ends, &count, rng);
        removed += is_dead_end(maze, cell) ? open_dead_end(maze, cell, rng) : 0;
    }
    pz_free(maze->memory, dead_ends);
    return PZ_OK;
}
