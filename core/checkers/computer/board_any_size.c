/* The search's board for any size, with an evaluation that needs no tuning for each. */
#include "core/checkers/computer/board.h"
#include "core/checkers/computer/endgame.h"
#include "core/checkers/computer/hint.h"

#include <string.h>

enum {
    KING_SCORE = 135,
    HOME_ROW_BONUS = 12, /* a man there keeps the other side from crowning */
    ADVANCE_BONUS = 2,   /* for each row, but less on a large board */
    EDGE_PENALTY = 4,
};

typedef struct {
    pz_checkers_position position;
    pz_checkers_moves moves;
} frame;

static frame *frame_at(const pz_search_board *board, unsigned ply) {
    return (frame *)board + ply;
}

static pz_search_board *create(pz_allocator *memory) {
    pz_search_board *board = pz_allocate(memory, PZ_SEARCH_MAX_PLY + 1, sizeof(frame));
    for (unsigned ply = 0; board && ply <= PZ_SEARCH_MAX_PLY; ply++) {
        frame_at(board, ply)->moves.memory = memory;
    }
    return board;
}

static void destroy(pz_allocator *memory, pz_search_board *board) {
    for (unsigned ply = 0; board && ply <= PZ_SEARCH_MAX_PLY; ply++) {
        pz_checkers_moves_free(&frame_at(board, ply)->moves);
    }
    pz_free(memory, board);
}

static void set(pz_search_board *board, unsigned ply, const pz_checkers_position *position) {
    frame_at(board, ply)->position = *position;
}

static uint64_t hash(const pz_search_board *board, unsigned ply) {
    const pz_checkers_position *position = &frame_at(board, ply)->position;
    unsigned squares = pz_checkers_square_count(position->size);
    uint64_t bits = position->turn;
    for (unsigned square = 1; square <= squares; square++) {
        if (position->pieces[square]) {
            bits ^= pz_search_mix(pz_search_mix(square << 8 | position->pieces[square]));
        }
    }
    return bits;
}

static pz_status find_moves(pz_search_board *board, unsigned ply, bool wants_steps, unsigned *count,
                            bool *captures) {
    (void)wants_steps;
    frame *here = frame_at(board, ply);
    pz_status status = pz_checkers_find_moves(&here->position, &here->moves, NULL);
    *count = (unsigned)here->moves.count;
    *captures = *count > 0 && here->moves.items[0].captures > 0;
    return status;
}

static unsigned move_key(const pz_search_board *board, unsigned ply, unsigned index) {
    const pz_checkers_square *path = frame_at(board, ply)->moves.items[index].path;
    return (unsigned)(pz_search_mix((uint64_t)path[0] << 16 | path[1]) >> 40) % PZ_SEARCH_MOVE_KEYS;
}

static bool play(pz_search_board *board, unsigned ply, unsigned index) {
    frame *here = frame_at(board, ply);
    const pz_checkers_move *move = &here->moves.items[index];
    here[1].position = here->position;
    pz_checkers_make_move(&here[1].position, move, NULL);
    return !move->captures && pz_checkers_is_king(here->position.pieces[move->path[0]]);
}

static bool is_move(const pz_search_board *board, unsigned ply, unsigned index,
                    const pz_checkers_move *move) {
    return pz_checkers_same_move(&frame_at(board, ply)->moves.items[index], move);
}

/* `row` counts from the piece's own side. */
static int piece_score(unsigned size, bool is_king, unsigned row, unsigned col) {
    int penalty = col == 0 || col == size - 1 ? EDGE_PENALTY : 0;
    if (is_king) {
        return KING_SCORE - penalty - (row == 0 || row == size - 1 ? EDGE_PENALTY : 0);
    }
    unsigned advance = size > 12 ? row : row * ADVANCE_BONUS;
    return PZ_CHECKERS_MAN_SCORE - penalty + (row == 0 ? HOME_ROW_BONUS : (int)advance);
}

static int evaluate(const pz_search_board *board, unsigned ply) {
    const pz_checkers_position *position = &frame_at(board, ply)->position;
    unsigned size = position->size, square = 1;
    pz_checkers_army armies[2];
    memset(armies, 0, sizeof(armies));
    int score = 0;
    for (unsigned row = 0; row < size; row++) {
        for (unsigned col = 1 - row % 2; col < size; col += 2) {
            pz_checkers_piece piece = position->pieces[square++];
            if (piece == PZ_CHECKERS_EMPTY) {
                continue;
            }
            bool is_king = pz_checkers_is_king(piece);
            bool is_own = pz_checkers_belongs_to(piece, position->turn);
            bool is_top = pz_checkers_belongs_to(piece, PZ_CHECKERS_TOP);
            int worth = piece_score(size, is_king, is_top ? row : size - 1 - row, col);
            score += is_own ? worth : -worth;
            pz_checkers_army_add(&armies[!is_own], is_king, row, col);
        }
    }
    return score + pz_checkers_endgame_score(size, &armies[0], &armies[1]);
}

const pz_search_board_type pz_search_any_size = {
    create, destroy, set, hash, find_moves, move_key, play, is_move, evaluate,
};
