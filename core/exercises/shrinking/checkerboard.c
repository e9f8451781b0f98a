/* Shrinks a checkerboard to fewer and smaller squares, which shortens its output. A draft's head
 * holds the squares a side and the width. */
#include <inttypes.h>

#include "core/exercises/shrinking/shrinker.h"

enum { SIZE, WIDTH };

static size_t count_pairs_of_rows(const pz_draft *draft) {
    return (size_t)draft->head.numbers[SIZE] / 2;
}

/* Keeps the side of a square, and the share of a pixel that is left over for each. */
static void remove_pairs_of_rows(pz_draft *draft, size_t first, size_t end) {
    int64_t *board = draft->head.numbers;
    int64_t size = board[SIZE] - 2 * (int64_t)(end - first);
    board[WIDTH] = board[WIDTH] * size / board[SIZE];
    board[SIZE] = size;
}

/* Keeps the last digit of the side, and so how its halves and fifths round. */
static void narrow_squares(pz_draft *draft, size_t first, size_t end) {
    (void)first;
    (void)end;
    int64_t *board = draft->head.numbers;
    int64_t tens = board[WIDTH] / board[SIZE] / 10;
    board[WIDTH] -= tens > 1 ? (tens - 1) * 10 * board[SIZE] : 0;
}

static void write_layout(const pz_draft *draft, pz_text *input) {
    const int64_t *board = draft->head.numbers;
    pz_text_printf(input, "%" PRId64 " %" PRId64 "\n", board[SIZE], board[WIDTH]);
}

static bool read_drawing(pz_draft *draft, pz_scanner *in) {
    draft->head.numbers[WIDTH] = pz_draft_take_line(in).numbers[0];
    draft->head.numbers[SIZE] = pz_draft_take_line(in).numbers[0];
    return true;
}

static void write_drawing(const pz_draft *draft, pz_text *input) {
    const int64_t *board = draft->head.numbers;
    pz_text_printf(input, "%" PRId64 "\n%" PRId64 "\n", board[WIDTH], board[SIZE]);
}

static const pz_reduction reductions[] = {
    {count_pairs_of_rows, remove_pairs_of_rows},
    {pz_draft_count_one, narrow_squares},
    {0},
};

const pz_shrinker pz_checkerboard_shrinker = {NULL, pz_draft_read_head_and_lines, write_layout,
                                              reductions};
const pz_shrinker pz_checkerboard_drawing_shrinker = {NULL, read_drawing, write_drawing,
                                                      reductions};
