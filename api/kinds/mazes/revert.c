/* Bringing a maze to a given state, for an undo or after a replay. Every action has the same
 * inverse: the player, the clock and the target of the search, as they were. A move in fog adds the
 * cells that it was the first to see. A search gets back to its target by its journal, or is the
 * one that was set aside. Only an undo that reaches beyond both runs it again. */
#include "api/kinds/mazes/mazes.h"
#include "core/maze/search/journal.h"

void maze_put_inverse(const maze_state *game, pz_text *inverse) {
    if (inverse) {
        put_unsigned(inverse, game->target.algorithm);
        put_unsigned(inverse, game->target.steps);
        put_unsigned(inverse, game->player.cell);
        put_unsigned(inverse, game->player.moves);
        put_unsigned(inverse, game->player.bumps);
        put_signed(inverse, game->first_move_at);
        put_signed(inverse, game->last_move_at);
        put_unsigned(inverse, game->was_won);
    }
}

bool maze_has_search_by(const maze_state *game, size_t algorithm) {
    return game->search && pz_maze_search_progress(game->search).algorithm == algorithm;
}

pz_status maze_settle(void *state) {
    maze_state *game = state;
    search_target target = game->target;
    if (target.steps == 0 || !maze_has_search_by(game, target.algorithm)) {
        pz_maze_search_destroy(game->search);
        game->search = NULL;
    }
    if (target.steps == 0) {
        return PZ_OK;
    }
    pz_status status = PZ_OK;
    if (!game->search) {
        status = pz_maze_search_create(game->memory, game->maze, target.algorithm, &game->search);
    }
    return status == PZ_OK ? pz_maze_search_seek(game->search, target.steps) : status;
}

void maze_swap_search(maze_state *game, pz_maze_search *search) {
    if (game->search) {
        pz_maze_search_destroy(game->set_aside);
        game->set_aside = game->search;
    }
    game->search = search;
}

/* `search` may be NULL. */
static bool is_at(const pz_maze_search *search, search_target target) {
    if (!search) {
        return false;
    }
    pz_maze_progress progress = pz_maze_search_progress(search);
    bool ended_sooner = progress.status != PZ_MAZE_RUNNING && progress.steps < target.steps;
    return progress.algorithm == target.algorithm &&
           (progress.steps == target.steps || ended_sooner);
}

static search_target take_target(decoder *inverse) {
    size_t algorithm = (size_t)take_unsigned(inverse, UINT8_MAX);
    return (search_target){algorithm, take_unsigned(inverse, UINT64_MAX)};
}

pz_status maze_revert(void *state, decoder *inverse) {
    maze_state *game = state;
    game->target = take_target(inverse);
    game->player.cell = (pz_maze_cell)take_unsigned(inverse, UINT32_MAX);
    game->player.moves = take_unsigned(inverse, UINT64_MAX);
    game->player.bumps = take_unsigned(inverse, UINT64_MAX);
    game->first_move_at = take_signed(inverse);
    game->last_move_at = take_signed(inverse);
    game->was_won = take_unsigned(inverse, true);
    while (game->fog && inverse->rest.size > 0 && !inverse->failed) {
        uint64_t cell = take_unsigned(inverse, pz_maze_cell_count(game->maze) - 1);
        pz_maze_fog_set_seen(game->fog, (pz_maze_cell)cell, false);
    }
    if (inverse->failed) {
        return PZ_INVALID;
    }
    if (!is_at(game->search, game->target) && is_at(game->set_aside, game->target)) {
        pz_maze_search_destroy(game->search);
        game->search = game->set_aside;
        game->set_aside = NULL;
    }
    return maze_settle(game);
}

size_t maze_revert_work(const void *state, decoder inverse) {
    const maze_state *game = state;
    search_target earlier = take_target(&inverse);
    if (earlier.steps == 0 || is_at(game->search, earlier) || is_at(game->set_aside, earlier)) {
        return game->fog ? inverse.rest.size : 0;
    }
    bool is_same_search = game->search && earlier.algorithm == game->target.algorithm;
    if (is_same_search && pz_maze_search_remembers(game->search, earlier.steps)) {
        return (size_t)(pz_maze_search_progress(game->search).steps - earlier.steps);
    }
    /* A search starts by copying the maze, and takes about two steps a cell at most. */
    size_t cells = pz_maze_cell_count(game->maze);
    return cells + (earlier.steps < 2 * cells ? (size_t)earlier.steps : 2 * cells);
}
