/* Lines, words, and the messages for those that are wrong. */
#include "core/exercises/scanner.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

pz_scanner pz_scanner_of(pz_span text) {
    return (pz_scanner){.rest = pz_span_skip_bom(text), .line = pz_span_of("")};
}

static pz_span take_line(pz_span *rest) {
    size_t size = 0;
    while (size < rest->size && rest->data[size] != '\n' && rest->data[size] != '\r') {
        size++;
    }
    pz_span line = {rest->data, size};
    bool is_crlf =
        size + 1 < rest->size && rest->data[size] == '\r' && rest->data[size + 1] == '\n';
    *rest = pz_span_after(*rest, size + (size < rest->size) + is_crlf);
    return line;
}

bool pz_scan_line(pz_scanner *in) {
    for (size_t number = in->number + 1; in->rest.size && !in->failed; number++) {
        in->line = pz_span_trim(take_line(&in->rest));
        if (in->line.size) {
            in->number = number;
            return true;
        }
    }
    in->line = pz_span_of("");
    return false;
}

pz_span pz_take_word(pz_span *rest) {
    size_t size = 0;
    while (size < rest->size && rest->data[size] != ' ' && rest->data[size] != '\t') {
        size++;
    }
    pz_span word = {rest->data, size};
    *rest = pz_span_trim(pz_span_after(*rest, size));
    return word;
}

bool pz_scan_fail(pz_scanner *in, const char *format, ...) {
    if (!in->failed) {
        char *message = in->fault.message;
        size_t used = (size_t)snprintf(message, sizeof in->fault, "line %zu: ", in->number);
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(message + used, sizeof in->fault - used, format, arguments);
        va_end(arguments);
    }
    in->failed = true;
    return false;
}

static bool expect_line_end(pz_scanner *in) {
    return in->line.size == 0 ||
           pz_scan_fail(in, "expected the end of the line, but got %s", pz_quote(in->line).text);
}

bool pz_expect_line(pz_scanner *in, const char *what) {
    if (expect_line_end(in) && pz_scan_line(in)) {
        return true;
    }
    in->number += !in->failed;
    return pz_scan_fail(in, "expected %s, but there are no more lines", what);
}

bool pz_expect_word(pz_scanner *in, const char *what, pz_span *word) {
    *word = pz_take_word(&in->line);
    return (word->size && !in->failed) || pz_scan_fail(in, "expected %s, but the line ends", what);
}

bool pz_expect_integer(pz_scanner *in, const char *what, int64_t least, int64_t most,
                       int64_t *out) {
    pz_span word = pz_take_word(&in->line);
    if (!in->failed && pz_span_to_integer(word, out) && *out >= least && *out <= most) {
        return true;
    }
    *out = least;
    return pz_scan_fail(in, "expected %s from %" PRId64 " to %" PRId64 ", but got %s", what, least,
                        most, pz_quote(word).text);
}

bool pz_expect_choice(pz_scanner *in, const char *const *words, size_t *index) {
    pz_span word = pz_take_word(&in->line);
    for (*index = 0; words[*index]; ++*index) {
        if (pz_span_is(word, words[*index])) {
            return !in->failed;
        }
    }
    char list[120] = "";
    for (size_t i = 0; words[i]; i++) {
        size_t used = strlen(list);
        const char *joint = words[i + 1] ? ", " : " or ";
        snprintf(list + used, sizeof list - used, "%s%s", i ? joint : "", words[i]);
    }
    *index = 0;
    return pz_scan_fail(in, "expected %s, but got %s", list, pz_quote(word).text);
}

bool pz_expect_end(pz_scanner *in) {
    if (expect_line_end(in) && pz_scan_line(in)) {
        pz_scan_fail(in, "expected nothing more, but got %s", pz_quote(in->line).text);
    }
    return !in->failed;
}

pz_status pz_scanner_status(const pz_scanner *in, pz_error *error) {
    return in->failed ? pz_fail(error, PZ_INVALID, "%s", in->fault.message) : PZ_OK;
}

bool pz_scanner_judge(const pz_scanner *in, pz_judgement *judgement) {
    return !in->failed || pz_judge(judgement, PZ_MALFORMED_OUTPUT, "%s", in->fault.message);
}
