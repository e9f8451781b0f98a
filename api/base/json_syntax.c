/* The grammar of JSON. A stack of closing brackets takes the place of recursion. */
#include "api/base/json_syntax.h"

#include <string.h>

#include "api/base/checkpoint.h"

enum {
    MAX_REQUEST_DEPTH = 16,        /* no request nests half as deep */
    MAX_NUMBER_SIZE = 63,          /* cJSON reads no more of a number */
    VALUES_PER_CHECKPOINT = 65536, /* a few milliseconds */
};

static bool fail(json_checker *in, const char *error) {
    in->error = error;
    return false;
}

static char peek(const json_checker *in) {
    return (char)(in->at < in->text.size ? in->text.data[in->at] : '\0');
}

static bool skip_one_of(json_checker *in, const char *characters) {
    char next = peek(in);
    for (; *characters; characters++) {
        if (*characters == next) {
            in->at++;
            return true;
        }
    }
    return false;
}

static bool skip_word(json_checker *in, const char *word) {
    size_t size = strlen(word);
    bool found = size <= in->text.size - in->at && memcmp(in->text.data + in->at, word, size) == 0;
    in->at += found ? size : 0;
    return found;
}

static void skip_spaces(json_checker *in) {
    while (peek(in) <= ' ' && skip_one_of(in, " \n\r\t")) {
    }
}

static bool skip_digits(json_checker *in) {
    size_t start = in->at;
    while (peek(in) >= '0' && peek(in) <= '9') {
        in->at++;
    }
    return in->at > start;
}

static bool check_number(json_checker *in) {
    size_t start = in->at;
    skip_one_of(in, "-");
    /* Outside a request, 01 is the number 0, and the 1 is an error in what follows it. */
    if (skip_one_of(in, "0") ? in->is_request && skip_digits(in) : !skip_digits(in)) {
        return fail(in, "a number needs a digit, and no leading zero");
    }
    if (skip_one_of(in, ".") && !skip_digits(in)) {
        return fail(in, "a digit must follow the decimal point");
    }
    if (skip_one_of(in, "eE")) {
        skip_one_of(in, "+-");
        if (!skip_digits(in)) {
            return fail(in, "an exponent needs a digit");
        }
    }
    return !in->is_request || in->at - start <= MAX_NUMBER_SIZE ||
           fail(in, "a number has over 63 characters");
}

/* The four digits after \u, or -1. */
static int read_code_unit(json_checker *in) {
    int unit = 0;
    for (int i = 0; i < 4; i++, in->at++) {
        int digit = pz_hex_value(peek(in));
        if (digit < 0) {
            return -1;
        }
        unit = unit * 16 + digit;
    }
    return unit;
}

/* From just after a \u0000. cJSON would end the string there, so it gets \u001a instead. */
static bool substitute_nul(json_checker *in) {
    in->has_nul = true;
    if (in->copy) {
        in->copy[in->at - 2] = '1';
        in->copy[in->at - 1] = 'a';
    }
    return true;
}

static bool check_escape(json_checker *in) {
    if (!skip_one_of(in, "u")) {
        return skip_one_of(in, "\"\\/bfnrt") ||
               fail(in, "this is no escape; write a backslash as \\\\");
    }
    int unit = read_code_unit(in);
    if (unit >= 0 && !in->is_request) {
        return true;
    }
    if (unit == 0 && in->allows_nul) {
        return substitute_nul(in);
    }
    if (unit <= 0) {
        return fail(in, unit ? "\\u needs four hex digits" : "text cannot hold \\u0000");
    }
    if (unit < 0xD800 || unit > 0xDFFF) {
        return true;
    }
    int low = unit < 0xDC00 && skip_word(in, "\\u") ? read_code_unit(in) : -1;
    return (low >= 0xDC00 && low <= 0xDFFF) || fail(in, "half of a surrogate pair is missing");
}

/* From just after the opening quote. */
static bool check_string(json_checker *in) {
    while (!skip_one_of(in, "\"")) {
        uint32_t character = (uint8_t)peek(in);
        bool is_ascii = character > 0 && character < 0x80;
        size_t size = is_ascii ? 1 : pz_utf8_decode(pz_span_after(in->text, in->at), &character);
        if (size == 0) {
            return fail(in,
                        in->at == in->text.size ? "a string is not closed" : "text must be UTF-8");
        }
        if (character < ' ') {
            return fail(in, "a control character or line break in a string needs an escape");
        }
        in->at += size;
        if (character == '\\' && !check_escape(in)) {
            return false;
        }
    }
    return true;
}

static bool check_name(json_checker *in) {
    if (!skip_one_of(in, "\"")) {
        return fail(in, "expected a name in double quotes");
    }
    size_t start = in->at;
    in->allows_nul = in->allows_nul && in->depth > 1;
    if (!check_string(in)) {
        return false;
    }
    if (in->depth == 1 && in->takes_nul) {
        pz_span name = {in->text.data + start, in->at - 1 - start};
        in->allows_nul = pz_span_is(name, in->takes_nul);
    }
    skip_spaces(in);
    bool has_colon = skip_one_of(in, ":");
    skip_spaces(in);
    return has_colon || fail(in, "expected a colon");
}

static bool check_scalar(json_checker *in) {
    if (skip_one_of(in, "\"")) {
        return check_string(in);
    }
    if (peek(in) == '-' || (peek(in) >= '0' && peek(in) <= '9')) {
        return check_number(in);
    }
    return skip_word(in, "true") || skip_word(in, "false") || skip_word(in, "null") ||
           fail(in, "expected a value (a string needs double quotes)");
}

/* After a value: skips the brackets that close there, and the comma before the next value. */
static bool check_ending(json_checker *in) {
    while (in->depth > 0) {
        skip_spaces(in);
        if (skip_one_of(in, ",")) {
            return true;
        }
        char closer = in->closers[--in->depth];
        if (peek(in) != closer) {
            return fail(in, closer == '}' ? "expected a comma or }" : "expected a comma or ]");
        }
        in->at++;
    }
    return true;
}

static bool check_opening(json_checker *in) {
    if (in->is_request && in->depth == MAX_REQUEST_DEPTH) {
        return fail(in, "it nests deeper than 16 levels");
    }
    char closer = peek(in) == '{' ? '}' : ']';
    in->at++;
    skip_spaces(in);
    if (peek(in) == closer) {
        in->at++;
        return check_ending(in);
    }
    if (in->depth == JSON_MAX_DEPTH) {
        return fail(in, "it nests too deep");
    }
    in->closers[in->depth++] = closer;
    return true;
}

bool json_check_value(json_checker *in) {
    size_t members = 0;
    do {
        skip_spaces(in);
        if (in->depth && in->closers[in->depth - 1] == '}' && !check_name(in)) {
            return false;
        }
        if (++in->values % VALUES_PER_CHECKPOINT == 0 && current_checkpoints &&
            !checkpoint_passes(0)) {
            return fail(in, "the work was cancelled");
        }
        pz_span ignored = {0};
        pz_span *spelling =
            in->depth == 1 && members < in->max_spellings ? &in->spellings[members++] : &ignored;
        size_t start = in->at;
        bool opens = peek(in) == '{' || peek(in) == '[';
        bool is_valid = opens ? check_opening(in) : check_scalar(in);
        *spelling = (pz_span){in->text.data + start, in->at - start};
        if (!is_valid || (!opens && !check_ending(in))) {
            return false;
        }
    } while (in->depth > 0);
    return true;
}

bool json_check_document(json_checker *in) {
    if (!json_check_value(in)) {
        return false;
    }
    skip_spaces(in);
    return in->at == in->text.size || fail(in, "text follows the end");
}
