/* Rewrites a spreadsheet's number in C's notation, and parses that. */
#include "core/formats/numeral.h"

#include <string.h>

#include "core/base/memory.h"

enum { GROUP_SIZE = 3, MAX_NUMERAL_SIZE = 128 /* as for pz_span_to_number */ };

#define MINUS_SIGN "\xE2\x88\x92"

static bool take(pz_span *text, const char *start) {
    size_t size = strlen(start);
    if (text->size < size || memcmp(text->data, start, size) != 0) {
        return false;
    }
    *text = pz_span_after(*text, size);
    return true;
}

static bool take_gap(pz_span *text) {
    /* The last three are a no-break space, a narrow one, and a curly apostrophe. */
    static const char *const gaps[] = {" ", "'", "\xC2\xA0", "\xE2\x80\xAF", "\xE2\x80\x99"};
    for (size_t i = 0; i < PZ_COUNT(gaps); i++) {
        if (take(text, gaps[i])) {
            return true;
        }
    }
    return false;
}

static size_t move_digits(pz_span *text, char **out) {
    size_t count = 0;
    for (; count < text->size && text->data[count] >= '0' && text->data[count] <= '9'; count++) {
        *(*out)++ = text->data[count];
    }
    *text = pz_span_after(*text, count);
    return count;
}

bool pz_numeral_read(pz_span text, char decimal, pz_numeral *numeral) {
    char plain[MAX_NUMERAL_SIZE];
    char *end = plain;
    if (text.size == 0 || text.size >= sizeof plain) {
        return false;
    }
    if (take(&text, "-") || take(&text, MINUS_SIGN)) {
        *end++ = '-';
    } else if (take(&text, "+")) {
        *end++ = '+';
    }
    bool starts_with_zero = text.size && text.data[0] == '0';
    size_t leading = move_digits(&text, &end);
    bool may_group = leading > 0 && leading <= GROUP_SIZE && !starts_with_zero;
    numeral->is_grouped = false;
    while (may_group && text.size && text.data[0] != decimal) {
        if (take(&text, decimal == '.' ? "," : ".")) {
            numeral->is_grouped = true;
        } else if (!take_gap(&text)) {
            break;
        }
        if (move_digits(&text, &end) != GROUP_SIZE) {
            return false;
        }
    }
    if (take(&text, decimal == '.' ? "." : ",")) {
        *end++ = '.';
    }
    memcpy(end, text.data, text.size);
    return !memchr(end, '.', text.size) &&
           pz_span_to_number((pz_span){plain, (size_t)(end - plain) + text.size}, &numeral->value);
}
