/* cJSON accepts trailing text, `01`, `1.`, control characters and broken UTF-8, cuts a string at
 * \u0000, and reports errors through a global. So the text is checked here first, and cJSON can
 * then fail only for lack of memory. */
#include "api/http/input/strict_json.h"

#include <stdlib.h>
#include <string.h>

enum {
    MAX_DEPTH = 16,       /* no request nests half as deep */
    MAX_NUMBER_SIZE = 63, /* cJSON reads no more of a number */
};

typedef struct {
    pz_span text;
    size_t at;
    size_t values;
    const char *complaint;
    char closers[MAX_DEPTH]; /* of the arrays and objects that are open */
    size_t depth;
    const char *takes_nul; /* NULL, or the member of the root that may hold \u0000 */
    bool allows_nul;       /* here */
    bool has_nul;
    char *copy; /* NULL, or a copy of the text in which to replace each \u0000 */
} checker;

static bool complain(checker *in, const char *complaint) {
    in->complaint = complaint;
    return false;
}

static char peek(const checker *in) {
    return (char)(in->at < in->text.size ? in->text.data[in->at] : '\0');
}

static bool skip_one_of(checker *in, const char *characters) {
    char next = peek(in);
    for (; *characters; characters++) {
        if (*characters == next) {
            in->at++;
            return true;
        }
    }
    return false;
}

static bool skip_word(checker *in, const char *word) {
    size_t size = strlen(word);
    bool found = size <= in->text.size - in->at && memcmp(in->text.data + in->at, word, size) == 0;
    in->at += found ? size : 0;
    return found;
}

static void skip_spaces(checker *in) {
    while (peek(in) <= ' ' && skip_one_of(in, " \n\r\t")) {
    }
}

static bool skip_digits(checker *in) {
    size_t start = in->at;
    while (peek(in) >= '0' && peek(in) <= '9') {
        in->at++;
    }
    return in->at > start;
}

static bool check_number(checker *in) {
    size_t start = in->at;
    skip_one_of(in, "-");
    if (skip_one_of(in, "0") ? skip_digits(in) : !skip_digits(in)) {
        return complain(in, "a number needs a digit, and no leading zero");
    }
    if (skip_one_of(in, ".") && !skip_digits(in)) {
        return complain(in, "a digit must follow the decimal point");
    }
    if (skip_one_of(in, "eE")) {
        skip_one_of(in, "+-");
        if (!skip_digits(in)) {
            return complain(in, "an exponent needs a digit");
        }
    }
    return in->at - start <= MAX_NUMBER_SIZE || complain(in, "a number has over 63 characters");
}

/* The four digits after \u, or -1. */
static int read_code_unit(checker *in) {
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

/* From just after a \u0000. A checker quotes one control character like any other. */
static bool substitute_nul(checker *in) {
    in->has_nul = true;
    if (in->copy) {
        in->copy[in->at - 2] = '1';
        in->copy[in->at - 1] = 'a';
    }
    return true;
}

static bool check_escape(checker *in) {
    if (!skip_one_of(in, "u")) {
        return skip_one_of(in, "\"\\/bfnrt") ||
               complain(in, "this is no escape; write a backslash as \\\\");
    }
    int unit = read_code_unit(in);
    if (unit == 0 && in->allows_nul) {
        return substitute_nul(in);
    }
    if (unit <= 0) {
        return complain(in, unit ? "\\u needs four hex digits" : "text cannot hold \\u0000");
    }
    if (unit < 0xD800 || unit > 0xDFFF) {
        return true;
    }
    int low = unit < 0xDC00 && skip_word(in, "\\u") ? read_code_unit(in) : -1;
    return (low >= 0xDC00 && low <= 0xDFFF) || complain(in, "half of a surrogate pair is missing");
}

/* From just after the opening quote. */
static bool check_string(checker *in) {
    while (!skip_one_of(in, "\"")) {
        uint32_t character = 0;
        size_t size = pz_utf8_decode(pz_span_after(in->text, in->at), &character);
        if (size == 0) {
            return complain(in, in->at == in->text.size ? "a string is not closed"
                                                        : "text must be UTF-8");
        }
        if (character < ' ') {
            return complain(in, "a control character or line break in a string needs an escape");
        }
        in->at += size;
        if (character == '\\' && !check_escape(in)) {
            return false;
        }
    }
    return true;
}

static bool check_name(checker *in) {
    if (!skip_one_of(in, "\"")) {
        return complain(in, "expected a name in double quotes");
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
    return has_colon || complain(in, "expected a colon");
}

static bool check_scalar(checker *in) {
    if (skip_one_of(in, "\"")) {
        return check_string(in);
    }
    if (peek(in) == '-' || (peek(in) >= '0' && peek(in) <= '9')) {
        return check_number(in);
    }
    return skip_word(in, "true") || skip_word(in, "false") || skip_word(in, "null") ||
           complain(in, "expected a value (a string needs double quotes)");
}

/* After a value: passes the brackets that close there, and the comma before the next value. */
static bool check_ending(checker *in) {
    for (skip_spaces(in); in->depth > 0; skip_spaces(in)) {
        if (skip_one_of(in, ",")) {
            return true;
        }
        char closer = in->closers[--in->depth];
        if (peek(in) != closer) {
            return complain(in, closer == '}' ? "expected a comma or }" : "expected a comma or ]");
        }
        in->at++;
    }
    return in->at == in->text.size || complain(in, "text follows the end");
}

static bool check_opening(checker *in) {
    if (in->depth == MAX_DEPTH) {
        return complain(in, "it nests deeper than 16 levels");
    }
    char closer = peek(in) == '{' ? '}' : ']';
    in->closers[in->depth++] = closer;
    in->at++;
    skip_spaces(in);
    return peek(in) != closer || check_ending(in);
}

static bool check_document(checker *in, json_document *out) {
    size_t members = 0;
    do {
        skip_spaces(in);
        if (in->depth && in->closers[in->depth - 1] == '}' && !check_name(in)) {
            return false;
        }
        in->values++;
        pz_span unkept = {0};
        pz_span *spelling =
            in->depth == 1 && members < MAX_FIELDS ? &out->spellings[members++] : &unkept;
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

static bool refuse_syntax(const checker *in, problem *fault) {
    size_t line = 1;
    size_t column = 1;
    for (size_t i = 0; i < in->at; i++) {
        bool ends_line = in->text.data[i] == '\n';
        line += ends_line;
        column = ends_line ? 1 : column + 1;
    }
    return refuse(fault, PROBLEM_MALFORMED, NULL,
                  "the body is not valid JSON at line %zu, column %zu%s: %s", line, column,
                  in->at == in->text.size ? ", where it ends" : "", in->complaint);
}

/* cJSON's hooks are global and take no context, so the arena comes by way of the thread. */
static _Thread_local arena *parsing_into;

static void *allocate_for_cjson(size_t size) {
    return parsing_into ? arena_take(parsing_into, size, 1) : malloc(size);
}

static void free_for_cjson(void *block) {
    if (!parsing_into) {
        free(block);
    }
}

void strict_json_init(void) {
    cJSON_InitHooks(&(cJSON_Hooks){allocate_for_cjson, free_for_cjson});
}

bool strict_json_parse(pz_span text, size_t most_values, const char *takes_nul, arena *pool,
                       json_document *out, problem *fault) {
    checker in = {.text = text, .takes_nul = takes_nul};
    if (!check_document(&in, out)) {
        return refuse_syntax(&in, fault);
    }
    if (in.values > most_values) {
        return refuse(fault, PROBLEM_INVALID, NULL,
                      "the body holds %zu values, and this route reads at most %zu; send less",
                      in.values, most_values);
    }
    if (in.has_nul) {
        checker again = {text, .takes_nul = takes_nul, .copy = arena_take(pool, text.size, 1)};
        if (!again.copy) {
            return refuse_for_memory(fault);
        }
        text.data = memcpy(again.copy, text.data, text.size);
        check_document(&again, out);
    }
    parsing_into = pool;
    out->root = cJSON_ParseWithLength(text.data, text.size);
    parsing_into = NULL;
    return out->root || refuse_for_memory(fault);
}
