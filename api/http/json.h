/* Writes JSON straight into a buffer, since cJSON's printer is slow and loses digits.
 *
 * Each call writes a member called `name`, or an item of an array if `name` is NULL. Names are
 * written as they are. Commas are added automatically. */
#ifndef API_JSON_H
#define API_JSON_H

#include <string.h>

#include "core/base/integer.h"
#include "core/base/text.h"

/* Writes the comma and the name before a value, and returns room for `size` bytes of it, or NULL.
 * The last byte written shows whether a comma is needed: none is after a bracket that opens, or
 * anything else that cannot end a value. It is inline so that a name is copied as a constant. */
static inline char *json_begin_value(pz_text *out, const char *name, size_t size) {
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

/* Text that is JSON already: a value, or with no name a run of members, which may be empty. */
static inline void json_raw(pz_text *out, const char *name, pz_span json) {
    char *room = json.size ? json_begin_value(out, name, json.size) : NULL;
    if (room) {
        memcpy(room, json.data, json.size);
    }
}

static inline void json_begin_object(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("{"));
}

static inline void json_end_object(pz_text *out) {
    pz_text_add_char(out, '}');
}

static inline void json_begin_array(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("["));
}

static inline void json_end_array(pz_text *out) {
    pz_text_add_char(out, ']');
}

static inline void json_null(pz_text *out, const char *name) {
    json_raw(out, name, pz_span_of("null"));
}

static inline void json_bool(pz_text *out, const char *name, bool truth) {
    json_raw(out, name, truth ? pz_span_of("true") : pz_span_of("false"));
}

static inline void json_integer(pz_text *out, const char *name, int64_t integer) {
    char room[PZ_INTEGER_SIZE];
    json_raw(out, name, pz_integer_spell(integer, room));
}

/* Reads back as the same double. What is not finite is null. */
void json_number(pz_text *out, const char *name, double number);

/* NULL, also as a span's `data`, is null. Bytes that are not UTF-8 become the replacement
 * character. */
void json_span(pz_text *out, const char *name, pz_span text);

static inline void json_string(pz_text *out, const char *name, const char *string) {
    json_span(out, name, string ? pz_span_of(string) : (pz_span){0});
}

/* A string of `size` characters that need no escaping, for the caller to fill: the quick way to
 * write a row of a board. Returns NULL if memory ran out. */
static inline char *json_plain_string(pz_text *out, const char *name, size_t size) {
    char *room = json_begin_value(out, name, size + 2);
    if (!room) {
        return NULL;
    }
    room[0] = '"';
    room[size + 1] = '"';
    return room + 1;
}

/* Milliseconds since 1970 as RFC 3339, in UTC. */
void json_time(pz_text *out, const char *name, int64_t milliseconds);

#endif
