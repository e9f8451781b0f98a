/* Makes a case of each rule that programs get wrong, for each side, and some of scattered pieces.
 */
#include "core/exercises/checkers/cases.h"

#include <string.h>

#include "core/exercises/checkers/input.h"

enum {
    TOP_SIZE = 8,     /* of the board on which the top side meets a trap */
    BOTTOM_SIZE = 10, /* another, to show a size that was taken for granted */
    MAX_TRAP_ROWS = 5,
};

/* A part of a board with the top side to move. It holds every square that a right or a mistaken
 * move would touch, so that a program does alike wherever the seed puts it. */
typedef struct {
    const char *rows[MAX_TRAP_ROWS + 1];
    bool is_at_far_row, is_at_left_edge;
} trap;

enum {
    FORCED,
    FREE_CHOICE,
    NO_PRIORITY,
    CROWNING,
    KING_TURNS,
    ROUND_TRIP,
    TWO_WAYS,
    BACKWARDS,
    NO_FLYING,
    OWN_PIECE,
    EDGE,
    BLOCKED,
};

/* clang-format off */
static const trap traps[] = {
    [FORCED] =      {{"t t  ",
                      "   b ",
                      "     "}},
    [FREE_CHOICE] = {{"t     t",
                      " b   b ",
                      "       ",
                      " b     ",
                      "       "}},
    [NO_PRIORITY] = {{"T   t  ",
                      " b   b ",
                      "       "}},
    [CROWNING] =    {{"t    ",
                      " b b ",
                      "     "}, .is_at_far_row = true},
    [KING_TURNS] =  {{"T    ",
                      " b b ",
                      "     "}, .is_at_far_row = true},
    [ROUND_TRIP] =  {{"  T  ",
                      " b b ",
                      "     ",
                      " b b ",
                      "     "}},
    [TWO_WAYS] =    {{"  t  ",
                      " b B ",
                      "     ",
                      " B b ",
                      "     "}},
    [BACKWARDS] =   {{"    ",
                      " b  ",
                      "  t ",
                      "    "}},
    [NO_FLYING] =   {{"     ",
                      "     ",
                      "  T  ",
                      "     ",
                      "     "}},
    [OWN_PIECE] =   {{"t  ",
                      " t ",
                      "   "}},
    [EDGE] =        {{" t ",
                      "b  ",
                      "   "}, .is_at_left_edge = true},
    [BLOCKED] =     {{"t  ",
                      " b ",
                      "  b"}, .is_at_left_edge = true},
};
/* clang-format on */

typedef struct {
    int top, left, height, width;
} window;

static bool is_on_dark_squares(const trap *pattern, window place) {
    for (int row = 0; row < place.height; row++) {
        int col = (int)strspn(pattern->rows[row], " ");
        if (col < place.width) {
            return (place.top + row + place.left + col) % 2 == 1;
        }
    }
    return true;
}

static window choose_window(const trap *pattern, int size, pz_rng *rng) {
    window place = {.height = 1, .width = (int)strlen(pattern->rows[0])};
    while (pattern->rows[place.height]) {
        place.height++;
    }
    do {
        int lowest = size - place.height, rightmost = size - place.width;
        place.top = pattern->is_at_far_row ? lowest : (int)pz_rng_below(rng, (uint32_t)lowest + 1);
        place.left = pattern->is_at_left_edge ? 0 : (int)pz_rng_below(rng, (uint32_t)rightmost + 1);
    } while (!is_on_dark_squares(pattern, place));
    return place;
}

/* One in three is a king, and so is any that stands where it would have been crowned. */
static uint8_t random_piece(const pz_checkers_position *position, pz_checkers_side side,
                            pz_checkers_square square, pz_rng *rng) {
    bool is_king = pz_rng_below(rng, 3) == 0 || pz_checkers_crowns(position->size, side, square);
    return (uint8_t)(is_king ? pz_checkers_king_of(side) : pz_checkers_man_of(side));
}

/* Fills the window, and scatters opposing pieces too far from it to matter. */
static void lay_trap(const trap *pattern, pz_checkers_position *position, pz_rng *rng) {
    unsigned size = position->size;
    window place = choose_window(pattern, (int)size, rng);
    for (unsigned number = 1; number <= pz_checkers_square_count(size); number++) {
        pz_checkers_square square = (pz_checkers_square)number;
        int row = (int)pz_checkers_row(size, square) - place.top;
        int col = (int)pz_checkers_col(size, square) - place.left;
        if (row >= 0 && row < place.height && col >= 0 && col < place.width) {
            char letter = pattern->rows[row][col];
            position->pieces[square] = letter == ' ' ? PZ_CHECKERS_EMPTY : (uint8_t)letter;
        } else if ((row < -1 || row > place.height || col < -1 || col > place.width) &&
                   pz_rng_below(rng, 4) == 0) {
            position->pieces[square] = random_piece(position, PZ_CHECKERS_BOTTOM, square, rng);
        }
    }
}

/* The same position for the other side: the board is turned round, and the pieces change hands. */
static pz_checkers_position turned_round(const pz_checkers_position *position) {
    pz_checkers_position turned = {position->size, pz_checkers_opponent(position->turn)};
    unsigned last = pz_checkers_square_count(position->size);
    for (unsigned square = 1; square <= last; square++) {
        pz_checkers_piece piece = position->pieces[square];
        pz_checkers_side side =
            pz_checkers_belongs_to(piece, PZ_CHECKERS_TOP) ? PZ_CHECKERS_BOTTOM : PZ_CHECKERS_TOP;
        if (piece != PZ_CHECKERS_EMPTY) {
            turned.pieces[last + 1 - square] =
                (uint8_t)(pz_checkers_is_king(piece) ? pz_checkers_king_of(side)
                                                     : pz_checkers_man_of(side));
        }
    }
    return turned;
}

static void top_trap(pz_allocator *scratch, pz_rng *rng, uint32_t index, pz_text *input) {
    (void)scratch;
    pz_checkers_position position = {TOP_SIZE, PZ_CHECKERS_TOP};
    lay_trap(&traps[index], &position, rng);
    pz_write_checkers_input(&position, input);
}

static void bottom_trap(pz_allocator *scratch, pz_rng *rng, uint32_t index, pz_text *input) {
    (void)scratch;
    pz_checkers_position position = {BOTTOM_SIZE, PZ_CHECKERS_TOP};
    lay_trap(&traps[index], &position, rng);
    position = turned_round(&position);
    pz_write_checkers_input(&position, input);
}

static void first_moves(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_checkers_position position = {0};
    pz_checkers_set_up(size, pz_checkers_default_piece_rows(size), &position, NULL);
    position.turn = (pz_checkers_side)pz_rng_below(rng, 2);
    pz_write_checkers_input(&position, input);
}

/* Each side gets a fifth of the squares. */
static void scattered(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_checkers_position position = {size, (pz_checkers_side)pz_rng_below(rng, 2)};
    for (unsigned square = 1; square <= pz_checkers_square_count(size); square++) {
        uint32_t side = pz_rng_below(rng, 5);
        if (side <= PZ_CHECKERS_BOTTOM) {
            position.pieces[square] =
                random_piece(&position, (pz_checkers_side)side, (pz_checkers_square)square, rng);
        }
    }
    pz_write_checkers_input(&position, input);
}

#define FOR_EACH_SIDE(name, index)                                                                 \
    {name "-top", top_trap, index}, {                                                              \
        name "-bottom", bottom_trap, index                                                         \
    }

const pz_case pz_checkers_moves_cases[] = {
    {"smallest", first_moves, PZ_CHECKERS_MIN_SIZE},
    {"first-moves", first_moves, PZ_CHECKERS_DEFAULT_SIZE},
    FOR_EACH_SIDE("own-piece", OWN_PIECE),
    FOR_EACH_SIDE("edge", EDGE),
    {"blocked", bottom_trap, BLOCKED}, /* only once, since `none` alone passes it */
    FOR_EACH_SIDE("king-steps", NO_FLYING),
    FOR_EACH_SIDE("no-backward-capture", BACKWARDS),
    FOR_EACH_SIDE("forced-capture", FORCED),
    FOR_EACH_SIDE("free-choice", FREE_CHOICE),
    FOR_EACH_SIDE("king-or-man", NO_PRIORITY),
    FOR_EACH_SIDE("two-ways", TWO_WAYS),
    FOR_EACH_SIDE("crowning", CROWNING),
    FOR_EACH_SIDE("king-turns", KING_TURNS),
    FOR_EACH_SIDE("round-trip", ROUND_TRIP),
    {"scattered", scattered, PZ_CHECKERS_DEFAULT_SIZE},
    {"largest", scattered, PZ_CHECKERS_MAX_SIZE},
    {0},
};
