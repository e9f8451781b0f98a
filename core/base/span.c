/* Reading runs of bytes. Nothing here needs a terminating NUL. */
#include "core/base/span.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Several times the 24 characters that the longest double needs. */
enum { MAX_NUMBER_SIZE = 128 };

pz_span pz_span_of(const char *string) {
    return (pz_span){string, strlen(string)};
}

bool pz_span_is(pz_span span, const char *string) {
    return strlen(string) == span.size && (!span.size || !memcmp(span.data, string, span.size));
}

static int lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter;
}

bool pz_span_is_like(pz_span span, const char *string) {
    for (size_t i = 0; i < span.size; i++) {
        if (!string[i] || lower(span.data[i]) != lower(string[i])) {
            return false;
        }
    }
    return !string[span.size];
}

static bool is_space(char byte) {
    return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n';
}

pz_span pz_span_skip_bom(pz_span span) {
    bool has_mark = span.size >= 3 && memcmp(span.data, "\xEF\xBB\xBF", 3) == 0;
    return has_mark ? pz_span_after(span, 3) : span;
}

pz_span pz_span_trim(pz_span span) {
    while (span.size && is_space(span.data[0])) {
        span = pz_span_after(span, 1);
    }
    while (span.size && is_space(span.data[span.size - 1])) {
        span.size--;
    }
    return span;
}

pz_span pz_span_cut(pz_span *rest, char separator) {
    const char *found = rest->size ? memchr(rest->data, separator, rest->size) : NULL;
    pz_span head = {rest->data, found ? (size_t)(found - rest->data) : rest->size};
    *rest = pz_span_after(*rest, found ? head.size + 1 : head.size);
    return head;
}

bool pz_span_to_integer(pz_span span, int64_t *integer) {
    bool negative = span.size && span.data[0] == '-';
    if (negative || (span.size && span.data[0] == '+')) {
        span = pz_span_after(span, 1);
    }
    /* Counts downwards, because the least integer has no positive counterpart. */
    int64_t least = negative ? INT64_MIN : -INT64_MAX;
    int64_t negated = 0;
    for (size_t i = 0; i < span.size; i++) {
        int digit = span.data[i] - '0';
        if (digit < 0 || digit > 9 || negated < (least + digit) / 10) {
            return false;
        }
        negated = negated * 10 - digit;
    }
    *integer = negative ? negated : -negated;
    return span.size > 0;
}

bool pz_span_to_number(pz_span span, double *number) {
    char copy[MAX_NUMBER_SIZE];
    if (span.size == 0 || span.size >= sizeof copy) {
        return false;
    }
    memcpy(copy, span.data, span.size);
    copy[span.size] = '\0';
    /* strtod would also take leading spaces, hexadecimal, "inf" and "nan". */
    if (strspn(copy, "0123456789+-.eE") != span.size) {
        return false;
    }
    char *end = NULL;
    *number = strtod(copy, &end);
    return *end == '\0' && isfinite(*number);
}

int pz_hex_value(char digit) {
    if (digit >= '0' && digit <= '9') {
        return digit - '0';
    }
    int letter = lower(digit);
    return letter >= 'a' && letter <= 'f' ? letter - 'a' + 10 : -1;
}

int pz_hex_byte(pz_span span) {
    int high = span.size >= 2 ? pz_hex_value(span.data[0]) : -1;
    int low = high >= 0 ? pz_hex_value(span.data[1]) : -1;
    return low >= 0 ? high * 16 + low : -1;
}

size_t pz_utf8_decode(pz_span span, uint32_t *character) {
    static const uint32_t least_of_size[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)span.data;
    if (span.size == 0) {
        return 0;
    }
    if (bytes[0] < 0x80) {
        *character = bytes[0];
        return 1;
    }
    size_t size = bytes[0] >= 0xF0 ? 4 : bytes[0] >= 0xE0 ? 3 : 2;
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || size > span.size) {
        return 0;
    }
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    *character = code;
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    return code < least_of_size[size] || code > 0x10FFFF || is_surrogate ? 0 : size;
}

int pz_excerpt_size(pz_span span, int most) {
    size_t size = 0;
    while (size < span.size) {
        uint32_t character = 0;
        size_t step = pz_utf8_decode(pz_span_after(span, size), &character);
        size_t end = size + (step ? step : 1);
        if (end > (size_t)most) {
            break;
        }
        size = end;
    }
    return (int)size;
}

bool pz_span_is_text(pz_span span) {
    while (span.size) {
        uint32_t character = (uint8_t)span.data[0];
        size_t size = character < 0x80 ? 1 : pz_utf8_decode(span, &character);
        if (size == 0 || character == 0) {
            return false;
        }
        span = pz_span_after(span, size);
    }
    return true;
}
