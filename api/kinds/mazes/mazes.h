/* What the files of the maze kind share. kind.c puts their parts together. */
#ifndef API_MAZES_H
#define API_MAZES_H

#include "api/contest.h"
#include "core/maze/drawing/draw.h"

/* A search as the log holds it. Searches are deterministic, so this is enough to rebuild one. */
typedef struct {
    size_t algorithm;
    uint64_t steps; /* in all, or PZ_MAZE_TO_THE_END; 0 for no search */
} search_target;

typedef struct {
    pz_allocator *memory;
    pz_maze *maze;
    size_t origin; /* the generator + 1, or 0 if the maze was given */
    pz_text seed;
    pz_maze_player player;
    int64_t first_move_at, last_move_at; /* of no meaning until the player moves or bumps */
    search_target target;
    pz_maze_search *search;    /* NULL if there is none; lags behind `target` during a replay */
    pz_maze_search *set_aside; /* the last one that was reset or replaced, for an undo; or NULL */
    pz_maze_fog *fog;          /* NULL if it was made without; kept when it lifts */
    bool was_won;              /* with fog: at any time, whatever undo and reset did since */
    bool is_entrant;
    entrant_rules rules;
} maze_state;

/* The rows for the start and the goals, whose arguments `type` has values of those names. */
/* clang-format off */
#define MAZE_END_FIELDS(type)                                                                      \
    {"start", FIELD_INTS, offsetof(type, start), .in_history = true, .min_items = 2,               \
     .max_items = 2},                                                                              \
    {"goals", FIELD_INTS, offsetof(type, goals), .min_items = 1, .max_items = PZ_MAZE_MAX_GOALS,   \
     .width = 2}
/* clang-format on */

/* create.c */
typedef struct {
    value width, height, generator, seed, loops, cells, start, goals, fog;
} maze_create_args;
extern const field maze_create_fields[];
decision maze_decide_create(const call *request, proposal *out);
size_t maze_create_work(const call *request);
/* Makes the maze that a creation asks for, but does not carve it. The caller destroys it, also
 * after a refusal. */
bool maze_lay_out(const call *request, pz_maze **maze);
pz_status maze_carve(pz_maze *maze, size_t generator, double loops, pz_span seed);
/* Moves the start and the goals to where a request's fields say, each only if given. */
bool maze_place_ends(const value *start, const value *goals, pz_maze *maze, problem *fault);

/* stored.c. What `maze_start` reads is a given or a generated maze, with or without fog before it.
 */
void maze_put_fog(pz_text *out);
void maze_put_given(pz_text *out, const pz_maze *maze);
void maze_put_generated(pz_text *out, const pz_maze *maze, size_t generator, pz_span seed);
pz_status maze_start(pz_allocator *memory, change *entry, void **state);
void maze_destroy(void *state);
/* Parts of that entry. Taking a size makes a maze with every wall standing. */
void maze_put_size(pz_text *out, const pz_maze *maze);
pz_status maze_take_size(decoder *in, pz_allocator *memory, pz_maze **maze);
void maze_put_ends(pz_text *out, const pz_maze *maze);
pz_status maze_take_ends(decoder *in, pz_maze *maze);

/* fog.c */
/* NULL if the whole maze may be shown. */
const pz_maze_fog *maze_fog_in_force(const maze_state *game);
/* Refuses `what`, such as "solve", while the maze is in fog. `blamed` is a field, or NULL. */
bool maze_may_reveal(const maze_state *game, const char *what, const char *blamed, problem *fault);
decision maze_decide_undo(const call *request, proposal *out);
pz_status maze_apply_undo(void *state, change *entry);

/* contest.c */
extern const contest_game maze_in_contests;

/* files.c */
extern const field maze_import_fields[];
extern const file_reader maze_readers[];

/* search.c */
extern const field maze_step_fields[];
extern const field maze_solve_fields[];
decision maze_decide_step(const call *request, proposal *out);
decision maze_decide_solve(const call *request, proposal *out);
pz_status maze_apply_step(void *state, change *entry);
pz_status maze_apply_solve(void *state, change *entry);
size_t maze_step_work(const call *request);
size_t maze_solve_work(const call *request);

/* player.c */
/* The history keeps each request's directions. This crosses the largest maze in a few. */
enum { MAX_DIRECTIONS = 100000 };
bool maze_is_won(const maze_state *game);
/* From the first move, or the opening of a race, to the latest move. */
int64_t maze_elapsed_ms(const maze_state *game);
extern const field maze_move_fields[];
decision maze_decide_move(const call *request, proposal *out);
pz_status maze_apply_move(void *state, change *entry);
size_t maze_move_work(const call *request);
decision maze_decide_reset(const call *request, proposal *out);
pz_status maze_apply_reset(void *state, change *entry);

/* revert.c */
/* Every `apply` calls this before it moves the player or the target. `inverse` may be NULL. */
void maze_put_inverse(const maze_state *game, pz_text *inverse);
bool maze_has_search_by(const maze_state *game, size_t algorithm);
/* Brings the search to its target. */
pz_status maze_settle(void *state);
/* Makes `search`, which may be NULL, the present one, and sets aside the one before it. */
void maze_swap_search(maze_state *game, pz_maze_search *search);
pz_status maze_revert(void *state, decoder *inverse);
size_t maze_revert_work(const void *state, decoder inverse);

/* exits.c */
extern const field maze_exits_fields[];
extern const format maze_exits_formats[];

/* formats.c */
extern const format maze_formats[];

/* describe.c */
void maze_describe(const void *state, session_view shown, pz_text *out);
/* The members that tell nothing of the walls: the size, start, goals and generator. */
void maze_describe_outline(const pz_maze *maze, size_t origin, pz_text *out);
size_t maze_size(const void *state);
size_t maze_json_size(const void *state);
/* Writes `[x, y]`. */
void json_maze_cell(pz_text *out, const char *name, const pz_maze *maze, pz_maze_cell cell);

#endif
