/* Mazes, as the engine sees them. */
#include "api/kinds/mazes/kind.h"
#include "api/kinds/mazes/mazes.h"

enum {
    /* Room for a row's quotes or a goal's numbers, and for the spaces of pretty-printing. */
    ITEM_ALLOWANCE = 128,
    MAX_CREATE_BODY = PZ_MAZE_MAX_SIDE * (PZ_MAZE_MAX_SIDE + ITEM_ALLOWANCE) +
                      PZ_MAZE_MAX_GOALS * ITEM_ALLOWANCE + DEFAULT_MAX_BODY,
    MAX_MOVE_BODY = MAX_DIRECTIONS + DEFAULT_MAX_BODY,
};

static const action actions[] = {
    {"step", maze_step_fields, maze_decide_step, maze_apply_step, maze_step_work,
     .is_assist = true},
    {"solve", maze_solve_fields, maze_decide_solve, maze_apply_solve, maze_solve_work,
     .is_assist = true},
    {"move", maze_move_fields, maze_decide_move, maze_apply_move, maze_move_work, MAX_MOVE_BODY},
    {"reset", NULL, maze_decide_reset, maze_apply_reset, .is_assist = true},
    {0},
};

static const query queries[] = {
    {"exits", maze_exits_fields, maze_exits_formats},
    {0},
};

const kind mazes_kind = {
    .name = "mazes",
    .create = {"create", maze_create_fields, maze_decide_create, .work = maze_create_work,
               .max_body = MAX_CREATE_BODY},
    .start = maze_start,
    .destroy = maze_destroy,
    .takes_app_keys = true,
    .readers = maze_readers,
    .import_fields = maze_import_fields,
    .actions = actions,
    .queries = queries,
    .describe = maze_describe,
    .large_members = {"cells", "visited_cells", "path", "frontier"},
    .large_extras = {"operations"},
    .formats = maze_formats,
    .size = maze_size,
    .json_size = maze_json_size,
    .revert = maze_revert,
    .revert_work = maze_revert_work,
    .undo = {"undo", .decide = maze_decide_undo, .apply = maze_apply_undo},
    .settle = maze_settle,
    .in_contests = &maze_in_contests,
};
