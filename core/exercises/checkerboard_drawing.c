/* The exercise `checkerboard-drawing`: any shapes are right that make the picture of a board. */
#include <math.h>
#include <string.h>

#include "core/checkers/checkerboard.h"
#include "core/exercises/table.h"

enum {
    PIECE_ROWS = 3,
    MIN_SIZE = 2 * PIECE_ROWS,
    MAX_SIZE = 32,
    MIN_SIDE = 10,    /* of a square, so that most of it is far from its edges */
    MAX_WIDTH = 1000, /* every shape may cover every pixel, so these two bound the work */
    MAX_SHAPES = 4000,
};

/* How far, in pixels, rounding both a corner and a length down can move an edge past the centre of
 * a pixel. */
static const double SLACK = 1.5;

static const char statement[] =
    "Draw a checkerboard of `N` by `N` squares, set up for play, in a picture `WIDTH` pixels wide\n"
    "and as high. `X` grows to the right and `Y` downwards, from (0, 0) at the top left.\n"
    "\n"
    "- The board fills the picture, with no margin. A square's side is `WIDTH / N`, which may be\n"
    "  a fraction.\n"
    "- The top-left square is `red`. Squares alternate between `red` and `black` along every row\n"
    "  and every column.\n"
    "- A `yellow` piece stands on every black square of the top three rows, and a `green` piece\n"
    "  on every black square of the bottom three. A piece is a circle that fits in its square.\n"
    "\n"
    "## Input\n"
    "\n"
    "A line with `WIDTH`, then a line with `N`. `N` is even, from 6 to 32. `WIDTH` is a whole\n"
    "number from `10 * N` to 1000.\n"
    "\n"
    "## Output\n"
    "\n"
    "A line for each shape, at most 4000 of them, in any order:\n"
    "\n"
    "| line | draws |\n"
    "|---|---|\n"
    "| `rect X Y W H COLOUR` | a rectangle with its top-left corner at (`X`, `Y`), `W` wide and "
    "`H` high |\n"
    "| `circle X Y R COLOUR` | a circle with its centre at (`X`, `Y`) and radius `R` |\n"
    "\n"
    "What counts is the picture, so the sample shows just one of the right outputs. A rectangle\n"
    "covers those before it, so you may start with a background. Circles lie on top of all\n"
    "rectangles. An edge may be off by a pixel. Unlike in other exercises, numbers may be written\n"
    "as `5.0` or `62.5`, and words in any letter case.\n";

static const char *const samples[] = {"75\n6\n", NULL};

typedef enum { UNPAINTED, RED, BLACK, YELLOW, GREEN, OTHER_COLOUR } colour;

static const char *const colour_names[] = {
    "not painted", "red", "black", "yellow", "green", "of another colour",
};

typedef struct {
    pz_checkerboard board;
    unsigned width;
    double side; /* of a square */
} layout;

static bool expect_layout(pz_scanner *in, layout *plan) {
    int64_t width = 0;
    int64_t size = 0;
    pz_expect_line(in, "a width");
    pz_expect_integer(in, "a width", (int64_t)MIN_SIDE * MIN_SIZE, MAX_WIDTH, &width);
    pz_expect_line(in, "a size");
    int64_t most = width / MIN_SIDE < MAX_SIZE ? width / MIN_SIDE : MAX_SIZE;
    pz_expect_integer(in, "a size", MIN_SIZE, most, &size);
    *plan = (layout){{(unsigned)size, PIECE_ROWS}, (unsigned)width, (double)width / (double)size};
    pz_error fault;
    if (pz_checkerboard_check_size(plan->board, &fault) != PZ_OK) {
        pz_scan_fail(in, "%s", fault.message);
    }
    return !in->failed;
}

static colour square_colour(const layout *plan, unsigned row, unsigned col) {
    return pz_checkerboard_square(plan->board, row, col) == PZ_SQUARE_LIGHT ? RED : BLACK;
}

/* UNPAINTED where no piece stands. */
static colour piece_colour(const layout *plan, unsigned row, unsigned col) {
    pz_square square = pz_checkerboard_square(plan->board, row, col);
    if (square == PZ_SQUARE_TOP_PIECE) {
        return YELLOW;
    }
    return square == PZ_SQUARE_BOTTOM_PIECE ? GREEN : UNPAINTED;
}

/* Appends a space and the length, to a hundredth of a pixel. */
static void write_length(double length, pz_text *output) {
    pz_text_add_char(output, ' ');
    pz_text_add_number(output, round(length * 100) / 100);
}

static void write_square(const layout *plan, unsigned row, unsigned col, pz_text *output) {
    pz_text_add(output, "rect");
    write_length(col * plan->side, output);
    write_length(row * plan->side, output);
    write_length(plan->side, output);
    write_length(plan->side, output);
    pz_text_printf(output, " %s\n", colour_names[square_colour(plan, row, col)]);
    if (piece_colour(plan, row, col) != UNPAINTED) {
        pz_text_add(output, "circle");
        write_length((col + 0.5) * plan->side, output);
        write_length((row + 0.5) * plan->side, output);
        write_length(0.4 * plan->side, output);
        pz_text_printf(output, " %s\n", colour_names[piece_colour(plan, row, col)]);
    }
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    (void)scratch;
    layout plan;
    if (!expect_layout(in, &plan)) {
        return PZ_INVALID;
    }
    for (unsigned row = 0; row < plan.board.size; row++) {
        for (unsigned col = 0; col < plan.board.size; col++) {
            write_square(&plan, row, col, output);
        }
    }
    return PZ_OK;
}

/* What a student's shapes have made so far. */
typedef struct {
    layout plan;
    uint8_t *pixels; /* the colours that rectangles left, row by row */
    bool has_piece[MAX_SIZE][MAX_SIZE];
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
static colour expect_colour(pz_scanner *out) {
    pz_span word;
    if (pz_expect_word(out, "a colour", &word) && out->line.size) {
        pz_scan_fail(out, "expected nothing after the colour %s, but got %s", pz_quote(word).text,
                     pz_quote(out->line).text);
    }
    colour named = RED;
    while (named < OTHER_COLOUR && !pz_span_is_like(word, colour_names[named])) {
        named++;
    }
    return named;
}

/* The first pixel whose centre is at or past `edge`, or the width if there is none. */
static size_t pixel_from(const layout *plan, double edge) {
    return (size_t)fmin(fmax(ceil(edge - 0.5), 0), plan->width);
}

static void read_rectangle(pz_scanner *out, picture *drawn) {
    const layout *plan = &drawn->plan;
    double x = expect_number(out, "X");
    double y = expect_number(out, "Y");
    size_t right = pixel_from(plan, x + expect_length(out, "the width W"));
    size_t bottom = pixel_from(plan, y + expect_length(out, "the height H"));
    size_t left = pixel_from(plan, x);
    colour paint = expect_colour(out);
    for (size_t line = pixel_from(plan, y); line < bottom && !out->failed; line++) {
        memset(drawn->pixels + line * plan->width + left, (int)paint, right - left);
    }
}

typedef struct {
    double x, y, radius;
    colour paint;
    size_t line;
} circle;

static bool place_piece(picture *drawn, circle piece) {
    const layout *plan = &drawn->plan;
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
    colour wanted = piece_colour(plan, row, col);
    if (wanted == UNPAINTED) {
        return pz_judge(&drawn->pieces, PZ_WRONG_ANSWER,
                        "line %zu: there is a piece in row %u, column %u, but pieces stand only %s",
                        piece.line, row, col,
                        square_colour(plan, row, col) == RED
                            ? "on black squares, and that one is red"
                            : "in the top three and the bottom three rows");
    }
    drawn->has_piece[row][col] = true;
    return piece.paint == wanted ||
           pz_judge(&drawn->pieces, PZ_WRONG_ANSWER,
                    "line %zu: the piece in row %u, column %u should be %s, but is %s", piece.line,
                    row, col, colour_names[wanted], colour_names[piece.paint]);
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
    const layout *plan = &drawn->plan;
    double left = col * plan->side;
    double top = row * plan->side;
    size_t right = pixel_from(plan, left + plan->side - SLACK);
    size_t bottom = pixel_from(plan, top + plan->side - SLACK);
    colour wanted = square_colour(plan, row, col);
    for (size_t y = pixel_from(plan, top + SLACK); y < bottom; y++) {
        for (size_t x = pixel_from(plan, left + SLACK); x < right; x++) {
            colour found = drawn->pixels[y * plan->width + x];
            if (found != wanted) {
                return pz_judge(judgement, PZ_WRONG_ANSWER,
                                "the square in row %u, column %u (counting from 0) should be %s "
                                "from (%g, %g) to (%g, %g), but the pixel at (%zu, %zu) is %s",
                                row, col, colour_names[wanted], left, top, left + plan->side,
                                top + plan->side, x, y, colour_names[found]);
            }
        }
    }
    return true;
}

static bool judge_piece(const picture *drawn, unsigned row, unsigned col, pz_judgement *judgement) {
    colour wanted = piece_colour(&drawn->plan, row, col);
    return wanted == UNPAINTED || drawn->has_piece[row][col] ||
           pz_judge(judgement, PZ_WRONG_ANSWER,
                    "the %s piece in row %u, column %u (counting from 0) is missing",
                    colour_names[wanted], row, col);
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

static pz_status check(pz_allocator *scratch, pz_scanner *in, pz_span output,
                       pz_judgement *judgement) {
    picture drawn = {.pieces.verdict = PZ_ACCEPTED};
    if (!expect_layout(in, &drawn.plan)) {
        return PZ_INVALID;
    }
    size_t width = drawn.plan.width;
    drawn.pixels = pz_allocate(scratch, width, width);
    if (!drawn.pixels) {
        return PZ_NO_MEMORY;
    }
    memset(drawn.pixels, UNPAINTED, width * width);
    pz_scanner out = pz_scanner_of(output);
    read_shapes(&out, &drawn);
    if (pz_scanner_judge(&out, judgement)) {
        judge_picture(&drawn, judgement);
    }
    pz_free(scratch, drawn.pixels);
    return PZ_OK;
}

/* At least twice MIN_SIDE, and with room for pixels left over. */
static unsigned random_side(pz_rng *rng, uint32_t size) {
    return 2 * MIN_SIDE + pz_rng_below(rng, MAX_WIDTH / size - 2 * MIN_SIDE);
}

static void whole_side(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_text_printf(input, "%u\n%u\n", size * random_side(rng, size), size);
}

/* Rounding the side either way then moves the last edges by several pixels. */
static void half_pixel_side(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_text_printf(input, "%u\n%u\n", size * random_side(rng, size) + size / 2, size);
}

static void tiny_squares(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_text_printf(input, "%u\n%u\n", size * (MIN_SIDE + pz_rng_below(rng, 3)), size);
}

static const pz_case cases[] = {
    {"no-empty-row", whole_side, MIN_SIZE},
    {"checkers", whole_side, 8},
    {"ten-by-ten", whole_side, 10},
    {"fractional-side", half_pixel_side, 8},
    {"twelve-by-twelve", whole_side, 12},
    {"tiny-squares", tiny_squares, 14},
    {"medium", whole_side, 16},
    {"medium-fractional", half_pixel_side, 18},
    {"large-fractional", half_pixel_side, 26},
    {"largest", whole_side, MAX_SIZE},
    {0},
};

const pz_exercise pz_checkerboard_drawing_exercise = {
    .name = "checkerboard-drawing",
    .title = "Draw a checkerboard",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .solve = solve,
    .check = check,
};
