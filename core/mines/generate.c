/* Chooses how a minefield is made: by chance, or by a search for one that needs no guess. */
#include "core/mines/minefield.h"
#include "core/mines/no_guess/no_guess.h"

pz_status pz_minefield_generate(pz_allocator *scratch, const pz_mines_rules *rules,
                                const pz_key *key, uint32_t row, uint32_t col, pz_text *minefield,
                                pz_error *error) {
    if (rules->no_guess) {
        return pz_minefield_no_guess(scratch, rules, key, row, col, minefield, error);
    }
    pz_minefield_scatter(rules, key, row, col, minefield);
    return minefield->failed ? PZ_NO_MEMORY : PZ_OK;
}
