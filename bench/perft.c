/* perft DEPTH: prints the leaves of the game tree of checkers, and the CPU seconds they took. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "core/checkers/bitboard.h"

int main(int count, char **arguments) {
    pz_checkers_position start;
    unsigned rows = pz_checkers_default_piece_rows(PZ_BITBOARD_SIZE);
    if (count != 2 || pz_checkers_set_up(PZ_BITBOARD_SIZE, rows, &start, NULL) != PZ_OK) {
        (void)fputs("usage: perft DEPTH\n", stderr);
        return EXIT_FAILURE;
    }
    pz_bitboard board = pz_bitboard_of(&start);
    clock_t started = clock();
    uint64_t leaves = pz_bitboard_perft(&board, (unsigned)strtoul(arguments[1], NULL, 10));
    printf("%" PRIu64 " %f\n", leaves, (double)(clock() - started) / CLOCKS_PER_SEC);
    return EXIT_SUCCESS;
}
