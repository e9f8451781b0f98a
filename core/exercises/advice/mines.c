/* Advice on a minesweeper board, by its first wrong cell. */
#include <string.h>

#include "core/exercises/advice/advice.h"
#include "core/exercises/scanner.h"

#define DIGITS "12345678"
#define OPEN "B" DIGITS

/* The first row that fits counts. */
typedef struct {
    const char *wanted, *came; /* symbols; NULL for any */
    const char *advice;
} cell_advice;

static const char on_counts[] =
    "Count the mines around that cell by hand: all eight neighbours, diagonals too, but nothing "
    "past an edge. A mine that was clicked still counts, and a count of 0 is printed as B.";

static const char on_rows[] = "Print each row of the board on its own line, with one character "
                              "for each cell and nothing between them.";

static const cell_advice reveal_advice[] = {
    {OPEN, OPEN, on_counts},
    {OPEN, "E",
     "The click should have opened it. Follow the ripple by hand: each new B opens all eight of "
     "its neighbours, diagonals too."},
    {"E", NULL,
     "It should have stayed hidden. The ripple goes on only from a cell that has just become B, "
     "never from a digit or an old B, and never past an edge."},
    {"MX", NULL, "A mine becomes X when it is the clicked cell, and otherwise stays as it was."},
    {NULL, NULL, on_counts},
};

static const cell_advice game_advice[] = {
    {"XMW", NULL,
     "The game is over by then: print X for the opened mine, M for other mines with no flag, and "
     "W for a flag with no mine. Later moves change nothing."},
    {NULL, "XMW",
     "X, M and W appear only once the game is over, and only as the statement's table says. A "
     "click on a flag does nothing, nor does a move after the end."},
    {"F", NULL, "A flag stays until a clear or a question: neither a click nor a ripple opens it."},
    {OPEN, OPEN, on_counts},
    {OPEN, "F?",
     "It should be open. A question mark stops neither a click nor a ripple, and an open cell "
     "cannot be marked."},
    {OPEN, NULL,
     "It should be open. Play the moves by hand: each new B opens all eight of its neighbours, "
     "diagonals too, except those with a flag."},
    {NULL, OPEN,
     "It should still be hidden. Play the moves by hand: a ripple stops at digits, flags and "
     "edges, and moves after the end of the game change nothing."},
    {NULL, NULL,
     "Play that cell's moves by hand: a mark replaces the one before, clear takes it off, and "
     "moves after the end of the game change nothing."},
};

static bool fits(const char *symbols, char symbol) {
    return !symbols || (symbol && strchr(symbols, symbol));
}

static size_t first_wrong_column(const pz_difference *line) {
    size_t col = 0;
    while (col < line->wanted.size && line->wanted.data[col] == line->came.data[col]) {
        col++;
    }
    return col;
}

/* Names the cell, and leaves the sentence open. */
static const char *advise_on_cell(const pz_difference *line, const cell_advice *table,
                                  pz_text *origin) {
    size_t col = first_wrong_column(line);
    char wanted = line->wanted.data[col];
    char came = line->came.data[col];
    pz_text_printf(origin, "Row %zu, column %zu (from 0) should be %c, not %c", line->index, col,
                   wanted, came);
    while (!fits(table->wanted, wanted) || !fits(table->came, came)) {
        table++;
    }
    return table->advice;
}

const char *pz_advise_on_mines_reveal(const pz_mistake *mistake, pz_text *origin) {
    if (mistake->line.wanted.size != mistake->line.came.size) {
        return on_rows;
    }
    const char *advice = advise_on_cell(&mistake->line, reveal_advice, origin);
    pz_span click = {0};
    for (pz_scanner in = pz_scanner_of(mistake->input); pz_scan_line(&in);) {
        click = in.line;
    }
    pz_text_printf(origin, ", after the click at %s. ", pz_quote(click).text);
    return advice;
}

static bool is_move_on(pz_span line, size_t row, size_t col) {
    int64_t place[2];
    pz_take_word(&line);
    return pz_span_to_integer(pz_take_word(&line), &place[0]) &&
           pz_span_to_integer(line, &place[1]) && (size_t)place[0] == row &&
           (size_t)place[1] == col;
}

const char *pz_advise_on_mines_game(const pz_mistake *mistake, pz_text *origin) {
    const pz_difference *line = &mistake->line;
    if (!pz_span_trim(line->rest).size) {
        pz_text_add(origin, "The board is right, and that line is the outcome. ");
        return "A game is lost once a mine opens, and won once every other cell is open, whatever "
               "the flags. Until then it is \"playing\".";
    }
    if (line->wanted.size != line->came.size) {
        return on_rows;
    }
    const char *advice = advise_on_cell(line, game_advice, origin);
    size_t col = first_wrong_column(line);
    pz_scanner last = {0};
    for (pz_scanner in = pz_scanner_of(mistake->input); pz_scan_line(&in);) {
        last = is_move_on(in.line, line->index, col) ? in : last;
    }
    if (last.number) {
        pz_text_printf(origin, "; its last move is %s on line %zu of the input",
                       pz_quote(last.line).text, last.number);
    }
    pz_text_add(origin, ". ");
    return advice;
}
