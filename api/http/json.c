/* JSON's punctuation and escapes. */
#include "api/http/json.h"

#include <math.h>
#include <string.h>

#include "api/base/time.h"

void json_number(pz_text *out, const char *name, double number) {
    if (!isfinite(number)) {
        json_null(out, name);
        return;
    }
    json_begin_value(out, name, 0);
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
    json_begin_value(out, name, 0);
    pz_text_add_char(out, '"');
    while (text.size) {
        size_t plain = count_plain(text);
        pz_text_add_span(out, (pz_span){text.data, plain});
        text = pz_span_after(text, plain ? plain : escape_one(out, text));
    }
    pz_text_add_char(out, '"');
}

void json_time(pz_text *out, const char *name, int64_t milliseconds) {
    json_raw(out, name, pz_span_of("\""));
    time_write(out, milliseconds);
    pz_text_add_char(out, '"');
}
