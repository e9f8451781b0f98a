/* A game in replies. These are most of what the server ever sends, so the board, the changes and
 * the small members are each written in one run, with no check for room between their parts. */
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "api/kinds/mines/parts.h"
#include "core/mines/drawing/draw.h"
#include "core/mines/fair_play.h"

/* In the units of SHORT_WORK. */
enum {
    WORK_PER_DRAWN_CELL = 10, /* an element of SVG */
    JSON_CELLS_PER_WORK = 32, /* written two at a time */
};

/* Holds all that `put_rules` and `put_progress` write, even if each number had twenty digits. */
enum { SMALL_MEMBERS_SIZE = 400 };

#define ROW_PART "{\"row\":"
#define COL_PART ",\"col\":"
#define CELL_PART ",\"cell\":\""
#define END_PART "\"},"

/* Copies a string literal to `at`, and gives the place after it. */
#define PUT(at, literal) ((char *)memcpy(at, literal, sizeof(literal) - 1) + sizeof(literal) - 1)

_Static_assert(PZ_MINES_MAX_SIDE <= 1000, "a coordinate has at most three digits");

static size_t coordinate_size(unsigned coordinate) {
    return 1U + (coordinate >= 10) + (coordinate >= 100);
}

static inline char *put_coordinate(char *at, unsigned coordinate) {
    if (coordinate >= 100) {
        *at++ = (char)('0' + coordinate / 100);
    }
    if (coordinate >= 10) {
        *at++ = (char)('0' + coordinate / 10 % 10);
    }
    *at++ = (char)('0' + coordinate % 10);
    return at;
}

/* Writes nothing if `out` is NULL. */
void mines_write_changes(const pz_mines_changes *changes, pz_text *out) {
    if (!out) {
        return;
    }
    json_begin_array(out, "changes");
    if (changes->count == 0) {
        json_end_array(out);
        return;
    }
    size_t size = changes->count * strlen(ROW_PART COL_PART CELL_PART "E" END_PART);
    for (size_t i = 0; i < changes->count; i++) {
        size += coordinate_size(changes->items[i].row) + coordinate_size(changes->items[i].col);
    }
    char *at = pz_text_extend(out, size);
    if (!at) {
        return;
    }
    for (size_t i = 0; i < changes->count; i++) {
        pz_mines_change changed = changes->items[i];
        at = put_coordinate(PUT(at, ROW_PART), changed.row);
        at = put_coordinate(PUT(at, COL_PART), changed.col);
        at = PUT(at, CELL_PART);
        *at++ = changed.symbol;
        at = PUT(at, END_PART);
    }
    at[-1] = ']'; /* in place of the last comma */
}

static void write_board(const pz_mines *game, pz_text *out) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    json_begin_array(out, "board");
    size_t cols = rules->cols;
    size_t stride = cols + strlen("\"\",");
    char *at = pz_text_extend(out, rules->rows * stride);
    if (!at) {
        return;
    }
    pz_mines_show_board(game, at + 1, stride);
    for (uint32_t left = rules->rows; left > 0; left--) {
        *at = '"';
        at = PUT(at + 1 + cols, "\",");
    }
    at[-1] = ']'; /* in place of the last comma */
}

static void write_ratio(pz_text *out, const char *name, double dividend, double divisor) {
    if (divisor > 0) {
        json_number(out, name, dividend / divisor);
    } else {
        json_null(out, name);
    }
}

static void write_stats(const pz_mines_summary *summary, pz_text *out) {
    const pz_mines_stats *stats = &summary->stats;
    json_begin_object(out, "stats");
    json_integer(out, "three_bv", stats->three_bv);
    json_integer(out, "three_bv_solved", stats->three_bv_solved);
    json_integer(out, "openings", stats->openings);
    json_integer(out, "islands", stats->islands);
    write_ratio(out, "three_bv_per_second", stats->three_bv_solved * 1000.0,
                (double)summary->clock.elapsed_ms);
    write_ratio(out, "efficiency", stats->three_bv_solved, summary->clicks);
    json_end_object(out);
}

/* Its `data` is NULL while it would give the mines away, and for a layout. */
static pz_span public_seed(const pz_mines *game) {
    return pz_mines_is_disclosed(game) ? pz_mines_seed(game) : (pz_span){0};
}

static inline char *put_count(char *at, uint64_t count) {
    char *end = at + 1;
    for (uint64_t rest = count; rest >= 10; rest /= 10) {
        end++;
    }
    for (char *digit = end; digit > at; count /= 10) {
        *--digit = (char)('0' + count % 10);
    }
    return end;
}

static inline char *put_bool(char *at, bool truth) {
    return truth ? PUT(at, "true") : PUT(at, "false");
}

static char *put_rules(char *at, const pz_mines_rules *rules, const pz_mines_cell *start) {
    at = put_count(PUT(at, "\"rows\":"), rules->rows);
    at = put_count(PUT(at, ",\"cols\":"), rules->cols);
    at = put_count(PUT(at, ",\"mines\":"), rules->mines);
    at = stpcpy(PUT(at, ",\"first_click\":\""), mines_first_click_name(rules->first_click));
    at = put_bool(PUT(at, "\",\"no_guess\":"), rules->no_guess);
    if (!start) {
        return PUT(at, ",\"start\":null");
    }
    at = put_count(PUT(at, ",\"start\":["), start->row);
    at = put_count(PUT(at, ","), start->col);
    return PUT(at, "]");
}

static char *put_progress(char *at, const pz_mines *game, const pz_mines_summary *summary) {
    int32_t left = summary->mines_left;
    at = put_bool(PUT(at, ",\"assists\":"), !summary->rules.assists_off);
    at = left < 0 ? PUT(at, ",\"mines_left\":-") : PUT(at, ",\"mines_left\":");
    at = put_count(at, (uint64_t)abs(left));
    at = stpcpy(PUT(at, ",\"status\":\""), pz_mines_status_name(summary->status));
    at = put_count(PUT(at, "\",\"clicks\":"), summary->clicks);
    at = put_count(PUT(at, ",\"elapsed_ms\":"), (uint64_t)summary->clock.elapsed_ms);
    at = put_count(PUT(at, ",\"paused_ms\":"), (uint64_t)pz_mines_paused_ms(game));
    return put_bool(PUT(at, ",\"assisted\":"), summary->assisted);
}

/* `start` may be NULL. */
void mines_write_rules(const pz_mines_rules *rules, const pz_mines_cell *start, pz_text *out) {
    char members[SMALL_MEMBERS_SIZE];
    json_raw(out, NULL, (pz_span){members, (size_t)(put_rules(members, rules, start) - members)});
}

void mines_describe(const void *state, session_view shown, pz_text *out) {
    const pz_mines *game = state;
    const pz_mines_summary *summary = pz_mines_summarize(game);
    char members[SMALL_MEMBERS_SIZE];
    char *end =
        put_progress(put_rules(members, &summary->rules, pz_mines_start(game)), game, summary);
    json_raw(out, NULL, (pz_span){members, (size_t)(end - members)});
    json_span(out, "seed", public_seed(game));
    if (pz_mines_is_disclosed(game)) {
        write_stats(summary, out);
    } else {
        json_null(out, "stats");
    }
    if (!is_omitted(shown.omitted, "board")) {
        write_board(game, out);
    }
}

static bool write_text(const call *request, pz_text *out) {
    const pz_mines *game = request->state;
    pz_mines_draw_text(game, out);
    pz_span seed = public_seed(game);
    if (seed.data) {
        pz_text_add(out, "seed: ");
        pz_text_add_printable(out, seed, MAX_SEED_SIZE);
        pz_text_add_char(out, '\n');
    }
    if (pz_mines_summarize(game)->status == PZ_MINES_READY) {
        const pz_mines_cell *start = pz_mines_start(game);
        if (start) {
            pz_text_printf(out, "start: row %" PRIu32 ", col %" PRIu32 "\n", start->row,
                           start->col);
        }
        pz_text_add(out, "to play, POST row (down) and col (across) to click, mark or chord\n");
    }
    return true;
}

static bool write_svg(const call *request, pz_text *out) {
    pz_mines_draw_svg(request->state, out);
    return true;
}

const format mines_formats[] = {
    {"text", MEDIA_TEXT, write_text},
    {"svg", MEDIA_SVG, write_svg},
    {"layout", MEDIA_TEXT, mines_write_layout, mines_may_export, .is_export = true},
    {"mbf", MEDIA_BINARY, mines_write_mbf, mines_may_export_mbf, .is_export = true},
    {0},
};

size_t mines_size(const void *state) {
    return pz_mines_cell_count(&pz_mines_summarize(state)->rules) * WORK_PER_DRAWN_CELL;
}

size_t mines_json_size(const void *state) {
    const pz_mines_rules *rules = &pz_mines_summarize(state)->rules;
    return rules->rows + pz_mines_cell_count(rules) / JSON_CELLS_PER_WORK;
}
