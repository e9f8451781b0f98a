/* Where the games of a PDN file begin and end. */
#include "core/checkers/files/pdn_games.h"

#include "core/formats/lines.h"

typedef enum { BETWEEN_GAMES, IN_TAGS, IN_MOVES } place;

size_t pz_pdn_line_of(pz_span file, pz_span part) {
    pz_lines lines = {file};
    pz_span line;
    while (pz_lines_next(&lines, &line) && line.data + line.size <= part.data) {
    }
    return lines.number;
}

static bool is_tag(pz_pdn_token token) {
    return token.type == PZ_PDN_TAG || token.type == PZ_PDN_BROKEN_TAG;
}

/* Skips the rest of a line of words. Returns whether it has a move, as `Game 1: 11-15` has. */
static bool skip_title(pz_span *rest) {
    pz_lines lines = {*rest};
    pz_span line = {0};
    pz_lines_next(&lines, &line);
    *rest = lines.rest;
    pz_pdn_token token;
    do {
        token = pz_pdn_next_token(&line);
    } while (token.type != PZ_PDN_END && token.type != PZ_PDN_MOVE);
    return token.type == PZ_PDN_MOVE;
}

pz_status pz_pdn_find_game(pz_allocator *memory, pz_span file, size_t number, pz_span *game,
                           size_t *count, pz_error *error) {
    place at = BETWEEN_GAMES;
    const char *title_with_move = NULL;
    pz_span rest = file;
    *count = 0;
    for (size_t round = 0; pz_may_continue(memory, round); round++) {
        const char *start = rest.data;
        pz_pdn_token token = pz_pdn_next_token(&rest);
        if (token.type == PZ_PDN_UNCLOSED) {
            return pz_fail(error, PZ_INVALID, "the %c on line %zu is never closed",
                           *token.text.data, pz_pdn_line_of(file, token.text));
        }
        if (token.type == PZ_PDN_END) {
            return number <= *count ? PZ_OK : PZ_OUT_OF_BOUNDS;
        }
        if (at == BETWEEN_GAMES && token.type == PZ_PDN_WORD) {
            title_with_move = skip_title(&rest) && !title_with_move ? start : title_with_move;
            continue;
        }
        if (at == BETWEEN_GAMES && token.type == PZ_PDN_RESULT) {
            continue; /* some files end a game with both its result and a * */
        }
        if ((at == BETWEEN_GAMES || (at == IN_MOVES && is_tag(token))) && ++*count == number) {
            /* Without tags, that title may hold the game's first moves, and must not be lost. */
            game->data = title_with_move && !is_tag(token) ? title_with_move : start;
        }
        if (*count == number) {
            game->size = (size_t)(rest.data - game->data);
        }
        title_with_move = NULL;
        at = is_tag(token) ? IN_TAGS : token.type == PZ_PDN_RESULT ? BETWEEN_GAMES : IN_MOVES;
    }
    return PZ_NO_MEMORY;
}
