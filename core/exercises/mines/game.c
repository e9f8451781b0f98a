/* The exercise `mines-game`: clicks and marks on a layout, to the end of the game. */
#include "core/mines/game.h"
#include "core/exercises/mines/board.h"
#include "core/exercises/table.h"

/* About as many as a case has room for. */
enum { MAX_MOVES = 50000 };

static const char statement[] =
    "Play a list of moves in a game of minesweeper, and print the board and the outcome.\n"
    "\n"
    "Every cell starts hidden, with no mark. A cell's neighbours are the up to eight cells that\n"
    "share a side or a corner with it. The board does not wrap around.\n"
    "\n"
    "| move | on a hidden cell |\n"
    "|---|---|\n"
    "| `flag row col` | puts a flag on it, in place of any other mark |\n"
    "| `question row col` | puts a question mark on it, in place of any other mark |\n"
    "| `clear row col` | takes its mark off |\n"
    "| `click row col` | does nothing if it has a flag, and otherwise opens it |\n"
    "\n"
    "No move does anything to a cell that is already open.\n"
    "\n"
    "When a cell with no mine on it or among its neighbours opens, each of its hidden neighbours\n"
    "is clicked in turn. So a flag stops this ripple, and a question mark does not. Taking the\n"
    "flag off later does not start the ripple again.\n"
    "\n"
    "The game is lost when a mine opens, even on the first click. It is won when every cell\n"
    "without a mine is open; flags win nothing. Moves after the end of the game are ignored.\n"
    "\n"
    "## Input\n"
    "\n"
    "- A line `R C`: the numbers of rows and columns, each from 1 to 500.\n"
    "- `R` lines of `C` cells, with no spaces: `*` is a mine, and `.` is not. At least one\n"
    "  is `.`.\n"
    "- A line `K`: the number of moves, from 0 to 50000.\n"
    "- `K` lines, each a move. Rows and columns count from 0 at the top left, and lie on the\n"
    "  board.\n"
    "\n" PZ_DEEP_RIPPLE_ADVICE "\n"
    "## Output\n"
    "\n"
    "The board after the last move, as `R` lines of `C` cells with no spaces, and then a line\n"
    "with `won`, `lost` or, if the game has not ended, `playing`.\n"
    "\n"
    "| cell | while playing | once won or lost |\n"
    "|---|---|---|\n"
    "| open, with no mine among its neighbours | `B`, for blank | `B` |\n"
    "| open, with mines among its neighbours | their count, `1` to `8` | their count |\n"
    "| the mine that was opened | | `X` |\n"
    "| a mine with a flag | `F` | `F` |\n"
    "| a mine with a question mark | `?` | `M` |\n"
    "| a hidden mine with no mark | `E` | `M` |\n"
    "| no mine, with a flag | `F` | `W`, for a wrong flag |\n"
    "| no mine, with a question mark | `?` | `?` |\n"
    "| no mine, hidden, with no mark | `E` | `E` |\n";

static const char *const samples[] = {
    "1 7\n......*\n4\nquestion 0 1\nflag 0 3\nclick 0 0\nquestion 0 6\n",
    "3 4\n*...\n....\n*..*\n6\nflag 0 0\nflag 0 1\nclick 0 0\nclick 1 1\nclick 2 0\nclick 0 3\n",
    "3 3\n*..\n...\n...\n4\nflag 2 2\nclear 2 2\nclick 2 2\nflag 0 0\n",
    NULL,
};

static const char *const verbs[] = {"flag", "question", "clear", "click", NULL};

enum { FLAG, QUESTION, CLEAR, CLICK };

static const pz_mines_verb meanings[] = {
    [FLAG] = PZ_MINES_PUT_FLAG,
    [QUESTION] = PZ_MINES_PUT_QUESTION,
    [CLEAR] = PZ_MINES_CLEAR_MARK,
    [CLICK] = PZ_MINES_CLICK,
};

static bool expect_move(pz_scanner *in, const pz_scanned_board *board, pz_mines_move *move) {
    size_t verb = 0;
    bool has_verb = pz_expect_line(in, "a move") && pz_expect_choice(in, verbs, &verb);
    move->verb = meanings[verb];
    return has_verb && pz_expect_board_cell(in, board, &move->row, &move->col);
}

static pz_status play_moves(pz_scanner *in, const pz_scanned_board *board, pz_mines *game) {
    int64_t count = 0;
    pz_expect_line(in, "the number of moves");
    pz_expect_integer(in, "a number of moves", 0, MAX_MOVES, &count);
    pz_mines_changes changes = {.memory = pz_mines_memory(game)};
    pz_mines_move move = {0};
    pz_status status = PZ_OK;
    for (; count > 0 && status == PZ_OK && expect_move(in, board, &move); count--) {
        changes.count = 0;
        status = pz_mines_is_over(game) ? PZ_OK : pz_mines_play(game, move, 0, &changes);
    }
    pz_mines_changes_free(&changes);
    return status;
}

static void write_outcome(const pz_mines *game, pz_text *output) {
    const pz_mines_summary *summary = pz_mines_summarize(game);
    for (uint32_t row = 0; row < summary->rules.rows; row++) {
        char *symbols = pz_text_extend(output, summary->rules.cols);
        if (!symbols) {
            return;
        }
        pz_mines_show_row(game, row, symbols);
        pz_text_add_char(output, '\n');
    }
    pz_mines_status outcome = pz_mines_is_over(game) ? summary->status : PZ_MINES_PLAYING;
    pz_text_printf(output, "%s\n", pz_mines_status_name(outcome));
}

static pz_status solve(pz_allocator *scratch, pz_scanner *in, pz_text *output) {
    pz_scanned_board board;
    if (!pz_expect_board(in, "*.", &board)) {
        return PZ_INVALID;
    }
    pz_mines *game = NULL;
    pz_status status = pz_start_scanned_game(scratch, in, &board, &game);
    if (status == PZ_OK) {
        status = play_moves(in, &board, game);
    }
    if (status == PZ_OK) {
        write_outcome(game, output);
    }
    pz_mines_destroy(game);
    return status;
}

typedef enum { UNFINISHED, BY_WINNING, BY_LOSING, BY_FLAGGING } ending;

typedef struct {
    uint32_t rows, cols, mines;
    uint32_t marks; /* made before any click */
    uint32_t turns; /* of clicks and marks, none of which opens a mine */
    ending end;
} plan;

enum {
    FIRST,
    FLAGS,
    STRIP,
    BEGINNER,
    INTERMEDIATE,
    ADVANCED,
    MARKS,
    EXPERT,
    SWEEP,
    LONG,
    DEEP,
    ALL_FLAGGED,
    BUSY
};

static const plan plans[] = {
    [FIRST] = {4, 5, 5, 0, 0, BY_LOSING},          [FLAGS] = {5, 6, 6, 3, 0, BY_FLAGGING},
    [STRIP] = {1, 40, 5, 6, 10, UNFINISHED},       [BEGINNER] = {5, 5, 3, 2, 4, BY_WINNING},
    [INTERMEDIATE] = {8, 8, 8, 10, 8, BY_LOSING},  [ADVANCED] = {10, 10, 15, 10, 20, UNFINISHED},
    [MARKS] = {20, 14, 8, 120, 30, UNFINISHED},    [EXPERT] = {16, 30, 99, 150, 150, BY_LOSING},
    [SWEEP] = {30, 25, 100, 100, 100, BY_WINNING}, [LONG] = {80, 100, 1200, 500, 4000, UNFINISHED},
    [DEEP] = {180, 200, 150, 300, 20, UNFINISHED}, [ALL_FLAGGED] = {12, 15, 30, 20, 0, BY_FLAGGING},
    [BUSY] = {30, 40, 100, 400, 600, UNFINISHED},
};

/* The moves wait here, since their count comes before them. */
typedef struct {
    pz_written_board board;
    pz_rng *rng;
    pz_text moves;
    uint32_t count;
} script;

static bool is_mine(const script *game, uint32_t cell) {
    return *pz_written_cell(&game->board, cell) == '*';
}

static uint32_t any_cell(script *game) {
    return pz_rng_below(game->rng, game->board.rows * game->board.cols);
}

static void add_move(script *game, uint32_t verb, uint32_t cell) {
    uint32_t cols = game->board.cols;
    pz_text_printf(&game->moves, "%s %u %u\n", verbs[verb], cell / cols, cell % cols);
    game->count++;
}

static void add_turn(script *game) {
    uint32_t cell = any_cell(game);
    uint32_t verb = pz_rng_below(game->rng, 2) ? CLICK : pz_rng_below(game->rng, CLICK);
    if (verb == CLICK && is_mine(game, cell)) {
        add_move(game, FLAG, cell);
    }
    add_move(game, verb, cell);
}

static void add_ending(script *game, ending end) {
    uint32_t cells = game->board.rows * game->board.cols;
    uint32_t first = any_cell(game);
    for (uint32_t step = 0; step < cells; step++) {
        uint32_t cell = (first + step) % cells;
        if (end == BY_FLAGGING) {
            add_move(game, is_mine(game, cell) ? FLAG : CLEAR, cell);
        } else if (is_mine(game, cell) == (end == BY_LOSING)) {
            add_move(game, QUESTION + pz_rng_below(game->rng, 2), cell); /* either removes a flag */
            add_move(game, CLICK, cell); /* ignored once a mine has been hit */
        }
    }
    add_move(game, end == BY_FLAGGING ? FLAG : CLICK, first);
}

/* `size` picks a plan. */
static void generate(pz_allocator *scratch, pz_rng *rng, uint32_t size, pz_text *input) {
    const plan *wanted = &plans[size];
    script game = {.board = {.rows = wanted->rows, .cols = wanted->cols, .input = input},
                   .rng = rng,
                   .moves = {.memory = scratch}};
    if (!pz_write_random_board(&game.board, rng, wanted->mines, '.', '*')) {
        return;
    }
    for (uint32_t mark = 0; mark < wanted->marks; mark++) {
        add_move(&game, mark % 2 ? QUESTION : FLAG, any_cell(&game));
    }
    for (uint32_t turn = 0; turn < wanted->turns; turn++) {
        add_turn(&game);
    }
    if (wanted->end != UNFINISHED) {
        add_ending(&game, wanted->end);
    }
    pz_text_printf(input, "%u\n", game.count);
    pz_text_add_span(input, pz_text_span(&game.moves));
    input->failed |= game.moves.failed;
    pz_text_free(&game.moves);
}

static const pz_case cases[] = {
    {"first-click-loses", generate, FIRST},
    {"flags-win-nothing", generate, FLAGS},
    {"one-row", generate, STRIP},
    {"beginner-won", generate, BEGINNER},
    {"intermediate-lost", generate, INTERMEDIATE},
    {"advanced-unfinished", generate, ADVANCED},
    {"marks-in-the-ripple", generate, MARKS},
    {"expert-lost", generate, EXPERT},
    {"large-won", generate, SWEEP},
    {"many-moves", generate, LONG},
    {"deep-ripple", generate, DEEP},
    {0},
};

static const pz_case steady_cases[] = {
    PZ_SIX_CASES("scale-flags", generate, ALL_FLAGGED),
    PZ_SIX_CASES("scale-unfinished", generate, BUSY),
    PZ_SIX_CASES("scale-lost", generate, EXPERT),
    PZ_SIX_CASES("scale-won", generate, SWEEP),
    {0},
};

const pz_exercise pz_mines_game_exercise = {
    .name = "mines-game",
    .title = "Minesweeper: a whole game",
    .statement = statement,
    .samples = samples,
    .cases = cases,
    .steady_cases = steady_cases,
    .solve = solve,
};
