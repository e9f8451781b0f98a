/* Makes no-guess boards, each from a random first click: no_guess ROWS COLS MINES BOARDS SEED. */
#include "core/mines/no_guess/no_guess.h"

#include <stdio.h>
#include <stdlib.h>

enum { ROWS = 1, COLS, MINES, BOARDS, SEED, ARGUMENT_COUNT };

static uint32_t number(const char *text) {
    return (uint32_t)strtoul(text, NULL, 10);
}

static pz_status make_board(const pz_mines_rules *rules, pz_rng *rng, pz_error *error) {
    pz_key key;
    for (size_t i = 0; i < sizeof key.bytes; i++) {
        key.bytes[i] = (uint8_t)pz_rng_next(rng);
    }
    uint32_t row = pz_rng_below(rng, rules->rows);
    uint32_t col = pz_rng_below(rng, rules->cols);
    pz_text minefield = {0};
    pz_status status = pz_minefield_no_guess(NULL, rules, &key, row, col, &minefield, error);
    pz_text_free(&minefield);
    return status;
}

int main(int count, char **arguments) {
    if (count != ARGUMENT_COUNT) {
        (void)fputs("usage: no_guess ROWS COLS MINES BOARDS SEED\n", stderr);
        return EXIT_FAILURE;
    }
    const pz_mines_rules rules = {number(arguments[ROWS]), number(arguments[COLS]),
                                  number(arguments[MINES]), PZ_MINES_FIRST_OPENING};
    pz_rng rng = pz_rng_from_number(number(arguments[SEED]));
    pz_error error = {"out of memory"};
    pz_status status = pz_mines_check_rules(&rules, &error);
    for (uint32_t left = number(arguments[BOARDS]); left && status == PZ_OK; left--) {
        status = make_board(&rules, &rng, &error);
    }
    if (status != PZ_OK) {
        (void)fprintf(stderr, "%s\n", error.message);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
