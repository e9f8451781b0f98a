/* MBF: a byte each for the width and the height, two for the number of mines, high byte first, and
 * then a byte each for the column and the row of every mine. Web sites show those bytes in
 * hexadecimal. */
#include <inttypes.h>

#include "core/formats/lines.h"
#include "core/mines/files/files.h"

/* The mines of the largest board always fit their two bytes. */
enum { HEADER_SIZE = 4, MAX_SIDE = UINT8_MAX };

static unsigned byte_at(pz_span file, size_t at) {
    return (uint8_t)file.data[at];
}

static size_t mine_count(pz_span file) {
    return byte_at(file, 2) << 8 | byte_at(file, 3);
}

static pz_status check_file(pz_span file, pz_error *error) {
    if (file.size < HEADER_SIZE) {
        return pz_fail(error, PZ_INVALID, "the file has %zu bytes, but an mbf header alone has %d",
                       file.size, HEADER_SIZE);
    }
    size_t size = HEADER_SIZE + 2 * mine_count(file);
    if (file.size != size) {
        return pz_fail(error, PZ_INVALID,
                       "the file has %zu bytes, but an mbf of %zu mines has %zu; send it whole, "
                       "with curl --data-binary @FILE",
                       file.size, mine_count(file), size);
    }
    unsigned cols = byte_at(file, 0);
    unsigned rows = byte_at(file, 1);
    for (size_t at = HEADER_SIZE; at < size; at += 2) {
        if (byte_at(file, at) >= cols || byte_at(file, at + 1) >= rows) {
            return pz_fail(error, PZ_INVALID,
                           "byte %zu puts a mine at row %u, col %u, outside the board of %u rows "
                           "and %u cols",
                           at, byte_at(file, at + 1), byte_at(file, at), rows, cols);
        }
    }
    return pz_mines_check_rules(&(pz_mines_rules){.rows = rows, .cols = cols}, error);
}

/* MBF has no magic number, so a file is recognised only if all of it is valid. */
bool pz_mines_is_mbf(pz_span file) {
    return check_file(file, NULL) == PZ_OK;
}

static pz_status read_bytes(pz_span file, pz_mines_layout *layout, pz_error *error) {
    pz_status status = check_file(file, error);
    if (status != PZ_OK) {
        return status;
    }
    layout->cols = byte_at(file, 0);
    layout->rows = byte_at(file, 1);
    pz_text_repeat(&layout->cells, '.', (size_t)layout->rows * layout->cols);
    if (layout->cells.failed) {
        return PZ_NO_MEMORY;
    }
    for (size_t at = HEADER_SIZE; at < file.size; at += 2) {
        unsigned col = byte_at(file, at);
        unsigned row = byte_at(file, at + 1);
        char *cell = &layout->cells.data[row * layout->cols + col];
        if (*cell == '*') {
            return pz_fail(error, PZ_INVALID,
                           "byte %zu puts a second mine at row %u, col %u; list each mine once", at,
                           row, col);
        }
        *cell = '*';
    }
    return PZ_OK;
}

/* Takes two hexadecimal digits that stand alone, and returns their byte; -1 if there are none. */
static int take_hex_byte(pz_span *text) {
    int byte = pz_hex_byte(*text);
    if (byte < 0) {
        return -1;
    }
    pz_span rest = pz_span_trim(pz_span_after(*text, 2));
    if (rest.size && rest.data == text->data + 2) {
        return -1;
    }
    *text = rest;
    return byte;
}

/* A pair on each line is a layout of two columns, so the first two must share a line. */
bool pz_mines_is_hex_mbf(pz_span file) {
    pz_span text = pz_span_trim(pz_span_skip_bom(file));
    pz_span rest = text;
    size_t bytes = 0;
    while (take_hex_byte(&rest) >= 0) {
        bytes++;
    }
    return rest.size == 0 && bytes >= HEADER_SIZE &&
           !pz_has_line_end(pz_span_trim((pz_span){text.data, sizeof "00 00" - 1}));
}

pz_status pz_mines_read_mbf(pz_span file, pz_mines_layout *layout, pz_error *error) {
    if (!pz_mines_is_hex_mbf(file)) {
        return read_bytes(file, layout, error);
    }
    pz_text bytes = {.memory = layout->cells.memory};
    for (file = pz_span_trim(pz_span_skip_bom(file)); file.size;) {
        pz_text_add_char(&bytes, (char)take_hex_byte(&file));
    }
    pz_status status =
        bytes.failed ? PZ_NO_MEMORY : read_bytes(pz_text_span(&bytes), layout, error);
    pz_text_free(&bytes);
    return status;
}

pz_status pz_mines_check_mbf(const pz_mines_rules *rules, pz_error *error) {
    if (rules->rows > MAX_SIDE || rules->cols > MAX_SIDE) {
        return pz_fail(error, PZ_INVALID,
                       "the board is %" PRIu32 "x%" PRIu32
                       ", but mbf holds at most %d cells a side; ask for layout instead",
                       rules->rows, rules->cols, MAX_SIDE);
    }
    return PZ_OK;
}

static void add_pair(pz_text *out, uint32_t first, uint32_t second) {
    pz_text_add_char(out, (char)first);
    pz_text_add_char(out, (char)second);
}

void pz_mines_write_mbf(const pz_mines *game, pz_text *out) {
    const pz_mines_rules *rules = &pz_mines_summarize(game)->rules;
    add_pair(out, rules->cols, rules->rows);
    add_pair(out, rules->mines >> 8, rules->mines & UINT8_MAX);
    char cells[PZ_MINES_MAX_SIDE];
    for (uint32_t row = 0; row < rules->rows; row++) {
        pz_mines_layout_row(game, row, cells);
        for (uint32_t col = 0; col < rules->cols; col++) {
            if (cells[col] == '*') {
                add_pair(out, col, row);
            }
        }
    }
}
