/* A game in a terminal. */
#include "core/mines/drawing/draw.h"

#include <inttypes.h>

#include "core/mines/fair_play.h"

void pz_mines_draw_status(const pz_mines *game, pz_text *out) {
    const pz_mines_summary *summary = pz_mines_summarize(game);
    uint32_t mines = summary->rules.mines;
    int64_t tenths = summary->clock.elapsed_ms / 100;
    pz_text_printf(out, "%s: ", pz_mines_status_name(summary->status));
    if (!pz_mines_is_over(game)) {
        pz_text_printf(out, "%" PRId32 " of ", summary->mines_left);
    }
    pz_text_printf(out, "%" PRIu32 " mine%s%s, %" PRIu32 " click%s, %" PRId64 ".%" PRId64 " s%s",
                   mines, pz_plural(mines), pz_mines_is_over(game) ? "" : " left", summary->clicks,
                   pz_plural(summary->clicks), tenths / 10, tenths % 10,
                   summary->assisted ? ", assisted" : "");
}

/* E and B look too much alike to play with. */
static char glyph_of(char symbol) {
    switch (symbol) {
    case PZ_MINES_HIDDEN:
        return '#';
    case PZ_MINES_BLANK:
        return '.';
    case PZ_MINES_MINE:
        return '*';
    default:
        return symbol;
    }
}

static int digits_in(uint32_t number) {
    int digits = 1;
    for (; number >= 10; number /= 10) {
        digits++;
    }
    return digits;
}

/* Column numbers read downwards, so that an expert board fits 80 characters. */
static void draw_column_numbers(uint32_t cols, int margin, pz_text *out) {
    uint32_t place = 1;
    while (place * 10 < cols) {
        place *= 10;
    }
    for (; place > 0; place /= 10) {
        pz_text_repeat(out, ' ', (size_t)margin + 2);
        for (uint32_t col = 0; col < cols; col++) {
            pz_text_add_char(out, ' ');
            pz_text_add_char(out, (char)(col < place && place > 1 ? ' ' : '0' + col / place % 10));
        }
        pz_text_add_char(out, '\n');
    }
}

static void draw_border(uint32_t cols, int margin, pz_text *out) {
    pz_text_printf(out, "%*s +", margin, "");
    pz_text_repeat(out, '-', 2 * (size_t)cols + 1);
    pz_text_add(out, "+\n");
}

static void draw_row(const pz_mines *game, uint32_t row, int margin, pz_text *out) {
    size_t cols = pz_mines_summarize(game)->rules.cols;
    char symbols[PZ_MINES_MAX_SIDE];
    pz_mines_show_row(game, row, symbols);
    pz_text_printf(out, "%*" PRIu32 " |", margin, row);
    char *room = pz_text_extend(out, 2 * cols);
    for (size_t col = 0; room && col < cols; col++) {
        room[2 * col] = ' ';
        room[2 * col + 1] = glyph_of(symbols[col]);
    }
    pz_text_add(out, " |\n");
}

static void draw_stats(const pz_mines_stats *stats, pz_text *out) {
    pz_text_printf(out,
                   "3BV: %" PRIu32 " of %" PRIu32 " solved, openings: %" PRIu32
                   ", islands: %" PRIu32 "\n",
                   stats->three_bv_solved, stats->three_bv, stats->openings, stats->islands);
}

void pz_mines_draw_text(const pz_mines *game, pz_text *out) {
    static const char in_play[] = "# hidden  . clear  F flag  ? unsure\n";
    static const char *const legends[] = {
        [PZ_MINES_READY] = in_play,
        [PZ_MINES_PLAYING] = in_play,
        [PZ_MINES_PAUSED] = "the board is covered until the game is resumed\n",
        [PZ_MINES_WON] = ". clear  * mine  F flagged mine\n",
        [PZ_MINES_LOST] = "# hidden  . clear  X mine hit  * mine  F flagged mine  W wrong flag\n",
    };
    const pz_mines_summary *summary = pz_mines_summarize(game);
    const pz_mines_rules *rules = &summary->rules;
    int margin = digits_in(rules->rows - 1);
    draw_column_numbers(rules->cols, margin, out);
    draw_border(rules->cols, margin, out);
    for (uint32_t row = 0; row < rules->rows; row++) {
        draw_row(game, row, margin, out);
    }
    draw_border(rules->cols, margin, out);
    bool keeps_marks = summary->status == PZ_MINES_LOST && pz_mines_is_secret(game);
    pz_text_add(out, keeps_marks ? "# hidden  . clear  X mine hit  F flag  ? unsure\n"
                                 : legends[summary->status]);
    pz_mines_draw_status(game, out);
    pz_text_add_char(out, '\n');
    if (pz_mines_is_disclosed(game)) {
        draw_stats(&summary->stats, out);
    }
}
