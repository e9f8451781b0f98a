/* The growing buffer, and how numbers are spelled. */
#include "core/base/text.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/base/integer.h"

enum {
    FIRST_CAPACITY = 64, /* most buffers stay this small */
    SAFE_DIGITS = 15,    /* every decimal this short survives a trip through a double */
    ENOUGH_DIGITS = 17,  /* every double survives a trip through a decimal this long */
    NUMBER_SIZE = 40,
    BYTES_PER_CHECK = 64 * 1024, /* see check_memory */
};

void pz_text_free(pz_text *text) {
    pz_free(text->memory, text->data);
    *text = (pz_text){.memory = text->memory};
}

void pz_text_clear(pz_text *text) {
    text->size = 0;
    text->failed = false;
    if (text->data) {
        text->data[0] = '\0';
    }
}

pz_span pz_text_span(const pz_text *text) {
    return (pz_span){text->data ? text->data : "", text->size};
}

bool pz_text_reserve(pz_text *text, size_t size) {
    if (text->failed || size < text->capacity - text->size) {
        return !text->failed;
    }
    char *grown = NULL;
    if (size < SIZE_MAX - text->size) {
        size_t needed = text->size + size + 1;
        grown = pz_grow(text->memory, text->data, &text->capacity,
                        needed < FIRST_CAPACITY ? FIRST_CAPACITY : needed, 1);
    }
    if (!grown) {
        text->failed = true;
        return false;
    }
    text->data = grown;
    text->data[text->size] = '\0';
    return true;
}

/* An allocator cancels long work by failing, but a large buffer seldom allocates. So the slowest
 * writers ask it now and then; see `pz_may_continue`. */
static void check_memory(pz_text *text, size_t size_before) {
    if (text->size / BYTES_PER_CHECK != size_before / BYTES_PER_CHECK) {
        text->failed |= !pz_can_allocate(text->memory);
    }
}

void pz_text_add_span(pz_text *text, pz_span span) {
    char *room = pz_text_extend(text, span.size);
    if (room && span.size) {
        memcpy(room, span.data, span.size);
    }
}

void pz_text_add(pz_text *text, const char *string) {
    pz_text_add_span(text, (pz_span){string, strlen(string)});
}

void pz_text_repeat(pz_text *text, char character, size_t count) {
    char *room = pz_text_extend(text, count);
    if (room) {
        memset(room, character, count);
    }
}

/* Appends `scaled` divided by ten to the power `decimals`, which is at most SAFE_DIGITS. */
static inline void add_decimal(pz_text *text, int64_t scaled, int decimals) {
    char digits[NUMBER_SIZE];
    size_t start = sizeof digits;
    uint64_t rest = scaled < 0 ? 0 - (uint64_t)scaled : (uint64_t)scaled;
    for (int place = -decimals; rest > 0 || place <= 0; place++) {
        if (place == 0 && decimals > 0) {
            digits[--start] = '.';
        }
        digits[--start] = (char)('0' + rest % 10);
        rest /= 10;
    }
    if (scaled < 0) {
        digits[--start] = '-';
    }
    pz_text_add_span(text, (pz_span){digits + start, sizeof digits - start});
}

void pz_text_add_integer(pz_text *text, int64_t integer) {
    char room[PZ_INTEGER_SIZE];
    pz_text_add_span(text, pz_integer_spell(integer, room));
}

/* Numbers that people typed have few decimals, and this spells them far faster than printf. Both
 * sides of the division are exact, so it rounds just as a reader of the digits will. */
static bool add_short_number(pz_text *text, double number) {
    double scale = 1;
    for (int decimals = 0; decimals <= SAFE_DIGITS && fabs(number) * scale < 1e15; decimals++) {
        int64_t scaled = (int64_t)(number * scale + (number < 0 ? -0.5 : 0.5));
        if ((double)scaled / scale == number) {
            add_decimal(text, scaled, decimals);
            return true;
        }
        scale *= 10;
    }
    return false;
}

static void add_any_number(pz_text *text, double number) {
    if (number == 0 && signbit(number)) {
        pz_text_add(text, "-0.0"); /* many readers take "-0" for the integer 0 */
        return;
    }
    if (add_short_number(text, number)) {
        return;
    }
    char digits[NUMBER_SIZE];
    int precision = fpclassify(number) == FP_SUBNORMAL ? 1 : SAFE_DIGITS;
    do {
        snprintf(digits, sizeof digits, "%.*g", precision, number);
    } while (++precision <= ENOUGH_DIGITS && strtod(digits, NULL) != number);
    pz_text_add(text, digits);
}

void pz_text_add_number(pz_text *text, double number) {
    size_t size_before = text->size;
    if (!text->failed) {
        add_any_number(text, number);
        check_memory(text, size_before);
    }
}

void pz_text_add_printable(pz_text *text, pz_span span, size_t most) {
    for (; span.size && most; most--) {
        uint32_t character = 0;
        size_t size = pz_utf8_decode(span, &character);
        if (size == 0 || character < ' ' || (character >= 0x7F && character < 0xA0)) {
            pz_text_add_char(text, '?');
        } else {
            pz_text_add_span(text, (pz_span){span.data, size});
        }
        span = pz_span_after(span, size ? size : 1);
    }
    if (span.size) {
        pz_text_add(text, "...");
    }
}

void pz_text_printf(pz_text *text, const char *format, ...) {
    /* The first try uses the room there is, and says how much is needed. */
    for (size_t needed = 0; pz_text_reserve(text, needed);) {
        size_t room = text->capacity - text->size;
        va_list arguments;
        va_start(arguments, format);
        int size = vsnprintf(text->data + text->size, room, format, arguments);
        va_end(arguments);
        if (size >= 0 && (size_t)size < room) {
            text->size += (size_t)size;
            check_memory(text, text->size - (size_t)size);
            return;
        }
        text->data[text->size] = '\0';
        text->failed = size < 0;
        needed = (size_t)size;
    }
}
