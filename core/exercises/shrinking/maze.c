/* Shrinks a maze by taking out rows and columns. A cell keeps only its passages to the south and
 * east, so that whichever cells meet after a cut agree on the wall between them. */
#include <string.h>

#include "core/exercises/shrinking/shrinker.h"

enum { SOUTH = 1, EAST = 2 };
enum { X, Y };
enum { ENDS = 2 }; /* the lines of the start and the goal */

static bool read_maze(pz_draft *draft, pz_scanner *in) {
    pz_draft_line size = pz_draft_take_line(in);
    if (!pz_draft_read_lines(draft, in, ENDS) ||
        !pz_draft_add_grid(draft, size.numbers[Y], size.numbers[X])) {
        return false;
    }
    for (size_t cell = 0; cell < draft->rows * draft->cols; cell++) {
        if (cell % draft->cols == 0) {
            pz_scan_line(in);
        }
        pz_span sides = pz_take_word(&in->line);
        draft->cells[cell] = (char)((memchr(sides.data, 'S', sides.size) ? SOUTH : 0) |
                                    (memchr(sides.data, 'E', sides.size) ? EAST : 0));
    }
    return true;
}

static void write_cell(const pz_draft *draft, size_t row, size_t col, pz_text *input) {
    const char *cell = &draft->cells[row * draft->cols + col];
    size_t before = input->size;
    pz_text_add(input, row > 0 && (*(cell - draft->cols) & SOUTH) ? "N" : "");
    pz_text_add(input, row + 1 < draft->rows && (*cell & SOUTH) ? "S" : "");
    pz_text_add(input, col + 1 < draft->cols && (*cell & EAST) ? "E" : "");
    pz_text_add(input, col > 0 && (cell[-1] & EAST) ? "W" : "");
    pz_text_add(input, input->size == before ? "-" : "");
}

static void write_maze(const pz_draft *draft, pz_text *input) {
    pz_text_printf(input, "%zu %zu\n", draft->cols, draft->rows);
    pz_draft_write_lines(draft, input);
    for (size_t row = 0; row < draft->rows; row++) {
        for (size_t col = 0; col < draft->cols; col++) {
            write_cell(draft, row, col, input);
            pz_text_add_char(input, col + 1 < draft->cols ? ' ' : '\n');
        }
    }
}

/* A start or a goal that is cut out moves to the edge of the cut. */
static void move_ends(pz_draft *draft, size_t axis, size_t first, size_t end) {
    for (size_t i = 0; i < ENDS; i++) {
        int64_t *place = &draft->lines.items[i].numbers[axis];
        if (*place >= (int64_t)end) {
            *place -= (int64_t)(end - first);
        } else if (*place >= (int64_t)first) {
            *place = first ? (int64_t)first - 1 : 0;
        }
    }
}

static void remove_rows(pz_draft *draft, size_t first, size_t end) {
    pz_draft_remove_rows(draft, first, end);
    move_ends(draft, Y, first, end);
}

static void remove_cols(pz_draft *draft, size_t first, size_t end) {
    pz_draft_remove_cols(draft, first, end);
    move_ends(draft, X, first, end);
}

static const char *const probes[] = {
    /* Loops, and a goal that is reached before the last cell. */
    "4 3\n0 0\n2 1\nSE SEW SEW SW\nNSE NSEW NSEW NSW\nNE NEW NEW NW\n",
    /* A goal out of reach, so that every loop is walked. */
    "3 4\n1 1\n2 3\nSE SEW SW\nNSE NSEW NSW\nNSE NSEW NW\nNE NW -\n",
    /* The start is the goal. */
    "2 2\n1 0\n1 0\nSE SW\nNE NW\n",
    /* Dead ends on every side of the way. */
    "3 3\n1 1\n0 0\nS S S\nNSE NSEW NSW\nN N N\n",
    NULL,
};

static const pz_reduction reductions[] = {
    {pz_draft_count_rows, remove_rows},
    {pz_draft_count_cols, remove_cols},
    {0},
};

const pz_shrinker pz_maze_shrinker = {probes, read_maze, write_maze, reductions};
