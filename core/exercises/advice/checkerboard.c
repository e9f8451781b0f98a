/* Advice on the layout and on the drawing of a checkerboard. */
#include <string.h>

#include "core/exercises/advice/advice.h"
#include "core/exercises/scanner.h"

static int64_t take_integer(pz_span *words) {
    int64_t integer = 0;
    pz_span_to_integer(pz_take_word(words), &integer);
    return integer;
}

const char *pz_advise_on_checkerboard(const pz_mistake *mistake, pz_text *origin) {
    pz_scanner in = pz_scanner_of(mistake->input);
    pz_scan_line(&in);
    int64_t size = take_integer(&in.line);
    int64_t side = size ? take_integer(&in.line) / size : 1;
    pz_span words = mistake->line.wanted;
    bool is_square = pz_span_is(pz_take_word(&words), "square");
    int64_t col = take_integer(&words) / side;
    int64_t row = take_integer(&words) / side;
    pz_text_printf(origin,
                   "That line is for the %s in row %d, column %d (from 0), and SIDE is %d. ",
                   is_square ? "square" : "piece", (int)row, (int)col, (int)side);
    return is_square ? "Work it out by hand: SIDE is WIDTH / N rounded down, X is column * SIDE, "
                       "and a square is light when row + column is even."
                     : "Pieces stand on dark squares, in three rows a player, or N / 2 if N is "
                       "below 6. Round SIDE / 2 and (2 * SIDE) / 5 down.";
}

const char *pz_advise_on_drawing(const pz_mistake *mistake, pz_text *origin) {
    (void)origin;
    const char *message = mistake->judgement->message;
    if (mistake->judgement->verdict == PZ_MALFORMED_OUTPUT) {
        return "Print only lines like \"rect 0 0 50 50 red\" and \"circle 75 25 20 yellow\".";
    }
    if (strstr(message, "centre")) {
        return "A circle is placed by its centre, half a side from its square's corner, and its "
               "radius is at most half a side.";
    }
    if (strstr(message, "piece")) {
        return "Check your loops: yellow pieces fill rows 0 to 2 and green ones rows N - 3 to "
               "N - 1, wherever row + column is odd.";
    }
    return "Read the width first and then N. Keep the side WIDTH / N as a fraction, start at "
           "(0, 0), and make a square red when row + column is even.";
}
