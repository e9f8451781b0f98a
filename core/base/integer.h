/* Writes an integer in decimal, for code that runs too often to afford snprintf. */
#ifndef PZ_INTEGER_H
#define PZ_INTEGER_H

#include "core/base/span.h"

enum { PZ_INTEGER_SIZE = sizeof "-9223372036854775808" };

/* The integer in decimal, at the end of `room` and followed by a NUL. */
static inline pz_span pz_integer_spell(int64_t integer, char room[PZ_INTEGER_SIZE]) {
    char *end = &room[PZ_INTEGER_SIZE - 1], *first = end;
    *end = '\0';
    uint64_t rest = integer < 0 ? 0 - (uint64_t)integer : (uint64_t)integer;
    for (; rest >= 10; rest /= 10) {
        *--first = (char)('0' + rest % 10);
    }
    *--first = (char)('0' + rest);
    if (integer < 0) {
        *--first = '-';
    }
    return (pz_span){first, (size_t)(end - first)};
}

#endif
