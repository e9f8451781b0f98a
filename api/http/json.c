/* JSON's punctuation and escapes. */
#include "api/http/json.h"

#include <math.h>
#include <string.h>

#include "api/base/time.h"
#include "core/base/integer.h"

/* Writes the comma and the name before a value, and returns room for `size` bytes of it, or NULL.
 * The last byte written shows whether a comma is needed: none is after a bracket that opens, or
 * anything else that cannot end a value. */
static inline char *begin_value(pz_text *out, const char *name, size_t size) {
    char last = (char)(out->size ? out->data[out->size - 1] : '[');
    bool needs_comma = last != '[' && last != '{' && last != ' ' && last != '\n';
    size_t name_size = name ? strlen(name) : 0;
    char *room = pz_text_extend(out, needs_comma + (name ? name_size + 3 : 0) + size);
    if (room && needs_comma) {
        *room++ = ',';
    }
    if (room && name) {
        *room++ = '"';
        room = (char *)memcpy(room, name, name_size + 1) + name_size;
        *room++ = '"';
        *room++ = ':';
    }
    return room;
}

void json_raw(pz_text *out, const char *name, pz_span json) {
    char *room = json.size ? begin_value(out, name, json.size) : NULL;
    if (room) {
        memcpy(room, json.data, json.size);
    }
}

void json_begin_object(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("{"));
}

void json_end_object(pz_text *out) {
    pz_text_add_char(out, '}');
}

void json_begin_array(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("["));
}

void json_end_array(pz_text *out) {
    pz_text_add_char(out, ']');
}

void json_null(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("null"));
}

void json_bool(pz_text *out, const char *name, bool truth) {
    json_raw(out, name, pz_span_of(truth ? "true" : "false"));
}

void json_integer(pz_text *out, const char *name, int64_t integer) {
    char room[PZ_INTEGER_SIZE];
    json_raw(out, name, pz_integer_spell(integer, room));
}

void json_number(pz_text *out, const char *name, double number) {
    if (!isfinite(number)) {
        json_null(out, name);
        return;
    }
    begin_value(out, name, 0);
    pz_text_add_number(out, number);
}

static bool is_plain(char byte) {
    return byte >= ' ' && byte <= '~' && byte != '"' && byte != '\\';
}

static size_t count_plain(pz_span text) {
    size_t plain = 0;
    while (plain < text.size && is_plain(text.data[plain])) {
        plain++;
    }
    return plain;
}

/* Writes the first character of `text`, which may need escaping, and returns its size. */
static size_t escape_one(pz_text *out, pz_span text) {
    uint32_t character = 0;
    size_t size = pz_utf8_decode(text, &character);
    if (size == 0) {
        pz_text_add(out, "\\ufffd");
        return 1;
    }
    if (character == '"' || character == '\\' || character == '\n') {
        pz_text_add_char(out, '\\');
        pz_text_add_char(out, (char)(character == '\n' ? 'n' : character));
    } else if (character < 0xA0) { /* a control character, which a terminal might obey */
        pz_text_printf(out, "\\u%04x", character);
    } else {
        pz_text_add_span(out, (pz_span){text.data, size});
    }
    return size;
}

void json_span(pz_text *out, const char *name, pz_span text) {
    if (!text.data) {
        json_null(out, name);
        return;
    }
    if (count_plain(text) == text.size) { /* as most are */
        char *room = json_plain_string(out, name, text.size);
        if (room) {
            memcpy(room, text.data, text.size);
        }
        return;
    }
    begin_value(out, name, 0);
    pz_text_add_char(out, '"');
    while (text.size) {
        size_t plain = count_plain(text);
        pz_text_add_span(out, (pz_span){text.data, plain});
        text = pz_span_after(text, plain ? plain : escape_one(out, text));
    }
    pz_text_add_char(out, '"');
}

void json_string(pz_text *out, const char *name, const char *string) {
    json_span(out, name, string ? pz_span_of(string) : (pz_span){0});
}

char *json_plain_string(pz_text *out, const char *name, size_t size) {
    char *room = begin_value(out, name, size + 2);
    if (!room) {
        return NULL;
    }
    room[0] = '"';
    room[size + 1] = '"';
    return room + 1;
}

void json_time(pz_text *out, const char *name, int64_t milliseconds) {
    json_raw(out, name, pz_span_of("\""));
    time_write(out, milliseconds);
    pz_text_add_char(out, '"');
}
