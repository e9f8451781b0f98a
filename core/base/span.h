/* A run of bytes that someone else owns, and ways to read it as text. */
#ifndef PZ_SPAN_H
#define PZ_SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *data;
    size_t size;
} pz_span;

pz_span pz_span_of(const char *string);

/* What follows the first `count` bytes, which must exist. */
static inline pz_span pz_span_after(pz_span span, size_t count) {
    return count ? (pz_span){span.data + count, span.size - count} : span;
}

bool pz_span_is(pz_span span, const char *string);

/* Compares without regard to the case of ASCII letters. */
bool pz_span_is_like(pz_span span, const char *string);

/* Drops the byte order mark with which Windows starts UTF-8. */
pz_span pz_span_skip_bom(pz_span span);

/* Drops spaces, tabs and line ends from both ends. */
pz_span pz_span_trim(pz_span span);

/* Returns what stands before the first `separator`, or everything, and leaves in `*rest` what
 * stands after it. */
pz_span pz_span_cut(pz_span *rest, char separator);

/* Reads the whole span as a decimal integer with an optional sign. */
bool pz_span_to_integer(pz_span span, int64_t *integer);

/* Reads the whole span as a finite decimal number, such as `-1.5`, `.5` or `2e-3`. */
bool pz_span_to_number(pz_span span, double *number);

/* The value of a hexadecimal digit, or -1. */
int pz_hex_value(char digit);

/* The byte that the span's first two hexadecimal digits stand for, or -1 if it has none. */
int pz_hex_byte(pz_span span);

/* Decodes the first character and returns its size, or 0 if it is not well-formed UTF-8. */
size_t pz_utf8_decode(pz_span span, uint32_t *character);

/* The precision with which "%.*s" quotes at most `most` bytes, and no half of a character. */
int pz_excerpt_size(pz_span span, int most);

/* Whether the span is well-formed UTF-8 with no NUL. */
bool pz_span_is_text(pz_span span);

#endif
