/* Usage: analyze GAMES
 * Analyses the positions that the solver meets in expert games. Prints a line for each: the CPU
 * microseconds, whether it was exact, and whether the solver had to guess. */
#include <time.h>

#include "bench/expert.h"
#include "core/mines/solver/hints/advice.h"

static void analyze(const pz_mines_view *view, pz_mines_choice next) {
    clock_t start = clock();
    pz_mines_advice advice;
    require(pz_mines_advise(NULL, view, &advice, NULL));
    bool is_exact = advice.is_exact;
    pz_mines_advice_free(&advice);
    printf("%.0f %d %d\n", (double)(clock() - start) * 1e6 / CLOCKS_PER_SEC, is_exact,
           next.mine_probability > 0);
}

int main(int count, char **words) {
    for (long i = 0; count == 2 && i < strtol(words[1], NULL, 10); i++) {
        play_expert(i % 2, "bench", i, analyze);
    }
    return count == 2 ? EXIT_SUCCESS : EXIT_FAILURE;
}
