/* Usage: checkers_match
 * Referees level 10 against a peer, from each position after one move each, with both colours.
 * It writes `ask`, the side to move and the 32 squares, and reads the peer's move: where it starts,
 * where it ends, and the squares that it captures. After each game it writes `result`, our half
 * points, our moves and their CPU seconds. */
#include <time.h>

#include "bench/checkers_play.h"
#include "core/checkers/bitboard.h"

enum { SQUARES = 32, FIRST_MOVES = 7 };

static pz_bitboard_move ask_peer(const pz_checkers_position *position) {
    printf("ask %s ", pz_checkers_side_name(position->turn));
    for (int square = 1; square <= SQUARES; square++) {
        putchar(position->pieces[square] ? position->pieces[square] : '.');
    }
    putchar('\n');
    char line[128];
    must(fflush(stdout) == 0 && fgets(line, sizeof(line), stdin) ? PZ_OK : PZ_SYSTEM_ERROR);
    pz_bitboard_move move = {0};
    char *rest = line;
    for (unsigned long square; (square = strtoul(rest, &rest, 10)) >= 1 && square <= SQUARES;) {
        uint64_t *part = move.from ? &move.to : &move.from;
        *(move.to ? &move.captured : part) |= pz_bitboard_bit((pz_checkers_square)square);
    }
    return move;
}

/* The peer stops short where a king could capture on through its starting square, so a move that
 * takes more stands in for that. */
static void play_peer(pz_checkers_game *game) {
    pz_bitboard_move wanted = ask_peer(pz_checkers_current_position(game));
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    const pz_checkers_move *chosen = NULL;
    for (size_t i = 0; i < legal->count; i++) {
        pz_bitboard_move move = pz_bitboard_move_of(&legal->items[i]);
        bool is_same = move.to == wanted.to && move.captured == wanted.captured;
        bool goes_on = wanted.captured && !(wanted.captured & ~move.captured);
        if (move.from == wanted.from && (is_same || (goes_on && !chosen))) {
            chosen = &legal->items[i];
        }
    }
    must(chosen ? pz_checkers_play(game, chosen, NULL) : PZ_INVALID);
}

static void play_game(unsigned opening, pz_checkers_side side) {
    pz_checkers_game *game = new_game();
    must(
        pz_checkers_play(game, &pz_checkers_legal_moves(game)->items[opening / FIRST_MOVES], NULL));
    must(
        pz_checkers_play(game, &pz_checkers_legal_moves(game)->items[opening % FIRST_MOVES], NULL));
    pz_rng rng = pz_rng_from_number(opening);
    clock_t ticks = 0;
    int moves = 0;
    while (!pz_checkers_is_over(game)) {
        if (turn_of(game) == side) {
            clock_t start = clock();
            play_level(game, PZ_CHECKERS_MAX_LEVEL, &rng);
            ticks += clock() - start;
            moves++;
        } else {
            play_peer(game);
        }
    }
    printf("result %d %d %f\n", half_points(game, side), moves, (double)ticks / CLOCKS_PER_SEC);
    pz_checkers_destroy(game);
}

int main(void) {
    for (unsigned opening = 0; opening < FIRST_MOVES * FIRST_MOVES; opening++) {
        play_game(opening, PZ_CHECKERS_TOP);
        play_game(opening, PZ_CHECKERS_BOTTOM);
    }
    return EXIT_SUCCESS;
}
