/* The grammar of RFC 8259, over text that is known to be UTF-8 with no NUL. */
#include "api/kinds/quadtrees/json_scan.h"

#include <string.h>

#include "core/formats/lines.h"

static const char escapes[] = "\"\\/bfnrt";
static const char escaped[] = "\"\\/\b\f\n\r\t";

char json_scan_type(pz_span spelling) {
    return (char)(spelling.size ? spelling.data[0] : '\0');
}

static void advance(pz_span *rest, size_t count) {
    rest->data += count;
    rest->size -= count;
}

static bool take(pz_span *rest, char character) {
    bool is_there = rest->size && rest->data[0] == character;
    advance(rest, is_there);
    return is_there;
}

static void skip_space(pz_span *rest) {
    while (take(rest, ' ') || take(rest, '\n') || take(rest, '\r') || take(rest, '\t')) {
    }
}

static bool take_mark(pz_span *rest, char mark) {
    skip_space(rest);
    return take(rest, mark);
}

static bool take_word(pz_span *rest, const char *word) {
    size_t size = strlen(word);
    bool is_there = rest->size >= size && memcmp(rest->data, word, size) == 0;
    advance(rest, is_there ? size : 0);
    return is_there;
}

static bool take_digits(pz_span *rest) {
    size_t before = rest->size;
    while (json_scan_type(*rest) >= '0' && json_scan_type(*rest) <= '9') {
        advance(rest, 1);
    }
    return rest->size < before;
}

static bool take_number(pz_span *rest) {
    take(rest, '-');
    if (!(take(rest, '0') || take_digits(rest)) || (take(rest, '.') && !take_digits(rest))) {
        return false;
    }
    if (!take(rest, 'e') && !take(rest, 'E')) {
        return true;
    }
    if (!take(rest, '+')) {
        take(rest, '-');
    }
    return take_digits(rest);
}

/* Takes what follows a backslash, and gives its UTF-16 unit, or -1. */
static int32_t take_escape(pz_span *rest) {
    if (!take(rest, 'u')) {
        const char *found = rest->size ? strchr(escapes, rest->data[0]) : NULL;
        advance(rest, found != NULL);
        return found ? escaped[found - escapes] : -1;
    }
    int32_t unit = 0;
    for (int i = 0; i < 4; i++) {
        int digit = pz_hex_value(json_scan_type(*rest));
        if (digit < 0) {
            return -1;
        }
        unit = unit * 16 + digit;
        advance(rest, 1);
    }
    return unit;
}

static bool take_string(pz_span *rest) {
    if (!take_mark(rest, '"')) {
        return false;
    }
    while (!take(rest, '"')) {
        unsigned char byte = (unsigned char)json_scan_type(*rest);
        if (byte < ' ') {
            return false;
        }
        advance(rest, 1);
        if (byte == '\\' && take_escape(rest) < 0) {
            return false;
        }
    }
    return true;
}

static bool take_scalar(pz_span *rest) {
    switch (json_scan_type(*rest)) {
    case '"':
        return take_string(rest);
    case 't':
        return take_word(rest, "true");
    case 'f':
        return take_word(rest, "false");
    case 'n':
        return take_word(rest, "null");
    default:
        return take_number(rest);
    }
}

/* The brackets that are still to be closed. */
typedef struct {
    char closers[JSON_SCAN_MAX_DEPTH];
    size_t depth;
} nesting;

/* Goes in as far as the first value that holds no other, and takes it. */
static bool descend(pz_span *rest, nesting *open) {
    for (;;) {
        bool is_member = open->depth && open->closers[open->depth - 1] == '}';
        if (is_member && !(take_string(rest) && take_mark(rest, ':'))) {
            return false;
        }
        bool is_object = take_mark(rest, '{');
        if (!is_object && !take(rest, '[')) {
            return take_scalar(rest);
        }
        char closer = is_object ? '}' : ']';
        if (take_mark(rest, closer)) {
            return true;
        }
        if (open->depth == JSON_SCAN_MAX_DEPTH) {
            return false;
        }
        open->closers[open->depth++] = closer;
    }
}

bool json_scan_value(pz_span *rest, pz_span *spelling) {
    nesting open = {0};
    skip_space(rest);
    const char *start = rest->data;
    do {
        if (!descend(rest, &open)) {
            return false;
        }
        while (open.depth && take_mark(rest, open.closers[open.depth - 1])) {
            open.depth--;
        }
    } while (open.depth && take(rest, ','));
    *spelling = (pz_span){start, (size_t)(rest->data - start)};
    return open.depth == 0;
}

/* Each item, name and content follows one mark, and after the closing one there is nothing. */
bool json_scan_item(pz_span *rest, pz_span *item) {
    skip_space(rest);
    advance(rest, rest->size > 0);
    return json_scan_value(rest, item);
}

bool json_scan_member(pz_span *rest, pz_span *name, pz_span *content) {
    return json_scan_item(rest, name) && json_scan_item(rest, content);
}

static uint32_t take_escaped_character(pz_span *rest) {
    uint32_t unit = (uint32_t)take_escape(rest);
    pz_span ahead = *rest;
    uint32_t character =
        take(&ahead, '\\') ? pz_utf16_pair(unit, (uint32_t)take_escape(&ahead)) : 0;
    if (character == 0) {
        return unit;
    }
    *rest = ahead;
    return character;
}

pz_span json_scan_text(pz_span string, pz_text *buffer) {
    pz_span rest = {string.data + 1, string.size - 2};
    if (!memchr(rest.data, '\\', rest.size) || buffer->failed) {
        return rest;
    }
    pz_text_clear(buffer);
    while (rest.size) {
        if (take(&rest, '\\')) {
            pz_text_add_utf8(buffer, take_escaped_character(&rest));
        } else {
            pz_text_add_char(buffer, rest.data[0]);
            advance(&rest, 1);
        }
    }
    return pz_text_span(buffer);
}
