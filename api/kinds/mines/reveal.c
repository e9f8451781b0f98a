/* POST /mines/reveal: one click on a board that the caller keeps. */
#include "core/mines/reveal.h"

#include <cJSON.h>

#include "api/kinds/mines/parts.h"

/* Reading a cell, opening it and writing it, in the units of SHORT_WORK. */
enum { WORK_PER_CELL = 4 };

typedef struct {
    value board, click;
} reveal_args;

const field mines_reveal_fields[] = {
    {"board", FIELD_JSON, offsetof(reveal_args, board), .required = true,
     .max_items = PZ_MINES_MAX_CELLS + PZ_MINES_MAX_SIDE},
    {"click", FIELD_INTS, offsetof(reveal_args, click), .required = true, .min_items = 2,
     .max_items = 2},
    {0},
};

typedef struct {
    uint32_t rows, cols;
    pz_text symbols; /* row by row */
} open_board;

static uint32_t items_in(const cJSON *array) {
    return cJSON_IsArray(array) ? (uint32_t)cJSON_GetArraySize(array) : 0;
}

static bool is_cell(const cJSON *item) {
    const char *text = cJSON_GetStringValue(item);
    return text && pz_mines_reveal_takes(text[0]) && text[1] == '\0';
}

static bool read_row(const cJSON *items, uint32_t row, open_board *board, problem *fault) {
    if (!cJSON_IsArray(items)) {
        return refuse(fault, PROBLEM_INVALID, "board",
                      "row %u of board must be an array of cells, like [\"E\", \"M\"]", row);
    }
    if (items_in(items) != board->cols) {
        return refuse(fault, PROBLEM_INVALID, "board",
                      "row %u of board is %u wide; make it %u, like row 0", row, items_in(items),
                      board->cols);
    }
    uint32_t col = 0;
    for (const cJSON *item = items->child; item; item = item->next, col++) {
        if (!is_cell(item)) {
            return refuse(fault, PROBLEM_INVALID, "board",
                          "row %u, col %u of board must be one of the strings M, E, B, 1 to 8 "
                          "and X",
                          row, col);
        }
        pz_text_add_char(&board->symbols, item->valuestring[0]);
    }
    return true;
}

static bool read_board(const cJSON *rows, open_board *board, problem *fault) {
    board->rows = items_in(rows);
    board->cols = items_in(rows->child);
    uint32_t row = 0;
    for (const cJSON *items = rows->child; items; items = items->next, row++) {
        if (!read_row(items, row, board, fault)) {
            return false;
        }
    }
    pz_mines_rules size = {board->rows, board->cols};
    pz_error error;
    return succeeded(fault, pz_mines_check_rules(&size, &error), "board", &error) &&
           (!board->symbols.failed || refuse_for_memory(fault));
}

static bool click_board(const call *request, open_board *board) {
    const double *click = ((const reveal_args *)request->args)->click.numbers;
    pz_error error;
    pz_status status = pz_mines_reveal(request->scratch, board->symbols.data, board->rows,
                                       board->cols, (int64_t)click[0], (int64_t)click[1], &error);
    return succeeded(request->fault, status, "click", &error);
}

static void write_board(const open_board *board, pz_text *out) {
    const char *symbol = pz_text_span(&board->symbols).data;
    json_begin_array(out, "board");
    for (uint32_t row = 0; row < board->rows; row++) {
        json_begin_array(out, NULL);
        for (uint32_t col = 0; col < board->cols; col++) {
            const char cell[] = {'"', *symbol++, '"'};
            json_raw(out, NULL, (pz_span){cell, sizeof cell});
        }
        json_end_array(out);
    }
    json_end_array(out);
}

static bool write_reveal(const call *request, pz_text *out) {
    const reveal_args *args = request->args;
    open_board board = {.symbols = {.memory = request->scratch}};
    bool revealed =
        read_board(args->board.json, &board, request->fault) && click_board(request, &board);
    if (revealed) {
        write_board(&board, out);
    }
    pz_text_free(&board.symbols);
    return revealed;
}

size_t mines_reveal_work(const call *request) {
    const cJSON *rows = ((const reveal_args *)request->args)->board.json;
    return (size_t)items_in(rows) * items_in(rows->child) * WORK_PER_CELL;
}

const format mines_reveal_formats[] = {{"json", MEDIA_JSON, write_reveal}, {0}};
