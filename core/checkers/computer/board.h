/* A board as the search sees it: a stack of positions, one for each ply from the root, whose moves
 * are known by their indexes. So one search serves the bitboards of 8 by 8 and every other size. */
#ifndef PZ_CHECKERS_SEARCH_BOARD_H
#define PZ_CHECKERS_SEARCH_BOARD_H

#include "core/checkers/moves.h"

enum {
    PZ_SEARCH_MAX_PLY = 48,     /* bounds the search's recursion and its memory */
    PZ_SEARCH_MOVE_KEYS = 4096, /* few enough to clear for each search */
};

typedef struct pz_search_board pz_search_board;

typedef struct {
    /* Fails with NULL. */
    pz_search_board *(*create)(pz_allocator *memory);
    void (*destroy)(pz_allocator *memory, pz_search_board *board);
    void (*set)(pz_search_board *board, unsigned ply, const pz_checkers_position *position);
    uint64_t (*hash)(const pz_search_board *board, unsigned ply);
    /* Finds the moves, and whether they capture. Steps need be counted only if `wants_steps`;
     * otherwise any count above 0 says that there are some. Fails as `pz_checkers_find_moves`. */
    pz_status (*find_moves)(pz_search_board *board, unsigned ply, bool wants_steps, unsigned *count,
                            bool *captures);
    /* A number below PZ_SEARCH_MOVE_KEYS, which the same move has in other positions too. */
    unsigned (*move_key)(const pz_search_board *board, unsigned ply, unsigned index);
    /* Makes the position of the next ply. Tells whether the move was a king's step. */
    bool (*play)(pz_search_board *board, unsigned ply, unsigned index);
    /* Whether that index stands for `move`. */
    bool (*is_move)(const pz_search_board *board, unsigned ply, unsigned index,
                    const pz_checkers_move *move);
    /* For the side to move. */
    int (*evaluate)(const pz_search_board *board, unsigned ply);
} pz_search_board_type;

extern const pz_search_board_type pz_search_bitboard, pz_search_any_size;

/* Spreads each bit over the whole word. */
static inline uint64_t pz_search_mix(uint64_t bits) {
    bits = (bits ^ bits >> 31) * UINT64_C(0x9E3779B97F4A7C15);
    return bits ^ bits >> 29;
}

#endif
