/* The samples and cases of the maze exercises. */
#include "core/exercises/maze/input.h"
#include "core/maze/generate.h"

/* The one with the longest corridors, which make a search go deep. */
enum { GENERATOR = PZ_MAZE_BACKTRACKER };

typedef struct {
    uint32_t width, height;
    double loops;  /* the share of dead ends to open */
    bool is_room;  /* no inner wall stands */
    bool is_split; /* a wall with no gap runs down the middle */
    bool starts_at_goal;
    bool is_goal_sealed; /* in a further column of closed cells */
} maze_plan;

/* Wider than high or the reverse, so that mixing up x and y shows. */
static maze_plan oblong(pz_rng *rng, uint32_t size) {
    uint32_t longer = size + 1 + pz_rng_below(rng, 3);
    return pz_rng_below(rng, 2) ? (maze_plan){.width = longer, .height = size}
                                : (maze_plan){.width = size, .height = longer};
}

/* Somewhere in the first third of a side, or else in the last. */
static uint32_t near_end(pz_rng *rng, uint32_t side, bool is_first) {
    uint32_t inset = pz_rng_below(rng, (side + 2) / 3);
    return is_first ? inset : side - 1 - inset;
}

/* The start and the goal lie toward opposite corners, so that a search has work to do. */
static void write_ends(const maze_plan *plan, pz_rng *rng, pz_text *input) {
    bool is_west = pz_rng_below(rng, 2);
    bool is_north = pz_rng_below(rng, 2);
    uint32_t x = near_end(rng, plan->width, is_west);
    uint32_t y = near_end(rng, plan->height, is_north);
    pz_text_printf(input, "%u %u\n", x, y);
    if (!plan->starts_at_goal) {
        x = near_end(rng, plan->width, !is_west);
        y = near_end(rng, plan->height, !is_north);
    }
    pz_text_printf(input, "%u %u\n", plan->is_goal_sealed ? plan->width : x, y);
}

static void write_cells(const maze_plan *plan, const pz_maze *maze, pz_text *input) {
    for (pz_maze_cell cell = 0; cell < pz_maze_cell_count(maze); cell++) {
        uint32_t x = pz_maze_x(maze, cell);
        unsigned sides =
            plan->is_room ? pz_maze_inner_sides(maze, cell) : pz_maze_exits(maze, cell);
        if (plan->is_split && x + 1 == plan->width / 2) {
            sides &= ~(unsigned)PZ_EAST;
        } else if (plan->is_split && x == plan->width / 2) {
            sides &= ~(unsigned)PZ_WEST;
        }
        char letters[sizeof PZ_SIDE_LETTERS];
        pz_maze_spell_sides(sides, letters);
        pz_text_add(input, sides ? letters : "-");
        if (plan->is_goal_sealed && x + 1 == plan->width) {
            pz_text_add(input, " -");
        }
        pz_text_add_char(input, x + 1 < plan->width ? ' ' : '\n');
    }
}

static void write_maze(pz_allocator *scratch, pz_rng *rng, maze_plan plan, pz_text *input) {
    pz_maze *maze = NULL;
    if (pz_maze_create(scratch, plan.width, plan.height, &maze) == PZ_OK &&
        pz_maze_generate(maze, GENERATOR, rng) == PZ_OK &&
        pz_maze_add_loops(maze, plan.loops, rng) == PZ_OK) {
        pz_text_printf(input, "%u %u\n", plan.width + plan.is_goal_sealed, plan.height);
        write_ends(&plan, rng, input);
        write_cells(&plan, maze, input);
    } else {
        input->failed = true;
    }
    pz_maze_destroy(maze);
}

static void corridor(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    uint32_t length = size + pz_rng_below(rng, size);
    bool is_upright = pz_rng_below(rng, 2);
    maze_plan plan = {.width = is_upright ? 1 : length, .height = is_upright ? length : 1};
    write_maze(scratch, rng, plan, input);
}

static void start_at_goal(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    maze_plan plan = oblong(rng, size);
    plan.starts_at_goal = true;
    write_maze(scratch, rng, plan, input);
}

static void no_loops(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    write_maze(scratch, rng, oblong(rng, size), input);
}

static void loops(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    maze_plan plan = oblong(rng, size);
    plan.loops = 1;
    write_maze(scratch, rng, plan, input);
}

static void room(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    maze_plan plan = oblong(rng, size);
    plan.is_room = true;
    write_maze(scratch, rng, plan, input);
}

static void split_maze(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    maze_plan plan = oblong(rng, size);
    plan.loops = 1;
    plan.is_split = true;
    write_maze(scratch, rng, plan, input);
}

static void split_room(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    maze_plan plan = oblong(rng, size);
    plan.is_room = true;
    plan.is_split = true;
    write_maze(scratch, rng, plan, input);
}

/* Every search must then visit the whole maze, whatever the seed. */
static void sealed_goal(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    maze_plan plan = oblong(rng, size);
    plan.is_goal_sealed = true;
    write_maze(scratch, rng, plan, input);
}

const char *const pz_maze_samples[] = {
    "3 2\n0 0\n2 0\nSE SEW W\nNE NEW W\n",
    "3 2\n0 1\n2 0\nSE SW -\nNE NEW W\n",
    NULL,
};

const pz_case pz_maze_cases[] = {
    {"corridor", corridor, 10},
    {"small", no_loops, 5},
    {"small-loops", loops, 6},
    {"open-room", room, 7},
    {"split-room", split_room, 9},
    {"start-is-goal", start_at_goal, 15},
    {"medium-loops", loops, 25},
    {"no-path", split_maze, 40},
    {"large", no_loops, 120},
    {"large-loops", loops, 150},
    {0},
};

const pz_case pz_maze_steady_cases[] = {
    PZ_SIX_CASES("scale-no-loops", no_loops, 40),
    PZ_SIX_CASES("scale-loops", loops, 40),
    PZ_SIX_CASES("scale-no-path", sealed_goal, 30),
    {0},
};

const pz_case pz_maze_scale_cases[] = {{"scale-every-cell", sealed_goal, 350}, {0}};

/* Each has a path from its start to its goal. */
const pz_case pz_maze_explore_cases[] = {
    {"corridor", corridor, 10},       {"small", no_loops, 5},
    {"small-loops", loops, 6},        {"open-room", room, 9},
    PZ_SIX_CASES("loops", loops, 15), {"medium", no_loops, 25},
    {"large-room", room, 30},         {"large", no_loops, 50},
    {"large-loops", loops, 50},       {0},
};
