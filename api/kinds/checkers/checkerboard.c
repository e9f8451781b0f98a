/* GET /checkerboard and /checkerboard.svg, which need no session. */
#include "core/checkers/drawing/checkerboard.h"

#include "api/kinds/checkers/checkerboard.h"

enum {
    MAX_WIDTH = 16384,    /* pixels: about the most that browsers will draw */
    MAX_COLOUR_SIZE = 64, /* longer than any colour, and short enough to quote in a refusal */
    WORK_TO_DRAW = 10,    /* for each square of a picture, in the units of SHORT_WORK */
};

typedef struct {
    value size, piece_rows, width, light, dark, top, bottom;
} board_args;

static const field board_fields[] = {
    {"size", FIELD_INT, offsetof(board_args, size), .fallback = "8",
     .min = PZ_CHECKERBOARD_MIN_SIZE, .max = PZ_CHECKERBOARD_MAX_SIZE},
    {"piece_rows", FIELD_INT, offsetof(board_args, piece_rows),
     .max = PZ_CHECKERBOARD_MAX_SIZE / 2.0},
    {"width", FIELD_INT, offsetof(board_args, width), .fallback = "512", .min = 1,
     .max = MAX_WIDTH},
    {"light", FIELD_TEXT, offsetof(board_args, light), .fallback = "red", .max = MAX_COLOUR_SIZE},
    {"dark", FIELD_TEXT, offsetof(board_args, dark), .fallback = "black", .max = MAX_COLOUR_SIZE},
    {"top", FIELD_TEXT, offsetof(board_args, top), .fallback = "yellow", .max = MAX_COLOUR_SIZE},
    {"bottom", FIELD_TEXT, offsetof(board_args, bottom), .fallback = "green",
     .max = MAX_COLOUR_SIZE},
    {0},
};

static bool read_colour(problem *fault, const char *name, pz_span text, pz_colour *colour) {
    return pz_colour_read(text, colour) ||
           refuse(fault, PROBLEM_INVALID, name,
                  "%s is \"%s\", which is not a colour; use a CSS name like tan, or 3, 4, 6 or 8 "
                  "hex digits like d2b48c (in a URL, leave out the # or write it as %%23)",
                  name, text.data);
}

/* Every format checks every field, so that a request is valid in all of them or in none. */
static bool read_request(const call *request, pz_checkerboard *board,
                         pz_checkerboard_style *style) {
    const board_args *args = request->args;
    problem *fault = request->fault;
    board->size = (unsigned)args->size.integer;
    board->piece_rows = args->piece_rows.given ? (unsigned)args->piece_rows.integer
                                               : pz_checkerboard_default_piece_rows(board->size);
    style->width = (unsigned)args->width.integer;
    pz_error error = {0};
    return succeeded(fault, pz_checkerboard_check_size(*board, &error), "size", &error) &&
           succeeded(fault, pz_checkerboard_check_piece_rows(*board, &error), "piece_rows",
                     &error) &&
           read_colour(fault, "light", args->light.text, &style->light) &&
           read_colour(fault, "dark", args->dark.text, &style->dark) &&
           read_colour(fault, "top", args->top.text, &style->top) &&
           read_colour(fault, "bottom", args->bottom.text, &style->bottom);
}

static bool write_json(const call *request, pz_text *out) {
    pz_checkerboard board;
    pz_checkerboard_style style;
    if (!read_request(request, &board, &style)) {
        return false;
    }
    json_integer(out, "size", board.size);
    json_begin_array(out, "board");
    for (unsigned row = 0; row < board.size; row++) {
        char *squares = json_plain_string(out, NULL, board.size);
        for (unsigned col = 0; squares && col < board.size; col++) {
            squares[col] = (char)pz_checkerboard_square(board, row, col);
        }
    }
    json_end_array(out);
    return true;
}

static bool write_text(const call *request, pz_text *out) {
    pz_checkerboard board;
    pz_checkerboard_style style;
    if (!read_request(request, &board, &style)) {
        return false;
    }
    pz_checkerboard_draw_text(board, out);
    return true;
}

static bool write_svg(const call *request, pz_text *out) {
    pz_checkerboard board;
    pz_checkerboard_style style;
    if (!read_request(request, &board, &style)) {
        return false;
    }
    pz_checkerboard_draw_svg(board, &style, out);
    return true;
}

static size_t work_to_write(const call *request) {
    const board_args *args = request->args;
    size_t squares = (size_t)(args->size.integer * args->size.integer);
    return request->format->write == write_svg ? squares * WORK_TO_DRAW : squares;
}

static const format board_formats[] = {
    {"json", MEDIA_JSON, write_json},
    {"text", MEDIA_TEXT, write_text},
    {"svg", MEDIA_SVG, write_svg},
    {0},
};

static const format picture_formats[] = {
    {"svg", MEDIA_SVG, write_svg},
    {0},
};

const query checkerboard_routes[] = {
    {"/checkerboard", board_fields, board_formats, work_to_write},
    {"/checkerboard.svg", board_fields, picture_formats, work_to_write},
    {0},
};
