/* Reads a file with a FEN on each line. */
#include <string.h>

#include "core/checkers/fen.h"
#include "core/checkers/files/files.h"
#include "core/formats/lines.h"

enum { MAX_TITLE_LINES = 100 };

static bool starts_like_fen(pz_span line) {
    pz_span turn = pz_span_cut(&line, ':');
    turn = pz_span_trim(pz_span_after(turn, turn.size && *turn.data == '"'));
    return line.size && (pz_span_is_like(turn, "B") || pz_span_is_like(turn, "W"));
}

/* Skips the title. A bracket in it would be the start of PDN. */
static bool find_first(pz_lines *lines, pz_span *line) {
    while (pz_lines_next_filled(lines, line) && lines->number <= MAX_TITLE_LINES &&
           !strchr("[{", *line->data)) {
        if (starts_like_fen(*line)) {
            return true;
        }
    }
    return false;
}

bool pz_checkers_is_fen_list(pz_span file) {
    pz_span line;
    return find_first(&(pz_lines){file}, &line);
}

static pz_status start_from(pz_allocator *memory, pz_span fen, unsigned size,
                            pz_checkers_game **game, pz_error *error) {
    pz_checkers_position start;
    pz_status status =
        pz_checkers_read_fen(size ? size : PZ_CHECKERS_DEFAULT_SIZE, fen, &start, error);
    return status == PZ_OK ? pz_checkers_create(memory, &start, game, error) : status;
}

pz_status pz_checkers_read_fen_list(pz_allocator *memory, pz_span file, pz_checkers_choice choice,
                                    pz_checkers_record *record, pz_error *error) {
    *record = (pz_checkers_record){0};
    pz_lines lines = {file};
    pz_span line;
    if (!find_first(&lines, &line)) {
        return pz_fail(error, PZ_INVALID, "no line is a FEN, such as B:W21-32:B1-12");
    }
    do {
        pz_error cause = {"this is no FEN; in a game with moves, write [FEN \"...\"] above them"};
        pz_status status = starts_like_fen(line) ? PZ_OK : PZ_INVALID;
        if (status == PZ_OK && ++record->games == choice.number) {
            status = start_from(memory, line, choice.size, &record->game, &cause);
        }
        if (status == PZ_NO_MEMORY || !pz_may_continue(memory, record->games)) {
            return PZ_NO_MEMORY;
        }
        if (status != PZ_OK) {
            return pz_fail(error, PZ_INVALID, "line %zu: %s", lines.number, cause.message);
        }
    } while (pz_lines_next_filled(&lines, &line));
    return record->game ? PZ_OK : PZ_OUT_OF_BOUNDS;
}
