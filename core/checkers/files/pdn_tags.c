/* Reads the tags Black, White, Result, FEN and GameType. */
#include "core/checkers/files/pdn_tags.h"

#include <string.h>

#include "core/checkers/fen.h"

enum { MAX_QUOTED = 30 };

/* The numbers are those of the PDN standard. */
static const char *const other_games[] = {
    [0] = "chess",
    [1] = "Chinese chess",
    [20] = "international draughts",
    [22] = "Italian draughts",
    [23] = "American pool checkers",
    [24] = "Spanish draughts",
    [25] = "Russian draughts",
    [26] = "Brazilian draughts",
    [27] = "Canadian draughts",
    [28] = "Portuguese draughts",
    [29] = "Czech draughts",
    [30] = "Turkish draughts",
    [31] = "Thai draughts",
    [40] = "Frisian draughts",
    [41] = "Spantsiretti draughts",
};

static pz_span take_item(pz_span *list) {
    return pz_span_trim(pz_span_cut(list, ','));
}

/* It is a number, or like `21,B,8,8,N1,0`: the first player, the width and height, the numbering of
 * squares, and whether the board is mirrored. `size` is left alone if it gives none. */
static pz_status read_game_type(pz_span value, unsigned *size, pz_error *error) {
    pz_span rest = value;
    int quoted = pz_excerpt_size(value, MAX_QUOTED);
    int64_t type = -1;
    if (!pz_span_to_integer(take_item(&rest), &type) || type != PZ_PDN_ENGLISH) {
        bool is_known = (uint64_t)type < PZ_COUNT(other_games) && other_games[type];
        return pz_fail(error, PZ_INVALID,
                       "GameType %.*s is %s, but only English draughts (%d) is played here", quoted,
                       value.data, is_known ? other_games[type] : "unknown", PZ_PDN_ENGLISH);
    }
    if (rest.size == 0) {
        return PZ_OK;
    }
    int64_t width = 0;
    int64_t height = 0;
    if (!pz_span_is_like(take_item(&rest), "B") || !pz_span_to_integer(take_item(&rest), &width) ||
        !pz_span_to_integer(take_item(&rest), &height) || width != height || width < 1 ||
        width > UINT16_MAX || (rest.size && !pz_span_is_like(take_item(&rest), "N1")) ||
        (rest.size && !pz_span_is(take_item(&rest), "0"))) {
        return pz_fail(error, PZ_INVALID,
                       "GameType is %.*s, but must be 21 or, but for its size, 21,B,8,8,N1,0",
                       quoted, value.data);
    }
    *size = (unsigned)width;
    return pz_checkers_check_size(*size, error);
}

pz_status pz_pdn_note_tag(pz_pdn_tags *tags, pz_pdn_token tag, pz_error *error) {
    const struct {
        const char *name;
        pz_span *value;
    } known[] = {{"Black", &tags->black},
                 {"White", &tags->white},
                 {"Result", &tags->result},
                 {"FEN", &tags->fen},
                 {"GameType", &tags->game_type}};
    pz_span value = pz_span_trim(tag.value);
    size_t i = 0;
    while (i < PZ_COUNT(known) && !pz_span_is_like(tag.text, known[i].name)) {
        i++;
    }
    if (i == PZ_COUNT(known) || value.size == 0 || pz_span_is(value, "?")) {
        return PZ_OK;
    }
    pz_span *kept = known[i].value;
    if (kept->size &&
        (kept->size != value.size || memcmp(kept->data, value.data, value.size) != 0)) {
        return pz_fail(error, PZ_INVALID,
                       "there is a second %s tag; if a new game starts here, end the last with *",
                       known[i].name);
    }
    *kept = value;
    pz_pdn_result result;
    if (kept == &tags->result && !pz_pdn_read_result(value, &result)) {
        return pz_fail(error, PZ_INVALID, "Result is \"%.*s\", but must be 1-0, 0-1, 1/2-1/2 or *",
                       pz_excerpt_size(value, MAX_QUOTED), value.data);
    }
    unsigned size = 0;
    return kept == &tags->game_type ? read_game_type(value, &size, error) : PZ_OK;
}

pz_status pz_pdn_start_position(const pz_pdn_tags *tags, unsigned size, pz_checkers_position *start,
                                pz_error *error) {
    unsigned used = size ? size : PZ_CHECKERS_DEFAULT_SIZE;
    pz_status status = tags->game_type.size ? read_game_type(tags->game_type, &used, error) : PZ_OK;
    if (status != PZ_OK) {
        return status;
    }
    if (size && size != used) {
        return pz_fail(error, PZ_INVALID, "size is %u, but the GameType says %u; leave size out",
                       size, used);
    }
    return tags->fen.size
               ? pz_checkers_read_fen(used, tags->fen, start, error)
               : pz_checkers_set_up(used, pz_checkers_default_piece_rows(used), start, error);
}
