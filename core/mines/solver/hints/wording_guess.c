/* The words for a hint that has no proof: a first click or a guess. */
#include <inttypes.h>

#include "core/mines/solver/hints/wording.h"

void pz_word_cell(const pz_position *seen, uint32_t cell, pz_text *out) {
    pz_mines_cell place = pz_position_place(seen, cell);
    pz_text_printf(out, "(%" PRIu32 ", %" PRIu32 ")", place.row, place.col);
}

/* Never rounds what is uncertain to 0% or 100%. */
static void add_percentage(double chance, pz_text *out) {
    int tenths = (int)(chance * 1000 + 0.5);
    if (tenths == 0 || (tenths == 1000 && chance < 1)) {
        pz_text_add(out, tenths ? "over 99.9%" : "under 0.1%");
    } else if (tenths % 10 == 0) {
        pz_text_printf(out, "%d%%", tenths / 10);
    } else {
        pz_text_printf(out, "%d.%d%%", tenths / 10, tenths % 10);
    }
}

void pz_word_guess(const pz_analysis *analysis, pz_guess guess, double mine_chance, bool is_exact,
                   pz_text *out) {
    static const char *const reasons[] = {
        [PZ_GUESS_SAFEST] = "No cell has a lower one",
        [PZ_GUESS_PROMISING] = "It gives the best chance to survive both this move and the next",
        [PZ_GUESS_FORCED] = "It is safe or in a 50/50 that nothing can settle, so take it now",
        [PZ_GUESS_ENDGAME] = "Of all ways to play on, it has the best chance to win: ",
    };
    pz_text_add(out, is_exact
                         ? "No cell is certainly safe."
                         : "No safe cell was found, but the board is too hard to count fully.");
    pz_text_add(out, " The best guess is ");
    pz_word_cell(&analysis->known, guess.cell, out);
    pz_text_printf(out, ", where the %schance of a mine is ", is_exact ? "" : "estimated ");
    add_percentage(mine_chance, out);
    pz_text_printf(out, ". %s", reasons[guess.reason]);
    if (guess.reason == PZ_GUESS_ENDGAME) {
        add_percentage(guess.chance_to_win, out);
    }
    pz_text_add_char(out, '.');
}

void pz_word_first_click(const pz_analysis *analysis, uint32_t cell, pz_text *out) {
    pz_text_add(out, analysis->rules.first_click == PZ_MINES_FIRST_OPENING
                         ? "The first click is always safe, and so are its neighbours if the mines "
                           "fit elsewhere. A good place to start is "
                         : "The first click is always safe. A corner is the likeliest to open an "
                           "area, so start at ");
    pz_word_cell(&analysis->known, cell, out);
    pz_text_add_char(out, '.');
}

void pz_word_start(pz_mines_cell start, pz_text *out) {
    pz_text_printf(out, "The first click must be on the start, at (%" PRIu32 ", %" PRIu32 ").",
                   start.row, start.col);
}
