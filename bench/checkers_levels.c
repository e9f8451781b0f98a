/* Usage: checkers_levels LEVEL OTHER GAMES
 * Plays one level against another, or against random moves if that is 0. Each pair of games starts
 * with the same random moves, and swaps the sides. Prints LEVEL's wins, draws and losses, and in
 * how many games it gave a man away. */
#include "bench/checkers_play.h"

enum {
    RANDOM_PLIES = 2,
    BLUNDER = 80, /* most of a man */
};

/* What the side to move can expect, counting only the captures that follow at once. */
static int short_sighted_score(const pz_checkers_game *game) {
    if (pz_checkers_is_over(game)) {
        return (half_points(game, turn_of(game)) - 1) * PZ_CHECKERS_WIN_SCORE;
    }
    pz_checkers_hint hint;
    must(pz_checkers_find_hint(NULL, game, PZ_CHECKERS_MIN_LEVEL, &hint, NULL));
    return hint.score;
}

/* Plays a move, and tells whether it needlessly lets the other side win a piece by its next. */
static bool play_blunder(pz_checkers_game *game, unsigned level, pz_rng *rng) {
    int before = short_sighted_score(game);
    play_level(game, level, rng);
    const pz_checkers_moves *replies = pz_checkers_legal_moves(game);
    return replies->count > 0 && replies->items[0].captures > 0 &&
           -short_sighted_score(game) <= before - BLUNDER;
}

int main(int count, char **words) {
    if (count != 4) {
        return EXIT_FAILURE;
    }
    unsigned level = (unsigned)strtoul(words[1], NULL, 10);
    unsigned other = (unsigned)strtoul(words[2], NULL, 10);
    int results[3] = {0}, careless_games = 0;
    for (uint64_t number = 0; number < strtoul(words[3], NULL, 10); number++) {
        pz_checkers_side side = number % 2 ? PZ_CHECKERS_BOTTOM : PZ_CHECKERS_TOP;
        pz_rng rng = pz_rng_from_number(number / 2);
        pz_checkers_game *game = new_game();
        bool has_blundered = false;
        while (!pz_checkers_is_over(game)) {
            if (pz_checkers_plies(game) < RANDOM_PLIES) {
                play_level(game, RANDOM_LEVEL, &rng);
            } else if (turn_of(game) == side) {
                has_blundered |= play_blunder(game, level, &rng);
            } else {
                play_level(game, other, &rng);
            }
        }
        results[half_points(game, side)]++;
        careless_games += has_blundered;
        pz_checkers_destroy(game);
    }
    printf("%d %d %d %d\n", results[2], results[1], results[0], careless_games);
    return EXIT_SUCCESS;
}
