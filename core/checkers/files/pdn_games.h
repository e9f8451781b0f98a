/* Finds one game among those of a PDN file. It knows nothing of the rules. */
#ifndef PZ_PDN_GAMES_H
#define PZ_PDN_GAMES_H

#include "core/base/memory.h"
#include "core/base/status.h"
#include "core/checkers/files/pdn_tokens.h"

/* Counts the games, and gives the text of the one of that number, from 1. A game ends with its
 * result, or where tags follow its moves; lines of words between games belong to none.
 * Fails with PZ_OUT_OF_BOUNDS and no message if there is no such game, and with PZ_INVALID if a
 * bracket is never closed. */
pz_status pz_pdn_find_game(pz_allocator *memory, pz_span file, size_t number, pz_span *game,
                           size_t *count, pz_error *error);

/* The line, from 1, on which a part of the file starts. It takes O(size), so it is for errors. */
size_t pz_pdn_line_of(pz_span file, pz_span part);

#endif
