/* Compares two boards cell by cell, and draws both around the first difference. */
#include "grader/batch/pictures/board.h"

#include <string.h>

#include "core/exercises/mines/board.h"
#include "core/formats/svg.h"

enum { MAX_ROWS = 20, MAX_COLS = 14, RIGHT_PANEL = (MAX_COLS + 2) * CELL_PIXELS };

static void read_rows(pz_span text, const pz_scanned_board *size, pz_scanned_board *board) {
    *board = (pz_scanned_board){size->rows, size->cols};
    pz_scanner in = pz_scanner_of(text);
    for (uint32_t row = 0; row < size->rows && pz_scan_line(&in); row++) {
        board->lines[row] = in.line;
    }
}

/* A space, for a cell that is missing. */
static char cell_at(const pz_scanned_board *board, uint32_t row, uint32_t col) {
    return (char)(col < board->lines[row].size ? board->lines[row].data[col] : ' ');
}

/* A row that is too long goes wrong at its last cell. */
static bool is_wrong(const pz_scanned_board *given, const pz_scanned_board *right, uint32_t row,
                     uint32_t col) {
    return cell_at(given, row, col) != cell_at(right, row, col) ||
           (col + 1 == right->cols && given->lines[row].size > right->cols);
}

static void draw_board(const pz_scanned_board *board, const pz_scanned_board *right, stretch rows,
                       stretch cols, pz_text *out) {
    frame_number(rows, cols, out);
    for (uint32_t y = 0; y < rows.count; y++) {
        for (uint32_t x = 0; x < cols.count; x++) {
            char symbol = cell_at(board, rows.first + y, cols.first + x);
            const char *colour = strchr("B12345678", symbol) ? "#f3f4f6" : "#cbd5e1";
            bool differs = is_wrong(board, right, rows.first + y, cols.first + x);
            frame_fill(y, x, differs ? "#f8d58b" : colour, out);
            frame_label(y, x, (pz_span){&symbol, 1}, out);
        }
    }
}

bool board_picture_draw(const wrong_answer *answer, pz_text *out) {
    pz_scanned_board start, given, right;
    pz_scanner in = pz_scanner_of(answer->input);
    if (!pz_expect_board(&in, "*.MEBX12345678", &start)) {
        return false;
    }
    read_rows(answer->output, &start, &given);
    read_rows(answer->expected, &start, &right);
    uint32_t cell = 0, cell_count = start.rows * start.cols;
    while (cell < cell_count && !is_wrong(&given, &right, cell / start.cols, cell % start.cols)) {
        cell++;
    }
    bool has_wrong = cell < cell_count;
    uint32_t row = has_wrong ? cell / start.cols : 0, col = has_wrong ? cell % start.cols : 0;
    stretch rows = stretch_around(row, start.rows, MAX_ROWS);
    stretch cols = stretch_around(col, start.cols, MAX_COLS);
    frame_begin(answer,
                has_wrong ? "Left: the answer, with wrong cells in orange and the first ringed. "
                            "Right: the right board."
                          : "Left: the answer, whose cells are all right. Right: the right board.",
                rows.count, out);
    draw_board(&given, &right, rows, cols, out);
    if (has_wrong) {
        frame_mark(row - rows.first, col - cols.first, out);
    }
    pz_text_printf(out, "<g transform=\"translate(%d)\">\n", RIGHT_PANEL);
    draw_board(&right, &right, rows, cols, out);
    pz_text_add(out, "</g>\n");
    frame_end(out);
    return true;
}
