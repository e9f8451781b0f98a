/* The exercise `checkerboard-drawing`: any shapes are right that make the picture of a board. */
#include <math.h>

#include "core/exercises/drawing/judge.h"
#include "core/exercises/drawing/layout.h"
#include "core/exercises/table.h"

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

/* Appends a space and the length, to a hundredth of a pixel. */
static void write_length(double length, pz_text *output) {
    pz_text_add_char(output, ' ');
    pz_text_add_number(output, round(length * 100) / 100);
}

static void write_square(const pz_drawing_layout *plan, unsigned row, unsigned col,
                         pz_text *output) {
    pz_text_add(output, "rect");
    write_length(col * plan->side, output);
    write_length(row * plan->side, output);
    write_length(plan->side, output);
    write_length(plan->side, output);
    pz_text_printf(output, " %s\n",
                   pz_drawing_colour_names[pz_drawing_square_colour(plan, row, col)]);
    if (pz_drawing_piece_colour(plan, row, col) != PZ_UNPAINTED) {
        pz_text_add(output, "circle");
        write_length((col + 0.5) * plan->side, output);
        write_length((row + 0.5) * plan->side, output);
        write_length(0.4 * plan->side, output);
        pz_text_printf(output, " %s\n",
                       pz_drawing_colour_names[pz_drawing_piece_colour(plan, row, col)]);
    }
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    (void)scratch;
    pz_drawing_layout plan;
    if (!pz_drawing_expect_layout(in, &plan)) {
        return PZ_INVALID;
    }
    for (unsigned row = 0; row < plan.board.size; row++) {
        for (unsigned col = 0; col < plan.board.size; col++) {
            write_square(&plan, row, col, output);
        }
    }
    return PZ_OK;
}

/* At least twice PZ_DRAWING_MIN_SIDE, and with room for pixels left over. */
static unsigned random_side(pz_rng *rng, uint32_t size) {
    return 2 * PZ_DRAWING_MIN_SIDE +
           pz_rng_below(rng, PZ_DRAWING_MAX_WIDTH / size - 2 * PZ_DRAWING_MIN_SIDE);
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
    pz_text_printf(input, "%u\n%u\n", size * (PZ_DRAWING_MIN_SIDE + pz_rng_below(rng, 3)), size);
}

static const pz_case cases[] = {
    {"no-empty-row", whole_side, PZ_DRAWING_MIN_SIZE},
    {"checkers", whole_side, 8},
    {"ten-by-ten", whole_side, 10},
    {"fractional-side", half_pixel_side, 8},
    {"twelve-by-twelve", whole_side, 12},
    {"tiny-squares", tiny_squares, 14},
    {"medium", whole_side, 16},
    {"medium-fractional", half_pixel_side, 18},
    {"large-fractional", half_pixel_side, 26},
    {"largest", whole_side, PZ_DRAWING_MAX_SIZE},
    {0},
};

const pz_exercise pz_checkerboard_drawing_exercise = {
    .name = "checkerboard-drawing",
    .title = "Draw a checkerboard",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .solve = solve,
    .check = pz_drawing_check,
};
