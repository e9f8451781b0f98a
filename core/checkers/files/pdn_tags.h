/* The tags of a PDN game that matter here, and the position that they start it from. */
#ifndef PZ_PDN_TAGS_H
#define PZ_PDN_TAGS_H

#include "core/checkers/files/pdn_tokens.h"
#include "core/checkers/position.h"

enum { PZ_PDN_ENGLISH = 21 }; /* the GameType of these rules */

/* Starts zeroed. Each is a value in the file, and empty if it is missing or `?`. */
typedef struct {
    pz_span black, white, result, fen, game_type;
} pz_pdn_tags;

/* Keeps a tag's value if it is one of those. Fails with PZ_INVALID if it had another before, or
 * is no result, or the GameType of other rules. */
pz_status pz_pdn_note_tag(pz_pdn_tags *tags, pz_pdn_token tag, pz_error *error);

/* `size` is 0 unless the user gave one. Fails with PZ_INVALID. */
pz_status pz_pdn_start_position(const pz_pdn_tags *tags, unsigned size, pz_checkers_position *start,
                                pz_error *error);

#endif
