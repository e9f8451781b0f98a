/* Steps through JSON text that json_syntax.c has checked, and unescapes its strings in place of
 * cJSON, whose tree takes up to 40 times the text. */
#include "api/kinds/quadtrees/files/json_scan.h"

#include <string.h>

#include "api/base/json_syntax.h"

enum {
    HIGH_SURROGATES = 0xD800,
    LOW_SURROGATES = 0xDC00,
    SURROGATE_COUNT = 0x400,
    FIRST_PAIRED = 0x10000, /* the first character that takes two UTF-16 units */
};

char json_scan_type(pz_span spelling) {
    return (char)(spelling.size ? spelling.data[0] : '\0');
}

static void skip_spaces(pz_span *rest) {
    while (rest->size && (uint8_t)rest->data[0] <= ' ' && strchr(" \n\r\t", rest->data[0])) {
        *rest = pz_span_after(*rest, 1);
    }
}

bool json_scan_value(pz_span *rest, pz_span *spelling) {
    skip_spaces(rest);
    json_checker checker = {*rest};
    bool is_valid = json_check_value(&checker);
    *spelling = (pz_span){rest->data, checker.at};
    *rest = pz_span_after(*rest, checker.at);
    return is_valid;
}

/* Every name and value follows one bracket, comma or colon. Nothing follows the closing bracket. */
bool json_scan_item(pz_span *rest, pz_span *item) {
    skip_spaces(rest);
    *rest = pz_span_after(*rest, rest->size > 0);
    return json_scan_value(rest, item);
}

bool json_scan_member(pz_span *rest, pz_span *name, pz_span *content) {
    return json_scan_item(rest, name) && json_scan_item(rest, content);
}

/* Takes a valid escape, from its backslash on, and returns its UTF-16 unit. */
static uint32_t take_escape(pz_span *rest) {
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    const char *escape = rest->data;
    const char *letter = strchr(letters, escape[1]);
    *rest = pz_span_after(*rest, letter ? strlen("\\n") : strlen("\\u0000"));
    if (letter) {
        return (uint8_t)meanings[letter - letters];
    }
    uint32_t unit = 0;
    for (const char *digit = escape + 2; digit < rest->data; digit++) {
        unit = unit * 16 + (uint32_t)pz_hex_value(*digit);
    }
    return unit;
}

static uint32_t take_escaped_character(pz_span *rest) {
    uint32_t unit = take_escape(rest);
    pz_span ahead = *rest;
    uint32_t high = unit - HIGH_SURROGATES;
    uint32_t low = (json_scan_type(ahead) == '\\' ? take_escape(&ahead) : 0) - LOW_SURROGATES;
    if (high >= SURROGATE_COUNT || low >= SURROGATE_COUNT) {
        return unit;
    }
    *rest = ahead;
    return FIRST_PAIRED + high * SURROGATE_COUNT + low;
}

static void add_utf8(pz_text *out, uint32_t character) {
    static const uint8_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int trailing = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    pz_text_add_char(out, (char)(leads[trailing] | character >> 6 * trailing));
    while (trailing--) {
        pz_text_add_char(out, (char)(0x80 | (character >> 6 * trailing & 0x3F)));
    }
}

pz_span json_scan_text(pz_span string, pz_text *buffer) {
    pz_span rest = {string.data + 1, string.size - 2};
    if (!memchr(rest.data, '\\', rest.size) || buffer->failed) {
        return rest;
    }
    pz_text_clear(buffer);
    while (rest.size) {
        if (rest.data[0] == '\\') {
            add_utf8(buffer, take_escaped_character(&rest));
        } else {
            pz_text_add_char(buffer, rest.data[0]);
            rest = pz_span_after(rest, 1);
        }
    }
    return pz_text_span(buffer);
}
