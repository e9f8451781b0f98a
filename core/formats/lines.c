/* Tells a text file's encoding, decodes it, and finds its lines. */
#include "core/formats/lines.h"

#include <string.h>

enum {
    SAMPLE_SIZE = 512, /* enough of a file to see the zeros of UTF-16 */
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000, /* the least character that takes two units */
    REPLACEMENT = 0xFFFD,
};

typedef enum { NOT_UTF16, LITTLE_END_FIRST, BIG_END_FIRST } byte_order;

void pz_text_add_utf8(pz_text *out, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    pz_text_add_char(out, (char)(leads[trailing] | character >> 6 * trailing));
    while (trailing--) {
        pz_text_add_char(out, (char)(0x80 | (character >> 6 * trailing & 0x3F)));
    }
}

static uint32_t unit_at(pz_span bytes, size_t at, byte_order order) {
    uint32_t first = (uint8_t)bytes.data[at];
    uint32_t second = (uint8_t)bytes.data[at + 1];
    return order == BIG_END_FIRST ? first << 8 | second : second << 8 | first;
}

/* Without a mark, UTF-16 shows in its ASCII: every other byte is zero. */
static byte_order byte_order_of(pz_span bytes) {
    size_t units = (bytes.size < SAMPLE_SIZE ? bytes.size : SAMPLE_SIZE) / 2;
    for (byte_order order = LITTLE_END_FIRST; units && order <= BIG_END_FIRST; order++) {
        size_t ascii = 0;
        for (size_t i = 0; i < units; i++) {
            ascii += unit_at(bytes, 2 * i, order) < 0x80;
        }
        if (unit_at(bytes, 0, order) == PZ_BYTE_ORDER_MARK || ascii > units / 2) {
            return order;
        }
    }
    return NOT_UTF16;
}

static bool is_among(uint32_t unit, uint32_t surrogates) {
    return unit >= surrogates && unit < surrogates + SURROGATE_COUNT;
}

uint32_t pz_utf16_pair(uint32_t high, uint32_t low) {
    if (!is_among(high, HIGH_SURROGATES) || !is_among(low, LOW_SURROGATES)) {
        return 0;
    }
    return FIRST_PAIRED + (high - HIGH_SURROGATES) * SURROGATE_COUNT + (low - LOW_SURROGATES);
}

static void decode_utf16(pz_span bytes, byte_order order, pz_text *out) {
    pz_text_reserve(out, bytes.size / 2);
    for (size_t at = 0; at < bytes.size && !out->failed; at += 2) {
        uint32_t character = unit_at(bytes, at, order);
        uint32_t next = at + 2 < bytes.size ? unit_at(bytes, at + 2, order) : 0;
        uint32_t paired = pz_utf16_pair(character, next);
        if (paired) {
            character = paired;
            at += 2;
        } else if (is_among(character, HIGH_SURROGATES) || is_among(character, LOW_SURROGATES)) {
            character = REPLACEMENT;
        }
        pz_text_add_utf8(out, character);
    }
}

static void decode_windows_1252(pz_span bytes, pz_text *out) {
    /* From 0x80. Every other byte is its own character. */
    static const uint16_t specials[] = {
        0x20AC, 0xFFFD, 0x201A, 0x0192, 0x201E, 0x2026, 0x2020, 0x2021, 0x02C6, 0x2030, 0x0160,
        0x2039, 0x0152, 0xFFFD, 0x017D, 0xFFFD, 0xFFFD, 0x2018, 0x2019, 0x201C, 0x201D, 0x2022,
        0x2013, 0x2014, 0x02DC, 0x2122, 0x0161, 0x203A, 0x0153, 0xFFFD, 0x017E, 0x0178,
    };
    pz_text_reserve(out, bytes.size);
    for (size_t at = 0; at < bytes.size && !out->failed; at++) {
        uint32_t byte = (uint8_t)bytes.data[at];
        pz_text_add_utf8(
            out, byte >= 0x80 && byte - 0x80 < PZ_COUNT(specials) ? specials[byte - 0x80] : byte);
    }
}

static bool holds(pz_span text, char byte) {
    return text.size && memchr(text.data, byte, text.size);
}

static pz_status refuse_nul(pz_span text, pz_error *error) {
    pz_lines lines = {text};
    pz_span line = {0};
    while (!holds(line, '\0')) {
        pz_lines_next(&lines, &line);
    }
    return pz_fail(error, PZ_INVALID,
                   "line %zu has a zero byte, so the file is not text; save it as UTF-8 text",
                   lines.number);
}

pz_status pz_text_file_decode(pz_span bytes, pz_text *copy, pz_span *text, pz_error *error) {
    byte_order order = byte_order_of(bytes);
    if (order != NOT_UTF16 && bytes.size % 2) {
        return pz_fail(
            error, PZ_INVALID,
            "the file looks like UTF-16, but ends in half a character; save it as UTF-8");
    }
    if (order != NOT_UTF16) {
        decode_utf16(bytes, order, copy);
        bytes = pz_text_span(copy);
    }
    *text = pz_span_skip_bom(bytes);
    if (holds(*text, '\0')) {
        return refuse_nul(*text, error);
    }
    if (order == NOT_UTF16 && !pz_span_is_text(*text)) {
        decode_windows_1252(*text, copy);
        *text = pz_text_span(copy);
    }
    return copy->failed ? PZ_NO_MEMORY : PZ_OK;
}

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
    return holds(text, '\n') || holds(text, '\r');
}
