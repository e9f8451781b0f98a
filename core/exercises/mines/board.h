/* Boards as the minesweeper exercises read and generate them. */
#ifndef PZ_EXERCISES_MINES_BOARD_H
#define PZ_EXERCISES_MINES_BOARD_H

#include "core/exercises/exercise.h"
#include "core/mines/game.h"

/* Keeps an output to a quarter of PZ_MAX_CASE_SIZE. */
enum { PZ_BOARD_MAX_SIDE = 500 };

/* A paragraph of the statements. */
#define PZ_DEEP_RIPPLE_ADVICE                                                                      \
    "One click can open tens of thousands of cells, which is too deep for recursion in most\n"     \
    "languages: keep a stack or a queue of your own.\n"

/* The rows point into the input. */
typedef struct {
    uint32_t rows, cols;
    pz_span lines[PZ_BOARD_MAX_SIDE];
} pz_scanned_board;

/* Reads the line with the size, and then rows made of `symbols`. */
bool pz_expect_board(pz_scanner *in, const char *symbols, pz_scanned_board *board);

/* Reads a row and a column of the board from the present line. */
bool pz_expect_board_cell(pz_scanner *in, const pz_scanned_board *board, int64_t *row,
                          int64_t *col);

/* Makes a game on a board of `*` and `.`. Fails with PZ_NO_MEMORY, or with PZ_INVALID and a fault
 * in `in`. `*game` starts as NULL, and is the caller's to destroy in either case. */
pz_status pz_start_scanned_game(pz_allocator *scratch, pz_scanner *in,
                                const pz_scanned_board *board, pz_mines **game);

/* A board that a generator has written into an input, and may still change. */
typedef struct {
    uint32_t rows, cols;
    pz_text *input;
    size_t start; /* of its first row */
} pz_written_board;

/* Appends the size, and rows of `clear` with that many of `mine` among them. False if memory ran
 * out. */
bool pz_write_random_board(pz_written_board *board, pz_rng *rng, uint32_t mines, char clear,
                           char mine);

/* Cells are numbered row by row. The pointer lasts until the input grows. */
static inline char *pz_written_cell(const pz_written_board *board, uint32_t cell) {
    return board->input->data + board->start + cell + cell / board->cols;
}

#endif
