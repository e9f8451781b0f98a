/* Shrinks a minesweeper board and the moves on it. A draft's lines are the moves. */
#include <string.h>

#include "core/exercises/shrinking/shrinker.h"

enum { ROW, COL };

static bool read_board(pz_draft *draft, pz_scanner *in) {
    pz_draft_line size = pz_draft_take_line(in);
    if (!pz_draft_add_grid(draft, size.numbers[ROW], size.numbers[COL])) {
        return false;
    }
    for (size_t row = 0; row < draft->rows && pz_scan_line(in); row++) {
        memcpy(draft->cells + row * draft->cols, in->line.data, draft->cols);
    }
    return true;
}

static bool read_reveal(pz_draft *draft, pz_scanner *in) {
    return read_board(draft, in) && pz_draft_read_lines(draft, in, 1);
}

static bool read_game(pz_draft *draft, pz_scanner *in) {
    return read_board(draft, in) && pz_draft_read_head_and_lines(draft, in);
}

/* An open cell is counted afresh, since a cut changes its neighbours. */
static char symbol_at(const pz_draft *draft, size_t row, size_t col) {
    static const char open[] = "B12345678";
    char symbol = draft->cells[row * draft->cols + col];
    if (!strchr(open, symbol)) {
        return symbol;
    }
    size_t mines = 0;
    for (size_t y = row ? row - 1 : 0; y <= row + 1 && y < draft->rows; y++) {
        for (size_t x = col ? col - 1 : 0; x <= col + 1 && x < draft->cols; x++) {
            mines += strchr("MX", draft->cells[y * draft->cols + x]) != NULL;
        }
    }
    return open[mines];
}

static void write_board(const pz_draft *draft, pz_text *input) {
    pz_text_printf(input, "%zu %zu\n", draft->rows, draft->cols);
    for (size_t row = 0; row < draft->rows; row++) {
        for (size_t col = 0; col < draft->cols; col++) {
            pz_text_add_char(input, symbol_at(draft, row, col));
        }
        pz_text_add_char(input, '\n');
    }
}

static void write_reveal(const pz_draft *draft, pz_text *input) {
    write_board(draft, input);
    pz_draft_write_lines(draft, input);
}

static void write_game(const pz_draft *draft, pz_text *input) {
    write_board(draft, input);
    pz_text_printf(input, "%zu\n", draft->lines.count);
    pz_draft_write_lines(draft, input);
}

/* Drops the moves inside a cut, and shifts those beyond it. */
static void cut_moves(pz_draft *draft, size_t axis, size_t first, size_t end) {
    size_t kept = 0;
    for (size_t i = 0; i < draft->lines.count; i++) {
        pz_draft_line move = draft->lines.items[i];
        size_t place = (size_t)move.numbers[axis];
        if (place < first || place >= end) {
            move.numbers[axis] -= place >= end ? (int64_t)(end - first) : 0;
            draft->lines.items[kept++] = move;
        }
    }
    draft->lines.count = kept;
}

static void remove_rows(pz_draft *draft, size_t first, size_t end) {
    pz_draft_remove_rows(draft, first, end);
    cut_moves(draft, ROW, first, end);
}

static void remove_cols(pz_draft *draft, size_t first, size_t end) {
    pz_draft_remove_cols(draft, first, end);
    cut_moves(draft, COL, first, end);
}

static const char *const reveal_probes[] = {
    /* A ripple that needs a diagonal step, ends at numbers, and counts an X and an edge. */
    "5 6\nEEEMEE\nEEEEEE\nEEEEEE\nXEEEEE\nEEEEEM\n0 0\n",
    /* An open column stops the ripple. */
    "3 5\nEEBEE\nEEBEE\nEEBEE\n1 4\n",
    /* A click on a mine, on a number, and on an open cell. */
    "2 3\nEME\nEEM\n0 1\n",
    "3 4\nMMME\nMEME\nMMME\n1 1\n",
    "2 3\nEBE\nEEE\n0 1\n",
    NULL,
};

static const char *const game_probes[] = {
    /* Marks in a ripple's way, on open cells, and under a click. */
    "3 5\n.....\n.....\n....*\n7\nflag 0 0\nquestion 1 0\nclick 0 0\nclick 2 1\nflag 1 1\n"
    "flag 2 4\nclick 2 4\n",
    /* A loss with every kind of mark, and a move after it. */
    "2 4\n*.*.\n*.*.\n8\nflag 0 0\nflag 0 1\nquestion 0 2\nquestion 0 3\nquestion 1 0\n"
    "click 1 0\nclick 1 1\nflag 1 3\n",
    /* A win that needs a diagonal step, and a move after it. */
    "4 4\n...*\n....\n....\n*...\n5\nflag 0 0\nclear 0 0\nclick 0 0\nclick 0 3\nflag 3 0\n",
    /* Flags win nothing, and one mark replaces another. */
    "1 5\n...*.\n7\nflag 0 3\nflag 0 3\nflag 0 1\nclick 0 0\nclear 0 1\nflag 0 4\nquestion 0 4\n",
    NULL,
};

static const pz_reduction reveal_reductions[] = {
    {pz_draft_count_rows, remove_rows},
    {pz_draft_count_cols, remove_cols},
    {0},
};

static const pz_reduction game_reductions[] = {
    {pz_draft_count_lines, pz_draft_remove_lines},
    {pz_draft_count_rows, remove_rows},
    {pz_draft_count_cols, remove_cols},
    {0},
};

const pz_shrinker pz_mines_reveal_shrinker = {reveal_probes, read_reveal, write_reveal,
                                              reveal_reductions};
const pz_shrinker pz_mines_game_shrinker = {game_probes, read_game, write_game, game_reductions};
