/* The moves of English draughts on a board of any size: finding, making and unmaking them. */
#ifndef PZ_CHECKERS_MOVES_H
#define PZ_CHECKERS_MOVES_H

#include "core/base/memory.h"
#include "core/checkers/position.h"

enum {
    /* In one move, a piece can only capture on every second row and column, and never on an
     * edge. */
    PZ_CHECKERS_MAX_CAPTURES = (PZ_CHECKERS_MAX_SIZE / 2 - 1) * (PZ_CHECKERS_MAX_SIZE / 2 - 1),
    /* A king amid a lattice of pieces on a large board has more ways to capture than can be
     * listed. No position without a capture comes near this, and none on 8 by 8. */
    PZ_CHECKERS_MAX_MOVES = 2000,
};

typedef struct {
    uint16_t length;                                       /* of the path: 2 or more */
    uint16_t captures;                                     /* 0 for a step, or else length - 1 */
    pz_checkers_square path[PZ_CHECKERS_MAX_CAPTURES + 1]; /* its start, then each landing */
} pz_checkers_move;

/* Starts as `{.memory = memory}`, and may be filled again and again. */
typedef struct {
    pz_allocator *memory;
    pz_checkers_move *items;
    size_t count;
    size_t capacity;
} pz_checkers_moves;

/* What `pz_checkers_unmake_move` needs to take a move back. */
typedef struct {
    uint8_t moved;                              /* the piece, before any crowning */
    uint8_t captured[PZ_CHECKERS_MAX_CAPTURES]; /* the pieces, in order */
} pz_checkers_undo;

void pz_checkers_moves_free(pz_checkers_moves *moves);

/* Replaces `moves` with the legal moves, in ascending order of their paths; with none, the side to
 * move has lost. It takes O(squares + the moves' lengths). Fails with PZ_FULL for more than
 * PZ_CHECKERS_MAX_MOVES, or PZ_NO_MEMORY, leaving the list empty. */
pz_status pz_checkers_find_moves(const pz_checkers_position *position, pz_checkers_moves *moves,
                                 pz_error *error);

/* The square of the piece that a move takes with jump `index`, which must be below `captures`. */
pz_checkers_square pz_checkers_captured_square(unsigned size, const pz_checkers_move *move,
                                               unsigned index);

bool pz_checkers_same_move(const pz_checkers_move *a, const pz_checkers_move *b);

/* Where a move stands in a list, or `count` if it is not there. */
size_t pz_checkers_index_of(const pz_checkers_moves *moves, const pz_checkers_move *move);

/* Makes a move, which must be legal, and passes the turn. `undo` may be NULL. */
void pz_checkers_make_move(pz_checkers_position *position, const pz_checkers_move *move,
                           pz_checkers_undo *undo);

/* Takes back the move that was made last. */
void pz_checkers_unmake_move(pz_checkers_position *position, const pz_checkers_move *move,
                             const pz_checkers_undo *undo);

#endif
