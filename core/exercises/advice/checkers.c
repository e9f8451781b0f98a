/* Advice on the legal moves of checkers, by the rule that the checker's message names. */
#include <string.h>

#include "core/exercises/advice/advice.h"

static const struct {
    const char *words, *advice;
} advice_by_words[] = {
    {"expected a move", "Print only moves like 11-15 and 2x9x18, one a line and with no spaces, or "
                        "else the one word none."},
    {"cannot move", "Print none if you find no move. A jump needs an empty square behind the "
                    "piece, and on the board."},
    {"is forced", "Look for captures by all pieces first, and list steps only if there are none."},
    {"must go on", "After each jump, look for another by the same piece, and print only when there "
                   "is none. The square on which it began is empty by then."},
    {"is crowned", "Let a man stay a man until its move is over."},
    {"backwards", "The men of top go only down the board, and those of bottom only up, in jumps as "
                  "in steps."},
    {"to capture",
     "A piece goes two squares only over one of the other side's, and so does a king. "
     "Take each jumped piece off the board while you follow that capture."},
    {"diagonal", "A king too steps one square and jumps two. Check that the row and the column "
                 "stay on the board: an index of -1 may wrap round."},
    {"every square", "Print every square on which the piece lands."},
    {"be written", "Print every square on which the piece lands, with - for a step and x for a "
                   "capture."},
    {"twice", "Print a move once, when its path is complete."},
    {"the capture", "Every capture is legal, also a shorter one or a man's, and each path counts. "
                    "Put a jumped piece back before you try another path."},
    {"the step", "Try both forward diagonals for each man, and all four for each king."},
};

const char *pz_advise_on_checkers_moves(const pz_mistake *mistake, pz_text *origin) {
    (void)origin;
    for (size_t i = 0; i < PZ_COUNT(advice_by_words); i++) {
        if (strstr(mistake->judgement->message, advice_by_words[i].words)) {
            return advice_by_words[i].advice;
        }
    }
    return "Check your numbering: with rows and columns from 0, a dark square's number is "
           "(row * N + column) / 2 + 1, rounded down. A piece lands only on empty squares.";
}
