/* Usage: checkers_endgames KINGS GAMES
 * Solves every ending of up to three kings against one by retrograde analysis. Then level 10 plays
 * both sides of seeded positions that KINGS kings win. Prints how many it won, and the plies of its
 * longest game and of the longest with perfect play. */
#include "bench/checkers_play.h"
#include "core/checkers/bitboard.h"

enum { SQUARES = 32, MAX_KINGS = 3, UNKNOWN = 0, MAX_POSITIONS = 400000 };

#define PLACES (PZ_BITBOARD_BITS + 1) /* each bit, or none */

/* One more than the plies in which the top side wins, for each `slot`. */
static uint8_t distances[2 * PLACES * PLACES * PLACES * PLACES];
static pz_bitboard positions[MAX_POSITIONS];
static size_t position_count;

static uint8_t *slot(const pz_bitboard *board) {
    size_t index = board->turn;
    uint64_t top = board->pieces[PZ_CHECKERS_TOP], bottom = board->pieces[PZ_CHECKERS_BOTTOM];
    for (int king = 0; king <= MAX_KINGS; king++) {
        uint64_t *set = king < MAX_KINGS ? &top : &bottom;
        index = index * PLACES + (*set ? pz_bitboard_count(*set ^ (*set - 1)) : 0);
        *set &= *set - 1;
    }
    return &distances[index];
}

static void add_positions(uint64_t top) {
    for (unsigned square = 0; square <= SQUARES; square++) {
        uint64_t bottom = square ? pz_bitboard_bit((pz_checkers_square)square) : 0;
        if (!(top & bottom)) {
            positions[position_count++] =
                (pz_bitboard){{top, bottom}, top | bottom, PZ_CHECKERS_TOP};
            positions[position_count++] =
                (pz_bitboard){{top, bottom}, top | bottom, PZ_CHECKERS_BOTTOM};
        }
    }
}

static void list_positions(void) {
    for (unsigned a = 1; a <= SQUARES; a++) {
        uint64_t one = pz_bitboard_bit((pz_checkers_square)a);
        add_positions(one);
        for (unsigned b = 1; b < a; b++) {
            uint64_t two = one | pz_bitboard_bit((pz_checkers_square)b);
            add_positions(two);
            for (unsigned c = 1; c < b; c++) {
                add_positions(two | pz_bitboard_bit((pz_checkers_square)c));
            }
        }
    }
}

/* The top side needs one move to a position that is known to be won, and the other has no way out.
 */
static bool is_won(const pz_bitboard *board) {
    pz_bitboard_move moves[PZ_BITBOARD_MAX_MOVES];
    unsigned count = pz_bitboard_moves(board, moves), won = 0;
    for (unsigned i = 0; i < count; i++) {
        pz_bitboard after = pz_bitboard_after(board, moves[i]);
        won += *slot(&after) != UNKNOWN;
    }
    return board->turn == PZ_CHECKERS_TOP ? won > 0 : won == count;
}

/* Works back from the end a ply at a time, so each pass writes one side's positions and reads the
 * other's. */
static void solve(void) {
    bool has_grown = true;
    for (unsigned plies = 0; has_grown; plies++) {
        has_grown = false;
        pz_checkers_side turn = plies % 2 ? PZ_CHECKERS_TOP : PZ_CHECKERS_BOTTOM;
        for (const pz_bitboard *board = positions; board < positions + position_count; board++) {
            if (board->turn == turn && *slot(board) == UNKNOWN && is_won(board)) {
                *slot(board) = (uint8_t)(plies + 1);
                has_grown = true;
            }
        }
    }
}

/* One with the top side to move, and no capture to make it easy. */
static const pz_bitboard *draw_won_position(unsigned kings, pz_rng *rng) {
    for (;;) {
        const pz_bitboard *board = &positions[pz_rng_below(rng, (uint32_t)position_count)];
        if (board->turn == PZ_CHECKERS_TOP && board->pieces[PZ_CHECKERS_BOTTOM] &&
            pz_bitboard_count(board->pieces[PZ_CHECKERS_TOP]) == kings &&
            !pz_bitboard_must_capture(board) && *slot(board) != UNKNOWN) {
            return board;
        }
    }
}

int main(int count, char **words) {
    unsigned kings = count == 3 ? (unsigned)strtoul(words[1], NULL, 10) : 0;
    if (kings < 1 || kings > MAX_KINGS) {
        return EXIT_FAILURE;
    }
    list_positions();
    solve();
    size_t won = 0, longest = 0, longest_perfect = 0;
    for (uint64_t number = 0; number < strtoul(words[2], NULL, 10); number++) {
        pz_rng rng = pz_rng_from_number(number);
        const pz_bitboard *board = draw_won_position(kings, &rng);
        pz_checkers_position start = pz_bitboard_position(board);
        pz_checkers_game *game = game_from(&start);
        while (!pz_checkers_is_over(game)) {
            play_level(game, PZ_CHECKERS_MAX_LEVEL, &rng);
        }
        size_t plies = pz_checkers_plies(game), perfect = *slot(board) - 1U;
        won += half_points(game, PZ_CHECKERS_TOP) == 2;
        longest = plies > longest ? plies : longest;
        longest_perfect = perfect > longest_perfect ? perfect : longest_perfect;
        pz_checkers_destroy(game);
    }
    printf("%zu %zu %zu\n", won, longest, longest_perfect);
    return EXIT_SUCCESS;
}
