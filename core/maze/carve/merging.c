/* Generators that merge sets of connected cells until one is left. Nearly O(cells). */
#include "core/maze/carve/carve.h"

/* Disjoint sets, as a forest in which a root is its own parent. */
static void separate_all(uint32_t *parents, uint32_t count) {
    for (uint32_t i = 0; i < count; i++) {
        parents[i] = i;
    }
}

/* Halves the path as it goes, which keeps the trees shallow. */
static uint32_t find_root(uint32_t *parents, uint32_t member) {
    while (parents[member] != member) {
        parents[member] = parents[parents[member]];
        member = parents[member];
    }
    return member;
}

/* False if they were in one set already. A set's root is its least member. */
static bool merge(uint32_t *parents, uint32_t one, uint32_t other) {
    one = find_root(parents, one);
    other = find_root(parents, other);
    parents[one > other ? one : other] = one > other ? other : one;
    return one != other;
}

/* Each cell owns its south and east walls, which are numbered twice the cell and one more. */
enum { WALLS_PER_CELL = 2 };

static pz_status open_walls_between_sets(pz_maze *maze, uint32_t *parents, uint32_t *walls,
                                         pz_rng *rng) {
    uint32_t cells = pz_maze_cell_count(maze);
    uint32_t count = WALLS_PER_CELL * cells;
    separate_all(parents, cells);
    /* Shuffled beforehand, because the processor can then fetch for many walls at once. */
    for (uint32_t wall = 0; wall < count; wall++) {
        if (!pz_may_continue(maze->memory, wall)) {
            return PZ_NO_MEMORY;
        }
        uint32_t position = pz_rng_below(rng, wall + 1);
        walls[wall] = walls[position];
        walls[position] = wall;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!pz_may_continue(maze->memory, i)) {
            return PZ_NO_MEMORY;
        }
        pz_maze_cell cell = walls[i] / WALLS_PER_CELL;
        unsigned side = walls[i] % WALLS_PER_CELL ? PZ_EAST : PZ_SOUTH;
        if (pz_maze_inner_sides(maze, cell) & side &&
            merge(parents, cell, cell + maze->stride[side])) {
            pz_maze_open(maze, cell, side);
        }
    }
    return PZ_OK;
}

/* Takes the walls in random order, and opens each that separates two sets. */
pz_status pz_carve_kruskal(pz_maze *maze, pz_rng *rng) {
    uint32_t cells = pz_maze_cell_count(maze);
    uint32_t *parents = pz_allocate(maze->memory, cells, (1 + WALLS_PER_CELL) * sizeof *parents);
    if (!parents) {
        return PZ_NO_MEMORY;
    }
    pz_status status = open_walls_between_sets(maze, parents, parents + cells, rng);
    pz_free(maze->memory, parents);
    return status;
}

/* What Eller's algorithm knows of a column in the present row. All but `root` are for roots. */
typedef struct {
    uint32_t root;
    uint32_t size;
    uint32_t sure_exit;  /* the column that must lead south; the others may */
    uint32_t root_below; /* the first column that leads south, or NO_COLUMN */
} column;

enum {
    NO_COLUMN = PZ_MAZE_MAX_SIDE,
    /* One in this many, which with the sure exits balances vertical passages against horizontal
     * ones. */
    EXTRA_EXIT_ODDS = 3,
};

static void join_along_row(pz_maze *maze, uint32_t y, uint32_t *parents, pz_rng *rng) {
    bool is_last = y + 1 == maze->height;
    for (uint32_t x = 0; x + 1 < maze->width; x++) {
        if ((is_last || toss_coin(rng)) && merge(parents, x, x + 1)) {
            pz_maze_open(maze, y * maze->width + x, PZ_EAST);
        }
    }
}

/* Opens at least one way south from each set, and leaves the next row's sets in `parents`. */
static void lead_south(pz_maze *maze, uint32_t y, uint32_t *parents, column *columns, pz_rng *rng) {
    for (uint32_t x = 0; x < maze->width; x++) {
        columns[x] = (column){.root = find_root(parents, x), .root_below = NO_COLUMN};
        column *set = &columns[columns[x].root];
        /* The nth member takes over one time in n, so each is as likely to be left. */
        if (pz_rng_below(rng, ++set->size) == 0) {
            set->sure_exit = x;
        }
    }
    separate_all(parents, maze->width);
    for (uint32_t x = 0; x < maze->width; x++) {
        column *set = &columns[columns[x].root];
        if (x == set->sure_exit || pz_rng_below(rng, EXTRA_EXIT_ODDS) == 0) {
            pz_maze_open(maze, y * maze->width + x, PZ_SOUTH);
            set->root_below = set->root_below == NO_COLUMN ? x : set->root_below;
            parents[x] = set->root_below;
        }
    }
}

/* Goes a row at a time, knowing only which cells of that row are connected. */
pz_status pz_carve_eller(pz_maze *maze, pz_rng *rng) {
    uint32_t *parents = pz_allocate(maze->memory, maze->width, sizeof *parents);
    column *columns = pz_allocate(maze->memory, maze->width, sizeof *columns);
    pz_status status = parents && columns ? PZ_OK : PZ_NO_MEMORY;
    if (status == PZ_OK) {
        separate_all(parents, maze->width);
        for (uint32_t y = 0; status == PZ_OK && y + 1 < maze->height; y++) {
            join_along_row(maze, y, parents, rng);
            lead_south(maze, y, parents, columns, rng);
            status = pz_can_allocate(maze->memory) ? PZ_OK : PZ_NO_MEMORY;
        }
        join_along_row(maze, maze->height - 1, parents, rng);
    }
    pz_free(maze->memory, parents);
    pz_free(maze->memory, columns);
    return status;
}
