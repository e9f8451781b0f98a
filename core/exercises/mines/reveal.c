/* The exercise `mines-reveal`: one click on a board that shows its mines. */
#include <string.h>

#include "core/exercises/mines/board.h"
#include "core/exercises/table.h"
#include "core/mines/reveal.h"

static const char statement[] =
    "Make one click on a minesweeper board, and print the board after it.\n"
    "\n"
    "| cell | meaning |\n"
    "|---|---|\n"
    "| `M` | a hidden mine |\n"
    "| `E` | a hidden cell with no mine |\n"
    "| `B` | a blank: an open cell with no mine next to it |\n"
    "| `1` to `8` | an open cell with that many mines next to it |\n"
    "| `X` | a mine that has been clicked. It still counts as a mine. |\n"
    "\n"
    "A cell's neighbours are the up to eight cells that share a side or a corner with it. The\n"
    "board does not wrap around. A click does this:\n"
    "\n"
    "1. An `M` becomes `X`.\n"
    "2. An `E` with mines (`M` or `X`) among its neighbours becomes the digit that counts them.\n"
    "3. Any other `E` becomes `B`, and each `E` among its neighbours is clicked in turn.\n"
    "4. A `B`, a digit or an `X` stays as it is, and nothing else happens. So the ripple of rule\n"
    "   3 does not pass through a `B` that was open before the click.\n"
    "\n"
    "## Input\n"
    "\n"
    "- A line `R C`: the numbers of rows and columns, each from 1 to 500.\n"
    "- `R` lines of `C` cells, with no spaces.\n"
    "- A line `row col`: the click. Both count from 0 at the top left, and lie on the board.\n"
    "\n" PZ_DEEP_RIPPLE_ADVICE "\n"
    "## Output\n"
    "\n"
    "The board after the click: `R` lines of `C` cells, with no spaces.\n";

static const char *const samples[] = {
    "4 5\nEEEEE\nEEMEE\nEEEEE\nEEEEE\n3 0\n",
    "4 5\nB1E1B\nB1M1B\nB111B\nBBBBB\n1 2\n",
    "2 7\nXEEEEBE\nEEEEEBE\n0 3\n",
    NULL,
};

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    pz_scanned_board board;
    int64_t click_row = 0;
    int64_t click_col = 0;
    if (!pz_expect_board(in, "MEBX12345678", &board) || !pz_expect_line(in, "the click") ||
        !pz_expect_board_cell(in, &board, &click_row, &click_col)) {
        return PZ_INVALID;
    }
    char *cells = pz_allocate(scratch, board.rows, board.cols);
    if (!cells) {
        return PZ_NO_MEMORY;
    }
    for (size_t row = 0; row < board.rows; row++) {
        memcpy(cells + row * board.cols, board.lines[row].data, board.cols);
    }
    pz_status status =
        pz_mines_reveal(scratch, cells, board.rows, board.cols, click_row, click_col, NULL);
    for (size_t row = 0; row < board.rows; row++) {
        pz_text_add_span(output, (pz_span){cells + row * board.cols, board.cols});
        pz_text_add_char(output, '\n');
    }
    pz_free(scratch, cells);
    return status;
}

/* Counts the mines at most `reach` steps from a cell, and takes them away if asked. */
static uint32_t count_mines_near(const pz_written_board *board, uint32_t cell, uint32_t reach,
                                 bool removes) {
    uint32_t row = cell / board->cols;
    uint32_t col = cell % board->cols;
    uint32_t mines = 0;
    for (uint32_t y = row < reach ? 0 : row - reach; y <= row + reach && y < board->rows; y++) {
        for (uint32_t x = col < reach ? 0 : col - reach; x <= col + reach && x < board->cols; x++) {
            char *symbol = pz_written_cell(board, y * board->cols + x);
            mines += *symbol == 'M' || *symbol == 'X';
            if (removes) {
                *symbol = 'E';
            }
        }
    }
    return mines;
}

static void open_cell(const pz_written_board *board, uint32_t cell) {
    char *symbol = pz_written_cell(board, cell);
    if (*symbol == 'E') {
        *symbol = "B12345678"[count_mines_near(board, cell, 1, false)];
    } else if (*symbol == 'M') {
        *symbol = 'X';
    }
}

typedef enum {
    ON_MINE,
    ON_NUMBER,
    ON_OPEN_CELL,
    IN_CORNER,
    ALONG_ROW,
    ALONG_COLUMN,
    CROWDED,
    AMONG_OPEN_CELLS,
    BESIDE_OPEN_COLUMN,
    WIDE,
    DEEP,
} scene;

static const struct {
    uint32_t rows, cols, mines;
} scenes[] = {
    [ON_MINE] = {4, 6, 5},
    [ON_NUMBER] = {5, 4, 9},
    [ON_OPEN_CELL] = {6, 7, 4},
    [IN_CORNER] = {9, 8, 8},
    [ALONG_ROW] = {1, 40, 4},
    [ALONG_COLUMN] = {40, 1, 4},
    [CROWDED] = {16, 30, 60},
    [AMONG_OPEN_CELLS] = {30, 24, 30},
    [BESIDE_OPEN_COLUMN] = {25, 40, 20},
    [WIDE] = {60, 150, 500},
    [DEEP] = {200, 180, 150},
};

/* Edits the board so that the click lands on what this case tests. */
static void set_scene(const pz_written_board *board, pz_rng *rng, scene kind, uint32_t click) {
    uint32_t cells = board->rows * board->cols;
    if (kind == ON_MINE) {
        *pz_written_cell(board, click) = 'M';
    } else if (kind == ON_NUMBER) {
        *pz_written_cell(board, click) = 'E';
        *pz_written_cell(board, click % board->cols ? click - 1 : click + 1) = 'M';
    } else {
        count_mines_near(board, click, kind == ON_OPEN_CELL ? 1 : 2, true);
    }
    if (kind == ON_OPEN_CELL) {
        open_cell(board, click);
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        bool is_wall = kind == BESIDE_OPEN_COLUMN &&
                       cell % board->cols == (click + board->cols / 2) % board->cols;
        if (is_wall || (kind == AMONG_OPEN_CELLS && cell != click && pz_rng_below(rng, 3) == 0)) {
            open_cell(board, cell);
        }
    }
}

/* `size` is a scene. */
static void generate(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    (void)scratch;
    pz_written_board board = {.rows = scenes[size].rows, .cols = scenes[size].cols, .input = input};
    if (pz_write_random_board(&board, rng, scenes[size].mines, 'E', 'M')) {
        uint32_t click = size == IN_CORNER ? 0 : pz_rng_below(rng, board.rows * board.cols);
        set_scene(&board, rng, (scene)size, click);
        pz_text_printf(input, "%u %u\n", click / board.cols, click % board.cols);
    }
}

static const pz_case cases[] = {
    {"click-a-mine", generate, ON_MINE},
    {"click-a-number", generate, ON_NUMBER},
    {"click-an-open-cell", generate, ON_OPEN_CELL},
    {"one-row", generate, ALONG_ROW},
    {"one-column", generate, ALONG_COLUMN},
    {"corner", generate, IN_CORNER},
    {"crowded", generate, CROWDED},
    {"partly-open", generate, AMONG_OPEN_CELLS},
    {"open-column", generate, BESIDE_OPEN_COLUMN},
    {"wide", generate, WIDE},
    {"deep-ripple", generate, DEEP},
    {0},
};

static const pz_case steady_cases[] = {
    PZ_SIX_CASES("scale-partly-open", generate, AMONG_OPEN_CELLS),
    PZ_SIX_CASES("scale-wide", generate, WIDE),
    {0},
};

const pz_exercise pz_mines_reveal_exercise = {
    .name = "mines-reveal",
    .title = "Minesweeper: one click",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .steady_cases = steady_cases,
    .solve = solve,
};
