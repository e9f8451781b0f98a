/* POST /checkers/import: a `self` game whose history is the file's moves. */
#include "api/kinds/checkers/files.h"

#include <string.h>

#include "api/kinds/checkers/checkers.h"
#include "core/checkers/files/files.h"
#include "core/checkers/notation.h"
#include "core/formats/lines.h"

typedef struct {
    value game, size;
} import_args;

const field checkers_import_fields[] = {
    {"game", FIELD_INT, offsetof(import_args, game), .in_history = true, .fallback = "1", .min = 1,
     .max = INT32_MAX},
    {"size", FIELD_INT, offsetof(import_args, size), .in_history = true,
     .min = PZ_CHECKERS_MIN_SIZE, .max = PZ_CHECKERS_MAX_SIZE},
    {0},
};

/* Appends the part as a span, and empties it for the next. */
static void put_part(pz_text *out, pz_text *part) {
    put_span(out, pz_text_span(part));
    out->failed |= part->failed;
    pz_text_clear(part);
}

static void put_creation(const pz_checkers_record *record, pz_text *part, pz_text *out) {
    checkers_creation creation = {
        *pz_checkers_start_position(record->game), {OPPONENT_SELF}, .games_in_file = record->games};
    char names[CHECKERS_SIDES][MAX_NAME_SIZE];
    for (size_t side = 0; side < CHECKERS_SIDES; side++) {
        creation.names[side] = player_name_from(pz_text_span(&record->names[side]), names[side]);
    }
    checkers_put_creation(part, &creation);
    put_part(out, part);
}

static void put_moves(const pz_checkers_game *game, pz_text *part, pz_text *out) {
    size_t plies = pz_checkers_plies(game);
    pz_checkers_side side = pz_checkers_start_position(game)->turn;
    for (size_t ply = 0; ply < plies; ply++, side = pz_checkers_opponent(side)) {
        pz_checkers_move move = pz_checkers_move_at(game, ply);
        put_span(out, pz_span_of("move"));
        pz_text_add(part, "\"move\":\"");
        pz_checkers_write_move(&move, part);
        pz_text_add_char(part, '"');
        put_part(out, part);
        checkers_put_move(part, side, &move, ply + 1 < plies);
        put_part(out, part);
    }
}

static void put_ending(const pz_checkers_game *game, pz_text *part, pz_text *out) {
    pz_checkers_result result = pz_checkers_result_of(game);
    if (result.reason == PZ_CHECKERS_RESIGNATION) {
        put_span(out, pz_span_of("resign"));
        checkers_put_side(part, pz_checkers_opponent(result.winner));
    } else if (result.reason == PZ_CHECKERS_AGREEMENT) {
        put_span(out, pz_span_of("draw"));
        checkers_put_draw(part, pz_checkers_current_position(game)->turn, true);
    } else {
        return;
    }
    put_span(out, pz_span_of("")); /* no arguments */
    put_part(out, part);
}

static bool import(pz_checkers_reader *read, const call *request, pz_span file, pz_text *payload) {
    const import_args *args = request->args;
    pz_checkers_choice choice = {(size_t)args->game.integer,
                                 args->size.given ? (unsigned)args->size.integer : 0};
    pz_error error = {0};
    if (choice.size &&
        !succeeded(request->fault, pz_checkers_check_size(choice.size, &error), "size", &error)) {
        return false;
    }
    pz_checkers_record record;
    pz_status status = read(request->scratch, file, choice, &record, &error);
    if (status == PZ_OK) {
        pz_text part = {.memory = request->scratch};
        put_creation(&record, &part, payload);
        put_moves(record.game, &part, payload);
        put_ending(record.game, &part, payload);
        pz_text_free(&part);
    }
    pz_checkers_record_free(&record);
    if (status == PZ_OUT_OF_BOUNDS) {
        return refuse(request->fault, PROBLEM_INVALID, "game",
                      "game is %zu, but the file has %zu game%s", choice.number, record.games,
                      pz_plural(record.games));
    }
    return succeeded(request->fault, status, NULL, &error);
}

static bool import_fen(const call *request, pz_span file, pz_text *payload) {
    return import(pz_checkers_read_fen_list, request, file, payload);
}

static bool import_pdn(const call *request, pz_span file, pz_text *payload) {
    return import(pz_checkers_read_pdn, request, file, payload);
}

/* Where curl -d has dropped the line ends, a comment up to the end of its line swallows the game.
 */
static bool import_pdn_strictly(const call *request, pz_span file, pz_text *payload) {
    if (!pz_has_line_end(file) && memchr(file.data, '%', file.size)) {
        return refuse(request->fault, PROBLEM_INVALID, NULL,
                      "a %% starts a comment that needs a line end");
    }
    return import_pdn(request, file, payload);
}

const file_reader checkers_readers[] = {
    {"fen", pz_checkers_is_fen_list, import_fen},
    {"pdn", pz_checkers_is_pdn, import_pdn, .read_strictly = import_pdn_strictly},
    {0},
};
