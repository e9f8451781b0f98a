/* Paints a student's rectangles into pixels, places the circles, and compares both with the board.
 */
#include "core/exercises/drawing/judge.h"

#include <math.h>
#include <string.h>

#include "core/exercises/drawing/layout.h"

enum { MAX_SHAPES = 4000 }; /* with the width, this bounds the work */

/* How far, in pixels, rounding both a corner and a length down can move an edge past the centre of
 * a pixel. */
static const double SLACK = 1.5;

/* What a student's shapes have made so far. */
typedef struct {
    pz_drawing_layout plan;
    uint8_t *pixels; /* the colours that rectangles left, row by row */
    bool has_piece[PZ_DRAWING_MAX_SIZE][PZ_DRAWING_MAX_SIZE];
    pz_judgement pieces; /* of the first wrong circle */
} picture;

static double expect_number(pz_scanner *out, const char *what) {
    pz_span word = pz_take_word(&out->line);
    double number = 0;
    if (!pz_span_to_number(word, &number)) {
        pz_scan_fail(out, "expected a number for %s, but got %s", what, pz_quote(word).text);
    }
    return number;
}

static double expect_length(pz_scanner *out, const char *what) {
    double length = expect_number(out, what);
    if (length <= 0) {
        pz_scan_fail(out, "%s is %g, but must be more than 0", what, length);
    }
    return length;
}

/* It ends the line. */
static pz_drawing_colour expect_colour(pz_scanner *out) {
    pz_span word;
    if (pz_expect_word(out, "a colour", &word) && out->line.size) {
        pz_scan_fail(out, "expected nothing after the colour %s, but got %s", pz_quote(word).text,
                     pz_quote(out->line).text);
    }
    pz_drawing_colour named = PZ_RED;
    while (named < PZ_OTHER_COLOUR && !pz_span_is_like(word, pz_drawing_colour_names[named])) {
        named++;
    }
    return named;
}

/* The first pixel whose centre is at or past `edge`, or the width if there is none. */
static size_t pixel_from(const pz_drawing_layout *plan, double edge) {
    return (size_t)fmin(fmax(ceil(edge - 0.5), 0), plan->width);
}

static void read_rectangle(pz_scanner *out, picture *drawn) {
    const pz_drawing_layout *plan = &drawn->plan;
    double x = expect_number(out, "X");
    double y = expect_number(out, "Y");
    size_t right = pixel_from(plan, x + expect_length(out, "the width W"));
    size_t bottom = pixel_from(plan, y + expect_length(out, "the height H"));
    size_t left = pixel_from(plan, x);
    pz_drawing_colour paint = expect_colour(out);
    for (size_t line = pixel_from(plan, y); line < bottom && !out->failed; line++) {
        memset(drawn->pixels + line * plan->width + left, (int)paint, right - left);
    }
}

typedef struct {
    double x, y, radius;
    pz_drawing_colour paint;
    size_t line;
} circle;

static bool place_piece(picture *drawn, circle piece) {
    const pz_drawing_layout *plan = &drawn->plan;
    if (fmin(piece.x, piece.y) < 0 || fmax(piece.x, piece.y) / plan->side >= plan->board.size) {
        return pz_judge(&drawn->pieces, PZ_WRONG_ANSWER,
                        "line %zu: the circle's centre (%g, %g) is off the board, which is %u wide",
                        piece.line, piece.x, piece.y, plan->width);
    }
    unsigned row = (unsigned)(piece.y / plan->side);
    unsigned col = (unsigned)(piece.x / plan->side);
    double middle_x = (col + 0.5) * plan->side;
    double middle_y = (row + 0.5) * plan->side;
    double reach = piece.radius + fmax(fabs(piece.x - middle_x), fabs(piece.y - middle_y));
    if (reach > plan->side / 2 + SLACK) {
        return pz_judge(&drawn->pieces, PZ_WRONG_ANSWER,
                        "line %zu: the piece at (%g, %g) with radius %g sticks out of the square "
                        "in row %u, column %u, whose centre is (%g, %g) and whose side is %g",
                        piece.line, piece.x, piece.y, piece.radius, row, col, middle_x, middle_y,
                        plan->side);
    }
    pz_drawing_colour wanted = pz_drawing_piece_colour(plan, row, col);
    if (wanted == PZ_UNPAINTED) {
        return pz_judge(&drawn->pieces, PZ_WRONG_ANSWER,
                        "line %zu: there is a piece in row %u, column %u, but pieces stand only %s",
                        piece.line, row, col,
                        pz_drawing_square_colour(plan, row, col) == PZ_RED
                            ? "on black squares, and that one is red"
                            : "in the top three and the bottom three rows");
    }
    drawn->has_piece[row][col] = true;
    return piece.paint == wanted ||
           pz_judge(&drawn->pieces, PZ_WRONG_ANSWER,
                    "line %zu: the piece in row %u, column %u should be %s, but is %s", piece.line,
                    row, col, pz_drawing_colour_names[wanted],
                    pz_drawing_colour_names[piece.paint]);
}

static void read_circle(pz_scanner *out, picture *drawn) {
    circle piece = {.line = out->number};
    piece.x = expect_number(out, "X");
    piece.y = expect_number(out, "Y");
    piece.radius = expect_length(out, "the radius R");
    piece.paint = expect_colour(out);
    if (!out->failed && drawn->pieces.verdict == PZ_ACCEPTED) {
        place_piece(drawn, piece);
    }
}

static void read_shapes(pz_scanner *out, picture *drawn) {
    for (size_t count = 1; pz_scan_line(out); count++) {
        pz_span whole = out->line;
        pz_span shape = pz_take_word(&out->line);
        if (count > MAX_SHAPES) {
            pz_scan_fail(out, "there are more than %d shapes; draw each square once", MAX_SHAPES);
        } else if (pz_span_is_like(shape, "rect")) {
            read_rectangle(out, drawn);
        } else if (pz_span_is_like(shape, "circle")) {
            read_circle(out, drawn);
        } else {
            pz_scan_fail(out, "expected a line that starts with rect or circle, but got %s",
                         pz_quote(whole).text);
        }
    }
}

static bool judge_square(const picture *drawn, unsigned row, unsigned col,
                         pz_judgement *judgement) {
    const pz_drawing_layout *plan = &drawn->plan;
    double left = col * plan->side;
    double top = row * plan->side;
    size_t right = pixel_from(plan, left + plan->side - SLACK);
    size_t bottom = pixel_from(plan, top + plan->side - SLACK);
    pz_drawing_colour wanted = pz_drawing_square_colour(plan, row, col);
    for (size_t y = pixel_from(plan, top + SLACK); y < bottom; y++) {
        for (size_t x = pixel_from(plan, left + SLACK); x < right; x++) {
            pz_drawing_colour found = drawn->pixels[y * plan->width + x];
            if (found != wanted) {
                return pz_judge(judgement, PZ_WRONG_ANSWER,
                                "the square in row %u, column %u (counting from 0) should be %s "
                                "from (%g, %g) to (%g, %g), but the pixel at (%zu, %zu) is %s",
                                row, col, pz_drawing_colour_names[wanted], left, top,
                                left + plan->side, top + plan->side, x, y,
                                pz_drawing_colour_names[found]);
            }
        }
    }
    return true;
}

static bool judge_piece(const picture *drawn, unsigned row, unsigned col, pz_judgement *judgement) {
    pz_drawing_colour wanted = pz_drawing_piece_colour(&drawn->plan, row, col);
    return wanted == PZ_UNPAINTED || drawn->has_piece[row][col] ||
           pz_judge(judgement, PZ_WRONG_ANSWER,
                    "the %s piece in row %u, column %u (counting from 0) is missing",
                    pz_drawing_colour_names[wanted], row, col);
}

/* Squares come first, since a piece cannot be right on a wrong board. */
static void judge_picture(const picture *drawn, pz_judgement *judgement) {
    unsigned size = drawn->plan.board.size;
    for (unsigned square = 0; square < size * size; square++) {
        if (!judge_square(drawn, square / size, square % size, judgement)) {
            return;
        }
    }
    if (drawn->pieces.verdict != PZ_ACCEPTED) {
        *judgement = drawn->pieces;
        return;
    }
    for (unsigned square = 0; square < size * size; square++) {
        if (!judge_piece(drawn, square / size, square % size, judgement)) {
            return;
        }
    }
}

pz_status pz_drawing_check(pz_allocator *scratch, pz_scanner *in, pz_span output,
                           pz_judgement *judgement) {
    picture drawn = {.pieces.verdict = PZ_ACCEPTED};
    if (!pz_drawing_expect_layout(in, &drawn.plan)) {
        return PZ_INVALID;
    }
    size_t width = drawn.plan.width;
    drawn.pixels = pz_allocate(scratch, width, width);
    if (!drawn.pixels) {
        return PZ_NO_MEMORY;
    }
    memset(drawn.pixels, PZ_UNPAINTED, width * width);
    pz_scanner out = pz_scanner_of(output);
    read_shapes(&out, &drawn);
    if (pz_scanner_judge(&out, judgement)) {
        judge_picture(&drawn, judgement);
    }
    pz_free(scratch, drawn.pixels);
    return PZ_OK;
}
