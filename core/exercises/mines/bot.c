/* The interactive exercise `mines-bot`: win games that need no guess.
 *
 * A case is a board as in `mines-game`, and then the row and column of the cell that opens first.
 */
#include "core/exercises/mines/board.h"
#include "core/exercises/mines/two_rules.h"
#include "core/exercises/table.h"

/* Keeps the player's sweeps of an instructor's own board within a moment. */
enum { MAX_SIDE = 50 };

static const char statement[] =
    "Play minesweeper against the grader. Each case is one game, and passes if you win it.\n"
    "\n"
    "A cell's neighbours are the up to eight cells that share a side or a corner with it. An open\n"
    "cell shows how many of them are mines, and one that shows 0 opens its neighbours too. You\n"
    "lose if you click a mine, and win once every other cell is open.\n"
    "\n"
    "## The dialogue\n"
    "\n"
    "First you read a line `R C M`: the numbers of rows and columns, each at most 50, and of\n"
    "mines. The grader makes the first click for you. After every click you read one of these:\n"
    "\n"
    "| line | meaning |\n"
    "|---|---|\n"
    "| `opened K` | `K` lines `row col number` follow, one for each cell that has just opened |\n"
    "| `won` or `lost` | the game is over, and your program must exit |\n"
    "\n"
    "After those `K` lines, print `click row col`. Rows and columns count from 0 at the top left.\n"
    "A click on an open cell gets `opened 0`. You lose if `R * C` clicks have not won the game.\n"
    "There are no flags: remember the mines yourself.\n"
    "\n"
    "```\n"
    "grader:  3 3 1\n"
    "grader:  opened 6\n"
    "grader:  0 0 0\n"
    "grader:  0 1 1\n"
    "grader:  1 0 0\n"
    "grader:  1 1 1\n"
    "grader:  2 0 0\n"
    "grader:  2 1 1\n"
    "program: click 2 2\n"
    "grader:  opened 1\n"
    "grader:  2 2 1\n"
    "program: click 0 2\n"
    "grader:  won\n"
    "```\n"
    "\n"
    "## You never need to guess\n"
    "\n"
    "Call a hidden cell *unknown* until you have proved it a mine. A number's *need* is its value\n"
    "less the proved mines among its neighbours. These rules win every game:\n"
    "\n"
    "- **One number.** If its need is 0, its unknown neighbours are safe. If its need equals\n"
    "  their count, they are mines.\n"
    "- **Two numbers**, A and B. If A's need less B's equals the count of A's unknown neighbours\n"
    "  that B lacks, those are mines, and B's unknown neighbours that A lacks are safe.\n"
    "\n"
    "The first rule alone wins the cases named `single-...`, and none of those named `pair-...`.\n";

static const char *const samples[] = {
    "3 3\n...\n..*\n...\n0 0\n",
    "3 5\n....*\n.....\n..*..\n0 0\n",
    NULL,
};

typedef struct {
    pz_mines *mines;
    pz_mines_changes opened; /* by the last click */
} game;

static void release(void *state) {
    game *self = state;
    pz_mines_changes_free(&self->opened);
    pz_mines_destroy(self->mines);
}

static pz_status click(game *self, int64_t row, int64_t col) {
    self->opened.count = 0;
    return pz_mines_play(self->mines, (pz_mines_move){PZ_MINES_CLICK, row, col}, 0, &self->opened);
}

/* Makes the first click too. Release the game in either case. */
static pz_status read_game(pz_allocator *memory, pz_scanner *in, game *self) {
    *self = (game){.opened = {.memory = memory}};
    pz_scanned_board board;
    int64_t row = 0, col = 0;
    if (pz_expect_board(in, "*.", &board) && (board.rows > MAX_SIDE || board.cols > MAX_SIDE)) {
        pz_scan_fail(in, "a board has at most %d rows and as many columns", MAX_SIDE);
    }
    if (!pz_expect_line(in, "the first click") || !pz_expect_board_cell(in, &board, &row, &col)) {
        return PZ_INVALID;
    }
    pz_status status = pz_start_scanned_game(memory, in, &board, &self->mines);
    return status == PZ_OK ? click(self, row, col) : status;
}

static void write_opened(const game *self, pz_text *reply) {
    pz_text_printf(reply, "opened %zu\n", self->opened.count);
    for (size_t i = 0; i < self->opened.count; i++) {
        pz_mines_change cell = self->opened.items[i];
        pz_text_printf(reply, "%d %d %c\n", cell.row, cell.col,
                       cell.symbol == PZ_MINES_BLANK ? '0' : cell.symbol);
    }
}

static pz_status start(pz_dialogue *dialogue, pz_scanner *in, pz_text *reply) {
    game *self = dialogue->game;
    pz_status status = read_game(dialogue->memory, in, self);
    if (status == PZ_OK) {
        const pz_mines_rules *rules = &pz_mines_summarize(self->mines)->rules;
        pz_text_printf(reply, "%u %u %u\n", rules->rows, rules->cols, rules->mines);
        write_opened(self, reply);
    }
    return status;
}

static pz_status play(pz_dialogue *dialogue, pz_scanner *move, pz_text *reply) {
    static const char *const verbs[] = {"click", NULL};
    game *self = dialogue->game;
    const pz_mines_summary *summary = pz_mines_summarize(self->mines);
    size_t verb = 0;
    int64_t row = 0, col = 0;
    pz_expect_choice(move, verbs, &verb);
    pz_expect_integer(move, "a row", 0, summary->rules.rows - 1, &row);
    pz_expect_integer(move, "a column", 0, summary->rules.cols - 1, &col);
    if (!pz_expect_end(move)) {
        return PZ_OK;
    }
    pz_status status = click(self, row, col);
    if (summary->status == PZ_MINES_WON) {
        pz_dialogue_win(dialogue);
    } else if (summary->status == PZ_MINES_LOST) {
        pz_dialogue_lose(dialogue, "row %d, column %d is a mine", (int)row, (int)col);
    } else if (dialogue->moves >= pz_mines_cell_count(&summary->rules)) {
        pz_dialogue_lose(dialogue, "that was the last click allowed; click only hidden cells");
    } else {
        write_opened(self, reply);
    }
    return status;
}

typedef enum { OVER_AT_ONCE, WON_BY_SINGLES, WON_BY_PAIRS, NEEDS_A_GUESS } difficulty;

static pz_status rate(pz_allocator *scratch, pz_scanner *in, pz_text *clicks, difficulty *rating) {
    game self;
    pz_status status = read_game(scratch, in, &self);
    *rating = OVER_AT_ONCE;
    while (status == PZ_OK && !pz_mines_is_over(self.mines) && ++*rating < NEEDS_A_GUESS) {
        status = pz_play_by_two_rules(self.mines, *rating == WON_BY_PAIRS, clicks);
    }
    release(&self);
    return status;
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    difficulty rating;
    pz_status status = rate(scratch, in, output, &rating);
    if (status == PZ_OK && rating == OVER_AT_ONCE) {
        pz_scan_fail(in, "this first click ends the game");
    } else if (status == PZ_OK && rating == NEEDS_A_GUESS) {
        pz_scan_fail(in, "the statement's two rules do not win from this first click");
    }
    return status;
}

typedef struct {
    uint32_t rows, cols, mines;
    difficulty wanted;
    uint32_t least_clicks; /* so that luck does not win */
} plan;

enum { SMALL, BEGINNER, WIDE, PAIR_BEGINNER, PAIR_INTERMEDIATE, PAIR_EXPERT };

static const plan plans[] = {
    [SMALL] = {5, 6, 6, WON_BY_SINGLES, 8},
    [BEGINNER] = {9, 9, 12, WON_BY_SINGLES, 20},
    [WIDE] = {14, 20, 40, WON_BY_SINGLES, 40},
    [PAIR_BEGINNER] = {9, 9, 16, WON_BY_PAIRS, 30},
    [PAIR_INTERMEDIATE] = {16, 16, 50, WON_BY_PAIRS, 60},
    [PAIR_EXPERT] = {16, 30, 99, WON_BY_PAIRS, 100},
};

static uint32_t count_lines(pz_span text) {
    uint32_t count = 0;
    for (; text.size; count++) {
        pz_span_cut(&text, '\n');
    }
    return count;
}

/* Draws boards until one is as hard as wanted. `size` picks a plan. */
static void generate(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    const plan *chosen = &plans[size];
    pz_text drawn = {.memory = scratch}, clicks = {.memory = scratch};
    for (bool fits = false; !fits && !input->failed;) {
        pz_text_clear(&drawn);
        pz_text_clear(&clicks);
        pz_written_board board = {chosen->rows, chosen->cols, &drawn};
        pz_write_random_board(&board, rng, chosen->mines, '.', '*');
        uint32_t cell = pz_rng_below(rng, board.rows * board.cols);
        pz_text_printf(&drawn, "%u %u\n", cell / board.cols, cell % board.cols);
        pz_scanner in = pz_scanner_of(pz_text_span(&drawn));
        difficulty rating;
        pz_status status = rate(scratch, &in, &clicks, &rating);
        input->failed |= status != PZ_OK || drawn.failed || clicks.failed;
        fits =
            rating == chosen->wanted && count_lines(pz_text_span(&clicks)) >= chosen->least_clicks;
    }
    pz_text_add_span(input, pz_text_span(&drawn));
    pz_text_free(&drawn);
    pz_text_free(&clicks);
}

static const pz_case cases[] = {
    {"single-small-1", generate, SMALL},
    {"single-small-2", generate, SMALL},
    PZ_SIX_CASES("single-beginner", generate, BEGINNER),
    {"single-wide-1", generate, WIDE},
    {"single-wide-2", generate, WIDE},
    {"pair-beginner-1", generate, PAIR_BEGINNER},
    {"pair-beginner-2", generate, PAIR_BEGINNER},
    PZ_SIX_CASES("pair-intermediate", generate, PAIR_INTERMEDIATE),
    {"pair-expert-1", generate, PAIR_EXPERT},
    {"pair-expert-2", generate, PAIR_EXPERT},
    {0},
};

static const pz_referee referee = {sizeof(game), start, play, release};

const pz_exercise pz_mines_bot_exercise = {
    .name = "mines-bot",
    .title = "Minesweeper: a bot that plays",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .solve = solve,
    .referee = &referee,
};
