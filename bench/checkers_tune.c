/* Usage: checkers_tune GAMES
 * Plays the computer against itself, fits the evaluation's weights so that the scores of the quiet
 * positions predict the results, and prints them as rows for core/checkers/computer/evaluation.c.
 */
#include <math.h>

#include "bench/checkers_play.h"
#include "core/checkers/computer/evaluation.h"

enum { LEVEL = 5, RANDOM_PLIES = 6, MAX_SAMPLES = 1000000, PASSES = 30 };

typedef struct {
    int counts[PZ_CHECKERS_TERMS];
    double opening; /* the share of the pieces that are left */
    int score;      /* by today's weights */
    pz_checkers_side turn;
    double points; /* that the side to move went on to get */
} sample;

static sample samples[MAX_SAMPLES];
static size_t sample_count;

static void sample_game(pz_rng *rng) {
    pz_checkers_game *game = new_game();
    size_t first = sample_count;
    while (!pz_checkers_is_over(game)) {
        bool has_begun = pz_checkers_plies(game) >= RANDOM_PLIES;
        pz_bitboard board = pz_bitboard_of(pz_checkers_current_position(game));
        /* Long shuffles of kings would outweigh all else. */
        if (has_begun && !pz_bitboard_must_capture(&board) && pz_checkers_quiet_plies(game) < 6 &&
            sample_count < MAX_SAMPLES) {
            sample *next = &samples[sample_count++];
            next->opening =
                pz_checkers_count_terms(&board, next->counts) / (double)PZ_CHECKERS_FULL_BOARD;
            next->score = pz_checkers_evaluate(&board);
            next->turn = board.turn;
        }
        play_level(game, has_begun ? LEVEL : RANDOM_LEVEL, rng);
    }
    for (size_t i = first; i < sample_count; i++) {
        samples[i].points = half_points(game, samples[i].turn) / 2.0;
    }
    pz_checkers_destroy(game);
}

/* Each is a pair: for the opening and for the ending. */
static double changes[PZ_CHECKERS_TERMS][2];
static double slopes[2] = {0.01, 0.01}; /* what a point of score adds to the log of the odds */

/* One step of logistic regression, on the slopes and on each weight but a man's. */
static void learn(const sample *from, double rate) {
    double shares[2] = {from->opening, 1 - from->opening}, score = from->score;
    for (int term = 1; term < PZ_CHECKERS_TERMS; term++) {
        score += from->counts[term] * (changes[term][0] * shares[0] + changes[term][1] * shares[1]);
    }
    double slope = slopes[0] * shares[0] + slopes[1] * shares[1];
    double step = rate * (from->points - 1 / (1 + exp(-score * slope)));
    for (int phase = 0; phase < 2; phase++) {
        slopes[phase] += step * score * shares[phase] * 1e-6;
        for (int term = 1; term < PZ_CHECKERS_TERMS; term++) {
            changes[term][phase] += step * from->counts[term] * shares[phase];
        }
    }
}

int main(int count, char **words) {
    if (count != 2) {
        return EXIT_FAILURE;
    }
    pz_rng rng = pz_rng_from_number(UINT64_MAX); /* a seed that no match uses */
    for (long games = strtol(words[1], NULL, 10); games > 0; games--) {
        sample_game(&rng);
    }
    for (size_t i = 0, steps = PASSES * sample_count; i < steps; i++) {
        double rate = 0.1 * (double)(steps - i) / (double)steps;
        learn(&samples[pz_rng_below(&rng, (uint32_t)sample_count)], rate);
    }
    for (int term = 0; term < PZ_CHECKERS_TERMS; term++) {
        const pz_checkers_weight *weight = &pz_checkers_weights[term];
        printf("    {\"%s\", %ld, %ld},\n", weight->name,
               weight->opening + lround(changes[term][0]),
               weight->ending + lround(changes[term][1]));
    }
    return EXIT_SUCCESS;
}
