/* Splits text into lines. */
#include "core/formats/lines.h"

#include <string.h>

/* `text` is empty or starts with a line end. */
static size_t line_end_size(pz_span text) {
    if (text.size >= 3 && memcmp(text.data, "\r\r\n", 3) == 0) {
        return 3;
    }
    if (text.size >= 2 && memcmp(text.data, "\r\n", 2) == 0) {
        return 2;
    }
    return text.size ? 1 : 0;
}

bool pz_lines_next(pz_lines *lines, pz_span *line) {
    pz_span rest = lines->rest;
    if (rest.size == 0) {
        return false;
    }
    size_t size = 0;
    while (size < rest.size && rest.data[size] != '\n' && rest.data[size] != '\r') {
        size++;
    }
    *line = (pz_span){rest.data, size};
    lines->rest = pz_span_after(rest, size + line_end_size(pz_span_after(rest, size)));
    lines->number++;
    return true;
}

bool pz_lines_next_filled(pz_lines *lines, pz_span *line) {
    while (pz_lines_next(lines, line)) {
        *line = pz_span_trim(*line);
        if (line->size) {
            return true;
        }
    }
    return false;
}

bool pz_has_line_end(pz_span text) {
    return text.size && (memchr(text.data, '\n', text.size) || memchr(text.data, '\r', text.size));
}
