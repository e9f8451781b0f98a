/* Where the games of a PDN file begin and end. */
#include "core/checkers/files/pdn_games.h"

#include "core/formats/lines.h"

typedef struct {
    pz_allocator *memory;
    size_t rounds;
    bool is_cancelled;
    pz_span before, rest; /* the file from the present token on, and after it */
    pz_pdn_token token;
} scanner;

size_t pz_pdn_line_of(pz_span file, pz_span part) {
    pz_lines lines = {file};
    pz_span line;
    while (pz_lines_next(&lines, &line) && line.data + line.size <= part.data) {
    }
    return lines.number;
}

static void advance(scanner *in) {
    if (!pz_may_continue(in->memory, in->rounds++)) {
        in->is_cancelled = true;
        in->rest.size = 0;
    }
    in->before = in->rest;
    in->token = pz_pdn_next_token(&in->rest);
}

static bool is_at_tag(const scanner *in) {
    return in->token.type == PZ_PDN_TAG || in->token.type == PZ_PDN_BROKEN_TAG;
}

static bool is_at_end(const scanner *in) {
    return in->token.type == PZ_PDN_END || in->token.type == PZ_PDN_UNCLOSED;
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

/* Skips results and lines of words, and returns where the next game starts. If that game has no
 * tags, a title may hold its first moves, and is left in it to be refused. */
static const char *skip_to_game(scanner *in) {
    const char *title_with_move = NULL;
    for (; in->token.type == PZ_PDN_WORD || in->token.type == PZ_PDN_RESULT; advance(in)) {
        if (in->token.type == PZ_PDN_WORD && skip_title(&in->rest)) {
            title_with_move = in->before.data;
        }
    }
    return title_with_move && !is_at_tag(in) ? title_with_move : in->before.data;
}

/* Returns where the game ends. */
static const char *skip_game(scanner *in) {
    while (is_at_tag(in)) {
        advance(in);
    }
    while (!is_at_tag(in) && !is_at_end(in) && in->token.type != PZ_PDN_RESULT) {
        advance(in);
    }
    return in->token.type == PZ_PDN_RESULT ? in->rest.data : in->before.data;
}

pz_status pz_pdn_find_game(pz_allocator *memory, pz_span file, size_t number, pz_span *game,
                           size_t *count, pz_error *error) {
    scanner in = {memory, .rest = file};
    advance(&in);
    *count = 0;
    for (const char *start = skip_to_game(&in); !is_at_end(&in); start = skip_to_game(&in)) {
        const char *end = skip_game(&in);
        if (++*count == number) {
            *game = (pz_span){start, (size_t)(end - start)};
        }
    }
    if (in.is_cancelled) {
        return PZ_NO_MEMORY;
    }
    if (in.token.type == PZ_PDN_UNCLOSED) {
        return pz_fail(error, PZ_INVALID, "the %c on line %zu is never closed", *in.token.text.data,
                       pz_pdn_line_of(file, in.token.text));
    }
    return number <= *count ? PZ_OK : PZ_OUT_OF_BOUNDS;
}
