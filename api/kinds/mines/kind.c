/* Minesweeper, as the engine sees it. */
#include "api/kinds/mines/kind.h"
#include "api/kinds/mines/parts.h"
#include "core/mines/edit.h"

enum {
    /* The largest board as row strings, with as much again for quotes and indentation. */
    MAX_BOARD_BODY = 2 * PZ_MINES_MAX_CELLS,
    /* The same with a space after each cell. */
    MAX_ANALYZE_BODY = 3 * PZ_MINES_MAX_CELLS,
    /* The largest board with each cell on a line of its own, indented by twelve spaces. */
    MAX_REVEAL_BODY = 20 * PZ_MINES_MAX_CELLS,
};

static const query plain_routes[] = {
    {"/mines/reveal", mines_reveal_fields, mines_reveal_formats, mines_reveal_work,
     MAX_REVEAL_BODY},
    {"/mines/analyze", mines_analyze_fields, mines_analyze_formats, mines_solver_work,
     MAX_ANALYZE_BODY},
    {0},
};

static void destroy(void *state) {
    pz_mines_destroy(state);
}

static pz_status revert(void *state, decoder *inverse) {
    pz_mines_revert(state, take_bytes(inverse, inverse->rest.size));
    return PZ_OK;
}

static size_t revert_work(const void *state, decoder inverse) {
    enum { CELLS_PER_WORK = 8 }; /* hiding a cell is one store */
    return pz_mines_revert_cost(state, inverse.rest) / CELLS_PER_WORK;
}

const kind mines_kind = {
    .name = "mines",
    .create = {"create", mines_create_fields, mines_decide_create, .work = mines_create_work,
               .max_body = MAX_BOARD_BODY},
    .start = mines_start,
    .destroy = destroy,
    .takes_app_keys = true,
    .readers = mines_readers,
    .import_fields = mines_import_fields,
    .actions = mines_actions,
    .queries = (const query[]){{0}},
    .plain_routes = plain_routes,
    .describe = mines_describe,
    .large_members = {"board"},
    .large_extras = {"changes", "probabilities"},
    .formats = mines_formats,
    .size = mines_size,
    .json_size = mines_json_size,
    .revert = revert,
    .revert_work = revert_work,
    .undo = {"undo", .decide = mines_decide_undo, .apply = mines_apply_undo},
    .may_look_back = mines_may_look_back,
    .in_contests = &mines_in_contests,
};
