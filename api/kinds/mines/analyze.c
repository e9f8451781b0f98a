/* POST /mines/analyze: the odds on a board that the caller keeps. */
#include <string.h>

#include "api/kinds/mines/parts.h"
#include "core/mines/drawing/draw.h"

typedef struct {
    value board, mines;
} analyze_args;

const field mines_analyze_fields[] = {
    {"board", FIELD_TEXTS, offsetof(analyze_args, board), .required = true, .takes_one = true,
     .min_items = 1, .max_items = PZ_MINES_MAX_SIDE},
    {"mines", FIELD_INT, offsetof(analyze_args, mines), .required = true,
     .max = PZ_MINES_MAX_CELLS},
    {0},
};

/* The symbol of a game that `letter` stands for, or 0. Those of a finished game count as hidden, so
 * that a loss can be studied. `settle_dots` replaces 0 and the dot. */
static char symbol_of(char letter) {
    if (strchr("#Hx-_", letter)) {
        return PZ_MINES_HIDDEN;
    }
    return (char)(strchr("EB012345678.F?XMW", letter) ? letter : 0);
}

typedef struct {
    pz_text symbols; /* row by row */
    size_t rows, cols;
} parsed_board;

/* Skips a line that has no cell. */
static bool read_line(pz_span line, parsed_board *board, problem *fault) {
    size_t width = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (strchr(" \t\r", line.data[i])) {
            continue;
        }
        char symbol = symbol_of(line.data[i]);
        if (!symbol) {
            return refuse(fault, PROBLEM_INVALID, "board",
                          "row %zu, col %zu of board must be E (hidden), B (open, with no mine "
                          "near), 1 to 8, F or ?",
                          board->rows, width);
        }
        pz_text_add_char(&board->symbols, symbol);
        width++;
    }
    if (width == 0) {
        return true;
    }
    if (width > PZ_MINES_MAX_SIDE || board->rows == PZ_MINES_MAX_SIDE) {
        return refuse(fault, PROBLEM_INVALID, "board",
                      "board may have at most %d rows of at most %d cells", PZ_MINES_MAX_SIDE,
                      PZ_MINES_MAX_SIDE);
    }
    if (board->rows > 0 && width != board->cols) {
        return refuse(fault, PROBLEM_INVALID, "board",
                      "row %zu of board is %zu wide; make it %zu, like row 0", board->rows, width,
                      board->cols);
    }
    board->cols = width;
    board->rows++;
    return true;
}

static bool read_lines(pz_span text, parsed_board *board, problem *fault) {
    size_t row = board->rows;
    char line_end = memchr(text.data, '\n', text.size) ? '\n' : '\r';
    for (text = pz_span_skip_bom(text); text.size;) {
        if (!read_line(pz_span_cut(&text, line_end), board, fault)) {
            return false;
        }
    }
    return board->rows > row ||
           refuse(fault, PROBLEM_INVALID, "board",
                  "row %zu of board is empty; give a symbol for each cell, like \"E1B\"", row);
}

/* A dot is a blank, unless the board writes its blanks as 0 and has no hidden cell or mark
 * besides, so that nothing else could be a mine. */
static void settle_dots(parsed_board *board, int64_t mines) {
    char *symbols = board->symbols.data;
    bool are_hidden =
        mines > 0 && strchr(symbols, '0') && symbols[strspn(symbols, ".012345678")] == '\0';
    for (; *symbols; symbols++) {
        if (*symbols == '.' || *symbols == '0') {
            *symbols = *symbols == '.' && are_hidden ? PZ_MINES_HIDDEN : PZ_MINES_BLANK;
        }
    }
}

static bool read_view(const call *request, parsed_board *board, pz_mines_view *view) {
    const analyze_args *args = request->args;
    for (size_t i = 0; i < args->board.count; i++) {
        if (!read_lines(args->board.texts[i], board, request->fault)) {
            return false;
        }
    }
    if (board->symbols.failed || !board->symbols.data) {
        return refuse_for_memory(request->fault);
    }
    settle_dots(board, args->mines.integer);
    *view = (pz_mines_view){{(uint32_t)board->rows, (uint32_t)board->cols,
                             (uint32_t)args->mines.integer, PZ_MINES_FIRST_ANY},
                            board->symbols.data};
    return true;
}

static void write_cell(pz_mines_cell cell, pz_text *out) {
    json_integer(out, "row", cell.row);
    json_integer(out, "col", cell.col);
}

static void write_cells(const pz_mines_cell *cells, size_t count, const char *name, pz_text *out) {
    json_begin_array(out, name);
    for (size_t i = 0; i < count; i++) {
        json_begin_object(out, NULL);
        write_cell(cells[i], out);
        json_end_object(out);
    }
    json_end_array(out);
}

void mines_write_hint(const pz_mines_advice *advice, const char *name, pz_text *out) {
    if (!advice->has_hint) {
        json_null(out, name);
        return;
    }
    const pz_mines_hint *hint = &advice->hint;
    json_begin_object(out, name);
    write_cell(hint->choice.cell, out);
    json_number(out, "mine_probability", hint->choice.mine_probability);
    json_span(out, "reason", pz_text_span(&hint->reason));
    write_cells(hint->because.items, hint->because.count, "because", out);
    write_cells(hint->mines.items, hint->mines.count, "mines", out);
    json_end_object(out);
}

void mines_write_probabilities(const pz_mines_view *view, const pz_mines_advice *advice,
                               pz_text *out) {
    const double *probability = advice->probabilities;
    json_begin_array(out, "probabilities");
    for (uint32_t row = 0; row < view->rules.rows; row++) {
        json_begin_array(out, NULL);
        for (uint32_t col = 0; col < view->rules.cols; col++) {
            json_number(out, NULL, *probability++);
        }
        json_end_array(out);
    }
    json_end_array(out);
}

static void render_json(const pz_mines_view *view, const pz_mines_advice *advice, pz_text *out) {
    mines_write_probabilities(view, advice, out);
    json_bool(out, "exact", advice->is_exact);
    mines_write_hint(advice, "best", out);
}

typedef void renderer(const pz_mines_view *view, const pz_mines_advice *advice, pz_text *out);

static bool analyze(const call *request, renderer *render, pz_text *out) {
    parsed_board board = {.symbols.memory = request->scratch};
    pz_mines_view view;
    bool answered = read_view(request, &board, &view);
    if (answered) {
        pz_mines_advice advice;
        pz_error error;
        pz_status status = pz_mines_advise(request->scratch, &view, &advice, &error);
        answered = succeeded(request->fault, status, "board", &error);
        if (answered) {
            render(&view, &advice, out);
        }
        pz_mines_advice_free(&advice);
    }
    pz_text_free(&board.symbols);
    return answered;
}

static bool write_json(const call *request, pz_text *out) {
    return analyze(request, render_json, out);
}

static bool write_text(const call *request, pz_text *out) {
    return analyze(request, pz_mines_draw_advice, out);
}

const format mines_analyze_formats[] = {
    {"json", MEDIA_JSON, write_json},
    {"text", MEDIA_TEXT, write_text},
    {0},
};
