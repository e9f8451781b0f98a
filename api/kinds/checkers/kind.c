/* Checkers, as the engine sees it. */
#include "api/kinds/checkers/kind.h"
#include "api/kinds/checkers/checkers.h"
#include "api/kinds/checkers/files.h"

static const query plain_routes[] = {
    {"/checkers/analyze", checkers_analyze_fields, checkers_analyze_formats, checkers_search_work,
     DEFAULT_MAX_BODY},
    {0},
};

static const seats *seats_of(const void *state) {
    const checkers_state *match = state;
    return match->settings.opponent == OPPONENT_HUMAN ? &match->seats : NULL;
}

/* Otherwise a creator who is losing could make the game vanish. */
static bool may_delete(const void *state, problem *fault) {
    const checkers_state *match = state;
    return !match->seats.has_guest || pz_checkers_is_over(match->game) ||
           refuse(fault, PROBLEM_GAME_IN_PROGRESS, NULL,
                  "your opponent is still playing; finish the game or resign, and then delete it");
}

const kind checkers_kind = {
    .name = "checkers",
    .create = {"create", checkers_create_fields, checkers_decide_create,
               .work = checkers_create_work},
    .start = checkers_start,
    .destroy = checkers_destroy,
    .takes_app_keys = true,
    .readers = checkers_readers,
    .import_fields = checkers_import_fields,
    .imports_history = true,
    .actions = checkers_actions,
    .queries = (const query[]){{0}},
    .plain_routes = plain_routes,
    .describe = checkers_describe,
    .large_members = {"board", "legal_moves"},
    .formats = checkers_formats,
    .size = checkers_size,
    .json_size = checkers_json_size,
    .revert = checkers_revert,
    .undo = {"undo", .decide = checkers_decide_undo},
    .seats = seats_of,
    .author = checkers_author,
    .may_delete = may_delete,
    .next_deadline = checkers_next_deadline,
};
