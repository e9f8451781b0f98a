/* The search's board for 8 by 8, on bitboards. */
#include "core/checkers/computer/board.h"
#include "core/checkers/computer/evaluation.h"

typedef struct {
    pz_bitboard position;
    pz_bitboard_move moves[PZ_BITBOARD_MAX_MOVES];
} frame;

static frame *frame_at(const pz_search_board *board, unsigned ply) {
    return (frame *)board + ply;
}

static pz_search_board *create(pz_allocator *memory) {
    return pz_reallocate(memory, NULL, PZ_SEARCH_MAX_PLY + 1, sizeof(frame));
}

static void destroy(pz_allocator *memory, pz_search_board *board) {
    pz_free(memory, board);
}

static void set(pz_search_board *board, unsigned ply, const pz_checkers_position *position) {
    frame_at(board, ply)->position = pz_bitboard_of(position);
}

static uint64_t hash(const pz_search_board *board, unsigned ply) {
    const pz_bitboard *position = &frame_at(board, ply)->position;
    uint64_t bits = pz_search_mix(position->kings << 1 | position->turn);
    bits = pz_search_mix(bits ^ position->pieces[PZ_CHECKERS_TOP]);
    return pz_search_mix(pz_search_mix(bits) ^ position->pieces[PZ_CHECKERS_BOTTOM]);
}

static bool can_step(const pz_bitboard *position) {
    uint64_t top = position->pieces[PZ_CHECKERS_TOP], bottom = position->pieces[PZ_CHECKERS_BOTTOM];
    uint64_t own = position->pieces[position->turn];
    uint64_t reached = pz_bitboard_below(own & (top | position->kings)) |
                       pz_bitboard_above(own & (bottom | position->kings));
    return reached & ~(top | bottom);
}

static pz_status find_moves(pz_search_board *board, unsigned ply, bool wants_steps, unsigned *count,
                            bool *captures) {
    frame *here = frame_at(board, ply);
    if (wants_steps || pz_bitboard_must_capture(&here->position)) {
        *count = pz_bitboard_moves(&here->position, here->moves);
        *captures = *count > 0 && here->moves[0].captured;
    } else {
        *count = can_step(&here->position);
        *captures = false;
    }
    return PZ_OK;
}

static unsigned move_key(const pz_search_board *board, unsigned ply, unsigned index) {
    const frame *here = frame_at(board, ply);
    pz_bitboard_move move = here->moves[index];
    uint64_t bits = (move.from * 3 + move.to) << 1 | here->position.turn;
    return (unsigned)(pz_search_mix(bits) >> 40) % PZ_SEARCH_MOVE_KEYS;
}

static bool play(pz_search_board *board, unsigned ply, unsigned index) {
    frame *here = frame_at(board, ply);
    pz_bitboard_move move = here->moves[index];
    here[1].position = pz_bitboard_after(&here->position, move);
    return !move.captured && (move.from & here->position.kings);
}

static bool is_move(const pz_search_board *board, unsigned ply, unsigned index,
                    const pz_checkers_move *move) {
    pz_bitboard_move a = frame_at(board, ply)->moves[index], b = pz_bitboard_move_of(move);
    return a.from == b.from && a.to == b.to && a.captured == b.captured;
}

static int evaluate(const pz_search_board *board, unsigned ply) {
    return pz_checkers_evaluate(&frame_at(board, ply)->position);
}

const pz_search_board_type pz_search_bitboard = {
    create, destroy, set, hash, find_moves, move_key, play, is_move, evaluate,
};
