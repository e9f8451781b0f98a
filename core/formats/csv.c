/* CSV as RFC 4180 has it, but with any separator and line end, and with spaces around cells. */
#include "core/formats/csv.h"

#include <string.h>

#include "core/formats/lines.h"

static bool starts_with(pz_span text, char character) {
    return text.size && text.data[0] == character;
}

static bool is_line_end(char character) {
    return character == '\n' || character == '\r';
}

static bool is_at_line_end(pz_span text) {
    return text.size && is_line_end(text.data[0]);
}

static pz_span after_line_end(pz_span text) {
    pz_lines lines = {text};
    pz_span empty;
    pz_lines_next(&lines, &empty);
    return lines.rest;
}

static void skip_spaces(pz_csv *csv) {
    while (starts_with(csv->rest, ' ')) {
        csv->rest = pz_span_after(csv->rest, 1);
    }
}

static pz_span take_plain(pz_csv *csv) {
    pz_span text = {csv->rest.data, 0};
    while (text.size < csv->rest.size && text.data[text.size] != csv->separator &&
           !is_line_end(text.data[text.size])) {
        text.size++;
    }
    csv->rest = pz_span_after(csv->rest, text.size);
    return pz_span_trim(text);
}

/* False if the quote is never closed. */
static bool take_quoted(pz_csv *csv, pz_span *text) {
    csv->rest = pz_span_after(csv->rest, 1);
    const char *start = csv->rest.data;
    while (csv->rest.size) {
        if (is_at_line_end(csv->rest)) {
            csv->rest = after_line_end(csv->rest);
            csv->line++;
            continue;
        }
        const char *at = csv->rest.data;
        csv->rest = pz_span_after(csv->rest, 1);
        if (*at == '"' && !starts_with(csv->rest, '"')) {
            *text = (pz_span){start, (size_t)(at - start)};
            return true;
        }
        csv->rest = pz_span_after(csv->rest, *at == '"'); /* the second of a doubled quote */
    }
    return false;
}

pz_status pz_csv_next(pz_csv *csv, pz_csv_cell *cell, pz_error *error) {
    size_t line = csv->line;
    skip_spaces(csv);
    *cell = (pz_csv_cell){.is_quoted = starts_with(csv->rest, '"')};
    if (!cell->is_quoted) {
        cell->text = take_plain(csv);
    } else if (!take_quoted(csv, &cell->text) || take_plain(csv).size) {
        return pz_fail(error, PZ_INVALID,
                       "line %zu opens a quote that does not close at the end of its cell; close "
                       "it, and double each quote inside",
                       line);
    }
    cell->ends_row = !starts_with(csv->rest, csv->separator);
    csv->rest = cell->ends_row ? after_line_end(csv->rest) : pz_span_after(csv->rest, 1);
    csv->line += cell->ends_row;
    return PZ_OK;
}

/* Skips leading apostrophes, so that a text's own can be told from the one added to guard it. */
static bool needs_guard(pz_span text) {
    while (starts_with(text, '\'') || starts_with(text, ' ')) {
        text = pz_span_after(text, 1);
    }
    return text.size && strchr("=+-@\t\r\n", text.data[0]);
}

void pz_csv_read_text(pz_csv_cell cell, bool folds_line_ends, pz_text *out) {
    pz_span rest = cell.text;
    if (starts_with(rest, '\'') && needs_guard(rest)) {
        rest = pz_span_after(rest, 1);
    }
    while (rest.size) {
        if (folds_line_ends && is_at_line_end(rest)) {
            pz_text_add_char(out, '\n');
            rest = after_line_end(rest);
        } else {
            pz_text_add_char(out, rest.data[0]);
            rest = pz_span_after(rest, cell.is_quoted && rest.data[0] == '"' ? 2 : 1);
        }
    }
}

void pz_csv_write_text(pz_span text, pz_text *out) {
    pz_text_add(out, needs_guard(text) ? "\"'" : "\"");
    for (size_t i = 0; i < text.size; i++) {
        pz_text_repeat(out, text.data[i], text.data[i] == '"' ? 2 : 1);
    }
    pz_text_add_char(out, '"');
}
