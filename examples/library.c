/* Uses libpuzzled with no server: wins at minesweeper, solves a maze, finds the nearest town and
 * opens a game of checkers.
 *
 *     cc library.c $(pkg-config --cflags --libs puzzled) -o library && ./library */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include <puzzled/checkers.h>
#include <puzzled/maze.h>
#include <puzzled/mines.h>
#include <puzzled/quadtree.h>

enum { SIDE = 9, MINES = 10, MIDDLE = SIDE / 2 };

/* Lays mines that logic alone can find after a first click in the middle. */
static pz_status lay_mines(pz_mines *game, const pz_mines_rules *rules) {
    pz_key key = {"any 32 bytes give a board"};
    pz_text minefield = {.memory = NULL};
    pz_status status = pz_minefield_generate(NULL, rules, &key, MIDDLE, MIDDLE, &minefield, NULL);
    if (status == PZ_OK) {
        status = pz_mines_lay(game, pz_text_span(&minefield));
    }
    pz_text_free(&minefield);
    return status;
}

/* Clicks a cell, and shows the solver what that opened. */
static pz_status click(pz_mines *game, pz_mines_solver *solver, pz_mines_cell cell) {
    pz_mines_changes changes = {.memory = NULL};
    pz_mines_move move = {PZ_MINES_CLICK, cell.row, cell.col};
    pz_status status = pz_mines_play(game, move, 0, &changes);
    for (size_t i = 0; i < changes.count; i++) {
        pz_mines_change change = changes.items[i];
        pz_mines_solver_learn(solver, (pz_mines_cell){change.row, change.col}, change.symbol);
    }
    pz_mines_changes_free(&changes);
    return status;
}

static pz_status let_the_solver_play(pz_mines *game, const pz_mines_rules *rules) {
    char symbols[SIDE][SIDE];
    for (uint32_t row = 0; row < SIDE; row++) {
        pz_mines_show_row(game, row, symbols[row]);
    }
    pz_mines_view view = {*rules, (const char *)symbols};
    pz_mines_solver *solver = NULL;
    pz_status status = pz_mines_solver_create(NULL, &view, &solver);
    pz_mines_choice choice = {.cell = {MIDDLE, MIDDLE}};
    while (status == PZ_OK) {
        status = click(game, solver, choice.cell);
        if (status != PZ_OK || pz_mines_is_over(game)) {
            break;
        }
        status = pz_mines_solver_choose(solver, &choice, NULL);
    }
    pz_mines_solver_destroy(solver);
    return status;
}

static pz_status play_minesweeper(void) {
    pz_mines_rules rules = {.rows = SIDE, .cols = SIDE, .mines = MINES, .no_guess = true};
    pz_span no_seed = {NULL, 0};
    pz_mines *game = NULL;
    pz_status status = pz_mines_create(NULL, &rules, no_seed, &game);
    if (status == PZ_OK) {
        status = lay_mines(game, &rules);
    }
    if (status == PZ_OK) {
        status = let_the_solver_play(game, &rules);
    }
    if (status == PZ_OK) {
        printf("minesweeper: %s\n", pz_mines_status_name(pz_mines_summarize(game)->status));
    }
    pz_mines_destroy(game);
    return status;
}

static pz_status solve_a_maze(void) {
    pz_rng rng = pz_rng_from_number(1);
    pz_maze *maze = NULL;
    pz_maze_search *search = NULL;
    pz_status status = pz_maze_create(NULL, 20, 10, &maze);
    if (status == PZ_OK) {
        status = pz_maze_generate(maze, PZ_MAZE_BACKTRACKER, &rng);
    }
    if (status == PZ_OK) {
        status = pz_maze_search_create(NULL, maze, PZ_MAZE_BFS, &search);
    }
    if (status == PZ_OK) {
        status = pz_maze_search_run(search, PZ_MAZE_TO_THE_END, NULL);
    }
    if (status == PZ_OK) {
        pz_maze_progress progress = pz_maze_search_progress(search);
        printf("maze: %s, by a path of %zu cells\n", pz_maze_search_status_name(progress.status),
               progress.path_size);
    }
    pz_maze_search_destroy(search);
    pz_maze_destroy(maze);
    return status;
}

static pz_status find_a_town(void) {
    const pz_quadtree_item towns[] = {
        {.id = 1, .position = {10, 10}, .label = pz_span_of("Mill")},
        {.id = 2, .position = {63, 54}, .label = pz_span_of("Ford")},
    };
    pz_quadtree *tree = NULL;
    pz_status status = pz_quadtree_create(NULL, (pz_box){{0, 0}, {100, 100}}, 1, &tree);
    for (size_t i = 0; status == PZ_OK && i < sizeof towns / sizeof *towns; i++) {
        status = pz_quadtree_insert(tree, towns[i]);
    }
    pz_quadtree_nearest_query query = {.centre = {60, 50}, .max_distance = INFINITY, .wanted = 1};
    pz_quadtree_neighbour nearest;
    if (status == PZ_OK && pz_quadtree_nearest(tree, query, &nearest) == 1) {
        pz_span label = pz_quadtree_item_at(tree, nearest.rank).label;
        printf("quadtree: %.*s is %g away\n", (int)label.size, label.data,
               pz_quadtree_distance(nearest));
    }
    pz_quadtree_destroy(tree);
    return status;
}

static pz_status play_move(pz_checkers_game *game, const char *text) {
    pz_checkers_move move;
    pz_status status =
        pz_checkers_read_move(pz_checkers_current_position(game), pz_checkers_legal_moves(game),
                              pz_span_of(text), &move, NULL);
    return status == PZ_OK ? pz_checkers_play(game, &move, NULL) : status;
}

static pz_status open_at_checkers(void) {
    static const char *const opening[] = {"11-15", "22-18"};
    pz_checkers_position start;
    pz_checkers_game *game = NULL;
    pz_text reply = {0};
    pz_status status = pz_checkers_set_up(8, 3, &start, NULL);
    if (status == PZ_OK) {
        status = pz_checkers_create(NULL, &start, &game, NULL);
    }
    for (size_t i = 0; status == PZ_OK && i < sizeof opening / sizeof *opening; i++) {
        status = play_move(game, opening[i]);
    }
    if (status == PZ_OK) {
        pz_checkers_write_move(&pz_checkers_legal_moves(game)->items[0], &reply);
        status = reply.failed ? PZ_NO_MEMORY : PZ_OK;
    }
    if (status == PZ_OK) {
        printf("checkers: after %s %s the only move is %s\n", opening[0], opening[1], reply.data);
    }
    pz_text_free(&reply);
    pz_checkers_destroy(game);
    return status;
}

static void require(pz_status status) {
    if (status != PZ_OK) {
        fprintf(stderr, "library: %s\n", pz_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(void) {
    require(play_minesweeper());
    require(solve_a_maze());
    require(find_a_town());
    require(open_at_checkers());
    return EXIT_SUCCESS;
}
