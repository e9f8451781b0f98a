/* Shrinks a position of checkers to fewer pieces on a smaller board. A draft's head holds the side
 * to move, and its grid the rows of the input. */
#include <string.h>

#include "core/checkers/checkerboard.h"
#include "core/exercises/shrinking/shrinker.h"

/* Rows and columns go in pairs, so that the top-left square stays light. */
enum { PAIR = 2 };

static bool read_board(pz_draft *draft, pz_scanner *in) {
    draft->head = pz_draft_take_line(in);
    if (!pz_draft_add_grid(draft, draft->head.numbers[0], draft->head.numbers[0])) {
        return false;
    }
    for (size_t row = 0; row < draft->rows && pz_scan_line(in); row++) {
        memcpy(draft->cells + row * draft->cols, in->line.data, draft->cols);
    }
    return true;
}

static void write_board(const pz_draft *draft, pz_text *input) {
    pz_text_printf(input, "%zu %.*s\n", draft->rows, (int)draft->head.word.size,
                   draft->head.word.data);
    for (size_t row = 0; row < draft->rows; row++) {
        pz_text_add_span(input, (pz_span){draft->cells + row * draft->cols, draft->cols});
        pz_text_add_char(input, '\n');
    }
}

static bool is_piece(char cell) {
    return cell != PZ_SQUARE_LIGHT && cell != PZ_SQUARE_DARK;
}

static size_t count_pieces(const pz_draft *draft) {
    size_t count = 0;
    for (size_t i = 0; i < draft->rows * draft->cols; i++) {
        count += is_piece(draft->cells[i]);
    }
    return count;
}

static void remove_pieces(pz_draft *draft, size_t first, size_t end) {
    size_t piece = 0;
    for (size_t i = 0; i < draft->rows * draft->cols && piece < end; i++) {
        if (is_piece(draft->cells[i]) && piece++ >= first) {
            draft->cells[i] = PZ_SQUARE_DARK;
        }
    }
}

static size_t count_pairs(const pz_draft *draft) {
    return draft->rows / PAIR;
}

static void remove_rows_and_like_cols(pz_draft *draft, size_t first, size_t end) {
    pz_draft_remove_rows(draft, PAIR * first, PAIR * end);
    pz_draft_remove_cols(draft, PAIR * first, PAIR * end);
}

/* The same, with the columns counted from the right. */
static void remove_rows_and_opposite_cols(pz_draft *draft, size_t first, size_t end) {
    pz_draft_remove_rows(draft, PAIR * first, PAIR * end);
    pz_draft_remove_cols(draft, draft->cols - PAIR * end, draft->cols - PAIR * first);
}

static const pz_reduction reductions[] = {
    {count_pieces, remove_pieces},
    {count_pairs, remove_rows_and_like_cols},
    {count_pairs, remove_rows_and_opposite_cols},
    {0},
};

/* Captures of every sort, for each side; then steps, and jumps that are not allowed. */
static const char *const probes[] = {
    "8 top\n.#.T.#.t\n#.b.b.#.\n.#.#.#.#\n#.b.b.#.\n.#.#.#.#\n#.t.#.#.\n.#.b.b.#\n#.#.#.#.\n",
    "8 bottom\n.#.#.#.#\n#.t.t.#.\n.#.#.b.#\n#.#.#.#.\n.#.t.t.#\n#.#.#.#.\n.#.t.t.#\nb.#.B.#.\n",
    "6 top\n.t.#.#\nb.t.#.\n.#.#.#\n#.b.#.\n.t.#.T\n#.#.#.\n",
    "6 bottom\n.#.#.#\nB.#.b.\n.#.t.#\n#.#.#.\n.#.b.t\n#.#.b.\n",
    NULL,
};

const pz_shrinker pz_checkers_moves_shrinker = {probes, read_board, write_board, reductions};
