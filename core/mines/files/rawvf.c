/* The board of a RAWVF replay: `Key: value` lines, `Board:`, and rows in which `*` is a mine. The
 * events that follow are not read. */
#include "core/formats/lines.h"
#include "core/mines/files/files.h"

enum { WIDTH, HEIGHT, MINES, KEY_COUNT };

static const struct {
    const char *name;
    int least, most;
} keys[KEY_COUNT] = {
    [WIDTH] = {"Width", 1, PZ_MINES_MAX_SIDE},
    [HEIGHT] = {"Height", 1, PZ_MINES_MAX_SIDE},
    [MINES] = {"Mines", 0, PZ_MINES_MAX_CELLS},
};

typedef struct {
    uint32_t value;
    size_t line; /* 0 until it is found */
} setting;

static bool has_key(pz_span line, const char *name) {
    return pz_span_is_like(pz_span_trim(pz_span_cut(&line, ':')), name);
}

/* A layout may have the title "Board:", so that line alone does not show a replay. */
bool pz_mines_is_rawvf(pz_span file) {
    pz_lines lines = {file};
    pz_span line;
    while (pz_lines_next(&lines, &line)) {
        if (has_key(line, "RawVF_Version") || has_key(line, keys[WIDTH].name)) {
            return true;
        }
    }
    return false;
}

static pz_status read_setting(pz_span line, size_t number, setting *settings, pz_error *error) {
    pz_span name = pz_span_trim(pz_span_cut(&line, ':'));
    for (size_t key = 0; key < KEY_COUNT; key++) {
        int64_t value = 0;
        if (!pz_span_is_like(name, keys[key].name)) {
            continue;
        }
        if (!pz_span_to_integer(pz_span_trim(line), &value) || value < keys[key].least ||
            value > keys[key].most) {
            return pz_fail(error, PZ_INVALID, "line %zu: %s must be a whole number from %d to %d",
                           number, keys[key].name, keys[key].least, keys[key].most);
        }
        settings[key] = (setting){(uint32_t)value, number};
    }
    return PZ_OK;
}

static pz_status check_settings(const setting *settings, size_t number, pz_error *error) {
    for (size_t key = 0; key < KEY_COUNT; key++) {
        if (!settings[key].line) {
            return pz_fail(error, PZ_INVALID, "line %zu: the board needs a line \"%s: N\" above it",
                           number, keys[key].name);
        }
    }
    return PZ_OK;
}

static pz_status read_header(pz_lines *lines, setting *settings, pz_error *error) {
    pz_span line;
    while (pz_lines_next(lines, &line)) {
        if (has_key(line, "Board")) {
            return check_settings(settings, lines->number, error);
        }
        pz_status status = read_setting(line, lines->number, settings, error);
        if (status != PZ_OK) {
            return status;
        }
    }
    return pz_fail(error, PZ_INVALID,
                   "line %zu ends the file, but a replay needs the line \"Board:\" and its rows",
                   lines->number);
}

static bool next_row(pz_lines *lines, pz_span *row) {
    return pz_lines_next_filled(lines, row) && !has_key(*row, "Events");
}

static pz_status read_rows(pz_lines *lines, pz_mines_layout *layout, size_t *mines,
                           pz_error *error) {
    for (size_t row = 0; row < layout->rows; row++) {
        pz_span line;
        if (!next_row(lines, &line)) {
            return pz_fail(error, PZ_INVALID,
                           "line %zu ends the board after %zu rows, but Height is %zu",
                           lines->number, row, (size_t)layout->rows);
        }
        if (line.size != layout->cols) {
            return pz_fail(error, PZ_INVALID, "line %zu has %zu cells, but Width is %zu",
                           lines->number, line.size, (size_t)layout->cols);
        }
        for (size_t col = 0; col < line.size; col++) {
            *mines += line.data[col] == '*';
            pz_text_add_char(&layout->cells, line.data[col] == '*' ? '*' : '.');
        }
    }
    return layout->cells.failed ? PZ_NO_MEMORY : PZ_OK;
}

/* Without this check, a Height that is too small would silently cut rows off the board. */
static pz_status check_board_ends(pz_lines *lines, const pz_mines_layout *layout, pz_error *error) {
    pz_span line;
    if (next_row(lines, &line) && line.size == layout->cols) {
        return pz_fail(error, PZ_INVALID, "line %zu is one row more, but Height is %zu",
                       lines->number, (size_t)layout->rows);
    }
    return PZ_OK;
}

pz_status pz_mines_read_rawvf(pz_span file, pz_mines_layout *layout, pz_error *error) {
    pz_lines lines = {file};
    setting settings[KEY_COUNT] = {{0}};
    pz_status status = read_header(&lines, settings, error);
    if (status != PZ_OK) {
        return status;
    }
    layout->rows = settings[HEIGHT].value;
    layout->cols = settings[WIDTH].value;
    size_t mines = 0;
    status = read_rows(&lines, layout, &mines, error);
    if (status == PZ_OK) {
        status = check_board_ends(&lines, layout, error);
    }
    if (status == PZ_OK && mines != settings[MINES].value) {
        return pz_fail(error, PZ_INVALID, "line %zu: Mines is %zu, but the board has %zu",
                       settings[MINES].line, (size_t)settings[MINES].value, mines);
    }
    return status;
}
