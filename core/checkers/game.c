/* Keeps a game's position, its legal moves and a compact history, and applies the draws. */
#include "core/checkers/game.h"

#include <string.h>

/* A square on the path of a played move. A whole pz_checkers_move would be 40 times as large. */
typedef struct {
    pz_checkers_square square;
    uint8_t piece; /* on the first square the one that moved; on others any that was jumped */
} path_entry;

typedef struct {
    uint32_t path_end; /* in `paths`, where the next move's begins */
    uint32_t quiet_plies;
} ply_entry;

struct pz_checkers_game {
    pz_allocator *memory;
    pz_checkers_position start, position;
    pz_checkers_moves legal; /* never shrinks, so it has room for every earlier position's */
    pz_checkers_result result;
    ply_entry *plies;
    size_t ply_count, ply_capacity;
    path_entry *paths;
    size_t path_capacity;
};

const char *pz_checkers_reason_name(pz_checkers_reason reason) {
    static const char *const names[] = {
        [PZ_CHECKERS_NO_MOVES] = "no_moves",       [PZ_CHECKERS_REPETITION] = "repetition",
        [PZ_CHECKERS_NO_PROGRESS] = "no_progress", [PZ_CHECKERS_RESIGNATION] = "resignation",
        [PZ_CHECKERS_AGREEMENT] = "agreement",     [PZ_CHECKERS_TIME] = "time",
    };
    return (size_t)reason < PZ_COUNT(names) ? names[reason] : NULL;
}

static size_t path_start(const pz_checkers_game *game, size_t ply) {
    return ply > 0 ? game->plies[ply - 1].path_end : 0;
}

static void recall(const pz_checkers_game *game, size_t ply, pz_checkers_move *move,
                   pz_checkers_undo *undo) {
    const path_entry *path = &game->paths[path_start(game, ply)];
    *move = (pz_checkers_move){
        .length = (uint16_t)(game->plies[ply].path_end - path_start(game, ply)),
        .path = {path[0].square},
    };
    undo->moved = path[0].piece;
    for (unsigned i = 1; i < move->length; i++) {
        move->path[i] = path[i].square;
        if (path[i].piece != PZ_CHECKERS_EMPTY) {
            undo->captured[move->captures++] = path[i].piece;
        }
    }
}

static void unmake_ply(const pz_checkers_game *game, size_t ply, pz_checkers_position *position) {
    pz_checkers_move move;
    pz_checkers_undo undo;
    recall(game, ply, &move, &undo);
    pz_checkers_unmake_move(position, &move, &undo);
}

static bool reserve(pz_checkers_game *game, size_t plies, size_t path_entries) {
    if (path_entries > UINT32_MAX) {
        return false;
    }
    ply_entry *entries =
        pz_grow(game->memory, game->plies, &game->ply_capacity, plies, sizeof *entries);
    if (!entries) {
        return false;
    }
    game->plies = entries;
    path_entry *paths =
        pz_grow(game->memory, game->paths, &game->path_capacity, path_entries, sizeof *paths);
    if (!paths) {
        return false;
    }
    game->paths = paths;
    return true;
}

/* Makes a move and records it, in room that was reserved. */
static void push_move(pz_checkers_game *game, const pz_checkers_move *move) {
    pz_checkers_undo undo;
    pz_checkers_make_move(&game->position, move, &undo);
    size_t end = path_start(game, game->ply_count);
    game->paths[end++] = (path_entry){move->path[0], undo.moved};
    for (unsigned i = 1; i < move->length; i++) {
        uint8_t jumped = move->captures ? undo.captured[i - 1] : PZ_CHECKERS_EMPTY;
        game->paths[end++] = (path_entry){move->path[i], jumped};
    }
    bool is_quiet = move->captures == 0 && pz_checkers_is_king(undo.moved);
    size_t quiet_plies = is_quiet ? pz_checkers_quiet_plies(game) + 1 : 0;
    game->plies[game->ply_count++] = (ply_entry){(uint32_t)end, (uint32_t)quiet_plies};
}

static pz_checkers_result lost_by(pz_checkers_side loser, pz_checkers_reason reason) {
    return (pz_checkers_result){reason, true, pz_checkers_opponent(loser)};
}

static pz_status find_legal_moves(pz_checkers_game *game, pz_error *error) {
    pz_status status = pz_checkers_find_moves(&game->position, &game->legal, error);
    game->result = game->legal.count == 0 ? lost_by(game->position.turn, PZ_CHECKERS_NO_MOVES)
                                          : (pz_checkers_result){PZ_CHECKERS_NOT_OVER};
    return status;
}

/* It cannot fail: these moves were found before, and `legal` still has room for them. */
static void pop_move(pz_checkers_game *game) {
    unmake_ply(game, --game->ply_count, &game->position);
    (void)find_legal_moves(game, NULL);
}

static void finish(pz_checkers_game *game, pz_checkers_result result) {
    game->result = result;
    game->legal.count = 0;
}

static unsigned count_occurrences(const pz_checkers_game *game) {
    pz_checkers_position earlier = game->position;
    unsigned count = 1;
    for (size_t back = 1; back <= pz_checkers_quiet_plies(game); back++) {
        unmake_ply(game, game->ply_count - back, &earlier);
        count += pz_checkers_same_position(&earlier, &game->position);
    }
    return count;
}

static void apply_draws(pz_checkers_game *game) {
    if (count_occurrences(game) >= PZ_CHECKERS_REPETITIONS) {
        finish(game, (pz_checkers_result){PZ_CHECKERS_REPETITION});
    } else if (pz_checkers_quiet_plies(game) >= PZ_CHECKERS_MAX_QUIET_PLIES) {
        finish(game, (pz_checkers_result){PZ_CHECKERS_NO_PROGRESS});
    }
}

pz_status pz_checkers_create(pz_allocator *memory, const pz_checkers_position *start,
                             pz_checkers_game **game, pz_error *error) {
    pz_checkers_game *made = pz_allocate(memory, 1, sizeof *made);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    made->memory = made->legal.memory = memory;
    made->start = made->position = *start;
    pz_status status = find_legal_moves(made, error);
    if (status != PZ_OK) {
        pz_checkers_destroy(made);
        return status;
    }
    *game = made;
    return PZ_OK;
}

static void *copy_items(pz_allocator *memory, const void *items, size_t count, size_t size) {
    void *copy = pz_reallocate(memory, NULL, count, size);
    return copy && items ? memcpy(copy, items, count * size) : copy;
}

pz_status pz_checkers_copy(pz_allocator *memory, const pz_checkers_game *game,
                           pz_checkers_game **copy) {
    pz_checkers_game *made = copy_items(memory, game, 1, sizeof *game);
    if (!made) {
        return PZ_NO_MEMORY;
    }
    made->memory = made->legal.memory = memory;
    made->legal.items =
        copy_items(memory, game->legal.items, game->legal.capacity, sizeof(pz_checkers_move));
    made->plies = copy_items(memory, game->plies, game->ply_capacity, sizeof(ply_entry));
    made->paths = copy_items(memory, game->paths, game->path_capacity, sizeof(path_entry));
    if (!made->legal.items || !made->plies || !made->paths) {
        pz_checkers_destroy(made);
        return PZ_NO_MEMORY;
    }
    *copy = made;
    return PZ_OK;
}

void pz_checkers_destroy(pz_checkers_game *game) {
    if (game) {
        pz_checkers_moves_free(&game->legal);
        pz_free(game->memory, game->plies);
        pz_free(game->memory, game->paths);
        pz_free(game->memory, game);
    }
}

const pz_checkers_position *pz_checkers_start_position(const pz_checkers_game *game) {
    return &game->start;
}

const pz_checkers_position *pz_checkers_current_position(const pz_checkers_game *game) {
    return &game->position;
}

const pz_checkers_moves *pz_checkers_legal_moves(const pz_checkers_game *game) {
    return &game->legal;
}

pz_checkers_result pz_checkers_result_of(const pz_checkers_game *game) {
    return game->result;
}

bool pz_checkers_is_over(const pz_checkers_game *game) {
    return game->result.reason != PZ_CHECKERS_NOT_OVER;
}

size_t pz_checkers_plies(const pz_checkers_game *game) {
    return game->ply_count;
}

size_t pz_checkers_quiet_plies(const pz_checkers_game *game) {
    return game->ply_count > 0 ? game->plies[game->ply_count - 1].quiet_plies : 0;
}

pz_checkers_move pz_checkers_move_at(const pz_checkers_game *game, size_t ply) {
    pz_checkers_move move;
    pz_checkers_undo undo;
    recall(game, ply, &move, &undo);
    return move;
}

pz_checkers_position pz_checkers_position_at(const pz_checkers_game *game, size_t plies) {
    pz_checkers_position position = game->position;
    for (size_t ply = game->ply_count; ply > plies; ply--) {
        unmake_ply(game, ply - 1, &position);
    }
    return position;
}

static pz_status check_not_over(const pz_checkers_game *game, pz_error *error) {
    return pz_checkers_is_over(game) ? pz_fail(error, PZ_GAME_OVER, "the game is over") : PZ_OK;
}

pz_status pz_checkers_play_without_draws(pz_checkers_game *game, const pz_checkers_move *move,
                                         pz_error *error) {
    pz_status status = check_not_over(game, error);
    if (status != PZ_OK) {
        return status;
    }
    size_t index = pz_checkers_index_of(&game->legal, move);
    if (index == game->legal.count) {
        return pz_fail(error, PZ_INVALID, "that is not one of the legal moves");
    }
    const pz_checkers_move *legal = &game->legal.items[index];
    if (!reserve(game, game->ply_count + 1, path_start(game, game->ply_count) + legal->length)) {
        return PZ_NO_MEMORY;
    }
    push_move(game, legal);
    status = find_legal_moves(game, error);
    if (status != PZ_OK) {
        pop_move(game);
    }
    return status;
}

pz_status pz_checkers_play(pz_checkers_game *game, const pz_checkers_move *move, pz_error *error) {
    pz_status status = pz_checkers_play_without_draws(game, move, error);
    if (status == PZ_OK && !pz_checkers_is_over(game)) {
        apply_draws(game);
    }
    return status;
}

static bool is_declared(pz_checkers_reason reason) {
    return reason == PZ_CHECKERS_RESIGNATION || reason == PZ_CHECKERS_AGREEMENT ||
           reason == PZ_CHECKERS_TIME;
}

pz_status pz_checkers_end(pz_checkers_game *game, pz_checkers_reason reason, pz_checkers_side loser,
                          pz_error *error) {
    if (!is_declared(reason)) {
        return pz_fail(error, PZ_INVALID, "a game is ended by resignation, agreement or time");
    }
    pz_status status = check_not_over(game, error);
    if (status == PZ_OK) {
        pz_checkers_result draw = {reason};
        finish(game, reason == PZ_CHECKERS_AGREEMENT ? draw : lost_by(loser, reason));
    }
    return status;
}

bool pz_checkers_take_back(pz_checkers_game *game) {
    if (is_declared(game->result.reason)) {
        (void)find_legal_moves(game, NULL);
        return true;
    }
    if (game->ply_count == 0) {
        return false;
    }
    pop_move(game);
    return true;
}
