/* POST /mines/analyze: the odds on a board that the caller keeps. */
#include <string.h>

#include "api/kinds/mines/parts.h"
#include "core/mines/drawing/draw.h"

typedef struct {
    value board, mines;
} analyze_args;

const field mines_analyze_fields[] = {
    {"board", FIELD_TEXTS, offsetof(analyze_args, board), .required = true,
     .max = PZ_MINES_MAX_SIDE, .min_items = 1, .max_items = PZ_MINES_MAX_SIDE},
    {"mines", FIELD_INT, offsetof(analyze_args, mines), .required = true,
     .max = PZ_MINES_MAX_CELLS},
    {0},
};

static bool check_row(const pz_span *rows, size_t row, problem *fault) {
    /* Those of a finished game count as hidden too, so that a loss can be studied. */
    size_t good = strspn(rows[row].data, "EB12345678F?XMW");
    if (good < rows[row].size) {
        return refuse(fault, PROBLEM_INVALID, "board",
                      "row %zu, col %zu of board must be E (hidden), B (open, with no mine near), "
                      "1 to 8, F or ?",
                      row, good);
    }
    if (rows[row].size == 0) {
        return refuse(fault, PROBLEM_INVALID, "board",
                      "row %zu of board is empty; give a symbol for each cell, like \"E1B\"", row);
    }
    return rows[row].size == rows[0].size ||
           refuse(fault, PROBLEM_INVALID, "board",
                  "row %zu of board is %zu wide; make it %zu, like row 0", row, rows[row].size,
                  rows[0].size);
}

static bool read_view(const call *request, pz_text *symbols, pz_mines_view *view) {
    const analyze_args *args = request->args;
    for (size_t row = 0; row < args->board.count; row++) {
        if (!check_row(args->board.texts, row, request->fault)) {
            return false;
        }
        pz_text_add_span(symbols, args->board.texts[row]);
    }
    *view = (pz_mines_view){{(uint32_t)args->board.count, (uint32_t)args->board.texts[0].size,
                             (uint32_t)args->mines.integer, PZ_MINES_FIRST_ANY},
                            symbols->data};
    return !symbols->failed || refuse_for_memory(request->fault);
}

static void write_cell(pz_mines_cell cell, pz_text *out) {
    json_integer(out, "row", cell.row);
    json_integer(out, "col", cell.col);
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
    json_begin_array(out, "because");
    for (size_t i = 0; i < hint->because.count; i++) {
        json_begin_object(out, NULL);
        write_cell(hint->because.items[i], out);
        json_end_object(out);
    }
    json_end_array(out);
    json_end_object(out);
}

static void render_json(const pz_mines_view *view, const pz_mines_advice *advice, pz_text *out) {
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
    json_bool(out, "exact", advice->is_exact);
    mines_write_hint(advice, "best", out);
}

typedef void renderer(const pz_mines_view *view, const pz_mines_advice *advice, pz_text *out);

static bool analyze(const call *request, renderer *render, pz_text *out) {
    pz_text symbols = {.memory = request->scratch};
    pz_mines_view view;
    bool answered = read_view(request, &symbols, &view);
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
    pz_text_free(&symbols);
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
