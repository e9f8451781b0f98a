/* The odds of a position, for a terminal. */
#include <inttypes.h>

#include "core/mines/drawing/draw.h"

/* Five characters, which never round what is uncertain to 0% or 100%. */
static void draw_odds(char symbol, double probability, pz_text *out) {
    if (pz_view_number(symbol) >= 0) {
        pz_text_printf(out, "%5c", symbol == PZ_MINES_BLANK ? '.' : symbol);
    } else if (probability == 0 || probability == 1) {
        pz_text_add(out, probability == 0 ? " safe" : " mine");
    } else if (probability < 0.01 || probability > 0.99) {
        pz_text_add(out, probability < 0.01 ? "  <1%" : " >99%");
    } else {
        pz_text_printf(out, "%4d%%", (int)(probability * 100 + 0.5));
    }
}

void pz_mines_draw_advice(const pz_mines_view *view, const pz_mines_advice *advice, pz_text *out) {
    pz_text_add(out, "     ");
    for (uint32_t col = 0; col < view->rules.cols; col++) {
        pz_text_printf(out, "%5" PRIu32, col);
    }
    size_t cell = 0;
    for (uint32_t row = 0; row < view->rules.rows; row++) {
        pz_text_printf(out, "\n%3" PRIu32 " |", row);
        for (uint32_t col = 0; col < view->rules.cols; col++, cell++) {
            draw_odds(view->symbols[cell], advice->probabilities[cell], out);
        }
    }
    pz_text_printf(out, "\nhidden cells show their %s chance of a mine\nbest: %s\n",
                   advice->is_exact ? "exact" : "estimated",
                   advice->has_hint ? advice->hint.reason.data
                                    : "none, since every hidden cell is a mine");
}
