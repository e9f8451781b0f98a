/* The interactive exercise `maze-explore`: find the goal of a maze that is seen a cell at a time.
 *
 * A case is a maze as in `maze-dfs`. */
#include "core/exercises/maze/input.h"
#include "core/exercises/table.h"
#include "core/maze/player.h"

static const char statement[] =
    "Walk through a maze to its goal. You see only the cell where you stand, and learn where the\n"
    "goal is only by stepping on it. It can always be reached, and the maze may have loops.\n"
    "\n"
    "## The dialogue\n"
    "\n"
    "First you read a line `W H`: the maze's width and height, each at most 200. Then, before\n"
    "every move, you read one of these:\n"
    "\n"
    "| line | meaning |\n"
    "|---|---|\n"
    "| `at x y SIDES` | you stand there, and those sides are open: some of `NSEW`, in that order "
    "|\n"
    "| `won` or `lost` | the game is over, and your program must exit |\n"
    "\n"
    "Answer each `at` with a line that holds one of its letters, to move one cell that way. The\n"
    "top left cell is `0 0`. `N` takes 1 from `y`, `S` adds 1 to it, `E` adds 1 to `x`, and `W`\n"
    "takes 1 from it.\n"
    "\n"
    "```\n"
    "grader:  3 2\n"
    "grader:  at 0 0 SE\n"
    "program: S\n"
    "grader:  at 0 1 N\n"
    "program: N\n"
    "grader:  at 0 0 SE\n"
    "program: E\n"
    "grader:  at 1 0 SW\n"
    "program: S\n"
    "grader:  won\n"
    "```\n"
    "\n"
    "## The bound on moves\n"
    "\n"
    "You lose if you walk into a wall, or if `2 * (W * H - 1)` moves have not reached the goal.\n"
    "Any depth-first walk is within that: step to a neighbour that you have never visited, and if\n"
    "there is none, step back the way that you first came. The way back may be too long for\n"
    "recursion, so keep a stack of your own.\n";

static const char *const samples[] = {
    "3 2\n0 0\n1 1\nSE SW S\nN NE NW\n",
    "3 3\n0 0\n1 1\nSE EW SW\nNS S NS\nNE NEW NW\n",
    NULL,
};

typedef struct {
    pz_maze *maze;
    pz_maze_player player;
} game;

static void release(void *state) {
    pz_maze_destroy(((game *)state)->maze);
}

static void write_place(const game *self, pz_text *reply) {
    pz_maze_cell cell = self->player.cell;
    char sides[sizeof PZ_SIDE_LETTERS];
    pz_maze_spell_sides(pz_maze_exits(self->maze, cell), sides);
    pz_text_printf(reply, "at %u %u %s\n", pz_maze_x(self->maze, cell), pz_maze_y(self->maze, cell),
                   sides);
}

static pz_status read_maze(pz_allocator *memory, pz_scanner *in, pz_maze **maze) {
    in->is_scaled = false; /* The statement's bounds hold in assignment files too. */
    return pz_maze_input_read(memory, in, maze);
}

static pz_status start(pz_dialogue *dialogue, pz_scanner *in, pz_text *reply) {
    game *self = dialogue->game;
    pz_status status = read_maze(dialogue->memory, in, &self->maze);
    if (status == PZ_OK) {
        self->player.cell = pz_maze_start(self->maze);
        pz_text_printf(reply, "%u %u\n", pz_maze_width(self->maze), pz_maze_height(self->maze));
        write_place(self, reply);
    }
    return status;
}

static pz_status play(pz_dialogue *dialogue, pz_scanner *move, pz_text *reply) {
    static const char *const letters[] = {"N", "S", "E", "W", NULL};
    game *self = dialogue->game;
    size_t side = 0;
    if (!pz_expect_choice(move, letters, &side) || !pz_expect_end(move)) {
        return PZ_OK;
    }
    const pz_maze *maze = self->maze;
    if (pz_maze_walk(maze, &self->player, pz_span_of(letters[side]), NULL) != PZ_OK) {
        pz_dialogue_lose(dialogue, "side %s of cell (%u, %u) is a wall", letters[side],
                         pz_maze_x(maze, self->player.cell), pz_maze_y(maze, self->player.cell));
    } else if (pz_maze_is_goal(maze, self->player.cell)) {
        pz_dialogue_win(dialogue);
    } else if (dialogue->moves >= 2 * ((size_t)pz_maze_cell_count(maze) - 1)) {
        pz_dialogue_lose(dialogue, "that was the last move allowed; remember the cells that you "
                                   "have visited, and enter one again only to step back");
    } else {
        write_place(self, reply);
    }
    return PZ_OK;
}

/* A side is 1 << its index in PZ_SIDE_LETTERS, where opposite sides differ in the lowest bit. */
enum { SIDE_COUNT = sizeof PZ_SIDE_LETTERS - 1 };

/* `ways_back` holds 0 for a cell not yet visited, and else 1 + the index of the side to leave by.
 * The start's is SIDE_COUNT. */
static unsigned choose_side(const pz_maze *maze, pz_maze_cell cell, const uint8_t *ways_back) {
    for (unsigned index = 0; index < SIDE_COUNT; index++) {
        unsigned side = pz_maze_exits(maze, cell) & 1U << index;
        if (side && !ways_back[pz_maze_neighbour(maze, cell, side)]) {
            return index;
        }
    }
    return ways_back[cell] - 1U;
}

static void walk_depth_first(const pz_maze *maze, uint8_t *ways_back, pz_scanner *in,
                             pz_text *output) {
    pz_maze_cell cell = pz_maze_start(maze);
    ways_back[cell] = 1 + SIDE_COUNT;
    if (pz_maze_is_goal(maze, cell)) {
        pz_scan_fail(in, "the start must not be the goal");
    }
    while (!pz_maze_is_goal(maze, cell)) {
        unsigned index = choose_side(maze, cell, ways_back);
        if (index == SIDE_COUNT) {
            pz_scan_fail(in, "no path leads from the start to the goal");
            return;
        }
        pz_text_printf(output, "%c\n", PZ_SIDE_LETTERS[index]);
        cell = pz_maze_neighbour(maze, cell, 1U << index);
        if (!ways_back[cell]) {
            ways_back[cell] = (uint8_t)(1 + (index ^ 1));
        }
    }
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    pz_maze *maze = NULL;
    uint8_t *ways_back = NULL;
    pz_status status = read_maze(scratch, in, &maze);
    if (status == PZ_OK) {
        ways_back = pz_allocate(scratch, pz_maze_cell_count(maze), 1);
        status = ways_back ? PZ_OK : PZ_NO_MEMORY;
    }
    if (status == PZ_OK) {
        walk_depth_first(maze, ways_back, in, output);
    }
    pz_free(scratch, ways_back);
    pz_maze_destroy(maze);
    return status;
}

static const pz_referee referee = {sizeof(game), start, play, release};

const pz_exercise pz_maze_explore_exercise = {
    .name = "maze-explore",
    .title = "Mazes: exploring in the dark",
    .statement = statement,
    .samples = samples,
    .cases = pz_maze_explore_cases,
    .solve = solve,
    .referee = &referee,
};
