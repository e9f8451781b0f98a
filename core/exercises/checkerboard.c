/* The exercise `checkerboard`: where to draw each square and piece. */
#include "core/checkers/checkerboard.h"

#include "core/exercises/table.h"

enum {
    MAX_SIZE = 100,    /* 10000 squares print as about 300 KB */
    MAX_WIDTH = 16384, /* as for the picture */
    MIN_SIDE = 3,      /* of a square, so that a piece has a radius */
};

static const char statement[] =
    "Lay out a checkerboard of `N` by `N` squares, set up for play, in a picture `WIDTH` pixels "
    "wide and as high. Pixels, rows and columns count from 0 at the top left: `X` grows to the "
    "right and `Y` downwards. Every division rounds down.\n\n"
    "- A square's side is `SIDE = WIDTH / N`. The top-left corner of the square in row `R` and "
    "column `C` is at `X = C * SIDE`, `Y = R * SIDE`. Any pixels left over stay unused.\n"
    "- The top-left square is `light`. Squares alternate between `light` and `dark` along every "
    "row and every column.\n"
    "- Each player fills three rows, or `N / 2` rows if `N` is less than 6. A `red` piece stands "
    "on every dark square of the top rows, and a `black` piece on every dark square of the bottom "
    "rows.\n"
    "- A piece is a circle. Its centre is `SIDE / 2` to the right of its square's corner and "
    "`SIDE / 2` below it, and its radius is `(2 * SIDE) / 5`.\n\n"
    "## Input\n\n"
    "One line, `N WIDTH`. `N` is even, from 2 to 100. `WIDTH` is from `3 * N` to 16384.\n\n"
    "## Output\n\n"
    "First a line `square X Y SIDE COLOUR` for each square, giving its top-left corner. Then a "
    "line `piece X Y RADIUS COLOUR` for each piece, giving its centre. Both lists go row by row "
    "from the top, and from left to right within a row.\n";

static const char *const samples[] = {"2 16\n", "4 30\n", NULL};

static void print_squares(pz_checkerboard board, unsigned side, pz_text *output) {
    for (unsigned row = 0; row < board.size; row++) {
        for (unsigned col = 0; col < board.size; col++) {
            bool is_light = pz_checkerboard_square(board, row, col) == PZ_SQUARE_LIGHT;
            pz_text_printf(output, "square %u %u %u %s\n", col * side, row * side, side,
                           is_light ? "light" : "dark");
        }
    }
}

static void print_pieces(pz_checkerboard board, unsigned side, pz_text *output) {
    for (unsigned row = 0; row < board.size; row++) {
        for (unsigned col = 0; col < board.size; col++) {
            pz_square square = pz_checkerboard_square(board, row, col);
            if (square == PZ_SQUARE_TOP_PIECE || square == PZ_SQUARE_BOTTOM_PIECE) {
                pz_text_printf(output, "piece %u %u %u %s\n", col * side + side / 2,
                               row * side + side / 2, 2 * side / 5,
                               square == PZ_SQUARE_TOP_PIECE ? "red" : "black");
            }
        }
    }
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    (void)scratch;
    int64_t size = 0;
    int64_t width = 0;
    pz_expect_line(in, "a size and a width");
    pz_expect_integer(in, "a size", PZ_CHECKERBOARD_MIN_SIZE, MAX_SIZE, &size);
    pz_checkerboard board = {(unsigned)size, pz_checkerboard_default_piece_rows((unsigned)size)};
    pz_error fault;
    if (pz_checkerboard_check_size(board, &fault) != PZ_OK) {
        pz_scan_fail(in, "%s", fault.message);
    }
    if (!pz_expect_integer(in, "a width", MIN_SIDE * size, MAX_WIDTH, &width)) {
        return PZ_INVALID;
    }
    unsigned side = (unsigned)(width / size);
    print_squares(board, side, output);
    print_pieces(board, side, output);
    return PZ_OK;
}

/* An even side, of at least 10, that leaves room for a pixel more and for some left over. */
static unsigned random_even_side(pz_rng *rng, uint32_t size) {
    return 10 + 2 * pz_rng_below(rng, (MAX_WIDTH / size - 10) / 2);
}

static void exact(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_text_printf(input, "%u %u\n", (unsigned)size, size * random_even_side(rng, size));
}

static void odd_side(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_text_printf(input, "%u %u\n", (unsigned)size, size * (random_even_side(rng, size) + 1));
}

/* At least half a pixel a square is left over, so that rounding to the nearest shows. */
static void left_over(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    unsigned width = size * random_even_side(rng, size);
    width += size / 2 + pz_rng_below(rng, size / 2);
    pz_text_printf(input, "%u %u\n", (unsigned)size, width);
}

/* Squares of 3 or 4 pixels, on a board of at least `least` squares a side. */
static void narrow(pz_allocator *scratch, pz_rng *rng, uint32_t least, pz_text *input) {
    (void)scratch;
    unsigned size = least + 2 * pz_rng_below(rng, least);
    pz_text_printf(input, "%u %u\n", size, MIN_SIDE * size + pz_rng_below(rng, 2 * size));
}

static const pz_case cases[] = {
    {"two-by-two", exact, 2},
    {"two-rows-each", exact, 4},
    {"no-empty-row", exact, 6},
    {"checkers", exact, 8},
    {"odd-side", odd_side, 8},
    {"pixels-left-over", left_over, 10},
    {"medium", odd_side, 16},
    {"tiny-squares", narrow, 16},
    {"large", left_over, 50},
    {"largest", exact, MAX_SIZE},
    {0},
};

const pz_exercise pz_checkerboard_exercise = {
    .name = "checkerboard",
    .title = "Lay out a checkerboard",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .solve = solve,
};
