/* Plays seeded random games of checkers on 8 by 8, and prints a line for each position: its FEN,
 * then each legal move as MOVE=FEN, with the position that it leads to. */
#include <stdio.h>
#include <stdlib.h>

#include "core/base/rng.h"
#include "core/checkers/fen.h"
#include "core/checkers/game.h"
#include "core/checkers/notation.h"

enum { GAMES = 1000 };

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

static void print_position(const pz_checkers_game *game) {
    const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
    pz_text line = {0};
    pz_checkers_write_fen(pz_checkers_current_position(game), &line);
    for (size_t i = 0; i < legal->count; i++) {
        pz_checkers_position after = *pz_checkers_current_position(game);
        pz_checkers_make_move(&after, &legal->items[i], NULL);
        pz_text_add_char(&line, ' ');
        pz_checkers_write_move(&legal->items[i], &line);
        pz_text_add_char(&line, '=');
        pz_checkers_write_fen(&after, &line);
    }
    require(!line.failed && puts(line.data) != EOF);
    pz_text_free(&line);
}

static void play_game(const pz_checkers_position *start, pz_rng rng) {
    pz_checkers_game *game = NULL;
    require(pz_checkers_create(NULL, start, &game, NULL) == PZ_OK);
    while (!pz_checkers_is_over(game)) {
        print_position(game);
        const pz_checkers_moves *legal = pz_checkers_legal_moves(game);
        uint32_t choice = pz_rng_below(&rng, (uint32_t)legal->count);
        require(pz_checkers_play(game, &legal->items[choice], NULL) == PZ_OK);
    }
    /* The peer draws by other rules. */
    if (pz_checkers_result_of(game).reason == PZ_CHECKERS_NO_MOVES) {
        print_position(game);
    }
    pz_checkers_destroy(game);
}

int main(void) {
    pz_checkers_position start;
    unsigned size = PZ_CHECKERS_DEFAULT_SIZE;
    require(pz_checkers_set_up(size, pz_checkers_default_piece_rows(size), &start, NULL) == PZ_OK);
    for (unsigned seed = 0; seed < GAMES; seed++) {
        play_game(&start, pz_rng_from_number(seed));
    }
    return EXIT_SUCCESS;
}
