/* POST /mines/import, and the formats that give a finished game's board as a file. */
#include "core/mines/files/files.h"

#include "api/kinds/mines/parts.h"

enum { MAX_MINE_BYTES = 32 }; /* every cell is compared with each of these characters */

typedef struct {
    value assists, mine;
} import_args;

const field mines_import_fields[] = {
    {"assists", FIELD_BOOL, offsetof(import_args, assists), .in_history = true, .fallback = "true"},
    {"mine", FIELD_TEXT, offsetof(import_args, mine), .max = MAX_MINE_BYTES},
    {0},
};

static bool import(pz_mines_reader *read, const call *request, pz_span file, pz_text *payload) {
    const import_args *args = request->args;
    if (args->mine.given && args->mine.text.size == 0) {
        return refuse(request->fault, PROBLEM_INVALID, "mine",
                      "mine is empty; give the characters that are mines, and write # as %%23");
    }
    pz_mines_layout layout = {.cells = {.memory = request->scratch},
                              .mine_symbols = args->mine.text};
    pz_text minefield = {.memory = request->scratch};
    pz_mines_rules rules = {0};
    pz_error error;
    pz_status status = read(file, &layout, &error);
    if (status == PZ_OK) {
        status = pz_mines_pack_layout(&layout, &rules, &minefield, &error);
    }
    if (status == PZ_OK) {
        rules.assists_off = !args->assists.truth;
        mines_put_setup(payload, &(mines_setup){rules, .minefield = pz_text_span(&minefield)});
    }
    pz_text_free(&layout.cells);
    pz_text_free(&minefield);
    return succeeded(request->fault, status, NULL, &error) &&
           key_allows_size(request, rules.cols, rules.rows);
}

static bool check_no_mine_is_named(const call *request, const char *format_name) {
    const import_args *args = request->args;
    return !args->mine.given ||
           refuse(request->fault, PROBLEM_INVALID, "mine",
                  "mine is only for a layout, and the file is %s; leave it out", format_name);
}

static bool import_mbf(const call *request, pz_span file, pz_text *payload) {
    return import(pz_mines_read_mbf, request, file, payload) &&
           check_no_mine_is_named(request, "mbf");
}

static bool import_rawvf(const call *request, pz_span file, pz_text *payload) {
    return import(pz_mines_read_rawvf, request, file, payload) &&
           check_no_mine_is_named(request, "rawvf");
}

static bool import_layout(const call *request, pz_span file, pz_text *payload) {
    return import(pz_mines_read_layout, request, file, payload);
}

static bool import_layout_strictly(const call *request, pz_span file, pz_text *payload) {
    return import(pz_mines_read_layout_strictly, request, file, payload);
}

const file_reader mines_readers[] = {
    {"mbf", pz_mines_is_mbf, import_mbf, SYNTAX_BINARY},
    {"mbf-hex", pz_mines_is_hex_mbf, import_mbf},
    {"rawvf", pz_mines_is_rawvf, import_rawvf},
    {"layout", pz_mines_is_layout, import_layout, .read_strictly = import_layout_strictly},
    {0},
};

bool mines_may_export(const void *state, problem *fault) {
    return pz_mines_is_over(state) ||
           refuse(fault, PROBLEM_GAME_IN_PROGRESS, NULL,
                  "a file would give the mines away; GET it once the game is over");
}

bool mines_may_export_mbf(const void *state, problem *fault) {
    pz_error error;
    pz_status status = pz_mines_check_mbf(&pz_mines_summarize(state)->rules, &error);
    return mines_may_export(state, fault) && succeeded(fault, status, "format", &error);
}

bool mines_write_layout(const call *request, pz_text *out) {
    pz_mines_write_layout(request->state, out);
    return true;
}

bool mines_write_mbf(const call *request, pz_text *out) {
    pz_mines_write_mbf(request->state, out);
    return true;
}
