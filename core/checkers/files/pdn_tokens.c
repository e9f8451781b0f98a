/* The tokens of PDN, as programs write them and as people type them. */
#include "core/checkers/files/pdn_tokens.h"

#include <string.h>

#include "core/base/memory.h"

enum { MAX_SQUARE_DIGITS = 3 }; /* so a span of years in a title is no move */

/* Each is a set of characters. Word processors put in those beyond ASCII. */
#define DIGITS "0123456789"
#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
#define LINE_ENDS "\r\n"
#define BLANKS " \t\u00A0"
#define SPACES BLANKS LINE_ENDS "\f\x1A\uFEFF" /* the last two remain where files were joined */
#define DOTS ".\u2026"
#define DASHES "-\u2013\u2014\u2212"
#define JOINTS DASHES "xX:\u00D7"
#define MARKS DOTS "!?,;"

/* The size of the first character, if it is in the set; otherwise 0. */
static size_t size_in(pz_span text, const char *set) {
    if (text.size == 0 || *text.data == '\0') {
        return 0;
    }
    if ((unsigned char)*text.data < 0x80) {
        return strchr(set, *text.data) ? 1 : 0;
    }
    uint32_t character = 0;
    size_t size = pz_utf8_decode(text, &character);
    char spelled[5] = "";
    memcpy(spelled, text.data, size);
    return strstr(set, spelled) ? size : 0;
}

static bool take_one(pz_span *rest, const char *set) {
    size_t size = size_in(*rest, set);
    *rest = pz_span_after(*rest, size);
    return size > 0;
}

static pz_span between(pz_span start, pz_span rest) {
    return (pz_span){start.data, start.size - rest.size};
}

static pz_span take_all(pz_span *rest, const char *set) {
    pz_span start = *rest;
    while (take_one(rest, set)) {
    }
    return between(start, *rest);
}

static pz_span take_until(pz_span *rest, const char *set) {
    pz_span start = *rest;
    while (rest->size && !size_in(*rest, set)) {
        *rest = pz_span_after(*rest, 1);
    }
    return between(start, *rest);
}

/* Skips from an opening bracket to its partner. Variations nest, and comments do not. */
static bool skip_brackets(pz_span *rest) {
    size_t depth = 0;
    do {
        take_until(rest, "(){");
        if (take_one(rest, "(")) {
            depth++;
        } else if (take_one(rest, ")")) {
            depth--;
        } else {
            take_until(rest, "}");
            if (!take_one(rest, "}")) {
                return false;
            }
        }
    } while (depth > 0);
    return true;
}

/* Returns the bracket that is never closed, or nothing. */
static pz_span skip_remarks(pz_span *rest) {
    for (;;) {
        take_all(rest, SPACES MARKS);
        pz_span first = {rest->data, 1};
        if (take_one(rest, "%")) {
            take_until(rest, LINE_ENDS);
        } else if (take_one(rest, "$")) {
            take_all(rest, DIGITS);
        } else if (!size_in(*rest, "{(")) {
            return (pz_span){0};
        } else if (!skip_brackets(rest)) {
            return first;
        }
    }
}

/* The value ends at the quote before the bracket, since people leave quotes in it unescaped. */
static pz_pdn_token take_tag(pz_span *rest) {
    pz_span start = *rest;
    take_one(rest, "[");
    take_all(rest, BLANKS);
    pz_span name = take_all(rest, LETTERS DIGITS "_");
    take_all(rest, BLANKS);
    bool is_open = name.size > 0 && take_one(rest, "\"\u201C");
    pz_span value = *rest;
    while (is_open) {
        take_until(rest, "\"\u201D\\" LINE_ENDS);
        pz_span so_far = between(value, *rest);
        if (take_one(rest, "\\")) {
            take_one(rest, "\"\\");
            continue;
        }
        is_open = take_one(rest, "\"\u201D");
        take_all(rest, BLANKS);
        if (is_open && take_one(rest, "]")) {
            return (pz_pdn_token){PZ_PDN_TAG, name, so_far};
        }
    }
    take_until(rest, LINE_ENDS);
    return (pz_pdn_token){PZ_PDN_BROKEN_TAG, between(start, *rest)};
}

/* Takes a spelling, in which - stands for any dash with any blanks around it. */
static bool take_spelling(pz_span *rest, const char *spelling) {
    pz_span ahead = *rest;
    for (; *spelling; spelling++) {
        if (*spelling == '-') {
            take_all(&ahead, BLANKS);
            if (!take_one(&ahead, DASHES)) {
                return false;
            }
            take_all(&ahead, BLANKS);
        } else if (ahead.size && *ahead.data == *spelling) {
            ahead = pz_span_after(ahead, 1);
        } else {
            return false;
        }
    }
    if (size_in(ahead, DIGITS)) {
        return false; /* 1-1 starts the move 1-10 */
    }
    *rest = ahead;
    return true;
}

static bool take_result(pz_span *rest, pz_pdn_result *result) {
    static const struct {
        const char *spelling;
        pz_pdn_result result;
    } results[] = {
        {"1-0", PZ_PDN_TOP_WON},         {"2-0", PZ_PDN_TOP_WON},   {"0-1", PZ_PDN_BOTTOM_WON},
        {"0-2", PZ_PDN_BOTTOM_WON},      {"1/2-1/2", PZ_PDN_DRAWN}, {"1/2", PZ_PDN_DRAWN},
        {"\u00BD-\u00BD", PZ_PDN_DRAWN}, {"0.5-0.5", PZ_PDN_DRAWN}, {"1-1", PZ_PDN_DRAWN},
        {"0-0", PZ_PDN_UNFINISHED},      {"*", PZ_PDN_UNFINISHED},
    };
    for (size_t i = 0; i < PZ_COUNT(results); i++) {
        if (take_spelling(rest, results[i].spelling)) {
            *result = results[i].result;
            return true;
        }
    }
    return false;
}

bool pz_pdn_read_result(pz_span text, pz_pdn_result *result) {
    return take_result(&text, result) && text.size == 0;
}

static bool take_square(pz_span *rest) {
    size_t digits = take_all(rest, DIGITS).size;
    return digits > 0 && digits <= MAX_SQUARE_DIGITS;
}

static bool take_further_square(pz_span *rest) {
    pz_span ahead = *rest;
    take_all(&ahead, BLANKS);
    bool is_joined = take_one(&ahead, JOINTS);
    take_all(&ahead, BLANKS);
    if (!is_joined || !take_square(&ahead)) {
        return false;
    }
    *rest = ahead;
    return true;
}

pz_pdn_token pz_pdn_next_token(pz_span *rest) {
    pz_pdn_token token = {PZ_PDN_UNCLOSED, skip_remarks(rest)};
    pz_span start = *rest;
    if (token.text.size) {
        return token;
    }
    if (rest->size == 0) {
        return (pz_pdn_token){PZ_PDN_END, start};
    }
    if (size_in(*rest, "[")) {
        return take_tag(rest);
    }
    if (take_result(rest, &token.result)) {
        return (pz_pdn_token){PZ_PDN_RESULT, between(start, *rest), .result = token.result};
    }
    if (take_all(rest, DIGITS).size && size_in(*rest, DOTS)) {
        return (pz_pdn_token){PZ_PDN_NUMBER, between(start, *rest)};
    }
    *rest = start;
    if (take_square(rest) && take_further_square(rest)) {
        while (take_further_square(rest)) {
        }
        token = (pz_pdn_token){PZ_PDN_MOVE, between(start, *rest)};
        /* Books mark a move with the letter of a note, or with * if it is the only good one. */
        take_all(rest, LETTERS MARKS "*");
        return token;
    }
    take_until(rest, SPACES);
    return (pz_pdn_token){PZ_PDN_WORD, between(start, *rest)};
}
