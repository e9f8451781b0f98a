/* Generators that grow one tree a cell at a time, and differ in where it grows next. O(cells). */
#include "core/base/stack.h"
#include "core/maze/carve/carve.h"

static unsigned sides_facing_carved(const pz_maze *maze, pz_maze_cell cell, bool carved) {
    unsigned found = 0;
    for (unsigned sides = pz_maze_inner_sides(maze, cell); sides; sides -= first_side(sides)) {
        unsigned side = first_side(sides);
        found |= is_carved(maze, cell + maze->stride[side]) == carved ? side : 0;
    }
    return found;
}

/* Opens a way to an uncarved neighbour and moves `cell` there. False if there is none. */
static bool carve_onward(pz_maze *maze, pz_maze_cell *cell, pz_rng *rng) {
    unsigned side = pick_side(sides_facing_carved(maze, *cell, false), rng);
    pz_maze_open(maze, *cell, side);
    *cell += maze->stride[side];
    return side != 0;
}

static void join_to_tree(pz_maze *maze, pz_maze_cell cell, pz_rng *rng) {
    pz_maze_open(maze, cell, pick_side(sides_facing_carved(maze, cell, true), rng));
}

/* A depth-first walk in random order, which gives long winding corridors. */
pz_status pz_carve_backtracker(pz_maze *maze, pz_rng *rng) {
    pz_stack trail = {.memory = maze->memory};
    pz_status status = PZ_OK;
    pz_maze_cell cell = pz_rng_below(rng, pz_maze_cell_count(maze));
    for (size_t round = 0; status == PZ_OK; round++) {
        pz_maze_cell from = cell;
        if (!pz_may_continue(maze->memory, round)) {
            status = PZ_NO_MEMORY;
        } else if (carve_onward(maze, &cell, rng)) {
            status = pz_stack_push(&trail, from);
        } else if (!pz_stack_pop(&trail, &cell)) {
            break;
        }
    }
    pz_stack_free(&trail);
    return status;
}

/* Walks until it is stuck, then hunts in reading order for an uncarved cell beside the tree. As
 * the first walk starts at the top left, the first uncarved cell always is beside the tree, so
 * all the hunts together read the maze once. */
pz_status pz_carve_hunt_and_kill(pz_maze *maze, pz_rng *rng) {
    uint32_t cells = pz_maze_cell_count(maze);
    for (pz_maze_cell hunted = 0; hunted < cells; hunted++) {
        if (!pz_may_continue(maze->memory, hunted)) {
            return PZ_NO_MEMORY;
        }
        if (!is_carved(maze, hunted)) {
            join_to_tree(maze, hunted, rng);
            for (pz_maze_cell cell = hunted; carve_onward(maze, &cell, rng);) {
            }
        }
    }
    return PZ_OK;
}

/* Cells of the tree that may still have an uncarved neighbour. */
typedef struct {
    pz_maze_cell *cells;
    uint32_t count;
} pile;

static void put_on(pile *onto, pz_maze_cell cell) {
    onto->cells[onto->count++] = cell;
}

/* Carves on from the pile's newest cell, or from any, and returns the cell that it reached. Those
 * that turn out to have no uncarved neighbour leave the pile. */
static pz_maze_cell grow_from(pz_maze *maze, pile *source, bool newest, pz_rng *rng) {
    for (;;) {
        pz_maze_cell from =
            newest ? source->cells[--source->count] : take_any(source->cells, &source->count, rng);
        pz_maze_cell reached = from;
        if (carve_onward(maze, &reached, rng)) {
            put_on(source, from);
            return reached;
        }
    }
}

/* Grows from the newest cell or from any cell, on the toss of a coin. Taking any cell upsets the
 * order, so each is kept twice: in a stack for the first, and in a bag for the second. */
pz_status pz_carve_growing_tree(pz_maze *maze, pz_rng *rng) {
    uint32_t cells = pz_maze_cell_count(maze);
    pz_maze_cell *room = pz_allocate(maze->memory, cells, 2 * sizeof *room);
    if (!room) {
        return PZ_NO_MEMORY;
    }
    pile stack = {room};
    pile bag = {room + cells};
    pz_maze_cell newest = pz_rng_below(rng, cells);
    uint32_t left = cells - 1;
    for (; left > 0 && pz_may_continue(maze->memory, left); left--) {
        put_on(&stack, newest);
        put_on(&bag, newest);
        bool from_newest = toss_coin(rng);
        newest = grow_from(maze, from_newest ? &stack : &bag, from_newest, rng);
    }
    pz_free(maze->memory, room);
    return left == 0 ? PZ_OK : PZ_NO_MEMORY;
}

/* The uncarved cells beside the tree. */
typedef struct {
    pz_maze_cell *cells;
    uint32_t count;
    bool *was_added; /* for each cell of the maze */
} frontier;

static void add_neighbours(frontier *edge, const pz_maze *maze, pz_maze_cell cell) {
    for (unsigned sides = pz_maze_inner_sides(maze, cell); sides; sides -= first_side(sides)) {
        pz_maze_cell neighbour = cell + maze->stride[first_side(sides)];
        if (!edge->was_added[neighbour]) {
            edge->was_added[neighbour] = true;
            edge->cells[edge->count++] = neighbour;
        }
    }
}

static pz_status grow_from_frontier(pz_maze *maze, frontier *edge, pz_rng *rng) {
    /* The first passage is opened separately, since a tree of one cell does not look carved. */
    pz_maze_cell root = pz_rng_below(rng, pz_maze_cell_count(maze));
    pz_maze_cell second = root;
    carve_onward(maze, &second, rng);
    edge->was_added[root] = edge->was_added[second] = true;
    add_neighbours(edge, maze, root);
    add_neighbours(edge, maze, second);
    for (size_t round = 0; edge->count > 0 && pz_may_continue(maze->memory, round); round++) {
        pz_maze_cell cell = take_any(edge->cells, &edge->count, rng);
        join_to_tree(maze, cell, rng);
        add_neighbours(edge, maze, cell);
    }
    return edge->count == 0 ? PZ_OK : PZ_NO_MEMORY;
}

/* Joins any cell beside the tree to it, which gives short branches that radiate from the root. */
pz_status pz_carve_prim(pz_maze *maze, pz_rng *rng) {
    uint32_t cells = pz_maze_cell_count(maze);
    frontier edge = {.cells = pz_allocate(maze->memory, cells, sizeof *edge.cells),
                     .was_added = pz_allocate(maze->memory, cells, sizeof *edge.was_added)};
    pz_status status = edge.cells && edge.was_added ? PZ_OK : PZ_NO_MEMORY;
    if (status == PZ_OK) {
        status = grow_from_frontier(maze, &edge, rng);
    }
    pz_free(maze->memory, edge.cells);
    pz_free(maze->memory, edge.was_added);
    return status;
}
